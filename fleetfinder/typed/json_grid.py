"""A position given as a grid of marks, in place of its size and its lists of squares."""

from collections.abc import Mapping
from typing import Any

from gameboard import Cell, InputError, limits
from gameboard.errors import listed, quoted, whole_number
from gameboard.words import counted

_HITS, _MISSES = ("x", "#", "h", 1), ("o", "~", "m", -1)
_UNSHOT = ("-", "?", "_", " ", "", 0, None)
_REPLACED = ("size", "hits", "misses")
_ORDERED = ("sunk_by", "sunk_within")


def with_grid_as_lists(position: Mapping[str, Any]) -> dict[str, Any]:
    """The same position, with `size`, `hits` and `misses` for its `grid`. Raises `InputError`."""
    for key in position.keys() & _REPLACED:
        raise InputError(f"'grid' gives the size, the hits and the misses, so leave out '{key}'.")
    for key in position.keys() & _ORDERED:
        raise InputError(f"'{key}' needs the hits in order, and a grid has none. Use 'sunk' and 'owner'.")
    marks = _marks(position["grid"])
    dot = _meaning_of_dot(list(marks.values()))
    lists: dict[str, list[Cell]] = {"hits": [], "misses": [], "unshot": []}
    for cell, mark in marks.items():
        lists[dot if mark == "." else _meaning(cell, mark)].append(cell)
    last = max(marks)
    rest = {key: value for key, value in position.items() if key != "grid"}
    return rest | {"size": [last.row + 1, last.column + 1], "hits": lists["hits"], "misses": lists["misses"]}


def _marks(grid: object) -> dict[Cell, object]:
    rows = [_row(row, number) for number, row in enumerate(listed(grid, "'grid'"), 1)]
    whole_number(len(rows), "The number of rows", 1, limits.GAME_SIDE)
    width = whole_number(len(rows[0]), "The number of columns", 1, limits.GAME_SIDE)
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            raise InputError(f"Row {number} of the grid has {counted(len(row), 'square')}, not {width}.")
    return {
        Cell(row, column): mark.lower() if isinstance(mark, str) else mark
        for row, marks in enumerate(rows)
        for column, mark in enumerate(marks)
    }


def _row(row: object, number: int) -> list[object]:
    """In a string, spaces only part the marks."""
    return list(row.replace(" ", "")) if isinstance(row, str) else listed(row, f"Row {number} of the grid")


def _meaning_of_dot(marks: list[object]) -> str:
    """People write `.` for a miss and for a square not shot at. It is the one that has no other sign."""
    has_unshot, has_miss = (any(mark in signs for mark in marks) for signs in (_UNSHOT, _MISSES))
    if has_unshot and has_miss and "." in marks:
        raise InputError("The grid has other signs for a miss and for an unshot square, so what is '.'?")
    return "misses" if has_unshot else "unshot"


def _meaning(cell: Cell, mark: object) -> str:
    for meaning, signs in ("hits", _HITS), ("misses", _MISSES), ("unshot", _UNSHOT):
        if mark in signs:
            return meaning
    raise InputError(
        f"{cell.call} holds {quoted(mark)}. Write 'X' or 1 for a hit, 'O' or -1 for a miss, "
        "and '-' or 0 for a square not shot at."
    )
