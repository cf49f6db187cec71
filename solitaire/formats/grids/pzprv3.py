"""Nurikabe as puzz.link and PencilBox save it: the height and the width on a line each, then the rows.

The player's marks are dropped.
"""

import re
from urllib.parse import unquote

from gameboard import InputError, limits
from gameboard.errors import quoted
from solitaire.formats.text.lines import TextLine, as_integer, split_lines, with_words
from solitaire.formats.text.prose import without_prose
from solitaire.nurikabe.puzzle import ANY_SIZE, LARGEST_CLUE, Nurikabe

_SIGNATURE = re.compile(r'(?:^|\?)[ \t"]*+pzprv3[.\d]*+(?=[ \t",;]*+$|/|%2F)', re.IGNORECASE)


def read(lines: list[TextLine]) -> Nurikabe | None:
    """The puzzle, or `None` if the text is in neither form."""
    lines = with_words(lines)
    for index, line in enumerate(lines):
        if match := _SIGNATURE.search(line.text):
            address = unquote(line.text[match.end() :]).replace("_", " ").replace("/", "\n")
            return _read_signed(with_words(split_lines(address)) or lines[index + 1 :])
    lines = without_prose(lines)
    if len(lines) < 3 or not all(len(line.words) == 1 and as_integer(line.words[0]) for line in lines[:2]):
        return None
    if any("" in line.fields[:-1] and line.fields[-1] for line in lines):
        return None  # A spreadsheet whose first two rows hold one clue each.
    return _read_board(lines, unknown_size="?", more_may_follow=False) if _is_spaced(lines[2]) else None


def _is_spaced(row: TextLine) -> bool:
    """Whether a row spells out its empty squares, as these formats do and a grid of bare clues does not."""
    return bool({".", "#", "+"} & set(row.words))


def _read_signed(lines: list[TextLine]) -> Nurikabe:
    if len(lines) < 3:
        raise InputError("The pzprv3 file stops before its height and width.")
    if lines[0].words[0].lower() != "nurikabe":
        kind = quoted(lines[0].words[0])
        raise lines[0].error(f"only Nurikabe is read from pzprv3 files, not {kind}. Use the puzzle's link.")
    return _read_board(lines[1:], unknown_size="-", more_may_follow=True)


def _read_board(lines: list[TextLine], *, unknown_size: str, more_may_follow: bool) -> Nurikabe:
    first, second, *body = lines
    height = first.integer(" ".join(first.words), "the height", 1, limits.NURIKABE_SIDE)
    width = second.integer(" ".join(second.words), "the width", 1, limits.NURIKABE_SIDE)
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
