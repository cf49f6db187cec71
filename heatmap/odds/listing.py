"""Every layout of a position, once there are few enough to list.

The list is built a ship at a time, for all unfinished layouts at once. Each takes a ship for its first
uncovered hit or, with every hit covered, the first ship that it lacks.
"""

import math
from typing import NamedTuple

import numpy as np

from gameboard import Gap
from gameboard.arrays import Flags, Floats, Ints, unpacked
from heatmap.game.position import Position
from heatmap.odds.answer import Method, Odds, Status
from heatmap.odds.evidence import problem_of
from heatmap.odds.evidence.marks import evidence_of
from heatmap.odds.problem import Problem
from heatmap.odds.problem.table import touching
from heatmap.odds.twins import squares_of

_MOST_FLAGS = 4_000_000
"""The bound on memory: unfinished layouts times candidates."""


class LayoutList(NamedTuple):
    """Layouts that differ only by swapping twins are listed once. The ships come longest first."""

    squares: list[Ints]
    """For each ship, a row of squares for each layout."""
    groups: list[int]
    """For each ship, a number that only its twins share."""
    weights: Floats
    """By layout: how much it counts."""


class _Options(NamedTuple):
    """The usable candidates. A need is a hit to cover, or after all those a group's ship to place."""

    slots: Ints
    group: Ints
    hits: int
    meets: Flags
    """[need, candidate]."""
    fits: Flags
    """[candidate, candidate]: both can be on the board."""
    earlier_twin: Flags
    """[candidate, other]: the other is of the same group, and does not come later."""


class _Unfinished(NamedTuple):
    """Layouts that lack some ships, a row for each."""

    chosen: Ints
    wanted: Ints
    """By need: how many more times it must be met."""
    allowed: Flags
    """By candidate: it can be added."""


def list_layouts(found: Odds, most: int) -> LayoutList | None:
    """None unless the odds are exact and the list has at most so many layouts."""
    if found.status is not Status.OK or found.method is not Method.EXACT:
        return None
    position, evidence = found.position, evidence_of(found.position)
    swaps = math.prod(math.factorial(len(ships)) for ships in evidence.members)
    if found.layouts > most * swaps:
        return None
    problem = problem_of(evidence, position.strictest_gap)
    if (slots := _place_ships(problem)) is None:
        return None
    numbers = problem.candidates.placement[_with_settled_ships(problem, slots)]
    ships = [(group, ship) for group, members in enumerate(evidence.members) for ship in members]
    return LayoutList(
        squares=[squares_of(position, ship, numbers[:, index]) for index, (_, ship) in enumerate(ships)],
        groups=[group for group, _ in ships],
        weights=_touch_weights(position, numbers),
    )


def _place_ships(problem: Problem) -> Ints | None:
    """[layout, ship]: the slots of the ships not settled. None if too many beginnings lead nowhere."""
    options = _options_of(problem)
    wanted = np.concatenate((np.ones(options.hits, np.int64), problem.candidates.ships))
    layouts = _Unfinished(
        np.empty((1, 0), np.int64), wanted[None], np.ones((1, len(options.slots)), np.bool_)
    )
    for _ in range(problem.ships):
        if (longer := _add_a_ship(layouts, options)) is None:
            return None
        layouts = longer
    complete = ~layouts.wanted.any(axis=1)
    slots: Ints = options.slots[layouts.chosen[complete]]
    return slots


def _options_of(problem: Problem) -> _Options:
    candidates = problem.candidates
    slots = problem.open_slots
    group = candidates.group[slots]
    on_hit = unpacked(candidates.on_hit)[:, slots]
    of_group = group == np.arange(len(candidates.ships))[:, None]
    return _Options(
        slots=slots,
        group=group,
        hits=len(on_hit),
        meets=np.vstack((on_hit, of_group)),
        fits=unpacked(candidates.fits[slots])[:, slots],
        earlier_twin=np.tril(group == group[:, None]),
    )


def _add_a_ship(layouts: _Unfinished, options: _Options) -> _Unfinished | None:
    """Every way to meet each layout's first need. None if that would take too much memory."""
    need = (layouts.wanted > 0).argmax(axis=1)
    parent, added = np.nonzero(layouts.allowed & options.meets[need])
    chosen = np.column_stack((layouts.chosen[parent], added))
    wanted = layouts.wanted[parent] - options.meets.T[added]
    lacks_group = wanted[:, options.hits :] > 0
    if not lacks_group.any():
        return _Unfinished(chosen, wanted, np.zeros((len(chosen), 1), np.bool_))
    if len(chosen) * len(options.slots) > _MOST_FLAGS:
        return None
    allowed = layouts.allowed[parent] & options.fits[added] & lacks_group[:, options.group]
    # Twins that cover no hit come in rising order, so that no layout is listed twice.
    covers_no_hit = need[parent] >= options.hits
    allowed &= ~(options.earlier_twin[added] & covers_no_hit[:, None])
    return _Unfinished(chosen, wanted, allowed)


def _with_settled_ships(problem: Problem, slots: Ints) -> Ints:
    """[layout, ship]: the slots of all the ships, group by group."""
    slots = np.hstack((slots, np.tile(problem.settled, (len(slots), 1))))
    return np.take_along_axis(slots, problem.candidates.group[slots].argsort(axis=1), axis=1)


def _touch_weights(position: Position, layouts: Ints) -> Floats:
    weights = np.ones(len(layouts))
    if position.strictest_gap is not Gap.CORNERS and position.touch_weight < 1:
        weights[touching(position.grid, position.fleet, layouts)] = position.touch_weight
    return weights
