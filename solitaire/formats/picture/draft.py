"""What is read from a picture: a puzzle for the player to confirm, and what is doubtful about it."""

from dataclasses import dataclass
from typing import NamedTuple

from gameboard import Board, Cell, Line
from gameboard.words import counted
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
    marks: Board | None = None
    """What the player had drawn on the puzzle."""
    signs: tuple[str, ...] = ()
    """Of a ship puzzle, by row: what each marked square is as a clue, whether or not it was taken for one."""
    may_hold_marks: bool = False
    """The player's marks seem to be among the clues, and look just like them."""
    places: tuple[str, ...] = ()
    """If the picture shows several puzzles, where each one is, in reading order: `top left`."""
    number: int = 1
    """Which of them this is."""

    @property
    def own_marks(self) -> Board:
        return self.marks or Board(self.puzzle.grid)

    @property
    def board(self) -> Board:
        """The clues and the marks together."""
        return self.puzzle.start.adding(self.own_marks.filled, self.own_marks.empty)


def marks_note(marks: Board) -> tuple[str, ...]:
    """A sentence on the player's marks, if there are any."""
    count = (marks.filled | marks.empty).bit_count()
    taken = (
        "is taken as your own mark, not as a clue"
        if count == 1
        else "are taken as your own marks, not as clues"
    )
    return (f"{counted(count, 'square')} {taken}.",) if count else ()
