"""Chances for each candidate that steer ships onto the needs.

Give every need a pull, and let a ship choose among its candidates in proportion to their weights, times
the pull of each square beneath them. The pulls are scaled in turn until, on average, each need gets what
it wants. Every layout gives it just that, so the tilt favours none: it only makes them easier to find.
"""

import numpy as np

from gameboard.arrays import Floats, Ints, as_ints, unpacked
from gameboard.compiled import inlined, kernel
from heatmap.odds.problem import Problem

LEAST_CHANCE = 1e-12
_ROUNDS = 24
_MOST_PULL = 1e5


def tilted_chances(problem: Problem) -> Floats:
    """By slot: the chance that a ship of its group chooses it."""
    candidates = problem.candidates
    group, groups, needs = candidates.group, len(candidates.ships), len(candidates.wanted)
    chances = np.where(unpacked(candidates.usable), 1.0 if problem.weights is None else problem.weights, 0.0)
    if needs:
        need, _, slot = np.nonzero(problem.squares_on_needs)
        start = as_ints(np.searchsorted(need, np.arange(needs + 1)))
        totals = np.bincount(group, chances, groups).astype(np.float64)
        _scale(
            start, as_ints(slot), candidates.wanted, group, candidates.ships, chances, totals, np.ones(needs)
        )
    sums = np.bincount(group, chances, groups)
    shares: Floats = chances / np.where(sums > 0, sums, 1)[group]
    return shares


def steering_chances(problem: Problem) -> Floats:
    """The same, but no candidate is steered clear of altogether."""
    return np.where(
        unpacked(problem.candidates.usable), np.maximum(tilted_chances(problem), LEAST_CHANCE), 0.0
    )


@inlined
def first_above(reach: Floats, start: int, count: int, target: float) -> int:
    """Among `count` running sums from `start`: the first above `target`, or else the last."""
    while count > 1:
        half = count >> 1
        start += half * (reach[np.uint64(start + half - 1)] <= target)
        count -= half
    return start


@kernel
def _scale(
    start: Ints,
    slots: Ints,
    wanted: Ints,
    group: Ints,
    ships: Ints,
    chances: Floats,
    totals: Floats,
    pulls: Floats,
) -> None:
    """Iterative scaling. `slots[start[n] : start[n + 1]]` has a candidate once for each square on need n."""
    for _ in range(_ROUNDS):
        for need in range(len(pulls)):
            expected = 0.0
            for slot in slots[start[need] : start[need + 1]]:
                expected += ships[group[slot]] * chances[slot] / totals[group[slot]]
            # One ship may feel a pull `wanted` times over, so a whole correction would overshoot.
            correction = (wanted[need] / expected) ** (1 / wanted[need])
            pull = min(max(pulls[need] * correction, 1 / _MOST_PULL), _MOST_PULL)
            for slot in slots[start[need] : start[need + 1]]:
                change = chances[slot] * (pull / pulls[need] - 1)
                chances[slot] *= pull / pulls[need]
                totals[group[slot]] = max(totals[group[slot]] + change, chances[slot])
            pulls[need] = pull
