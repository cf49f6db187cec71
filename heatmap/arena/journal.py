"""The file that lets a long arena run stop and go on: its settings, then a line for each finished part."""

import json
from pathlib import Path
from typing import TypeAlias

from gameboard import InputError
from gameboard.errors import quoted
from heatmap.arena.games import PART, Contest, Result

Parts: TypeAlias = dict[tuple[str, int], list[Result]]
"""The games played, by player and part."""


class Journal:
    """Opens or starts the file. Raises `InputError` if it holds anything but a run with these settings."""

    def __init__(self, path: Path, contest: Contest) -> None:
        self._path = path
        settings = {
            "arena": 1,
            "rules": contest.rules.to_json(),
            "fleets": contest.style,
            "seed": contest.seed,
        }
        try:
            text = path.read_text(encoding="utf-8", errors="replace") if path.exists() else ""
        except OSError as error:
            raise InputError(f"Cannot read {quoted(str(path))}: {error.strerror}.") from None
        if text:
            self._check(text.partition("\n")[0], settings)
        else:
            self._append(json.dumps(settings))
        self.parts: Parts = dict(filter(None, map(_read_part, text.split("\n")[1:])))

    def add(self, name: str, part: int, results: list[Result]) -> None:
        # The line starts afresh, in case the last run was cut off in the middle of one.
        self._append("\n" + json.dumps([name, part, results]))

    def _append(self, text: str) -> None:
        try:
            with self._path.open("a", encoding="utf-8") as file:
                file.write(text)
        except OSError as error:
            raise InputError(f"Cannot write {quoted(str(self._path))}: {error.strerror}.") from None

    def _check(self, first_line: str, settings: dict[str, object]) -> None:
        try:
            saved = json.loads(first_line)
        except (ValueError, RecursionError):
            saved = None
        name = quoted(str(self._path))
        if not isinstance(saved, dict) or saved.get("arena") != settings["arena"]:
            raise InputError(f"{name} is not a saved arena run. Name a new file.")
        for key, value in settings.items():
            if saved.get(key) != value:
                raise InputError(
                    f"{name} is a run with --{key} {json.dumps(saved.get(key))}. Use that, or a new file."
                )


def _read_part(line: str) -> tuple[tuple[str, int], list[Result]] | None:
    """None for a damaged line, whose games are then played again."""
    try:
        name, part, games = json.loads(line)
        results = [
            Result(int(shots), int(fired), float(seconds), float(slowest), forfeit and str(forfeit))
            for shots, fired, seconds, slowest, forfeit in games[:PART]
        ]
        return (str(name), int(part)), results
    except (ValueError, TypeError, KeyError, OverflowError, RecursionError):
        return None
