"""The file that lets a long arena run stop and go on: its settings, then a line for each finished part."""

import json
from pathlib import Path
from typing import Any, TypeAlias

from gameboard import InputError
from gameboard.errors import quoted
from heatmap.arena.contest import Contest, GameScore

VERSION = 2

_VERSION_1_FIELDS = 5
_SINCE_VERSION_2 = {"series": 0, "salvo": None, "shots": 0, "hits-named": False, "sinkings-named": True}

Settings: TypeAlias = dict[str, object]
"""By the name of the option that sets it."""
Parts: TypeAlias = dict[tuple[str, int], list[GameScore]]
"""The games played, by player and part."""


class Journal:
    """Opens or starts the file. Raises `InputError` if it holds anything but a run with these settings.

    A file goes on in the version that it began in.
    """

    def __init__(self, path: Path, contest: Contest) -> None:
        self._path = path
        settings = _settings_of(contest)
        try:
            text = path.read_text(encoding="utf-8", errors="replace") if path.exists() else ""
        except OSError as error:
            raise InputError(f"Cannot read {quoted(str(path))}: {error.strerror}.") from None
        if not text:
            text = json.dumps({"arena": VERSION, **settings})
            self._append(text)
        first_line, *lines = text.split("\n")
        header = self._header(first_line)
        self._version = header["arena"]
        saved_settings, self.parts = _READERS[self._version](header, lines)
        self._check(saved_settings, settings)

    def add(self, name: str, part: int, results: list[GameScore]) -> None:
        # The line starts afresh, in case the last run was cut off in the middle of one.
        games = [game[:_VERSION_1_FIELDS] for game in results] if self._version == 1 else results
        self._append("\n" + json.dumps([name, part, games]))

    def _append(self, text: str) -> None:
        try:
            with self._path.open("a", encoding="utf-8") as file:
                file.write(text)
        except OSError as error:
            raise InputError(f"Cannot write {quoted(str(self._path))}: {error.strerror}.") from None

    def _header(self, first_line: str) -> dict[str, Any]:
        try:
            header = json.loads(first_line)
        except (ValueError, RecursionError):
            header = None
        name = quoted(str(self._path))
        if not isinstance(header, dict) or type(header.get("arena")) is not int:
            raise InputError(f"{name} is not a saved arena run. Name a new file.")
        if header["arena"] not in _READERS:
            raise InputError(
                f"{name} is an arena run of version {quoted(header['arena'])}; "
                f"this release reads up to version {VERSION}. Update Fleetfinder, or name a new file."
            )
        return header

    def _check(self, saved: Settings, wanted: Settings) -> None:
        for key, value in wanted.items():
            if saved.get(key) != value:
                setting = f"{'' if key.endswith('named') else '--'}{key} {json.dumps(saved.get(key))}"
                raise InputError(
                    f"{quoted(str(self._path))} is a run with {setting}. Use that, or a new file."
                )


def _settings_of(contest: Contest) -> Settings:
    return {
        "rules": contest.empty_board.to_json(),
        "fleets": contest.hider,
        "seed": contest.seed,
        "series": contest.series,
        "salvo": contest.rules.salvo,
        "shots": contest.volley,
        "hits-named": contest.rules.hits_named,
        "sinkings-named": contest.rules.sinkings_named,
    }


def _read_version_1(header: dict[str, Any], lines: list[str]) -> tuple[Settings, Parts]:
    """Single shots with the usual replies, no series, and no squares or traceback with a game."""
    return _read_version_2(header | _SINCE_VERSION_2, lines)


def _read_version_2(header: dict[str, Any], lines: list[str]) -> tuple[Settings, Parts]:
    return header, dict(filter(None, map(_read_part, lines)))


_READERS = {1: _read_version_1, 2: _read_version_2}
"""By version: the file's settings and games, as this release holds them."""


def _read_part(line: str) -> tuple[tuple[str, int], list[GameScore]] | None:
    """None for a damaged line, whose games are then played again."""
    try:
        name, part, games = json.loads(line)
        return (str(name), int(part)), [_read_game(GameScore(*game)) for game in games]
    except (ValueError, TypeError, KeyError, OverflowError, RecursionError):
        return None


def _read_game(game: GameScore) -> GameScore:
    """The same, with each field made sure to be of its type."""
    forfeit, traceback = (text and str(text) for text in (game.forfeit, game.traceback))
    numbers = int(game.shots), int(game.fired), float(game.seconds), float(game.slowest)
    return GameScore(*numbers, forfeit, str(game.calls), traceback)
