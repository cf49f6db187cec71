"""How to play: the rules, a first puzzle, and each technique on a small board."""

from gameboard import Board
from solitaire.lesson import Lesson
from solitaire.nurikabe.puzzle import ANY_SIZE, Nurikabe

RULES = (
    "Shade some squares as wall. The other squares, and all the clues, are land.",
    "Land that is joined side by side is an island. Each island holds exactly one clue.",
    "An island has as many squares as its clue says. A ? stands for any size.",
    "The whole wall is joined side by side, in one piece.",
    "No 2x2 block is all wall.",
)
_CLUES = {"?": ANY_SIZE} | {str(size): size for size in range(1, 10)}


def position(diagram: str) -> tuple[Nurikabe, Board]:
    """Read rows of clues (a digit or `?`), wall (`#`), land (`.`) and undecided squares (`_`)."""
    rows = diagram.split()
    puzzle = Nurikabe(tuple(tuple(_CLUES.get(sign, 0) for sign in row) for row in rows))
    marks = str.maketrans({"_": "?"} | dict.fromkeys(_CLUES, "."))
    return puzzle, Board.from_rows([row.translate(marks) for row in rows])


def _lesson(technique: str, summary: str, diagram: str) -> Lesson:
    return Lesson(technique, summary, *position(diagram))


EXAMPLE, _ = position("_3_____ ______8 _3_____ ______3 ____4__ _______ _1____2")

LESSONS = (
    _lesson(
        "complete island",
        "An island that has all its squares is surrounded by wall.",
        ".3#__ .#1#3 __#__ _____ 2__3_",
    ),
    _lesson(
        "what-if",
        "Suppose one thing of a square and follow it up. If a rule breaks, the square is the other thing.",
        "4#_.5 .____ ___## _#__4 2____",
    ),
)
