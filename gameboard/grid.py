"""Geometry: cells, lines and sets of squares on a rectangle."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, TypeAlias

from gameboard.alphabets import alphabet_of, letter_name
from gameboard.errors import InputError, listed, quoted, whole_number

Squares: TypeAlias = int
"""A set of cells as a bitboard. Only the `Grid` that made it knows which bit is which cell."""

_CALL = re.compile(r"([A-Z])[ -]?([0-9]{1,3})")


def singles(squares: Squares) -> Iterator[Squares]:
    """Split a set into its one-square sets, in reading order."""
    while squares:
        first = squares & -squares
        yield first
        squares ^= first


def union(sets: Iterable[Squares]) -> Squares:
    squares = 0
    for one in sets:
        squares |= one
    return squares


def common(sets: Iterable[Squares]) -> Squares:
    """The squares in every one of the sets. With no sets, that is every square."""
    squares = -1
    for one in sets:
        squares &= one
    return squares


class Cell(NamedTuple):
    """A square, counted from 0 at the top left. Puzzles name it `R2C3`; in a game it is called `B3`."""

    row: int
    column: int

    def __str__(self) -> str:
        return f"R{self.row + 1}C{self.column + 1}"

    @property
    def call(self) -> str:
        """The name that a player calls out: the row's letter and the column's number."""
        return f"{chr(ord('A') + self.row)}{self.column + 1}"


class Line(NamedTuple):
    """A row or a column, counted from 0."""

    is_row: bool
    number: int
    squares: Squares

    def __str__(self) -> str:
        return f"{'row' if self.is_row else 'column'} {self.number + 1}"


@dataclass(frozen=True)
class Grid:
    """A rectangle of cells. Cell (r, c) is bit `r * stride + c` of a set of squares.

    The stride is one more than the width. That spare bit ends each row, so a shift by one moves a
    whole set sideways without wrapping into the next row.
    """

    rows: int
    columns: int

    def __str__(self) -> str:
        return f"{self.rows}x{self.columns}"

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell.row < self.rows and 0 <= cell.column < self.columns

    @cached_property
    def stride(self) -> int:
        return self.columns + 1

    @cached_property
    def everything(self) -> Squares:
        return sum(line.squares for line in self.lines[: self.rows])

    @cached_property
    def lines(self) -> tuple[Line, ...]:
        """The rows from the top, then the columns from the left."""
        top = (1 << self.columns) - 1
        left = sum(1 << row * self.stride for row in range(self.rows))
        return (
            *(Line(True, row, top << row * self.stride) for row in range(self.rows)),
            *(Line(False, column, left << column) for column in range(self.columns)),
        )

    def bit(self, cell: Cell) -> Squares:
        return 1 << cell.row * self.stride + cell.column

    def squares(self, cells: Iterable[Cell]) -> Squares:
        return sum({self.bit(cell) for cell in cells})

    def cell(self, squares: Squares) -> Cell:
        """The first cell, in reading order, of a set that is not empty."""
        return Cell(*divmod((squares & -squares).bit_length() - 1, self.stride))

    def cells(self, squares: Squares | None = None) -> list[Cell]:
        """The cells of a set, or of the whole grid, in reading order."""
        return [self.cell(one) for one in singles(self.everything if squares is None else squares)]

    def sides(self, squares: Squares) -> Squares:
        """Every square that shares a side with one of these, which may include some of these."""
        stride = self.stride
        return (squares << 1 | squares >> 1 | squares << stride | squares >> stride) & self.everything

    def corners(self, squares: Squares) -> Squares:
        """Every square that lies diagonally next to one of these."""
        beside = (squares << 1 | squares >> 1) & self.everything
        return (beside << self.stride | beside >> self.stride) & self.everything

    def ring(self, squares: Squares) -> Squares:
        """The other squares that touch these at a side or a corner."""
        return (self.sides(squares) | self.corners(squares)) & ~squares

    def flood(self, start: Squares, within: Squares) -> Squares:
        """`start` and all of `within` that is joined to it side by side."""
        stride = self.stride
        while True:
            grown = start | (start << 1 | start >> 1 | start << stride | start >> stride) & within
            if grown == start:
                return start
            start = grown

    def groups(self, squares: Squares) -> Iterator[Squares]:
        """Split a set into its side-connected parts, in reading order."""
        while squares:
            group = self.flood(squares & -squares, squares)
            yield group
            squares ^= group

    def called(self, name: object) -> Cell:
        """Read a square in a game: `B3`, `b 3`, or a (row, column) pair from 0. Raises `InputError`."""
        if isinstance(name, list | tuple) or getattr(name, "ndim", None) == 1:
            return self._at_pair(listed(name, "A square"))
        call = unicodedata.normalize("NFKC", name).strip().upper() if isinstance(name, str) else ""
        match = _CALL.fullmatch(call)
        if not match:
            raise InputError(_not_a_square(name, call))
        cell = Cell(ord(match[1]) - ord("A"), int(match[2]) - 1)
        if cell not in self:
            last = Cell(self.rows - 1, self.columns - 1)
            raise InputError(f"{cell.call} is off the board, which runs from A1 to {last.call}.")
        return cell

    def _at_pair(self, pair: list[object]) -> Cell:
        if len(pair) != 2:
            raise InputError(f"{quoted(pair)} is not a square. Write B3, or the (row, column) pair (1, 2).")
        return Cell(
            whole_number(pair[0], "A square's row, counted from 0,", 0, self.rows - 1),
            whole_number(pair[1], "A square's column, counted from 0,", 0, self.columns - 1),
        )


def _not_a_square(name: object, call: str) -> str:
    """`call` is the name in capitals, in which a short name's foreign letter is looked for."""
    foreign = [sign for sign in call if sign.isalpha() and alphabet_of(sign) != "Latin"]
    if not foreign or len(call) > 4:
        return f"{quoted(name)} is not a square. Write a row letter and a column number: B3."
    advice = "Type the square with a Latin letter."
    if alphabet_of(foreign[0]) == "Cyrillic":
        advice += ' For columns lettered in Cyrillic, add "cyrillic": true.'
    return f"The square {call!r} has {letter_name(foreign[0])}. {advice}"
