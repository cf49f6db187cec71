"""From what a Python programmer has at hand (arrays, tuples, rows, a path) to what the readers take."""

import math
import os
import warnings
from collections.abc import Mapping, Sequence, Set
from pathlib import Path
from typing import Any, Protocol, TypeAlias

from fleetfinder import reading, settings
from fleetfinder.typed.rules import preset_named
from gameboard import InputError, limits
from gameboard.errors import quoted
from gameboard.words import joined
from heatmap.game import PRESETS, Rules
from solitaire.kinds import KINDS


class _Array(Protocol):
    def __array__(self) -> object: ...


Given: TypeAlias = Mapping[str, Any] | Sequence[Any] | _Array | os.PathLike[str]
"""A dict, a string, a list of rows, an array, a file's bytes or its path."""

_CLUES = {None: 0, "": 0, ".": 0, "-": 0, "_": 0, "?": -1}


class InputWarning(UserWarning):
    """The input was read, but something in it was assumed or looks wrong."""


def plain(value: object) -> Any:
    """The value in lists, dicts and Python's own numbers. As in JSON, 3.0 is 3; NaN is a blank, `None`."""
    room = limits.INPUT_BYTES

    def converted(value: Any, depth: int) -> Any:
        nonlocal room
        room -= 1
        size = len(value[: room + 1]) if isinstance(value, range) else getattr(value, "size", 0)
        if room < (size if isinstance(size, int) else 0) or depth > limits.JSON_DEPTH:
            raise InputError("The input is too large, or is nested too deeply.")
        value = _unwrapped(value)
        if isinstance(value, Mapping):
            return {_hashable(converted(k, depth + 1)): converted(v, depth + 1) for k, v in value.items()}
        if isinstance(value, Sequence | Set) and not isinstance(value, str | bytes | bytearray):
            items = [converted(item, depth + 1) for item in value]
            return sorted(items, key=quoted) if isinstance(value, Set) else items
        return value

    return converted(value, 0)


def seconds_of(seconds: object) -> float:
    return settings.check_seconds(plain(seconds))


def position_of(given: Given, calls_deep: int = 1) -> reading.Asked:
    """A list of rows is a grid of marks. Whatever was assumed is warned of, so many calls further up."""
    question = _question(given)
    asked = reading.read_game({"grid": question} if isinstance(question, list) else question).for_json()
    if asked.warnings:
        warnings.warn(" ".join(asked.warnings), InputWarning, stacklevel=2 + calls_deep)
    return asked


def question_of(given: Given) -> reading.Question:
    """For an input that is never a list of rows."""
    question = _question(given)
    if isinstance(question, list):
        raise InputError(f"Give a dict or a string, not {quoted(given)}.")
    return question


def rules_of(given: Given) -> tuple[Rules, float]:
    """A preset by its title, or the rules and the touch weight of a position or a saved game."""
    if isinstance(given, str) and (preset := preset_named(given)):
        return preset, 1.0
    question = _question(given)
    if isinstance(question, str) and "?" not in question:
        raise InputError(
            f"There is no preset {quoted(given)}. Choose from {joined(PRESETS, most=len(PRESETS))}."
        )
    return reading.read_rules({"grid": question} if isinstance(question, list) else question)


def puzzle_of(given: Given, kind: str | None, pick: int | None = None, seconds: float = 0) -> reading.Opened:
    """A list of rows is a Nurikabe's, or the lines of any text. Whatever was assumed is warned of."""
    if kind is not None:
        settings.one_of(kind, "The kind of puzzle", KINDS)
    question = _question(given)
    if isinstance(question, list):
        is_text = question and all(isinstance(row, str) for row in question)
        question = "\n".join(question) if is_text else {"clues": question}
    opened = reading.open_puzzle(
        _with_usual_rows(question) if isinstance(question, Mapping) else question, kind, plain(pick)
    )
    opened = reading.with_second_readings(opened, seconds) if seconds else opened
    for warning in opened.warnings:
        warnings.warn(warning, InputWarning, stacklevel=3)
    return opened


def _unwrapped(value: Any) -> Any:
    """NumPy and pandas are known by their methods, so that neither has to be loaded."""
    for method in () if isinstance(value, type) else ("to_numpy", "tolist"):
        value = getattr(value, method)() if hasattr(value, method) else value
    if isinstance(value, float) and math.isnan(value):
        return None
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _hashable(key: object) -> object:
    """A square that is a key may be a pair."""
    if not isinstance(key, list):
        return key
    return tuple(map(_hashable, key))


def _question(given: Given) -> reading.Question | list[Any]:
    given = _contents(Path(given)) if isinstance(given, os.PathLike) else given
    if isinstance(given, bytes | bytearray):
        return reading.parse_file(bytes(given))
    if isinstance(given, str):
        return reading.parse(given)
    question = plain(given)
    if not isinstance(question, dict | list):
        raise InputError(f"Give a dict or a string, or a list of rows, not {quoted(given)}.")
    return question


def _contents(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(limits.PICTURE_BYTES + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise InputError(f"Cannot read {quoted(str(path))}: {cause.lower()}.") from None


def _with_usual_rows(puzzle: Mapping[str, Any]) -> dict[str, Any]:
    """A Nurikabe's squares may be signs, and a ship puzzle's rows lists of signs."""
    usual = dict(puzzle)
    for key, convert in ("clues", _clues), ("grid", _signs):
        if isinstance(usual.get(key), list):
            usual[key] = [convert(row) if isinstance(row, list) else row for row in usual[key]]
    return usual


def _clues(row: list[object]) -> list[object]:
    def clue(square: object) -> object:
        if isinstance(square, str) and square.isdecimal() and len(square) < 10:
            return int(square)
        return _CLUES.get(square, square) if isinstance(square, str | None) else square

    return list(map(clue, row))


def _signs(row: list[Any]) -> object:
    signs = [sign or "?" for sign in row if isinstance(sign, str | None)]
    return "".join(signs) if len(signs) == len(row) == len("".join(signs)) else row
