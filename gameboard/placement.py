"""Where a ship can lie, and which squares it keeps clear of other ships."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from gameboard.grid import Cell, Grid, Squares


class Gap(StrEnum):
    """How far apart ships must stay."""

    NONE = "none"
    """Ships may touch."""
    SIDES = "sides"
    """No shared side; corners may meet."""
    CORNERS = "corners"
    """No contact at all."""

    def keeps_clear(self, grid: Grid, ship: Squares) -> Squares:
        """The squares around a ship where no other ship may lie."""
        if self is Gap.NONE:
            return 0
        return grid.sides(ship) & ~ship if self is Gap.SIDES else grid.ring(ship)


class Placement(NamedTuple):
    """One place where a ship could lie. `start` is its top or left end; a ship of length 1 lies across."""

    start: Cell
    length: int
    across: bool
    squares: Squares
    shaped: tuple[Cell, ...] = ()
    """The cells of a ship that is not straight. Its `start` is the first, and its `length` their number."""

    @property
    def is_straight(self) -> bool:
        return not self.shaped

    @property
    def cells(self) -> list[Cell]:
        if self.shaped:
            return list(self.shaped)
        row, column = self.start
        return [Cell(row, column + i) if self.across else Cell(row + i, column) for i in range(self.length)]


@lru_cache(maxsize=128)
def placements(grid: Grid, length: int) -> tuple[Placement, ...]:
    """Every placement of this length, in reading order of its start, across before down."""
    across = (1 << length) - 1
    down = sum(1 << i * grid.stride for i in range(length))
    found = []
    for start in grid.cells():
        if start.column + length <= grid.columns:
            found.append(Placement(start, length, True, across * grid.bit(start)))
        if length > 1 and start.row + length <= grid.rows:
            found.append(Placement(start, length, False, down * grid.bit(start)))
    return tuple(found)
