"""The two-player game, as the shared desk and panel see it."""

from fleetfinder.stored import games
from fleetfinder.web.battleship.actions import ACTIONS
from fleetfinder.web.battleship.analysis import AUTOMATIC
from fleetfinder.web.battleship.view import bare_view, view
from fleetfinder.web.desk import Mode
from heatmap.game import Game

BATTLESHIP = Mode(
    name=games.KIND,
    opening=Game,
    to_json=games.game_to_json,
    from_json=games.game_from_json,
    grid=lambda game: game.rules.grid,
    preferences={"method": AUTOMATIC, "expert": False, "ask_ship": False, "map": True},
    actions=ACTIONS,
    view=view,
    bare_view=bare_view,
)
