"""The file that lets a long arena run stop and go on: its settings, then a line for each finished part."""

import json
from pathlib import Path
from typing import Any, TypeAlias

from gameboard import InputError
from gameboard.errors import quoted
from heatmap.arena.contest import PART, Contest, GameScore

VERSION = 1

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
        settings = {"rules": contest.rules.to_json(), "fleets": contest.habit, "seed": contest.seed}
        try:
            text = path.read_text(encoding="utf-8", errors="replace") if path.exists() else ""
        except OSError as error:
            raise InputError(f"Cannot read {quoted(str(path))}: {error.strerror}.") from None
        if not text:
            text = json.dumps({"arena": VERSION, **settings})
            self._append(text)
        first_line, *lines = text.split("\n")
        header = self._header(first_line)
        saved_settings, self.parts = _READERS[header["arena"]](header, lines)
        self._check(saved_settings, settings)

    def add(self, name: str, part: int, results: list[GameScore]) -> None:
        # The line starts afresh, in case the last run was cut off in the middle of one.
        self._append("\n" + json.dumps([name, part, results]))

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
                setting = f"--{key} {json.dumps(saved.get(key))}"
                raise InputError(
                    f"{quoted(str(self._path))} is a run with {setting}. Use that, or a new file."
                )


def _read_version_1(header: dict[str, Any], lines: list[str]) -> tuple[Settings, Parts]:
    settings = {key: header.get(key) for key in ("rules", "fleets", "seed")}
    return settings, dict(filter(None, map(_read_part, lines)))


_READERS = {1: _read_version_1}
"""By version: the file's settings and games, as this release holds them."""


def _read_part(line: str) -> tuple[tuple[str, int], list[GameScore]] | None:
    """None for a damaged line, whose games are then played again."""
    try:
        name, part, games = json.loads(line)
        results = [
            GameScore(int(shots), int(fired), float(seconds), float(slowest), forfeit and str(forfeit))
            for shots, fired, seconds, slowest, forfeit in games[:PART]
        ]
        return (str(name), int(part)), results
    except (ValueError, TypeError, KeyError, OverflowError, RecursionError):
        return None
