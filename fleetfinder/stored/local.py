"""The address at which a game opens in the app on this machine."""

from fleetfinder.stored import PARAMETERS
from fleetfinder.stored.games import game_to_json
from fleetfinder.stored.links import pack
from heatmap.game import Game

_FIRST_PORT = 8501


def local_address(game: Game) -> str:
    """For an app on its usual port. Pasted into the app, it opens at any address."""
    return f"http://localhost:{_FIRST_PORT}/?{PARAMETERS['game']}={pack(game_to_json(game))}"
