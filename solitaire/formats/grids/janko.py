"""Ship puzzles as janko.at and puzzlekit write them: size and fleet, column totals, row totals, squares."""

from gameboard import limits
from gameboard.errors import quoted
from solitaire.bimaru.puzzle import Bimaru
from solitaire.formats.grids.ship_table import with_water_settled
from solitaire.formats.reader import Confidence, Lines, Reader, Reading, checked_reading
from solitaire.formats.text.fleets import fleet_of
from solitaire.formats.text.lines import TextLine, as_integer, with_words
from solitaire.formats.text.prose import without_prose

# The ends are named for compass points. Capital W and S are left out: elsewhere they are water and a single.
_GIVENS = dict(zip("-.xonswemXONEM", "-.~o^v<>+~o^>+", strict=True))


def _read(lines: Lines) -> Reading:
    head, top, side, *body = with_words(without_prose(lines))
    height = head.integer(head.words[0], "the height", 1, limits.BIMARU_SIDE)
    width = head.integer(head.words[1], "the width", 1, limits.BIMARU_SIDE)
    fleet = fleet_of([head.integer(word, "a number of ships") for word in head.words[2:]])
    columns, rows = _totals(top, width, "column totals"), _totals(side, height, "row totals")
    if len(body) != height:
        raise head.error(f"the height is {height}, but {len(body)} rows follow the totals.")
    givens, warnings = with_water_settled(tuple(_row(line, width) for line in body))
    return checked_reading(Bimaru(fleet, rows, columns, givens), warnings)


def _confidence(lines: Lines) -> Confidence:
    """Three numbers or more could also be a row of Nurikabe clues, but then each row would hold clues."""
    lines = with_words(without_prose(lines))
    if len(lines) < 4 or len(lines[0].words) < 3 or "" in lines[0].fields[:2]:
        return Confidence.NONE
    numbers = [as_integer(word) for word in lines[0].words]
    clueless = not any(sign.isdigit() for sign in lines[3].text)
    if None in numbers or not all(numbers[:2]) or not clueless:
        return Confidence.NONE
    sides_fit = numbers[0] in (len(lines[2].words), len(lines) - 3) or numbers[1] == len(lines[1].words)
    return Confidence.LIKELY if sides_fit else Confidence.POSSIBLE


def _totals(line: TextLine, count: int, what: str) -> tuple[int | None, ...]:
    line.expect(len(line.words), count, what)
    return tuple(map(line.total, line.words))


def _row(line: TextLine, width: int) -> str:
    line.expect(len(line.words), width, "squares")
    for column, word in enumerate(line.words, 1):
        if word not in _GIVENS:
            raise line.error(
                f"square {column} is {quoted(word)}. Write one of - x o n s w e m, in lower case."
            )
    return "".join(_GIVENS[word] for word in line.words)


READER = Reader("janko text for a ship puzzle", _confidence, _read, Bimaru.kind)
