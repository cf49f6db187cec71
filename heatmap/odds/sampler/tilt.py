"""Chances for each candidate that steer ships onto the hits.

Give every hit a pull, and let a ship choose among its candidates in proportion to the product of the
pulls beneath them. The pulls are scaled in turn until, on average, one ship lies on each hit. A layout
covers every hit once, so all layouts stay equally likely: the tilt only makes them easier to find.
"""

from typing import NamedTuple

import numpy as np

from gameboard.arrays import Floats, Ints, Words, packed, unpacked
from gameboard.compiled import inlined, kernel
from heatmap.odds.problem import Candidates

_ROUNDS = 24
_MOST_PULL = 1e5
_LEAST = 1e-12
"""No candidate is steered clear of altogether."""


class Steering(NamedTuple):
    """The tables that steer the draws. They change the variance, and never the mean."""

    chance: Floats
    """By slot: the tilt's chance."""
    appeal: Floats
    """By covering slot: its chance, against that of everything its ship could do after this hit."""
    hits_under: Words
    """By covering slot: the hits that it lies on."""
    ahead: Floats
    """[hit, group]: the chance of the covering candidates that lie on no earlier hit."""
    spare: Floats
    """By group: the chance of one free candidate."""


def steering_for(candidates: Candidates) -> Steering:
    chance = tilted_chances(candidates)
    chance[unpacked(candidates.usable) & (chance < _LEAST)] = _LEAST
    hits, covering, groups = len(candidates.on_hit), 64 * candidates.free[0], len(candidates.ships)
    under = unpacked(candidates.on_hit)[:, :covering].T
    first_hit = np.argmax(np.column_stack((under, np.ones(covering, np.bool_))), axis=1)
    group = candidates.group[:covering]
    ahead = np.zeros((hits + 2, groups))
    np.add.at(ahead, (first_hit, group), chance[:covering])
    ahead = np.cumsum(ahead[::-1], axis=0)[::-1].copy()
    spare = np.zeros(groups)
    np.maximum.at(spare, candidates.group[covering:], chance[covering:])
    free = np.bincount(candidates.group[covering:], chance[covering:], groups)
    later = ahead[first_hit + 1, group] + free[group]
    return Steering(chance, chance[:covering] / (later + _LEAST**2), packed(under), ahead, spare)


def tilted_chances(candidates: Candidates) -> Floats:
    """By slot: the chance that a ship of its group chooses it."""
    group, groups = candidates.group, len(candidates.ships)
    hit, slot = np.nonzero(unpacked(candidates.on_hit))
    start = np.searchsorted(hit, np.arange(len(candidates.on_hit) + 1))
    weights = unpacked(candidates.usable).astype(np.float64)
    totals = np.bincount(group, weights, groups).astype(np.float64)
    _scale(start, slot.copy(), group, candidates.ships, weights, totals, np.ones(len(candidates.on_hit)))
    sums = np.bincount(group, weights, groups)
    return weights / np.where(sums > 0, sums, 1)[group]


@inlined
def first_above(reach: Floats, start: int, count: int, target: float) -> int:
    """Among `count` running sums from `start`: the first above `target`, or else the last."""
    while count > 1:
        half = count >> 1
        start += half * (reach[start + half - 1] <= target)
        count -= half
    return start


@kernel
def _scale(
    start: Ints, slots: Ints, group: Ints, ships: Ints, weights: Floats, totals: Floats, pulls: Floats
) -> None:
    """Iterative scaling. The candidates on hit h are `slots[start[h] : start[h + 1]]`."""
    for _ in range(_ROUNDS):
        for hit in range(len(pulls)):
            expected = 0.0
            for slot in slots[start[hit] : start[hit + 1]]:
                expected += ships[group[slot]] * weights[slot] / totals[group[slot]]
            pull = min(max(pulls[hit] / expected, 1 / _MOST_PULL), _MOST_PULL)
            for slot in slots[start[hit] : start[hit + 1]]:
                change = weights[slot] * (pull / pulls[hit] - 1)
                weights[slot] *= pull / pulls[hit]
                totals[group[slot]] = max(totals[group[slot]] + change, weights[slot])
            pulls[hit] = pull
