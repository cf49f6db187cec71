"""What a step says and shows, and the pieces of English that both puzzles build it from.

A step speaks in a few short sentences, and ends in its conclusion. It names a few squares, counts many,
and leaves the alternatives that it compares to be shown one at a time.
"""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gameboard import Cell, Grid, Line, Squares, singles
from gameboard.words import joined

MOST_NAMED = 4
"""A list of more squares, stretches or places than this is counted, and left to the board."""

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_STRETCH = re.compile(r"R(\d+)C(\d+)(?:–R(\d+)C(\d+))?")
_LINES = re.compile(r"\b(row|column) (\d+)|\b(row|column)s (\d+(?:, \d+)* (?:and|or) \d+)", re.IGNORECASE)


class Way(NamedTuple):
    """One of the things that a step compares, such as a ship's place or an island's shape."""

    squares: Squares
    text: str
    filled: Squares = 0
    empty: Squares = 0
    """The marks that it would make."""
    fault: Squares = 0
    """Where it would break a rule, if it is ruled out."""


class Telling(NamedTuple):
    text: str
    shows: Squares = 0
    """The squares that the text speaks of without naming them. With none, a step shows its evidence."""
    ways: Sequence[Way] = ()
    noun: str = "way"
    """What to call one of the `ways`."""
    breaks: str = "break a rule"
    """In a contradiction, what goes wrong. It completes "that would", as `cut the wall in two` does."""


def spelled(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def some(number: int, noun: str) -> str:
    """`one place`, `three places`, `12 places`."""
    return f"{spelled(number)} {noun}{'s' * (number != 1)}"


def listed(items: Iterable[object], last: str = "and") -> str:
    """`A, B and C`, with none left out."""
    names = list(items)
    return joined(names, last, most=len(names))


def span(grid: Grid, run: Squares) -> str:
    """A stretch of one line, by its ends: `R2C3`, or `R2C3–R2C5`."""
    first, last = grid.cell(run), grid.cell(1 << run.bit_length() - 1)
    return str(first) if first == last else f"{first}–{last}"


def by_name(grid: Grid, squares: Squares, last: str = "and") -> str:
    """`R1C1–R1C4 and R3C2`. It is empty if there are too many to name."""
    count = squares.bit_count()
    is_straight = count == 3 and last == "and" and any(not squares & ~line.squares for line in grid.lines)
    if count <= (3 if last == "and" else MOST_NAMED) and not is_straight:
        return listed(grid.cells(squares), last)
    runs: list[Squares] = []
    while squares and len(runs) < MOST_NAMED:
        stretches = (run for line in grid.lines for run in grid.groups(squares & line.squares))
        runs.append(max(stretches, key=int.bit_count))
        squares ^= runs[-1]
    runs.sort(key=lambda run: next(singles(run)))
    return "" if squares else listed((span(grid, run) for run in runs), last)


def named(grid: Grid, squares: Squares, last: str = "and") -> str:
    """By name, or else `nine squares`, `any of nine squares`."""
    return by_name(grid, squares, last) or "any of " * (last == "or") + some(squares.bit_count(), "square")


def in_each(subject: str, verb: str, grid: Grid, squares: Squares, state: str) -> str:
    """What all the alternatives agree on: `Each covers R1C1, so that is ship.`"""
    same = "the same " * subject.startswith(("Each", "Any"))
    which = by_name(grid, squares) or same + some(squares.bit_count(), "square")
    return f"{subject} {verb} {which}, so {'that is' if squares.bit_count() == 1 else 'those are'} {state}."


def sentences(*parts: str) -> str:
    """The parts that are not empty, one after another."""
    return " ".join(filter(None, parts))


def squares_in(grid: Grid, text: str) -> Squares:
    """The squares that a text names, one by one or as a stretch such as `R2C3–R2C5`."""
    cells = []
    for top, left, bottom, right in _STRETCH.findall(text):
        rows, columns = range(int(top) - 1, int(bottom or top)), range(int(left) - 1, int(right or left))
        cells += [Cell(row, column) for row in rows for column in columns]
    return grid.squares(cells)


def lines_in(grid: Grid, text: str) -> list[Line]:
    """The lines that a text names, as in `row 2` or `columns 1, 2 and 10`."""
    names = {
        f"{(kind or kinds).lower()} {number}"
        for kind, one, kinds, several in _LINES.findall(text)
        for number in re.findall(r"\d+", one or several)
    }
    return [line for line in grid.lines if str(line) in names]
