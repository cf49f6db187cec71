"""Ships of any shape: squares joined by their sides, which may lie in any turn or mirror image."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple, Self

from gameboard import limits
from gameboard.errors import InputError, quoted
from gameboard.grid import Cell, Grid, Squares
from gameboard.placement import Placement, placements

_STRAIGHT = {"": "single", "e": "left", "w": "right", "s": "top", "n": "bottom", "ew": "across", "ns": "down"}
"""The shape of a straight ship's square, by the sides on which the ship goes on."""


class Shape(NamedTuple):
    """Always held in one standard turn, so that shapes are equal if one is a turn or mirror of the other."""

    size: int
    """How many squares it has."""
    rows: tuple[str, ...]
    """`#` for a square of the ship, and `.` for none."""

    @classmethod
    def straight(cls, length: int) -> Self:
        return cls(length, ("#" * length,))

    @classmethod
    def from_cells(cls, cells: Collection[Cell]) -> Self:
        """Raises `InputError` unless they are in one piece, and within the limit."""
        if not 1 <= len(cells) <= limits.SHIP_LENGTH:
            raise InputError(f"A shape must have 1 to {limits.SHIP_LENGTH} squares, not {len(cells)}.")
        if (pieces := _pieces(cells)) > 1:
            raise InputError(f"The shape is in {pieces} pieces. Its squares must be joined by their sides.")
        return cls(len(cells), min(map(_drawn, _turns(cells)), key=lambda rows: (len(rows), rows)))

    @classmethod
    def from_rows(cls, rows: Collection[object]) -> Self:
        """Read `["###", ".#."]`. Raises `InputError`."""
        lines = [row for row in rows if isinstance(row, str) and not row.strip("#.")]
        if len(lines) != len(rows) or len(set(map(len, lines))) > 1:
            raise InputError(
                f"A shape is rows of '#' and '.', all of one length, such as [\"###\", \".#.\"], "
                f"not {quoted(rows)}."
            )
        return cls.from_cells(_cells(lines))

    @property
    def cells(self) -> list[Cell]:
        return _cells(self.rows)

    @property
    def is_straight(self) -> bool:
        return len(self.rows) == 1


@lru_cache(maxsize=128)
def shape_placements(grid: Grid, shape: Shape) -> tuple[Placement, ...]:
    """Every placement of this shape, each once, in reading order of its first square."""
    if shape.is_straight:
        return placements(grid, shape.size)
    found = []
    for turn in _turns(shape.cells):
        for top, left in grid.cells():
            cells = tuple(Cell(top + row, left + column) for row, column in turn)
            if all(cell in grid for cell in cells):
                found.append(Placement(cells[0], shape.size, False, grid.squares(cells), cells))
    return tuple(sorted(found))


def _cells(rows: Iterable[str]) -> list[Cell]:
    return [Cell(r, c) for r, row in enumerate(rows) for c, sign in enumerate(row) if sign == "#"]


def _drawn(cells: Collection[Cell]) -> tuple[str, ...]:
    height, width = max(row for row, _ in cells) + 1, max(column for _, column in cells) + 1
    return tuple("".join("#" if (r, c) in cells else "." for c in range(width)) for r in range(height))


def _turns(cells: Collection[Cell]) -> set[tuple[Cell, ...]]:
    """The different ways in which these cells can lie, each moved into the top left corner."""
    found = set()
    for down, across in (1, 1), (1, -1), (-1, 1), (-1, -1):
        mirrored = [(down * row, across * column) for row, column in cells]
        top, left = min(row for row, _ in mirrored), min(column for _, column in mirrored)
        moved = [Cell(row - top, column - left) for row, column in mirrored]
        found |= {tuple(sorted(moved)), tuple(sorted(Cell(column, row) for row, column in moved))}
    return found


def hull_shape(grid: Grid, ship: Squares, square: Squares) -> str:
    """The shape of one square of a whole ship: `single`, an end such as `left`, `across` or `down`.

    A bend or a block names the sides on which the ship goes on, as in `joins-n-e-`.
    """
    beside = {"n": square >> grid.stride, "e": square << 1, "s": square << grid.stride, "w": square >> 1}
    joins = "".join(side for side, neighbour in beside.items() if neighbour & ship)
    return _STRAIGHT.get(joins) or f"joins-{'-'.join(joins)}-"


def _pieces(cells: Collection[Cell]) -> int:
    pieces: list[list[Cell]] = []
    for cell in cells:
        met = [piece for piece in pieces if any(_are_neighbours(cell, other) for other in piece)]
        joined = [cell, *(other for piece in met for other in piece)]
        pieces = [joined, *(piece for piece in pieces if piece not in met)]
    return len(pieces)


def _are_neighbours(one: Cell, other: Cell) -> bool:
    return abs(one.row - other.row) + abs(one.column - other.column) == 1
