"""What is read from a picture: a puzzle for the player to confirm, and what is doubtful about it."""

from dataclasses import dataclass
from typing import NamedTuple

from gameboard import Cell, Line
from solitaire.puzzle import Puzzle


class Crop(NamedTuple):
    """The part of the upright picture to read, in shares of its width and height."""

    left: float = 0.0
    top: float = 0.0
    right: float = 1.0
    bottom: float = 1.0


class Doubt(NamedTuple):
    """A square, or a line's total, that the player should compare with the picture."""

    place: Cell | Line
    reason: str
    others: tuple[int | str, ...] = ()
    """What else it may be, likeliest first: a number, or a ship puzzle's sign."""


@dataclass(frozen=True)
class Draft:
    puzzle: Puzzle
    doubts: tuple[Doubt, ...] = ()
    notes: tuple[str, ...] = ()
    """What was assumed, and what looks wrong with the picture as a whole."""
    straightened: bytes = b""
    """A JPEG of the grid with a margin of one square, turned as it was read."""
    long_shots: tuple[Doubt, ...] = ()
    """Readings that looked sure but have a runner-up. They are tried only if the rules object."""
