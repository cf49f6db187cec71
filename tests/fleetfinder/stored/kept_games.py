"""What each sample of a version 2 game must open as. Samples are never edited or removed."""

from fleetfinder.stored.games import Game, Rival
from gameboard import Cell, Gap, Grid, Shape, shape_placements
from heatmap.game import (
    LocatedVolley,
    Opponent,
    Outcome,
    Player,
    Position,
    Rules,
    Salvo,
    Shot,
    Side,
    Sighting,
    SunkShip,
    Volley,
)

_GRID, _CORNER = Grid(4, 5), Shape.from_rows(["##", "#."])


def _cells(names):
    return tuple(map(_GRID.called, names.split()))


def _lying(hull, names):
    return next(one for one in shape_placements(_GRID, hull) if tuple(one.cells) == _cells(names))


_LAYOUT = (_lying(_CORNER, "A2 B1 B2"), _lying(Shape.straight(2), "C5 D5"))
_FRIENDS_RULES = Rules(_GRID, (3, 2), letters_on_columns=True, shapes=(_CORNER, None), sinkings_named=False)

KEPT_GAMES = {
    "salvo-game": Game(
        Side(
            Rules(_GRID, (3, 2), salvo=Salvo.HOW_MANY, radar=True, cyrillic=True),
            shots=(Shot(Cell(3, 4), Outcome.MISS),),
            volleys=(
                LocatedVolley(_cells("A1 D1"), _cells("A1")),
                Volley(_cells("A2 C3"), 1, (1,), (1,)),
                Volley(_cells("B3 B4 B5"), 2),
            ),
            volley_size=3,
            seen=(Sighting(Cell(1, 1)),),
        )
    ),
    "shaped-practice-game": Game(
        Side(
            Rules(
                _GRID, (3, 2), Gap.SIDES, ("Ёрш", ""), shapes=(_CORNER, None), hits_named=True, shot_limit=12
            ),
            shots=(Shot(Cell(1, 1), Outcome.HIT, 0),),
            hidden=_LAYOUT,
        )
    ),
    "game-against-a-friend": Game(
        Side(
            _FRIENDS_RULES,
            touch_weight=0.02,
            shots=(
                Shot(Cell(0, 0), Outcome.HIT),
                Shot(Cell(0, 1), Outcome.SUNK),
                Shot(Cell(2, 2), Outcome.HIT),
            ),
            sunk_ships=(SunkShip(1, 2),),
            copied=1,
            opponent=Opponent(
                (Position(_GRID, (3, 2), hits=_cells("A1"), seen=_cells("A2 A3")),), learns_touch=False
            ),
            revealed=_cells("C4 D4"),
        ),
        Side(_FRIENDS_RULES, hidden=_LAYOUT),
        (Player.ME,) * 3,
        rival=Rival("Аня <b>", left_out=True),
    ),
}
