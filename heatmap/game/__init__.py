"""One model of the two-player game.

`Rules` say how it is played. A `Game` is what the player entered, in order, with every edit. The `Position`
that follows from it is what the engines are asked about.
"""

from heatmap.game.naming import USUAL_NAMING, Naming
from heatmap.game.position import Position
from heatmap.game.presets import PRESETS, preset_of
from heatmap.game.record import Game, Outcome, Shot, SunkShip
from heatmap.game.rules import Rules

__all__ = [
    "PRESETS",
    "USUAL_NAMING",
    "Game",
    "Naming",
    "Outcome",
    "Position",
    "Rules",
    "Shot",
    "SunkShip",
    "preset_of",
]
