"""A grid on the page, as large as its box allows."""

from typing import NamedTuple

from fleetfinder.printing.pen import Box, Pen
from gameboard import Cell, Grid

LARGEST_SQUARE = 56.0
"""In points. A small board alone on a page looks like a poster beyond this."""


class Frame(NamedTuple):
    """Where a grid lies on the page."""

    grid: Grid
    left: float
    top: float
    square: float

    @property
    def box(self) -> Box:
        return Box(self.left, self.top, self.grid.columns * self.square, self.grid.rows * self.square)

    def at(self, cell: Cell, rows: int = 1, columns: int = 1) -> Box:
        left, top = self.left + cell.column * self.square, self.top + cell.row * self.square
        return Box(left, top, columns * self.square, rows * self.square)


def fitted(grid: Grid, box: Box, beside: float = 0, below: float = 0) -> Frame:
    """The largest frame that leaves this many squares of room to its right and under it."""
    square = min(box.width / (grid.columns + beside), box.height / (grid.rows + below), LARGEST_SQUARE)
    return Frame(grid, box.centre[0] - (grid.columns + beside) * square / 2, box.top, square)


def draw_grid(pen: Pen, frame: Frame) -> None:
    box, weight = frame.box, min(0.5, frame.square / 40)
    for row in range(1, frame.grid.rows):
        y = box.top + row * frame.square
        pen.line((box.left, y), (box.right, y), weight)
    for column in range(1, frame.grid.columns):
        x = box.left + column * frame.square
        pen.line((x, box.top), (x, box.bottom), weight)
    pen.outline(box, 3.5 * weight)
