"""One model of the two-player game.

`Rules` say how it is played. A `Game` is what the player entered, in order, with every edit. The `Position`
that follows from it is what the engines are asked about.
"""

from heatmap.game.naming import USUAL_NAMING, Naming
from heatmap.game.position import Opponent, Position
from heatmap.game.presets import PRESETS, preset_of
from heatmap.game.record import Game
from heatmap.game.rules import Rules
from heatmap.game.shot import Outcome, Shot, SunkShip
from heatmap.game.volley import LocatedVolley, Salvo, Volley

__all__ = [
    "PRESETS",
    "USUAL_NAMING",
    "Game",
    "LocatedVolley",
    "Naming",
    "Opponent",
    "Outcome",
    "Position",
    "Rules",
    "Salvo",
    "Shot",
    "SunkShip",
    "Volley",
    "preset_of",
]
