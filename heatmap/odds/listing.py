"""Layouts as arrays: all of them once they are few, or else a weighted sample."""

import math
from typing import NamedTuple

import numpy as np

from gameboard import Budget, Gap
from gameboard.arrays import Floats, Ints
from heatmap.game.position import Position
from heatmap.odds.answer import Method, Odds, Status
from heatmap.odds.counter.lister import Lister
from heatmap.odds.evidence import blend_of
from heatmap.odds.problem import Problem
from heatmap.odds.problem.table import squares_by_placement, touching
from heatmap.odds.sampler.annealing import guide_for
from heatmap.odds.sampler.stream import Stream, batch_size

_LISTING_WORK = 20_000_000
"""A short list can still lie behind a long search."""
_LISTED_FOR_A_SAMPLE = 8
"""Up to this many times the size of a sample, it is thinned from the whole list."""
_USUAL_BATCHES, _MOST_BATCHES = 8, 64


class LayoutList(NamedTuple):
    """Layouts that differ only by swapping twins count as one. The ships come longest first."""

    ships: list[int]
    """The index in the fleet of each."""
    squares: list[Ints]
    """For each ship, a row of squares for each layout."""
    groups: list[int]
    """For each ship, a number that only its twins share."""
    weights: Floats
    """By layout: how much it counts, at most 1."""


def list_layouts(found: Odds, most: int) -> LayoutList | None:
    """None unless the odds are exact and the list has at most so many layouts."""
    if not _has_at_most(found, most):
        return None
    problem = blend_of(found.position, found.weights).problems[0]
    lister = Lister(problem, most)
    lister.advance(_LISTING_WORK)
    if not lister.tally:
        return None
    placements = problem.placements_by_group(lister.layouts)
    weights = problem.weigh(lister.layouts) * _touch_weights(found.position, placements)
    return _as_list(found.position, problem, placements, weights)


def sample_layouts(found: Odds, count: int, seed: int | None = None) -> LayoutList | None:
    """Up to `count` layouts whose weights stand for all that fit. None if it finds none in a moment's work.

    If there are no more than `count`, it is the whole list. The same `seed` gives the same sample.
    """
    if found.status is not Status.OK:
        return None
    random = np.random.default_rng(seed)
    listed = list_layouts(found, _LISTED_FOR_A_SAMPLE * count) or _sampled(found, count, random)
    if listed is None or len(listed.weights) <= count:
        return listed
    reach = np.cumsum(listed.weights[order := random.permutation(len(listed.weights))])
    picks = np.searchsorted(reach, (np.arange(count) + random.random()) / count * reach[-1])
    kept, copies = np.unique(order[np.minimum(picks, len(order) - 1)], return_counts=True)
    return listed._replace(squares=[rows[kept] for rows in listed.squares], weights=copies / copies.max())


def _has_at_most(found: Odds, most: int) -> bool:
    if found.status is not Status.OK or found.method is not Method.EXACT:
        return False
    return found.layouts <= most * math.prod(math.factorial(len(ships)) for ships in found.twin_groups)


def _sampled(found: Odds, count: int, random: np.random.Generator) -> LayoutList | None:
    """Draws under the loosest rule, until they are worth half of `count`, or for a few batches."""
    problem, budget = blend_of(found.position, found.weights).problems[0], Budget()
    size = batch_size(problem)
    stream, placements, weights = Stream(problem, size, guide_for(problem, random, budget)), [], []
    while stream.batches < _MOST_BATCHES and not budget.exhausted:
        stream.draw(size, random)
        slots, drawn_weights = stream.last_batch(size)
        placements.append(problem.placements_by_group(slots))
        weights.append(drawn_weights * _touch_weights(found.position, placements[-1]))
        worth = _worth(np.concatenate(weights))
        if worth >= (count / 2 if stream.batches < _USUAL_BATCHES else count / 10):
            break
    if not stream.total:
        return None
    return _as_list(found.position, problem, np.concatenate(placements), np.concatenate(weights))


def _worth(weights: Floats) -> float:
    """How many layouts of equal weight these are worth."""
    return float(1 / np.square(weights / weights.sum()).sum()) if weights.any() else 0.0


def _as_list(position: Position, problem: Problem, placements: Ints, weights: Floats) -> LayoutList:
    ships = [ship for members in problem.members for ship in members]
    squares = squares_by_placement(position.grid, position.hulls)
    return LayoutList(
        ships=ships,
        squares=[squares[placements[:, index], : position.fleet[ship]] for index, ship in enumerate(ships)],
        groups=[group for group, members in enumerate(problem.members) for _ in members],
        weights=weights / weights.max(),
    )


def _touch_weights(position: Position, layouts: Ints) -> Floats:
    weights = np.ones(len(layouts))
    if position.strictest_gap is not Gap.CORNERS and position.touch_weight < 1:
        weights[touching(position.grid, position.hulls, layouts)] = max(position.touch_weight, 1e-100)
    return weights
