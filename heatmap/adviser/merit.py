"""What each shot is worth: its chance of a hit, and what it does for the search for ships not yet found.

A game lasts until its last ship is found, so each ship's search counts by its chance of being that last one.
The weights were fitted by policy gradient on simulated classic games. Only their ratios matter.
"""

from typing import NamedTuple

import numpy as np

from gameboard import Gap
from heatmap.adviser.pattern import Taste, pattern_of
from heatmap.adviser.turn import Turn
from heatmap.adviser.unfound import stakes_of, unfound_ships
from heatmap.odds.engines.bits import Floats

_LOOSE, _STRICT = Taste(price=0.4, sharpness=4.0), Taste(price=0.3, sharpness=10.0)
_NO_OPEN_HIT = 1e-6
_CERTAIN_HIT = 1000.0


class _Weights(NamedTuple):
    relative: float
    """On the chance of a hit, as a share of the best on offer."""
    chance: float
    follow_up_squared: float
    """On the square of the chance of hitting a ship that is already hit."""
    finding: float
    """From here on, for each ship not found. On its chance there, as a share of its best."""
    finding_squared: float
    loose_share: float
    loose_worth: float
    strict_share: float
    strict_worth: float
    strict_finding: float
    """On the product of `strict_share` and `finding`."""
    kept_apart: float
    """What is left of the search's weights where ships keep apart. There each hit also clears the water
    around it, which spoils any pattern and makes a hit worth more."""


_SEARCHING = _Weights(39, 93, 0, 46, -23, 24, 32, 38, -37, 39, 0.3)
_FOLLOWING_UP = _Weights(113, 73, -16, 124, -41, 19, 22, 12, 29, 0, 0.1)


class Merit(NamedTuple):
    total: Floats
    """By square; minus infinity where no new hit can be."""
    ships: list[int]
    """The ships not yet found, one for each set of twins."""
    finding: Floats
    """[entry of `ships`, square]: the part of the total that comes from its own chance there."""
    pattern: Floats
    """The same for the part that comes from its search pattern."""
    wanted: Floats
    """By square, 0 to 1: how firmly it belongs to the pattern of the ship that will be found last."""


def merit_of(turn: Turn) -> Merit:
    """The odds must be known, with some chance of a hit."""
    chances, unfound = turn.chances, unfound_ships(turn)
    follow_up = chances - sum(len(one.ships) * one.heat for one in unfound)
    weights = _FOLLOWING_UP if follow_up.max() > _NO_OPEN_HIT else _SEARCHING
    may_touch = turn.position.gap is Gap.NONE and turn.position.touch_weight == 1
    search = 1.0 if may_touch else weights.kept_apart
    finding, pattern, wanted = np.zeros((3, len(unfound), len(chances)))
    for entry, (one, last) in enumerate(zip(unfound, stakes_of(unfound).last, strict=True)):
        stake, best = search * len(one.ships) * last, one.heat.max()
        own, fines = one.heat / best, one.chances / best
        loose, strict = (pattern_of(one.berths, fines, len(chances), taste) for taste in (_LOOSE, _STRICT))
        finding[entry] = stake * own * (weights.finding + weights.finding_squared * own)
        pattern[entry] = stake * (
            weights.loose_share * loose.share
            + weights.loose_worth * loose.worth
            + (weights.strict_share + weights.strict_finding * own) * strict.share
            + weights.strict_worth * strict.worth
        )
        wanted[entry] = stake * strict.share
    total = (weights.relative / chances.max() + weights.chance) * chances
    total += weights.follow_up_squared * follow_up**2 + (finding + pattern).sum(axis=0)
    total[chances >= 1] += _CERTAIN_HIT
    total[chances <= 0] = -np.inf
    return Merit(total, [one.ships[0] for one in unfound], finding, pattern, wanted.sum(axis=0))
