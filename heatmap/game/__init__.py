"""The game record: what the player entered, in order. A `Position` is derived from it."""

from heatmap.game.record import Game, Result, Shot, Toggle
from heatmap.game.rules import PRESETS, Rules

__all__ = ["PRESETS", "Game", "Result", "Rules", "Shot", "Toggle"]
