"""What `fleetfinder` exports. The functions take and return plain data, as the commands do with JSON."""

from fleetfinder.api.game import advise, heatmap, layouts, presets, race, ship_odds
from fleetfinder.api.inputs import InputWarning
from fleetfinder.api.play import Referee, arena
from fleetfinder.api.puzzles import convert, explain, generate, sheets, solve
from gameboard import InputError
from solitaire.generation import GenerationError

__all__ = [
    "GenerationError",
    "InputError",
    "InputWarning",
    "Referee",
    "advise",
    "arena",
    "convert",
    "explain",
    "generate",
    "heatmap",
    "layouts",
    "presets",
    "race",
    "sheets",
    "ship_odds",
    "solve",
]
