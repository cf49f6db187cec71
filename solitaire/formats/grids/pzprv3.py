"""The files that puzz.link and PencilBox save: the height and the width on a line each, then the rows.

The player's marks are dropped.
"""

import re
from urllib.parse import unquote

from gameboard import Grid, InputError, limits
from gameboard.errors import quoted
from solitaire.bimaru.puzzle import Bimaru
from solitaire.formats.links.puzzlink_codes import GIVENS, ONLY_STRAIGHT, QUESTION_MARK, read_fleet
from solitaire.formats.reader import Confidence, Lines, Reader, Reading, checked_reading
from solitaire.formats.text.lines import TextLine, as_integer, split_lines, with_words
from solitaire.formats.text.prose import without_prose
from solitaire.nurikabe.puzzle import ANY_SIZE, LARGEST_CLUE, Nurikabe

_SIGNATURE = re.compile(r'(?:^|\?)[ \t"]*+pzprv3[.\d]*+(?=[ \t",;]*+$|/|%2F)', re.IGNORECASE)


def _confidence(lines: Lines) -> Confidence:
    return Confidence.SURE if any(_SIGNATURE.search(line.text) for line in lines) else Confidence.NONE


def _read(lines: Lines) -> Reading:
    lines = _after_signature(with_words(lines))
    if len(lines) < 3:
        raise InputError("The pzprv3 file stops before its height and width.")
    name = lines[0].words[0]
    if name.lower() == "battleship":
        return checked_reading(_read_ships(lines[1:]))
    if name.lower() != "nurikabe":
        raise lines[0].error(
            f"the file holds a puzzle of the kind {quoted(name)}, not battleship or nurikabe."
        )
    return Reading(_read_clues(lines[1:], unknown_size="-", more_may_follow=True))


def _after_signature(lines: Lines) -> Lines:
    """In an address the whole file is on one line, with `/` for a line end and `_` for a space."""
    for index, line in enumerate(lines):
        if match := _SIGNATURE.search(line.text):
            address = unquote(line.text[match.end() :]).replace("_", " ").replace("/", "\n")
            return with_words(split_lines(address)) or lines[index + 1 :]
    return []


def _pencilbox_confidence(lines: Lines) -> Confidence:
    lines = without_prose(with_words(lines))
    if len(lines) < 3 or not all(len(line.words) == 1 and as_integer(line.words[0]) for line in lines[:2]):
        return Confidence.NONE
    if any("" in line.fields[:-1] and line.fields[-1] for line in lines):
        return Confidence.NONE  # A spreadsheet whose first two rows hold one clue each.
    return Confidence.LIKELY if _is_spaced(lines[2]) else Confidence.NONE


def _read_pencilbox(lines: Lines) -> Reading:
    return Reading(_read_clues(without_prose(with_words(lines)), unknown_size="?", more_may_follow=False))


def _is_spaced(row: TextLine) -> bool:
    """Whether a row spells out its empty squares, as these formats do and a grid of bare clues does not."""
    return bool({".", "#", "+"} & set(row.words))


def _read_size(lines: Lines, largest: int) -> Grid:
    first, second = lines[:2]
    return Grid(
        first.integer(" ".join(first.words), "the height", 1, largest),
        second.integer(" ".join(second.words), "the width", 1, largest),
    )


def _read_ships(lines: Lines) -> Bimaru:
    """After the size comes the fleet, then the grid with its totals above it and to its left."""
    grid, rest = _read_size(lines, limits.BIMARU_SIDE), lines[2:]
    if not rest:
        raise InputError("The pzprv3 file stops before its fleet.")
    listed = as_integer(rest[0].words[0]) or 0
    fields = [line.words[0].lower() for line in rest[: 1 + listed]]
    fleet = read_fleet(fields if listed else ["", *fields], "file")
    table = rest[1 + listed :][: 1 + grid.rows]
    if len(table) <= grid.rows:
        raise lines[0].error(f"the height is {grid.rows}, but the file stops before so many rows.")
    for line in table:
        line.expect(len(line.words), 1 + grid.columns, "entries: a total, then the squares")
    header, *body = table
    columns = tuple(_total(header, word) for word in header.words[1:])
    rows = tuple(_total(line, line.words[0]) for line in body)
    givens = tuple("".join(_given(line, word) for word in line.words[1:]) for line in body)
    return Bimaru(fleet, rows, columns, givens)


def _total(line: TextLine, word: str) -> int | None:
    """A `c` marks a total that the player has ticked off."""
    return None if word == "." else line.total(word.removeprefix("c"))


def _given(line: TextLine, word: str) -> str:
    signs = {".": None, "-": QUESTION_MARK}
    code = signs[word] if word in signs else line.integer(word.removeprefix("c"), "a piece")
    if code not in GIVENS:
        raise line.error(f"the piece {code} is part of a bent ship. {ONLY_STRAIGHT}.")
    return GIVENS[code]


def _read_clues(lines: Lines, *, unknown_size: str, more_may_follow: bool) -> Nurikabe:
    grid, first, body = _read_size(lines, limits.NURIKABE_SIDE), lines[0], lines[2:]
    height, width = grid.rows, grid.columns
    if len(body) < height or (len(body) > height and not more_may_follow):
        raise first.error(f"the height is {height}, but {len(body)} rows follow.")
    signs = {".": 0, "#": 0, "+": 0, "?": ANY_SIZE, unknown_size: ANY_SIZE}
    rows = []
    for line in body[:height]:
        line.expect(len(line.words), width, "squares")
        rows.append(
            tuple(signs[w] if w in signs else line.integer(w, "a clue", 1, LARGEST_CLUE) for w in line.words)
        )
    return Nurikabe(tuple(rows))


READER = Reader("a pzprv3 file", _confidence, _read)
PENCILBOX_READER = Reader("a PencilBox file", _pencilbox_confidence, _read_pencilbox, Nurikabe.kind)
