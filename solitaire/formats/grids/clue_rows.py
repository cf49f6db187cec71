"""The rows of a Nurikabe in the two styles where blanks stand for squares, and so the size is in doubt."""

import re
from itertools import product
from typing import NamedTuple

from gameboard import Grid
from solitaire.formats.text.lines import TextLine

PACKED = re.compile(r"[0-9]+|.")
"""A run of digits is one clue, since clues never touch."""

_STRIDES = (2, 3, 4)
_FEW_CLUES = 2
"""So few may well lie in every other column by chance."""


class ClueRows(NamedTuple):
    """The sign of each square, with the line that it stands on."""

    rows: list[tuple[TextLine, list[str]]]
    warnings: tuple[str, ...] = ()


def spreadsheet_rows(lines: list[TextLine], size: Grid | None) -> ClueRows:
    """Without a size, every row and column counts. A size says which blank ones are only a margin."""
    rows = [(line, line.fields) for line in lines if line.words or len(line.fields) > 1]
    sheet = Grid(len(rows), max(len(signs) for _, signs in rows))
    clues = [
        (row, column) for row, (_, signs) in enumerate(rows) for column, sign in enumerate(signs) if sign
    ]
    clue_rows, clue_columns = ([clue[axis] for clue in clues] or [0] for axis in (0, 1))
    if size is None:
        return ClueRows(rows, _assumed_size(sheet, clue_rows, clue_columns))
    tops, lefts = (
        _starts(clue_rows, size.rows, sheet.rows),
        _starts(clue_columns, size.columns, sheet.columns),
    )
    top, left = min(product(tops, lefts), key=lambda start: (abs(start[0] - start[1]), sum(start)))
    rows = rows[top : max(top + size.rows, max(clue_rows) + 1)]
    rows = [
        (line, row if any(row[left + size.columns :]) else row[left:][: size.columns]) for line, row in rows
    ]
    if len(tops) == len(lefts) == 1:
        return ClueRows(rows)
    warning = (
        f"A board of the size {size} fits the sheet in more than one place. Its first square was taken "
        f"to be field {left + 1} of line {rows[0][0].number}. To be sure, remove the blanks around it."
    )
    return ClueRows(rows, (warning,))


def _starts(clues: list[int], side: int, sheet_side: int) -> range:
    """Where a board may begin so as to hold every clue. If nowhere, at 0, to be refused there."""
    return range(max(0, max(clues) - side + 1), min(min(clues), sheet_side - side) + 1) or range(1)


def _assumed_size(sheet: Grid, clue_rows: list[int], clue_columns: list[int]) -> tuple[str, ...]:
    """Only a square board with a clue on each of its edges has surely not gained or lost a blank line."""
    blank_margins = min(clue_rows), min(clue_columns)
    reach = max(clue_rows) + 1, max(clue_columns) + 1
    if not any(blank_margins) and reach == (sheet.rows, sheet.rows) == (sheet.columns, sheet.columns):
        return ()
    likely = Grid(sheet.rows - bool(blank_margins[0]), sheet.columns - bool(blank_margins[1]))
    return (
        f"No size is given, so the board was taken to be {sheet}, with every blank row and column counted. "
        f"To set it, put the rows and columns on a first line, such as '{likely.rows},{likely.columns}'.",
    )


def spaced_rows(lines: list[TextLine], size: Grid | None) -> ClueRows:
    """A space for each empty square. There may be spaces between the squares as well."""
    rows = [(line, [sign.strip() for sign in PACKED.findall(line.text)]) for line in lines]
    gap = lines[-1].number - lines[0].number >= len(lines)
    if gap or len({len(signs) for _, signs in rows}) > 1:
        raise lines[0].error(
            "with spaces for empty squares, every line from here must be of the same length, "
            "trailing spaces included. It is safer to write '.' for each empty square."
        )
    clue_columns = [column for _, signs in rows for column, sign in enumerate(signs) if sign]
    ways = _ways_to_space(clue_columns, len(rows[0][1]))
    square = ways.get(len(rows)) if len(rows) > 2 else None
    chosen = ways.get(size.columns) if size else square
    if not chosen and not size and len(ways) > 1 and len(clue_columns) > _FEW_CLUES:
        sizes = " or ".join(f"'{len(rows)} {width}'" for width in ways)
        raise lines[0].error(
            "there may be spaces between the squares as well as for the empty ones. "
            f"Put the size on a first line, {sizes}, or write '.' for each empty square."
        )
    rows = [(line, signs[chosen or slice(None)]) for line, signs in rows]
    if size or len(ways) == 1:
        return ClueRows(rows)
    warning = (
        f"With spaces for empty squares, the board was taken to be {len(rows)}x{len(rows[0][1])}. To set the "
        "size, put the rows and columns on a first line, or write '.' for each empty square."
    )
    return ClueRows(rows, (warning,))


def _ways_to_space(clue_columns: list[int], length: int) -> dict[int, slice]:
    """For each width that the board may have, which of a line's signs are its squares."""
    ways = {length: slice(None)}
    for stride in _STRIDES:
        if len(offsets := {column % stride for column in clue_columns}) == 1:
            offset = offsets.pop()
            ways.setdefault(len(range(offset, length, stride)), slice(offset, None, stride))
    return ways
