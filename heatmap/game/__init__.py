"""One model of the two-player game.

`Rules` say how it is played. A `Side` is one player's shots and what they were told, in order, with every
edit. The `Position` that follows from it is what the engines are asked about. A `Match` is both sides.
"""

from heatmap.game.match import Match, Player
from heatmap.game.naming import USUAL_NAMING, Naming
from heatmap.game.position import Opponent, Position
from heatmap.game.presets import PRESETS, preset_of
from heatmap.game.rules import Rules
from heatmap.game.shot import Outcome, Shot, Sighting, SunkShip
from heatmap.game.side import Side
from heatmap.game.volley import LocatedVolley, Salvo, Volley

__all__ = [
    "PRESETS",
    "USUAL_NAMING",
    "LocatedVolley",
    "Match",
    "Naming",
    "Opponent",
    "Outcome",
    "Player",
    "Position",
    "Rules",
    "Salvo",
    "Shot",
    "Side",
    "Sighting",
    "SunkShip",
    "Volley",
    "preset_of",
]
