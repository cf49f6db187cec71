"""What is known of each square."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple, Self

from gameboard.errors import InputError, quoted
from gameboard.grid import Cell, Grid, Squares


class Mark(StrEnum):
    """Filled is a hit, a ship or a wall; empty is a miss, water or an island."""

    UNDECIDED = "?"
    FILLED = "#"
    EMPTY = "."


class Board(NamedTuple):
    """The marks on a grid. It is immutable, and round-trips through text."""

    grid: Grid
    filled: Squares = 0
    empty: Squares = 0

    @classmethod
    def from_rows(cls, rows: Sequence[str]) -> Self:
        """Read a string for each row: `#` filled, `.` or `~` empty, `?` undecided. Raises `InputError`."""
        if not rows or not rows[0] or len({len(row) for row in rows}) != 1:
            raise InputError("A board must be a rectangle: give every row the same length.")
        grid = Grid(len(rows), len(rows[0]))
        signs = {cell: rows[cell.row][cell.column] for cell in grid.cells()}
        for cell, sign in signs.items():
            if sign not in "#.~?":
                raise InputError(f"{cell} holds {quoted(sign)}; a square must be '#', '.' or '?'.")
        filled = grid.squares(cell for cell, sign in signs.items() if sign == "#")
        return cls(grid, filled, grid.squares(cell for cell, sign in signs.items() if sign in ".~"))

    def to_rows(self) -> list[str]:
        columns = range(self.grid.columns)
        return ["".join(self.mark(Cell(row, column)) for column in columns) for row in range(self.grid.rows)]

    def __str__(self) -> str:
        return "\n".join(self.to_rows())

    @property
    def undecided(self) -> Squares:
        return self.grid.everything & ~(self.filled | self.empty)

    def mark(self, cell: Cell) -> Mark:
        bit = self.grid.bit(cell)
        return Mark.FILLED if self.filled & bit else Mark.EMPTY if self.empty & bit else Mark.UNDECIDED

    def adding(self, filled: Squares = 0, empty: Squares = 0) -> "Board":
        """This board with more squares decided."""
        return Board(self.grid, self.filled | filled, self.empty | empty)

    def clearing(self, squares: Squares) -> "Board":
        """This board with these squares undecided."""
        return Board(self.grid, self.filled & ~squares, self.empty & ~squares)

    def disagreement(self, other: "Board") -> Squares:
        """The squares that both boards decide, in opposite ways."""
        return self.filled & other.empty | self.empty & other.filled
