"""Layouts that are hard to find, drawn afresh each time so that there is little to learn from them.

A game lasts until the smallest ship is found, and a search by the odds comes last to the border. The other
ships are spread almost evenly, so that a shooter who learns within the game has little reason to look there.
The likings were chosen among a few by simulation, and `benchmarks.game.opponents` measures them.
"""

from dataclasses import replace

import numpy as np

from gameboard import Placement
from heatmap.game import Position
from heatmap.odds import draw_layouts
from heatmap.opponent.features import Features, features_of

SMALLEST = Features(along_border=3.1, end_on_border=1.2, on_corner=1.0)
OTHERS = Features(along_border=0.82, end_on_border=-0.62, on_corner=-0.6)


def hard_layouts(
    rules: Position, count: int = 1, seed: int | None = None, seconds: float = 10.0
) -> list[tuple[Placement, ...]]:
    """Fewer than `count` only if time ran out, and none if the fleet does not fit."""
    weights = []
    for ship, size in enumerate(rules.fleet):
        smallest = size == min(rules.fleet)
        features = features_of(rules.grid, rules.placements(ship), smallest)
        weights.append(np.exp(features @ np.array(SMALLEST if smallest else OTHERS)))
    return draw_layouts(replace(rules, opponent=None), count, seed, seconds, weights=weights)
