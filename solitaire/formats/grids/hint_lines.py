"""The ROW / COLUMN / HINT listing: 10x10 with the newspaper fleet, unless a fleet line says otherwise."""

import re

from gameboard import Cell, Grid, limits
from gameboard.errors import quoted
from solitaire.bimaru.puzzle import Bimaru
from solitaire.formats.reader import Confidence, Lines, Reader, Reading, checked_reading
from solitaire.formats.text.fleets import fleet_lines, triangular_fleet, typed_fleet
from solitaire.formats.text.lines import TextLine, with_words
from solitaire.formats.text.prose import is_prose

_USUAL_SIDE = 10
_GIVENS = dict(zip("WCTBLRM", "~o^v<>+", strict=True))
_KEYWORDS = {"ROW": "ROW", "COLUMN": "COLUMN", "COL": "COLUMN", "HINT": "HINT"}
_VALUE = re.compile(r"[0-9.?-]+")


def _confidence(lines: Lines) -> Confidence:
    """Other tools list totals after these words too, but then go on in words of their own."""
    lines = with_words(lines)
    listed = [line for line in lines if _keyword(line) and len(line.words) > 2 and _is_listing(line)]
    totals = [line for line in listed if _keyword(line) != "HINT"]
    if not totals:
        return Confidence.LIKELY if listed and all(map(_is_ours, lines)) else Confidence.NONE
    rest = lines[lines.index(totals[0]) :]
    if fleet_lines(lines) or any(len(line.words) == 4 and line not in totals for line in listed):
        return Confidence.SURE
    counted = any(len(line.words) == 1 and _is_ours(line) for line in rest)
    return Confidence.SURE if counted or all(map(_is_ours, rest)) else Confidence.POSSIBLE


def _is_ours(line: TextLine) -> bool:
    return bool(_keyword(line) or _VALUE.fullmatch(" ".join(line.words)))


def _read(lines: Lines) -> Reading:
    lines = with_words(lines)
    fleet_line, fleet = typed_fleet(lines) or (None, triangular_fleet(4))
    side = None if fleet_line else _USUAL_SIDE
    rows, columns = _totals(lines, "ROW", side), _totals(lines, "COLUMN", side)
    hints = [line for line in lines if _keyword(line) == "HINT"]
    others = [line for line in lines if not (_keyword(line) or is_prose(line) or line is fleet_line)]
    if others:
        _check_count(others, len(hints))
    elif not fleet_line:
        raise lines[-1].error("the line with the number of hints is missing. Write 0 if there are none.")
    _refuse_strays(lines, fleet_line)
    return checked_reading(Bimaru(fleet, rows, columns, _givens(hints, Grid(len(rows), len(columns)))))


def _keyword(line: TextLine) -> str | None:
    return _KEYWORDS.get(line.words[0].upper().rstrip(":=").removesuffix("S"))


def _is_listing(line: TextLine) -> bool:
    return all(map(_VALUE.fullmatch, line.words[1:3]))


def _refuse_strays(lines: list[TextLine], fleet_line: TextLine | None) -> None:
    """A hint whose keyword is misspelt must not pass for a remark."""
    for line in lines:
        if len(line.words) == 4 and _is_listing(line) and not _keyword(line) and line is not fleet_line:
            raise line.error(f"expected HINT, not {quoted(line.words[0])}.")


def _check_count(others: list[TextLine], hints: int) -> None:
    """The one line with no keyword gives the number of hints."""
    count = others[0]
    if len(others) > 1 or len(count.words) > 1:
        stray = count if len(count.words) > 1 else others[1]
        raise stray.error(f"expected ROW, COLUMN, HINT or one count, not {quoted(stray.text)}.")
    if count.integer(count.words[0], "the number of hints") != hints:
        raise count.error(f"this promises {count.words[0]} hints, but {hints} follow.")


def _totals(lines: list[TextLine], keyword: str, side: int | None) -> tuple[int | None, ...]:
    found = [line for line in lines if _keyword(line) == keyword]
    if not found:
        raise lines[-1].error(f"the text ends with no {keyword} line.")
    if len(found) > 1:
        raise found[1].error(f"this is a second {keyword} line. Give one puzzle at a time.")
    [line] = found
    words = line.words[1:]
    if side:
        line.expect(
            len(words), side, f"totals after {keyword} (other sizes need a line such as 'fleet: 3 2 1')"
        )
    if not 1 <= len(words) <= limits.BIMARU_SIDE:
        raise line.error(f"{keyword} must have 1 to {limits.BIMARU_SIDE} totals, not {len(words)}.")
    return tuple(map(line.total, words))


def _givens(hints: list[TextLine], grid: Grid) -> tuple[str, ...]:
    signs: dict[Cell, str] = {}
    for line in hints:
        cell, sign = _hint(line, grid)
        if signs.setdefault(cell, sign) != sign:
            raise line.error(f"an earlier hint puts something else on {cell}.")
    columns = range(grid.columns)
    return tuple("".join(signs.get(Cell(row, column), "?") for column in columns) for row in range(grid.rows))


def _hint(line: TextLine, grid: Grid) -> tuple[Cell, str]:
    line.expect(len(line.words) - 1, 3, "values after HINT (row, column, letter)")
    _, row, column, letter = line.words
    if letter.upper() not in _GIVENS:
        raise line.error(f"{quoted(letter)} is not a piece. The letters are {' '.join(_GIVENS)}.")
    cell = Cell(
        line.integer(row, "the row", 0, grid.rows - 1),
        line.integer(column, "the column", 0, grid.columns - 1),
    )
    return cell, _GIVENS[letter.upper()]


READER = Reader("ROW, COLUMN and HINT lines", _confidence, _read, Bimaru.kind)
