"""How to play: a first puzzle, and each technique on a small board."""

from gameboard import Board
from solitaire.nurikabe.puzzle import ANY_SIZE, Nurikabe
from solitaire.reasoning.lesson import Lesson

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
        ".3___ ._1_3 _____ _____ 2__3_",
    ),
    _lesson(
        "between islands",
        "A square that touches two islands is wall, or it would join them.",
        "##___ 1#___ ##_._ 4._._ ___6_",
    ),
    _lesson(
        "island's exit",
        "Land that must grow, and has only one way out, takes it.",
        "_2#3. ___#_ __#1# 3__#_ __3__",
    ),
    _lesson(
        "three walls",
        "When three squares of a 2x2 block are wall, the fourth is land.",
        "1#__3 ###__ 3____ __#__ _2#4_",
    ),
    _lesson(
        "wall's exit",
        "A piece of wall that must join the rest, and has only one way out, takes it.",
        "..#1# 3#_#_ #4___ _____ ____3",
    ),
    _lesson(
        "out of reach",
        "A square that no island can get to is wall.",
        "_#___ #1#_3 _#_## ____4 _5___",
    ),
    _lesson(
        "corner",
        "When an island's last square has two places to go, a square beside both is wall.",
        "2_#1# ___## __3#3 ____. _3___",
    ),
    _lesson(
        "cut off",
        "A square that the wall cannot get to is land.",
        "_._## .5#1# _#_#_ ____4 4____",
    ),
    _lesson(
        "wall bottleneck",
        "A square that is the only link between two parts of the wall is wall.",
        "3___. _##4_ _#1#_ 3_#__ ____3",
    ),
    _lesson(
        "island's room",
        "An island takes any square without which it would have too little room.",
        ".#4__ 2#___ ##_3_ 3____ __#_#",
    ),
    _lesson(
        "too big to join",
        "A square is wall if it would join more land to an island than the clue allows.",
        "_3#4_ __#__ #.___ ##___ 1#__4",
    ),
    _lesson(
        "only route",
        "All land must join a clue, and every 2x2 block needs land. A square on every route there is land.",
        "4____ ____5 ._#__ .#1#_ ###__",
    ),
    _lesson(
        "diagonal land",
        "The wall cannot pass between two squares of land that meet at a corner. So land, joined at corners "
        "too, may not run from edge to edge or close a loop round wall.",
        "2.### ###1# __7#_ .#.__ 3____",
    ),
    _lesson(
        "island shapes",
        "Draw every way to finish an island: its shapes. A square in all of them is land, and one beside all "
        "of them is wall.",
        ".#6__ 2#___ ##___ _.___ 4__4_",
    ),
    _lesson(
        "no shape covers",
        "Draw every way to finish the islands that can get to a square. If none takes it in, it is wall.",
        "3____ .#4_# _#__3 #1#._ ####_",
    ),
    _lesson(
        "harmless shapes",
        "Draw every way to finish an island, and cross out those that would break a rule nearby. A square in "
        "all the rest is land, and one beside them all is wall.",
        "___5_ 3_#__ ##1#_ 2_#__ _#_3_",
    ),
    _lesson(
        "wall's passage",
        "A square is wall if land there would force the wall through squares that an island cannot spare.",
        "##..4 1#_#_ ##_2_ 2_##_ _#_.3",
    ),
    _lesson(
        "way into a block",
        "Every 2x2 block needs land. A square on every route into it, from any island, is land.",
        "__6__ ___#_ __#1# ___## 7__#1",
    ),
    _lesson(
        "what-if",
        "Suppose that a square is wall, or land, and follow that up. If a rule breaks, it is the other.",
        ".2#.2 ##### 5#1#4 ._#_. ..__.",
    ),
    _lesson(
        "nested what-if",
        "Suppose that a square is wall, or land. Where following that up stalls, suppose something more "
        "inside it, until the first supposition breaks a rule.",
        "_____5 _4____ _#____ 2_____ _#___4 __5___",
    ),
)
