"""Our own text for a ship puzzle: a fleet line, and the grid with its totals as it is printed.

fleet: 2 1
  1 0 2
2 o . ^
? . . .
"""

import re
from itertools import product

from gameboard import Fleet, InputError, limits
from gameboard.errors import quoted
from solitaire.bimaru.puzzle import GIVEN_NAMES, Bimaru
from solitaire.formats.text.fleets import typed_fleet
from solitaire.formats.text.lines import TextLine, with_words
from solitaire.formats.text.prose import without_prose

_GIVENS = {sign: sign for sign in GIVEN_NAMES} | dict.fromkeys(["", ".", "?", "-", "_"], "?")
_PACKED = re.compile(r"[0-9]+(?:\.0$)?|.")


def read(lines: list[TextLine]) -> Bimaru | None:
    """The puzzle, or `None` if there is no fleet line.

    The totals may stand above or below, and left or right. Every way is tried, and only one may fit.
    """
    typed = typed_fleet(lines)
    if not typed:
        return None
    fleet_line, fleet = typed
    table = with_words(without_prose([line for line in lines if line is not fleet_line]))
    if len(table) < 2:
        raise fleet_line.error("a fleet needs a line of column totals and a line for each row.")
    if len(table) > limits.BIMARU_SIDE + 1:
        raise InputError(f"A puzzle must have 1 to {limits.BIMARU_SIDE} rows, not {len(table) - 1}.")
    for line in lines:
        if not line.words and len(line.fields) > 1 and table[0].number < line.number < table[-1].number:
            raise line.error(
                "this blank row may be part of the board. Write '?' for its total, or remove it."
            )
    return _only_reading(fleet, table)


def write(puzzle: Bimaru) -> str:
    top, side = (
        ["?" if total is None else str(total) for total in line] for line in (puzzle.columns, puzzle.rows)
    )
    width, margin = max(map(len, top)), max(map(len, side))
    rows = [("", top), *zip(side, (list(row.replace("?", ".")) for row in puzzle.givens), strict=True)]
    lines = [f"{label:>{margin}}  {' '.join(sign.rjust(width) for sign in signs)}" for label, signs in rows]
    return "\n".join([f"fleet: {' '.join(map(str, puzzle.fleet))}", *lines])


def _only_reading(fleet: Fleet, table: list[TextLine]) -> Bimaru:
    """If none fits, the error comes from the arrangement that the digits suggest."""
    readings = set()
    errors: dict[tuple[int, int], InputError] = {}
    for above, left in product((True, False), repeat=2):
        totals, rows = (table[0], table[1:]) if above else (table[-1], table[:-1])
        if len(totals.words) == 1 and len(_PACKED.findall("".join(rows[0].words))) > 2:
            totals = TextLine(totals.number, " ".join(totals.words[0]))  # Packed like the rows: a digit each.
        try:
            readings.add(_read_table(fleet, totals, rows, left=left))
        except InputError as error:
            digits = sum(row.words[0 if left else -1][0 if left else -1].isdigit() for row in rows)
            errors.setdefault((sum(word.isdigit() for word in totals.words), digits), error)
    if len(readings) > 1:
        raise table[0].error("it is unclear where the totals are. Write '.' for a blank square.")
    if not readings:
        raise errors[max(errors)]
    return readings.pop()


def _read_table(fleet: Fleet, totals: TextLine, lines: list[TextLine], *, left: bool) -> Bimaru:
    words = totals.words
    if len(words) > limits.BIMARU_SIDE:
        raise totals.error(f"a puzzle must have 1 to {limits.BIMARU_SIDE} columns, not {len(words)}.")
    columns = tuple(map(totals.total, words))
    rows, givens = [], []
    for line in lines:
        signs = _signs(line, totals, left=left)
        rows.append(line.total(signs.pop(0 if left else -1)))
        line.expect(len(signs), len(columns), "squares, one for each column total")
        givens.append("".join(_given(line, column, sign) for column, sign in enumerate(signs, 1)))
    return Bimaru(fleet, tuple(rows), columns, tuple(givens))


def _signs(line: TextLine, totals: TextLine, *, left: bool) -> list[str]:
    """A row's total and squares. In a spreadsheet, blank squares are placed by the column totals."""
    used = [index for index, field in enumerate(totals.fields) if field]
    in_columns = len(used) == len(totals.words) == used[-1] - used[0] + 1 and len(totals.fields) > 1
    start, end = used[0] - left, used[-1] + 2 - left
    words = [sign for word in line.words for sign in _PACKED.findall(word)]
    if len(words) > len(totals.words) or not in_columns or start < 0 or len(line.fields) < end:
        return words
    return words if any(line.fields[:start] + line.fields[end:]) else line.fields[start:end]


def _given(line: TextLine, column: int, sign: str) -> str:
    if sign.lower() not in _GIVENS:
        raise line.error(f"square {column} is {quoted(sign)}. Write one of . {' '.join(GIVEN_NAMES)}")
    return _GIVENS[sign.lower()]
