"""A ship puzzle's grid and totals, typed with a sign for every square. The totals may be on any side."""

import re
from itertools import product
from typing import NamedTuple

from gameboard import InputError, limits
from gameboard.errors import quoted
from gameboard.words import joined
from solitaire.bimaru.puzzle import GIVEN_NAMES
from solitaire.formats.text.lines import TextLine, as_integer

_BLANKS = "? _-."
"""The signs for a square with no given. The last two may be water instead."""
_PACKED = re.compile(r"[0-9]+(?:\.0$)?|.")

SIDES = tuple(product((True, False), repeat=2))
"""Whether the column totals are above the grid, and whether the row totals are to its left."""


class Table(NamedTuple):
    rows: tuple[int | None, ...]
    columns: tuple[int | None, ...]
    givens: tuple[str, ...]
    warnings: tuple[str, ...] = ()


def read_table(lines: list[TextLine], ship_squares: int | None) -> Table:
    """Every side is tried, and only one may fit. If none does, the digits suggest whose error to raise."""
    tables = set()
    errors: dict[tuple[int, int], InputError] = {}
    for above, left in SIDES:
        totals, rows = (lines[0], lines[1:]) if above else (lines[-1], lines[:-1])
        if len(totals.words) == 1 and len(_signs(rows[0])) > 2:
            totals = TextLine(totals.number, " ".join(totals.words[0]))  # Packed like the rows: a digit each.
        try:
            tables.add(_read_arranged(totals, rows, ship_squares, left=left))
        except InputError as error:
            digits = sum(row.words[0 if left else -1][0 if left else -1].isdigit() for row in rows)
            errors.setdefault((sum(word.isdigit() for word in totals.words), digits), error)
    if len(tables) > 1:
        raise lines[0].error("it is unclear where the totals are. Write '.' for a blank square.")
    if not tables:
        raise errors[max(errors)]
    return tables.pop()


def given(line: TextLine, column: int, sign: str) -> str:
    """The square's sign, with a space for a blank field. `with_water_settled` takes it from there."""
    if len(sign) > 1 or (sign.lower() not in GIVEN_NAMES and sign not in _BLANKS):
        raise line.error(f"square {column} is {quoted(sign)}. Write one of . {' '.join(GIVEN_NAMES)}")
    return sign.lower() or " "


def with_water_settled(givens: tuple[str, ...]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The givens with `?` for each undecided square, and any warning.

    Whoever writes two signs means two things. So beside another sign for undecided, `.` or `-` is water.
    """
    signs = "".join(givens)
    used = [sign for sign in _BLANKS if sign in signs]
    used.sort(key=lambda sign: (sign in "-.", -signs.count(sign)))
    meanings, names = dict.fromkeys(used, "?"), [quoted(sign) if sign.strip() else "a blank" for sign in used]
    warnings: tuple[str, ...] = ()
    if len(used) == 2 and used[1] in "-." and "~" not in signs:
        meanings[used[1]] = "~"
        warnings = (f"{names[1]} was read as water, and {names[0]} as undecided. Write '~' for water.",)
    elif len(used) > 1:
        warnings = (f"The signs {joined(names)} were all read as undecided. Write '~' for water.",)
    return tuple(row.translate(str.maketrans(meanings)) for row in givens), warnings


def fits_corner(word: str, rows: tuple[int | None, ...], ship_squares: int | None) -> bool:
    """Where the two lines of totals meet there may be a label, or the grand total."""
    number = as_integer(word)
    return word not in ("?", "-") if number is None else number in (ship_squares, sum(filter(None, rows)))


def _signs(line: TextLine) -> list[str]:
    return [sign for word in line.words for sign in _PACKED.findall(word)]


def _read_arranged(totals: TextLine, lines: list[TextLine], ship_squares: int | None, *, left: bool) -> Table:
    end = 0 if left else -1
    words, squares = list(totals.words), [_signs(line) for line in lines]
    rows = tuple(line.total(signs.pop(end)) for line, signs in zip(lines, squares, strict=True))
    if all(len(signs) == len(words) - 1 for signs in squares) and fits_corner(words[end], rows, ship_squares):
        words.pop(end)
    if not 1 <= len(words) <= limits.BIMARU_SIDE:
        raise totals.error(f"a puzzle must have 1 to {limits.BIMARU_SIDE} columns, not {len(words)}.")
    columns = tuple(map(totals.total, words))
    givens = []
    for line, signs in zip(lines, squares, strict=True):
        line.expect(len(signs), len(columns), "squares, one for each column total")
        givens.append("".join(given(line, column, sign) for column, sign in enumerate(signs, 1)))
    return Table(rows, columns, tuple(givens))
