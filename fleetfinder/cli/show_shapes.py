"""The shapes that a step compares, drawn side by side so that a reader can check it."""

from collections.abc import Sequence

from fleetfinder.cli.screen import console
from gameboard import Cell, Grid, Squares, union

_WIDEST = 100
_GAP = "   "


def show_shapes(grid: Grid, shapes: Sequence[Squares], indent: str) -> None:
    """Each shape in the same few rows and columns, with as many to a strip as fit."""
    if not shapes:
        return
    out, cells = console(), grid.cells(union(shapes))
    rows = range(cells[0].row, cells[-1].row + 1)
    columns = range(min(cell.column for cell in cells), max(cell.column for cell in cells) + 1)
    names = [name.rjust(len(f"R{rows.stop}")) for name in ("C", *(f"R{row + 1}" for row in rows))]
    pictures = [_picture(grid, shape, rows, columns) for shape in shapes]
    room = min(out.width, _WIDEST) - len(indent) - len(names[0])
    across = max(1, room // len(_GAP + pictures[0][0]))
    for first in range(0, len(pictures), across):
        for parts in zip(names, *pictures[first : first + across], strict=True):
            out.print(indent + _GAP.join(parts), style="dim")


def _picture(grid: Grid, shape: Squares, rows: range, columns: range) -> list[str]:
    """A line of column numbers, then a line for each row."""
    width = len(str(columns.stop))
    lines = [[str(column + 1) for column in columns]]
    lines += [["o" if shape & grid.bit(Cell(row, column)) else "-" for column in columns] for row in rows]
    return [" ".join(sign.rjust(width) for sign in line) for line in lines]
