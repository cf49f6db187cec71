"""What every format offers: how sure it is that a text is its own, and a reading of that text."""

from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple, TypeAlias

from solitaire.bimaru.puzzle import Bimaru
from solitaire.formats.text.lines import TextLine
from solitaire.puzzle import Puzzle


class Confidence(IntEnum):
    NONE = 0
    POSSIBLE = 1
    """Worth a try. If that fails, the text is not blamed for it."""
    LIKELY = 2
    """The text has the format's shape, so an error can point at a line."""
    SURE = 3
    """The text has a sign that only this format has. No other reader is asked."""


class Reading(NamedTuple):
    puzzle: Puzzle
    warnings: tuple[str, ...] = ()
    """What was assumed or looks wrong, and how to settle it."""


Lines: TypeAlias = list[TextLine]


class Reader(NamedTuple):
    name: str
    """To follow "read as"."""
    confidence: Callable[[Lines], Confidence]
    read: Callable[[Lines], Reading]
    """Raises `InputError` for text that is damaged or could mean two things."""
    kind: str | None = None
    """The kind of puzzle, where the format holds only one."""


def checked_reading(puzzle: Bimaru, warnings: tuple[str, ...] = ()) -> Reading:
    """Hold the totals against the fleet. A mismatch is no error, but it may be a misreading."""
    for name, totals in ("row", puzzle.rows), ("column", puzzle.columns):
        shown, squares = sum(filter(None, totals)), sum(puzzle.fleet)
        if shown > squares or (shown < squares and None not in totals):
            warning = (
                f"The text was read as {puzzle.grid} with the fleet {' '.join(map(str, puzzle.fleet))}, "
                f"which has {squares} squares, but the {name} totals add up to {shown}."
            )
            return Reading(puzzle, (*warnings, warning))
    return Reading(puzzle, warnings)
