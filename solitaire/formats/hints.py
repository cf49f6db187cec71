"""The ROW / COLUMN / HINT listing, which is always 10x10 with the newspaper fleet."""

import re

from gameboard import Cell
from gameboard.errors import quoted
from solitaire.bimaru.puzzle import Bimaru
from solitaire.formats.fleets import triangular_fleet
from solitaire.formats.lines import TextLine, with_words

_SIDE = 10
_GIVENS = dict(zip("WCTBLRM", "~o^v<>+", strict=True))
_KEYWORD = re.compile(r"(ROW|COLUMN)S?:? [0-9]+ |HINT:? [0-9]+ [0-9]", re.IGNORECASE)


def read(lines: list[TextLine]) -> Bimaru | None:
    """The puzzle, or `None` if no line is of this format."""
    lines = with_words(lines)
    if not any(_KEYWORD.match(" ".join(line.words)) for line in lines):
        return None
    rows, columns = _totals(lines, "ROW"), _totals(lines, "COLUMN")
    hints = [line for line in lines if _keyword(line) == "HINT"]
    others = [line for line in lines if _keyword(line) not in ("ROW", "COLUMN", "HINT") and not line.is_prose]
    if not others:
        raise lines[-1].error("the line with the number of hints is missing. Write 0 if there are none.")
    if len(others) > 1 or len(others[0].words) > 1:
        raise others[-1].error(f"expected ROW, COLUMN, HINT or one count, not {quoted(others[-1].text)}.")
    count = others[0]
    if count.integer(count.words[0], "the number of hints") != len(hints):
        raise count.error(f"this promises {count.words[0]} hints, but {len(hints)} follow.")
    signs: dict[Cell, str] = {}
    for line in hints:
        cell, sign = _hint(line)
        if signs.setdefault(cell, sign) != sign:
            raise line.error(f"an earlier hint puts something else on {cell}.")
    givens = ("".join(signs.get(Cell(row, column), "?") for column in range(_SIDE)) for row in range(_SIDE))
    return Bimaru(triangular_fleet(4), rows, columns, tuple(givens))


def _keyword(line: TextLine) -> str:
    return line.words[0].upper().removesuffix(":").removesuffix("S")


def _totals(lines: list[TextLine], keyword: str) -> tuple[int, ...]:
    found = [line for line in lines if _keyword(line) == keyword]
    if not found:
        raise lines[-1].error(f"the text ends with no {keyword} line.")
    if len(found) > 1:
        raise found[1].error(f"this is a second {keyword} line. Give one puzzle at a time.")
    [line] = found
    line.expect(len(line.words) - 1, _SIDE, f"totals after {keyword}")
    return tuple(line.integer(word, "a total") for word in line.words[1:])


def _hint(line: TextLine) -> tuple[Cell, str]:
    line.expect(len(line.words) - 1, 3, "values after HINT (row, column, letter)")
    _, row, column, letter = line.words
    if letter.upper() not in _GIVENS:
        raise line.error(f"{quoted(letter)} is not a piece. The letters are {' '.join(_GIVENS)}.")
    place = line.integer(row, "the row", 0, _SIDE - 1), line.integer(column, "the column", 0, _SIDE - 1)
    return Cell(*place), _GIVENS[letter.upper()]
