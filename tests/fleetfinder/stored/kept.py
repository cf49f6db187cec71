"""What each sample must open as. Samples are never edited or removed: a new format version adds its own."""

import datetime

from fleetfinder.stored.games import Game
from fleetfinder.stored.progress import Progress
from gameboard import Board, Cell, Gap, Grid, placements
from heatmap.game import Outcome, Rules, Shot, Side, SunkShip
from solitaire.bimaru.puzzle import Bimaru
from solitaire.nurikabe.puzzle import Nurikabe

_SMALL = Grid(3, 4)

KEPT = {
    "classic-game": Game(
        Side(
            touch_weight=0.098,
            shots=(
                Shot(Cell(4, 4), Outcome.MISS),
                Shot(Cell(1, 1), Outcome.HIT),
                Shot(Cell(1, 2), Outcome.SUNK, 4),
            ),
        )
    ),
    "custom-game": Game(
        Side(
            Rules(
                Grid(6, 7),
                (3, 2, 1),
                Gap.SIDES,
                ("Крейсер", "<b>Tug</b>", ""),
                True,
                sinkings_announced=False,
            ),
            shots=(
                Shot(Cell(0, 0), Outcome.HIT, 0),
                Shot(Cell(5, 6), Outcome.HIT),
                Shot(Cell(0, 1), Outcome.SUNK),
            ),
            sunk_ships=(SunkShip(2, 2), SunkShip(1)),
            copying=True,
            copied=1,
        )
    ),
    "practice-game": Game(
        Side(
            Rules(_SMALL, (3, 1)),
            shots=(Shot(Cell(0, 0), Outcome.HIT),),
            hidden=(placements(_SMALL, 3)[1], placements(_SMALL, 1)[-1]),
        )
    ),
    "ships": Progress(
        Bimaru((3, 1), (3, None, 1), (1, 1, None, 1), ("<+>~", "^v#?", "???o")),
        Board.from_rows(["????", "???.", "#.??"]),
        "Mon 2 Mar 2026, grade 1",
        daily=datetime.date(2026, 3, 2),
    ),
    "ships-being-entered": Progress.fresh(Bimaru((2,), (None, None), (1, None)), "My puzzle", "totals"),
    "nurikabe": Progress(Nurikabe(((2, 0, 0), (0, 0, -1))), Board.from_rows(["?.#", "#??"]), "", "clues"),
}
