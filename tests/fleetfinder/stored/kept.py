"""What each sample must open as. Samples are never edited or removed: a new format version adds its own."""

from fleetfinder.stored.progress import Progress
from gameboard import Board, Cell, Gap, Grid, placements
from heatmap.game import Game, Result, Rules, Shot, Toggle
from solitaire.bimaru.puzzle import Bimaru
from solitaire.nurikabe.puzzle import Nurikabe

_SMALL = Grid(3, 4)

KEPT = {
    "classic-game": Game(
        touch_weight=0.098,
        shots=(Shot(Cell(4, 4), Result.MISS), Shot(Cell(1, 1), Result.HIT), Shot(Cell(1, 2), Result.SUNK, 4)),
    ),
    "custom-game": Game(
        Rules(Grid(6, 7), (3, 2, 1), Gap.SIDES, ("Крейсер", "<b>Tug</b>", ""), False, True),
        shots=(Shot(Cell(0, 0), Result.HIT, 0), Shot(Cell(5, 6), Result.HIT), Shot(Cell(0, 1), Result.SUNK)),
        toggles=(Toggle(2, 2), Toggle(1)),
        copying=True,
        copied=1,
    ),
    "practice-game": Game(
        Rules(_SMALL, (3, 1)),
        shots=(Shot(Cell(0, 0), Result.HIT),),
        hidden=(placements(_SMALL, 3)[1], placements(_SMALL, 1)[-1]),
    ),
    "ships": Progress(
        Bimaru((3, 1), (3, None, 1), (1, 1, None, 1), ("<+>~", "^v#?", "???o")),
        Board.from_rows(["????", "???.", "#.??"]),
        "Mon 2 Mar 2026, grade 1",
    ),
    "ships-being-entered": Progress.fresh(Bimaru((2,), (None, None), (1, None)), "My puzzle", "totals"),
    "nurikabe": Progress(Nurikabe(((2, 0, 0), (0, 0, -1))), Board.from_rows(["?.#", "#??"]), "", "clues"),
}
