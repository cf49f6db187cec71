"""The format of several university courses: three lines of digits over a packed grid.

201     the row totals
210     the column totals
11      the number of ships of each length, from 1
<00
000
000
"""

import re

from gameboard.errors import quoted
from solitaire.bimaru.puzzle import Bimaru
from solitaire.formats.reader import Confidence, Lines, Reader, Reading, checked_reading
from solitaire.formats.text.fleets import fleet_of
from solitaire.formats.text.lines import TextLine, with_words
from solitaire.formats.text.prose import is_prose

# Some years of the courses write letters for water and the ends.
_GIVENS = dict(zip("0.S<>^VMWLRTB", "?~o<>^v+~<>^v", strict=True))
_DIGITS = re.compile("[0-9]+")


def _parts(lines: Lines) -> tuple[Lines, Lines]:
    """The three lines of digits and the rows, without titles and remarks. Both are empty for other text."""
    lines = with_words(lines)
    start = next((index for index, line in enumerate(lines) if not is_prose(line)), len(lines))
    head, rest = lines[start : start + 3], lines[start + 3 :]
    if not rest or not all(_DIGITS.fullmatch(" ".join(line.words)) for line in head):
        return [], []
    while rest and is_prose(rest[-1]) and not _is_row(rest[-1]):
        rest.pop()
    return head, rest


def _is_row(line: TextLine) -> bool:
    """A row such as `0<MM>0` has a word in it, and is no remark."""
    return len(line.words) == 1 and set(line.words[0].upper()) <= _GIVENS.keys()


def _confidence(lines: Lines) -> Confidence:
    head, rows = _parts(lines)
    if not rows or min(len(line.words[0]) for line in head[:2]) < 2:  # Or one column of Nurikabe clues.
        return Confidence.NONE
    return Confidence.LIKELY if 2 * sum(map(_is_row, rows)) >= len(rows) else Confidence.NONE


def _read(lines: Lines) -> Reading:
    head, body = _parts(lines)
    rows, columns, counts = (tuple(map(int, line.words[0])) for line in head)
    if len(body) != len(rows):
        raise head[0].error(f"this has {len(rows)} row totals, a digit each, but {len(body)} rows follow.")
    givens = tuple(_row(line, len(columns)) for line in body)
    return checked_reading(Bimaru(fleet_of(counts), rows, columns, givens))


def _row(line: TextLine, width: int) -> str:
    signs = "".join(line.words)
    line.expect(len(signs), width, "squares, one for each column total")
    for column, sign in enumerate(signs, 1):
        if sign.upper() not in _GIVENS:
            raise line.error(f"square {column} is {quoted(sign)}. Write one of 0 . S < > ^ v M")
    return "".join(_GIVENS[sign.upper()] for sign in signs)


READER = Reader("three lines of digits over a ship puzzle's grid", _confidence, _read, Bimaru.kind)
