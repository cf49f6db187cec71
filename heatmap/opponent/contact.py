"""Whether a player's ships touch. No data says how often people's do, so the prior here is an assumption."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from gameboard import union
from gameboard.arrays import Flags, Floats, as_flags
from heatmap.opponent.table import PlacementColumns


class Manner(NamedTuple):
    prior: float
    parts_them: float = 0
    """The chance that the player sees to it that no ships touch. Otherwise they fall as they may."""
    huddle: float = 1
    """How many times likelier a placement is for touching another ship."""


MANNERS = (
    Manner(0.04, parts_them=0.995),
    Manner(0.05, parts_them=0.55),
    Manner(0.88),
    Manner(0.02, huddle=4),
    Manner(0.01, huddle=30),
)
CARELESS = 2
"""The index of the manner in which ships fall as they may."""
PRIOR, PARTS_THEM, HUDDLE = np.array(MANNERS).T

_LEAST_APART = 1e-30


def contact_likelihood(table: PlacementColumns, located: Iterable[int], apart: float | None) -> Floats:
    """By manner, for a game with ships in these columns, in which so many of the layouts have no contact."""
    likelihood = np.ones(len(MANNERS))
    if table.apart is None or apart is None or not _LEAST_APART < table.apart < 1:
        return likelihood
    likelihood += PARTS_THEM * (apart / table.apart - 1)
    placed: list[int] = []
    for column in located:
        if placed:
            own = next(columns for columns, _ in table.kinds if columns.start <= column < columns.stop)
            touches, is_open = _beside(table, placed)
            chance = np.average(touches[own], weights=table.by_dice[own] * is_open[own] + _LEAST_APART)
            likelihood *= HUDDLE ** touches[column] / (1 + chance * (HUDDLE - 1))
        placed.append(column)
    return likelihood


def touch_weight(table: PlacementColumns, belief: Floats) -> float:
    """The one weight that gives the same odds as the manners do in these proportions."""
    if table.apart is None or not _LEAST_APART < table.apart < 1:
        return 1.0
    parts_them = float(belief @ PARTS_THEM)
    return (1 - parts_them) / (1 - parts_them + parts_them / table.apart)


def huddle_weights(table: PlacementColumns, belief: Floats, located: list[int]) -> Floats:
    """By column: the weight for touching, or not touching, the ships in these columns."""
    if not located:
        return np.ones(len(table.placements))
    touches, is_open = _beside(table, located)
    chance = np.average(touches, weights=table.by_dice * is_open + _LEAST_APART)
    share = belief / (1 + chance * (HUDDLE - 1))
    weights: Floats = np.where(touches, share @ HUDDLE / share.sum(), 1.0)
    return weights


def _beside(table: PlacementColumns, placed: list[int]) -> tuple[Flags, Flags]:
    """By column: it touches one of the placed ships, and the rules allow it beside them."""
    grid, squares = table.rules.grid, union(table.placements[column].squares for column in placed)
    ring, barred = as_flags(grid, [grid.ring(squares), squares | table.rules.gap.keeps_clear(grid, squares)])
    return table.body @ ring, ~(table.body @ barred)
