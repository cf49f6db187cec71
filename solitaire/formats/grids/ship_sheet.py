"""A ship puzzle's grid and totals in a spreadsheet, where squares and totals may be left blank.

A wholly blank row or column may be padding, or a line of the board whose total is hidden. The fleet tells
them apart: if the totals fall short of it, a line is missing. Where that does not settle it, the reader asks.
"""

from typing import NamedTuple

from gameboard import Grid, InputError, limits
from gameboard.errors import quoted
from gameboard.words import counted
from solitaire.formats.grids.ship_table import SIDES, Table, fits_corner, given
from solitaire.formats.text.lines import TextLine, as_integer

_Cells = list[list[str]]
_MOST_FIELDS = 1100
"""A spreadsheet may pad its rows to 1,024 fields."""


class _Axis(NamedTuple):
    """The sheet's rows or its columns, going away from the totals that run along them."""

    name: str
    places: list[str]
    totals: list[str]
    blank: list[int]
    """Those with no total and no given."""

    @property
    def written(self) -> list[int]:
        return sorted(set(range(len(self.totals))).difference(self.blank))

    @property
    def sum(self) -> int:
        return sum(as_integer(total) or 0 for total in self.totals)


def read_sheet(lines: list[TextLine], ship_squares: int | None, *, wider_lines: bool) -> Table:
    """`wider_lines` says that another line, such as the fleet's, accounts for blank columns on the right."""
    sheet = _padded(lines)
    above, left = max(SIDES, key=lambda sides: _numbers_along_edges(_turned(sheet, *sides)))
    cells, down, across = _turned(sheet, above, left), 1 if above else -1, 1 if left else -1
    header, *body = lines[::down][-len(cells) :]
    side, *fields = range(1, len(sheet[0]) + 1)[::across][-len(cells[0]) :]
    rows = _axis("row", [f"Line {line.number}" for line in body], cells)
    columns = _axis("column", [f"Field {field}" for field in fields], _transposed(cells))
    if not rows.written or not columns.written:
        raise header.error("a fleet needs a line of column totals and a line for each row.")
    kept_rows, kept_columns = _board(rows, columns, cells, ship_squares)
    needed = max(side, fields[kept_columns[-1]])
    for line in header, *(body[row] for row in rows.written):
        line.expect(min(len(line.fields), needed), needed, "fields, blank ones included")

    kept_rows, kept_columns = kept_rows[::down], kept_columns[::across]
    row_totals = tuple(body[row].total(rows.totals[row] or "?") for row in kept_rows)
    column_totals = tuple(header.total(columns.totals[column] or "?") for column in kept_columns)
    if not fits_corner(cells[0][0], row_totals, ship_squares):
        raise header.error(f"the corner holds {quoted(cells[0][0])}, which is not the grand total.")
    givens = tuple(
        "".join(given(body[row], n, cells[row + 1][column + 1]) for n, column in enumerate(kept_columns, 1))
        for row in kept_rows
    )
    size = Grid(len(kept_rows), len(kept_columns))
    padded = wider_lines and left and size.rows == size.columns
    warnings = _assumed(rows, kept_rows, size) + _assumed(columns, kept_columns, size, padded=padded)
    return Table(row_totals, column_totals, givens, warnings)


def _padded(lines: list[TextLine]) -> _Cells:
    width = max(len(line.fields) for line in lines)
    if width > _MOST_FIELDS:
        raise InputError(f"A puzzle must have 1 to {limits.BIMARU_SIDE} columns, not {width - 1:,}.")
    return [line.fields + [""] * (width - len(line.fields)) for line in lines]


def _board(
    rows: _Axis, columns: _Axis, cells: _Cells, ship_squares: int | None
) -> tuple[list[int], list[int]]:
    """Its rows and its columns. Where every square has a sign, no blank line is part of it."""
    if all(cells[row + 1][column + 1] for row in rows.written for column in columns.written):
        return rows.written, columns.written
    all_shown = all(axis.totals[index] for axis in (rows, columns) for index in axis.written)
    kept_rows = _kept(rows, len(columns.written), ship_squares, all_shown=all_shown)
    return kept_rows, _kept(columns, len(kept_rows), ship_squares, all_shown=all_shown)


def _transposed(cells: _Cells) -> _Cells:
    return [list(column) for column in zip(*cells, strict=True)]


def _turned(sheet: _Cells, above: bool, left: bool) -> _Cells:
    """The sheet mirrored so that these sides are its top and its left, less the blanks outside them."""
    for forwards in above, left:
        sheet = sheet if forwards else sheet[::-1]
        start = next(index for index, line in enumerate(sheet) if any(line))
        sheet = _transposed(sheet[start:])
    return sheet


def _numbers_along_edges(cells: _Cells) -> int:
    edges = [*cells[0][1:], *(row[0] for row in cells[1:])]
    return sum(as_integer(field) is not None for field in edges)


def _axis(name: str, places: list[str], cells: _Cells) -> _Axis:
    lines = cells[1:]
    blank = [index for index, line in enumerate(lines) if not any(line)]
    return _Axis(name, places, [line[0] for line in lines], blank)


def _kept(axis: _Axis, other_side: int, ship_squares: int | None, *, all_shown: bool) -> list[int]:
    """The lines that belong to the board. Raises `InputError` if the blank ones could be either.

    Unless `all_shown`, the sheet has blank totals on lines that are surely part of the board.
    """
    written, everything = axis.written, list(range(len(axis.totals)))
    if not axis.blank:
        return written
    marks_hidden = any(total in ("?", "-") for total in axis.totals)  # Then a blank is not how one is hidden.
    within = [index for index in axis.blank if index < written[-1]]
    short = not marks_hidden and ship_squares is not None and axis.sum < ship_squares
    if short and (len(everything) == other_side or (len(axis.blank) == 1 and all_shown)):
        return everything
    if short and within == axis.blank and written[0] == 0:
        return everything
    completes_square = not marks_hidden and len(axis.blank) == 1 and len(everything) == other_side
    if short or within or completes_square or not all_shown:
        sums = f", since the totals add up to {axis.sum} and the fleet to {ship_squares}" if short else ""
        raise InputError(
            f"{axis.places[axis.blank[0]]}: this blank {axis.name} may be part of the board{sums}. "
            "Write '?' for its total, or remove it."
        )
    return written


def _assumed(axis: _Axis, kept: list[int], size: Grid, *, padded: bool = False) -> tuple[str, ...]:
    warnings = []
    if hidden := sum(not axis.totals[index] for index in kept):
        blanks = counted(hidden, f"blank {axis.name} total")
        warnings.append(
            f"The board was read as {size}, with {blanks} taken to be hidden. Write '?' to say so."
        )
    if (dropped := len(axis.totals) - len(kept)) and not padded:
        warnings.append(
            f"The board was read as {size}, leaving out {counted(dropped, f'blank {axis.name}')}. "
            "To keep one, write '?' for its total."
        )
    return tuple(warnings)
