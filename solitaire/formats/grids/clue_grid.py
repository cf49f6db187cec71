"""Nurikabe as a grid of clues, with or without a first line that gives the rows and columns.

There are four styles: squares between separators (`1 . .`), a spreadsheet's rows (`1,,`), packed dots
(`1..`) and packed spaces. Where blanks stand for squares, a stray one would change the puzzle, so those
styles are read strictly.
"""

import re
import statistics
from itertools import pairwise
from typing import NamedTuple

from gameboard import Cell, Grid, InputError, limits
from gameboard.errors import quoted
from solitaire.formats.grids.clue_rows import PACKED, ClueRows, spaced_rows, spreadsheet_rows, wide_rows
from solitaire.formats.reader import Confidence, Lines, Reader, Reading
from solitaire.formats.text.fleets import fleet_lines
from solitaire.formats.text.lines import NUMBER, TextLine, as_integer, with_words
from solitaire.formats.text.prose import without_prose
from solitaire.nurikabe.puzzle import ANY_SIZE, LARGEST_CLUE, Nurikabe

_EMPTY_SIGNS = (".", "-", "_", "..", "--", "__", "00", "0", "0.0", "0.00", "0E+00", "0.00E+00")
_CROWDED = re.compile(r"[-._]?[0-9]{2}[-._]?")
"""A clue of two digits that has taken the space between it and an empty square."""
_SIDE = rf"((?=[1-9]){NUMBER})"
_SIZE = re.compile(rf'[\s",;]*+{_SIDE}(?: ++|"? *+[,;\tx×X] *+"?){_SIDE}[\s",;]*+')


class _Size(NamedTuple):
    rows: int
    columns: int
    line: TextLine


def _body(lines: Lines) -> Lines:
    body = without_prose(lines)
    if len(body) == 1 and "/" in body[0].text:
        return [TextLine(body[0].number, row) for row in body[0].text.split("/") if row]
    return body


def _confidence(lines: Lines) -> Confidence:
    """The format has no sign of its own. It is likely if nearly all is clues or empty, and much is empty."""
    body = _body(lines)
    if fleet_lines(lines) or not any(sign.isdigit() or sign in ".-?_" for line in body for sign in line.text):
        return Confidence.NONE
    if _SIZE.fullmatch(with_words(body)[0].text):
        body = body[body.index(with_words(body)[0]) + 1 :]
    signs = [sign for line in body for sign in _signs_at_a_glance(line)]
    empty = sum(sign in _EMPTY_SIGNS or not sign.strip() for sign in signs)
    clues = sum(sign in ("?", "-1") or bool(as_integer(sign)) for sign in signs)
    fits = len(body) > 1 and 4 * (empty + clues) >= 3 * len(signs) and 5 * empty >= 2 * len(signs)
    return Confidence.LIKELY if fits else Confidence.POSSIBLE


def _signs_at_a_glance(line: TextLine) -> list[str]:
    if len(line.fields) > 1 and "" in line.fields:
        return line.fields
    if len(line.words) > 1 and "  " not in line.text:
        return line.words
    return list(line.text)


def _read(lines: Lines) -> Reading:
    body = _body(lines)
    head = with_words(body)[0]
    match = _SIZE.fullmatch(head.text)
    rest = body[body.index(head) + 1 :]
    if match and rest:
        rows, columns = (head.integer(side, "a side", 1, 10**9) for side in match.groups())
        return _read_sized(_Size(rows, columns, head), body, rest)
    if body[0] is not lines[0] and not body[0].words and _is_spreadsheet(body):
        raise body[0].error("this may be a row or a gap under the title. Put the size first, as in '7,7'.")
    return _read_unsized(body)


def write(puzzle: Nurikabe) -> str:
    rows = [[{0: ".", ANY_SIZE: "?"}.get(clue, str(clue)) for clue in row] for row in puzzle.clues]
    width = max(len(sign) for row in rows for sign in row)
    lines = [" ".join(sign.rjust(width) for sign in row) for row in rows]
    return "\n".join([f"{puzzle.grid.rows} {puzzle.grid.columns}", *lines])


def _read_sized(size: _Size, body: list[TextLine], rest: list[TextLine]) -> Reading:
    """Read `rest` under its size. With packed spaces, the line of the size might be a row instead."""
    could_be_row = _is_packed_spaces(body) and " " in size.line.text
    try:
        as_row = _read_unsized(body) if could_be_row else None
    except InputError:
        if len(size.line.text) == len(rest[0].text) and size.rows != len(rest):
            raise
        as_row = None
    try:
        reading = Reading(*_read_rows(rest, size))
    except InputError:
        if as_row:
            return as_row
        raise
    if as_row:
        raise size.line.error("this may be the size or a row of clues. Write '.' for each empty square.")
    return reading


def _read_unsized(lines: list[TextLine]) -> Reading:
    """With no size to confirm it, a grid must look like one whole Nurikabe and nothing else."""
    puzzle, warnings = _read_rows(lines, None)
    grid, clues = puzzle.grid, puzzle.start.empty
    if clues in (0, grid.everything) and not grid.sides(clues):
        raise lines[0].error("a Nurikabe needs clues and empty squares, or a first line with its size.")
    if touching := grid.sides(clues) & clues:
        first = grid.cell(touching)
        second = grid.cell(grid.sides(grid.bit(first)) & clues)
        raise InputError(
            f"As a Nurikabe grid this has clues side by side, at {first} and {second}. Write '.' for each "
            "empty square, with no row or column numbers. A ship puzzle needs a line such as 'fleet: 3 2 1'."
        )
    if _is_spreadsheet(lines):
        _refuse_padding(puzzle)
    _refuse_second_grid(lines, grid.columns)
    return Reading(puzzle, warnings)


