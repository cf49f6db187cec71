"""What each sample of a game of version 2 or 3 must open as. Samples are never edited or removed."""

from fleetfinder.page.battleship.state import GameSettings, Painting, VolleyDraft
from fleetfinder.stored.games import Game, Level, Rival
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

_TURN_RULES = Rules(
    _GRID,
    (3, 2),
    names=("Ёрш", ""),
    letters_on_columns=True,
    title="Ours",
    shapes=(_CORNER, None),
    sinkings_named=False,
    radar=True,
    hit_shoots_again=True,
)
_SALVO_RULES = Rules(
    _GRID,
    (3, 2),
    Gap.SIDES,
    shapes=(_CORNER, None),
    cyrillic=True,
    salvo=Salvo.WHICH_SHIPS,
    shot_limit=12,
    salvo_follows_ships=True,
)
_SILENT_RULES = Rules(_GRID, (3, 2), sinkings_announced=False, hits_named=True)

KEPT_MATCHES = {
    "lost-to-a-friend": Game(
        Side(
            _TURN_RULES,
            touch_weight=0.02,
            shots=(
                Shot(Cell(0, 0), Outcome.HIT),
                Shot(Cell(0, 1), Outcome.HIT),
                Shot(Cell(3, 0), Outcome.MISS),
            ),
            sunk_ships=(SunkShip(1, 2),),
            copied=1,
            seen=(Sighting(Cell(2, 3), 2), Sighting(Cell(3, 3))),
            opponent=Opponent((Position(_GRID, (3, 2), hits=_cells("A1")),), learns_touch=False),
            revealed=_cells("C4 D4 D5"),
        ),
        Side(
            _TURN_RULES,
            shots=(Shot(Cell(2, 4), Outcome.HIT), Shot(Cell(3, 4), Outcome.SUNK)),
            hidden=_LAYOUT,
        ),
        (Player.THEM, Player.ME, Player.ME, Player.ME, Player.THEM),
        conceded=True,
        rival=Rival("Аня <b>", True, ("0275cef98882",), ("f0bdc651d859",)),
    ),
    "salvo-against-the-computer": Game(
        Side(
            _SALVO_RULES, hidden=_LAYOUT, volleys=(Volley(_cells("C5 D5"), 2, (1, 1), (1,)),), volley_size=2
        ),
        Side(
            _SALVO_RULES,
            hidden=_LAYOUT,
            volleys=(LocatedVolley(_cells("A2"), _cells("A2")),),
            volley_size=1,
            opponent=Opponent((Position(_GRID, (3, 2), hits=_cells("B1 B2")),)),
        ),
        (Player.ME, Player.THEM),
        rival=Rival(computer=Level.LEARNER),
    ),
    "being-copied": Game(
        Side(
            _SILENT_RULES,
            shots=(Shot(Cell(0, 0), Outcome.HIT, 1), Shot(Cell(0, 1), Outcome.HIT, 1)),
            copying=True,
            inferred=(1,),
        ),
        Side(_SILENT_RULES),
        (Player.ME, Player.ME),
    ),
}

SETTINGS = GameSettings(
    method="Exact",
    expert=True,
    map=False,
    draft=VolleyDraft(7, 1, _cells("A1 A2"), "answering", _cells("A2"), (0,), (1,), 0.5),
    painting=Painting("mine", _cells("B1")),
    firing=Player.THEM,
    other_draft=VolleyDraft(8, 1, _cells("D1")),
    follows=False,
    their_view=True,
    peeks=True,
    left="3a91c07be254",
)
"""Those of the Salvo game's entry in version 3's backup."""
