"""A guide for the draws, where weights are so uneven that ships fight over the same squares.

A ship that chooses by its own weights takes its best place, whatever that costs the ships after it. The
heaviest layouts may need it in a poor place, which it then never tries. No error bar shows that, since the
draws all agree. So the weights are brought in by degrees, from none at all, and at each degree some trial
draws find where the ships tend to lie in whole layouts. That guides the next degree, and at last the real
draws. They are weighed as ever, so the guide changes the variance and never the mean.
"""

import math

import numpy as np

from gameboard import Budget
from gameboard.arrays import Floats, Ints, unpacked
from heatmap.odds.problem import Problem
from heatmap.odds.sampler.stream import Stream, batch_size
from heatmap.odds.sampler.tilt import steering_chances

_STEEP = 100
"""Up to this ratio between two places of one ship, its own weights are guide enough."""
_OFTEN, _NEARLY_AS_OFTEN = 0.01, 0.5
"""They are also enough if ships that choose by them fit often, or nearly as often as with no weights."""
_GROWTH = 1.4
"""Each degree raises the weights to so much higher a power."""
_TRIAL_BATCHES = 4
_REMEMBERED = 2000
"""So many of the heaviest layouts met are kept, so that one unlucky trial cannot lose their places."""
_DOUBT = 30
"""Trial draws that are worth so many samples count as much as what was expected of them."""
_SHARE_OF_EARLIER = 0.9
"""Over the whole fleet: how much choosing is left to the earlier degrees, which rule less out."""


def guide_for(problem: Problem, random: np.random.Generator, budget: Budget) -> Floats | None:
    """By slot. None if the weights will do, or if the budget ran out, which leaves none for draws either."""
    if problem.weights is None or problem.ships < 2:
        return None
    steepness = _steepness(problem, problem.weights)
    if steepness <= math.log(_STEEP) or not _ships_fight(problem, random):
        return None
    guide = earlier = _shares(problem, np.ones(len(problem.weights)))
    heaviest: Ints = np.empty((0, problem.ships), np.int64)
    powers = _GROWTH ** np.arange(-math.ceil(math.log(steepness, _GROWTH)), 1)
    for degree, (power, rise) in enumerate(zip(powers, np.diff(powers, prepend=0), strict=True), 1):
        if budget.exhausted:
            return None
        expected = _shares(problem, guide * problem.weights**rise)
        milder = problem._replace(weights=problem.weights**power)
        trial, drawn = _trial(milder, _widened(problem, expected, earlier), _TRIAL_BATCHES, random)
        heaviest = _heaviest(problem, np.vstack((heaviest, drawn)))
        found = np.maximum(trial.by_slot.sum(axis=0) / trial.draws, _weight_by_slot(milder, heaviest))
        worth = (trial.total / trial.spread) ** 2 if trial.spread else 0.0
        guide = _mixed(expected, _shares(problem, found), worth / (worth + _DOUBT))
        earlier = _mixed(earlier, guide, 1 / (degree + 1))
    return _widened(problem, guide, earlier)


def _steepness(problem: Problem, weights: Floats) -> float:
    """The logarithm of the greatest ratio between two weights of one ship."""
    groups = unpacked(problem.candidates.of_group & problem.candidates.usable)
    return max(float(np.ptp(np.log(weights[own]))) for own in groups if own.any())


def _ships_fight(problem: Problem, random: np.random.Generator) -> bool:
    chance = _chance_to_fit(problem, random)
    return chance < _OFTEN and chance <= _NEARLY_AS_OFTEN * _chance_to_fit(
        problem._replace(weights=None), random
    )


def _chance_to_fit(problem: Problem, random: np.random.Generator) -> float:
    """If each ship chose by the tilt, blind to the others. No layout is underdrawn by a greater factor."""
    trial, _ = _trial(problem._replace(weights=steering_chances(problem)), None, 1, random)
    return trial.total / trial.draws


def _trial(
    problem: Problem, guide: Floats | None, batches: int, random: np.random.Generator
) -> tuple[Stream, Ints]:
    """The draws' sums, and the layouts that they found."""
    size = batch_size(problem)
    stream, drawn = Stream(problem, size, guide), []
    for _ in range(batches):
        stream.draw(size, random)
        drawn.append(stream.last_batch(size)[0])
    return stream, np.vstack(drawn)


def _heaviest(problem: Problem, layouts: Ints) -> Ints:
    """Each only once, in whatever order its ships were placed."""
    keys = np.random.default_rng(0).integers(2**58, size=len(problem.candidates.placement), dtype=np.int64)
    distinct = layouts[np.unique(keys[layouts].sum(axis=1), return_index=True)[1]]
    return distinct[np.argsort(-problem.weigh(distinct), kind="stable")[:_REMEMBERED]]


def _weight_by_slot(problem: Problem, layouts: Ints) -> Floats:
    """Of these layouts alone, with equal ships told apart. That of all layouts can only be more."""
    ways = math.prod(map(math.factorial, problem.candidates.ships.tolist()))
    weights = np.repeat(float(ways) * problem.weigh(layouts), problem.ships)
    return np.bincount(layouts.ravel(), weights, len(problem.candidates.placement)).astype(np.float64)


def _widened(problem: Problem, guide: Floats, earlier: Floats) -> Floats:
    """Leave room for places that the guide underrates."""
    flatter = _shares(problem, guide ** (1 - 1 / problem.ships))
    return _mixed(flatter, earlier, _SHARE_OF_EARLIER / problem.ships)


def _shares(problem: Problem, by_slot: Floats) -> Floats:
    """Scaled so that each group's candidates sum to 1."""
    group, usable = problem.candidates.group, by_slot * unpacked(problem.candidates.usable)
    sums = np.bincount(group, usable)
    shares: Floats = usable / np.where(sums > 0, sums, 1)[group]
    return shares


def _mixed(one: Floats, other: Floats, share_of_other: float) -> Floats:
    return (1 - share_of_other) * one + share_of_other * other
