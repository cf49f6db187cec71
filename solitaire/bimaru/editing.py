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


def turns(puzzle: Bimaru) -> list[Bimaru]:
    """The eight ways to hold it. Two mirrors in turn go through them all."""
    ways = [puzzle]
    while len(ways) < 8:
        ways.append(_upside_down(ways[-1]) if len(ways) % 2 else _transposed(ways[-1]))
    return ways


def _upside_down(puzzle: Bimaru) -> Bimaru:
    givens = tuple(row.translate(str.maketrans("^v", "v^")) for row in reversed(puzzle.givens))
    return replace(puzzle, rows=puzzle.rows[::-1], givens=givens)


def _transposed(puzzle: Bimaru) -> Bimaru:
    columns = map("".join, zip(*puzzle.givens, strict=True))
    givens = tuple(column.translate(str.maketrans("<>^v", "^v<>")) for column in columns)
    return Bimaru(puzzle.fleet, puzzle.columns, puzzle.rows, givens)
