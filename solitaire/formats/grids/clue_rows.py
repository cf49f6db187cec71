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
    inner = Grid(sheet.rows - bool(blank_margins[0]), sheet.columns - bool(blank_margins[1]))
    may_have_margin = inner != sheet and inner.rows == inner.columns
    other = (
        f", or '{inner.rows},{inner.columns}' if it begins after a blank margin" if may_have_margin else ""
    )
    return (
        f"No size is given, so the board was taken to be {sheet}, with every blank row and column counted. "
        f"To be sure, put its rows and columns on a first line: '{sheet.rows},{sheet.columns}'{other}.",
    )


def spaced_rows(lines: list[TextLine], size: Grid | None) -> ClueRows:
    """A space for each empty square. There may be spaces between the squares as well."""
    rows = [(line, [sign.strip() for sign in PACKED.findall(line.text)]) for line in lines]
    gap = lines[-1].number - lines[0].number >= len(lines)
    is_ragged = len({len(signs) for _, signs in rows}) > 1
    if not gap and is_ragged and (wide := wide_rows(lines, size)):
        return wide
    if gap or is_ragged:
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


def wide_rows(lines: list[TextLine], size: Grid | None) -> ClueRows | None:
    """Two to four characters for each square, so that a clue such as 10 takes no more room than the others.

    None unless the clues line up in one way, which gives the size, or else a square board.
    """
    texts = [re.sub(r"[-._]", " ", line.text) for line in lines]
    clues = [(row, clue) for row, text in enumerate(texts) for clue in re.finditer(r"[0-9]+|\S", text)]
    lengths, columns = {len(text) for text in texts}, size.columns if size else len(lines)
    if any(clue[0] == "0" for _, clue in clues):
        return None
    boards = set()
    for stride, edge in product(_STRIDES, (re.Match.start, lambda clue: clue.end() - 1)):
        places = [edge(clue) for _, clue in clues]
        lined_up = len({place % stride for place in places}) == 1 and all(
            len(one[0]) <= stride for _, one in clues
        )
        if lined_up and len(lengths) == 1 and len(range(places[0] % stride, max(lengths), stride)) == columns:
            boards.add(tuple(place // stride for place in places))
    if len(boards) != 1:
        return None
    signs = {(row, column): clue[0] for (row, clue), column in zip(clues, boards.pop(), strict=True)}
    rows = [
        (line, [signs.get((row, column), "") for column in range(columns)]) for row, line in enumerate(lines)
    ]
    warning = (
        f"The board was taken to be {len(rows)}x{columns}, with several characters to a square. "
        "To set the size, put the rows and columns on a first line."
    )
    return ClueRows(rows, () if size else (warning,))


def _ways_to_space(clue_columns: list[int], length: int) -> dict[int, slice]:
    """For each width that the board may have, which of a line's signs are its squares."""
    ways = {length: slice(None)}
    for stride in _STRIDES:
        if len(offsets := {column % stride for column in clue_columns}) == 1:
            offset = offsets.pop()
            ways.setdefault(len(range(offset, length, stride)), slice(offset, None, stride))
    return ways
