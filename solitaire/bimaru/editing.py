"""A ship puzzle with some of its clues changed."""

from collections.abc import Mapping
from dataclasses import replace

from gameboard import Cell, Line
from solitaire.bimaru.puzzle import Bimaru


def with_totals(puzzle: Bimaru, changes: Mapping[Line, int | None]) -> Bimaru:
    """None hides a total."""
    totals = tuple(changes.get(line, puzzle.totals.get(line)) for line in puzzle.grid.lines)
    return replace(puzzle, rows=totals[: puzzle.grid.rows], columns=totals[puzzle.grid.rows :])


def with_givens(puzzle: Bimaru, changes: Mapping[Cell, str]) -> Bimaru:
    """`?` takes a given away."""
    rows = [list(row) for row in puzzle.givens]
    for cell, sign in changes.items():
        rows[cell.row][cell.column] = sign
    return replace(puzzle, givens=tuple(map("".join, rows)))