def _refuse_padding(puzzle: Nurikabe) -> None:
    """Spreadsheets add blank rows and columns. Real boards that are a square plus blanks are rare."""
    grid = puzzle.grid
    side = min(grid.rows, grid.columns)
    if grid.rows != grid.columns and side >= 3 and max(map(max, grid.cells(puzzle.start.empty))) < side:
        raise InputError(
            f"The last {'rows' if grid.rows > side else 'columns'} are blank, so this may be {grid} or "
            f"{side}x{side}. Put the size on a first line: '{grid.rows},{grid.columns}' or '{side},{side}'."
        )


def _refuse_second_grid(lines: list[TextLine], width: int) -> None:
    """An empty line within a grid is passed over, unless a whole square board lies on each side of it."""
    for index, (above, below) in enumerate(pairwise(lines), 1):
        gap = below.number > above.number + 1 and lines[1].number == lines[0].number + 1
        if gap and min(index, len(lines) - index) >= max(width, 2):
            raise below.error("a second puzzle may begin here. Give one at a time, or remove the empty line.")


def _read_rows(lines: list[TextLine], size: _Size | None) -> tuple[Nurikabe, tuple[str, ...]]:
    if size and size.columns > limits.NURIKABE_SIDE:
        raise size.line.error(f"a Nurikabe may have {limits.NURIKABE_SIDE} columns, not {size.columns}.")
    grid = size and Grid(size.rows, size.columns)
    if _is_spreadsheet(lines):
        rows, warnings = spreadsheet_rows(lines, grid)
    elif _is_packed_spaces(lines) and not (size and all(len(line.words) == size.columns for line in lines)):
        rows, warnings = spaced_rows(lines, grid)
    else:
        rows, warnings = _spelled_rows(with_words(lines), size)
    width = size.columns if size else statistics.mode(len(signs) for _, signs in rows)
    model = size.line if size else next(line for line, signs in rows if len(signs) == width)
    for line, signs in rows:
        line.expect(len(signs), width, f"squares, as line {model.number} has it")
    if size and size.rows != len(rows):
        raise size.line.error(f"this gives {size.rows} rows, but {len(rows)} follow. Mend one or the other.")
    if max(len(rows), width) > limits.NURIKABE_SIDE:
        side = limits.NURIKABE_SIDE
        raise InputError(f"A Nurikabe may be up to {side}x{side}, not {len(rows)}x{width}.")
    clues = tuple(
        tuple(_clue(line, Cell(row, column), sign) for column, sign in enumerate(signs))
        for row, (line, signs) in enumerate(rows)
    )
    return Nurikabe(clues), warnings


def _spells_empties(lines: list[TextLine]) -> bool:
    return any(word != "-1" and not as_integer(word) and word != "?" for line in lines for word in line.words)


def _is_spreadsheet(lines: list[TextLine]) -> bool:
    spelled = any(word in _EMPTY_SIGNS for line in lines for word in line.words)
    return not spelled and any(len(line.fields) > 1 and "" in line.fields for line in lines)


def _is_packed_spaces(lines: list[TextLine]) -> bool:
    return not _spells_empties(lines) and all(len(line.fields) == 1 for line in lines)


def _spelled_rows(lines: list[TextLine], size: _Size | None) -> ClueRows:
    packed = all(len(line.words) == 1 for line in lines) and not (size and size.columns == 1)
    rows = [(line, PACKED.findall(line.words[0]) if packed else _squares(line)) for line in lines]
    widths = {len(signs) for _, signs in rows}
    misfits = len(widths) > 1 or (size and widths != {size.columns})
    if misfits and (wide := wide_rows(lines, size and Grid(size.rows, size.columns))):
        return wide
    empty_sign = ""
    for line, signs in rows:
        if "\t" not in line.text and re.search(r"[^\s,;] *[,;] *[,;][\s,;]*[^\s,;]", line.text):
            raise line.error("a square is left blank, while others have a sign for empty. Use one way.")
        for sign in signs:
            if sign in _EMPTY_SIGNS and sign != (empty_sign := empty_sign or sign):
                raise line.error(
                    f"{quoted(sign)} and {quoted(empty_sign)} cannot both stand for an empty square. "
                    "Use one of them, and '?' for a clue of unknown size."
                )
    return ClueRows(rows)


def _squares(line: TextLine) -> list[str]:
    return [
        sign for word in line.words for sign in (PACKED.findall(word) if _CROWDED.fullmatch(word) else [word])
    ]


def _clue(line: TextLine, cell: Cell, sign: str) -> int:
    if not sign or sign in _EMPTY_SIGNS:
        return 0
    if sign in ("?", "-1"):
        return ANY_SIZE
    clue = as_integer(sign)
    if clue is None and len(sign) == 1 and sign.lower() in "abcdef":
        raise line.error(
            f"{cell} holds {quoted(sign)}. Write a clue of 10 or more in digits, and '.' for none."
        )
    if clue is None:
        raise line.error(
            f"{cell} holds {quoted(sign)}. A Nurikabe square is a number, '?' or '.', "
            "and a ship puzzle needs a line such as 'fleet: 3 2 1'."
        )
    if not clue or (sign.startswith("0") and len(line.words) == 1):
        raise line.error(f"{quoted(sign)} may be one clue or several squares. Put spaces between squares.")
    return line.integer(sign, f"the clue at {cell}", 1, LARGEST_CLUE)


READER = Reader("a grid of Nurikabe clues", _confidence, _read, Nurikabe.kind)
