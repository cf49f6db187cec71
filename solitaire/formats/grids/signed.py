"""Our own text, whose first line names the kind of puzzle and the version of the format."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from solitaire.bimaru.puzzle import Bimaru
from solitaire.formats.grids import clue_grid, ship_grid
from solitaire.formats.reader import Confidence, Lines, Reader, Reading
from solitaire.formats.text.lines import with_words
from solitaire.formats.text.prose import is_prose
from solitaire.nurikabe.puzzle import Nurikabe
from solitaire.puzzle import Puzzle

VERSION = 1


class _Body(NamedTuple):
    """What follows the first line, for one kind of puzzle."""

    reader: Reader
    write: Callable[[Any], str]
    opening: str


_BODIES = {
    Bimaru.kind: _Body(ship_grid.READER, ship_grid.write, "a line such as 'fleet: 3 2 1'"),
    Nurikabe.kind: _Body(clue_grid.READER, clue_grid.write, "rows of clues"),
}
_SIGNATURE = re.compile(rf"fleetfinder ({'|'.join(_BODIES)}) v(\d{{1,9}})", re.IGNORECASE | re.ASCII)


def write(puzzle: Puzzle) -> str:
    return f"fleetfinder {puzzle.kind} v{VERSION}\n{_BODIES[puzzle.kind].write(puzzle)}"


def _signatures(lines: Lines) -> list[tuple[int, re.Match[str]]]:
    matches = (_SIGNATURE.fullmatch(" ".join(line.words)) for line in lines)
    return [(index, match) for index, match in enumerate(matches) if match]


def _confidence(lines: Lines) -> Confidence:
    return Confidence.SURE if _signatures(lines) else Confidence.NONE


def _read(lines: Lines) -> Reading:
    index, match = _signatures(lines)[0]
    line, rest, body = lines[index], lines[index + 1 :], _BODIES[match[1].lower()]
    if int(match[2]) != VERSION:
        raise line.error(f"this text has version {match[2]}; this release reads {VERSION}.")
    if with_words([above for above in lines[:index] if not is_prose(above)]):
        raise line.error("this line must come before the puzzle. Give one puzzle at a time.")
    if not body.reader.confidence(rest):
        raise line.error(f"{body.opening} must follow.")
    return body.reader.read(rest)


READER = Reader("Fleetfinder's own text", _confidence, _read)
