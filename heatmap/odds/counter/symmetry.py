"""Where a turn or a reflection of the board leaves the candidates and their weights as they were,
it maps layouts to layouts.

The first ship then need try only one of each set of mirror images.
"""

from typing import NamedTuple

import numpy as np

from gameboard import Grid
from gameboard.arrays import Flags, Ints, Words, packed
from heatmap.odds.problem import Problem


class Mirrors(NamedTuple):
    slots: Ints
    """[turn or reflection, slot]: the slot that it maps to."""
    firsts: Words
    """The candidates of the first group that come before all their images."""
    images: Ints
    """By slot: for one of the `firsts`, how many candidates it stands for."""


def mirrors(problem: Problem) -> Mirrors | None:
    """None if a need is open, or no symmetry."""
    candidates, slots = problem.candidates, problem.open_slots
    if len(candidates.wanted):
        return None
    group, bodies = candidates.group[slots], problem.table.body[candidates.placement[slots]]
    own_order, own_keys = _sorted(group, bodies)
    crowding, maps = bodies.sum(axis=0), [np.arange(len(candidates.placement))]
    for squares in _other_views(problem.grid):
        if not np.array_equal(crowding[squares], crowding):
            continue
        order, keys = _sorted(group, bodies[:, squares])
        if np.array_equal(keys, own_keys) and _weigh_alike(problem, slots[order], slots[own_order]):
            maps.append(maps[0].copy())
            maps[-1][slots[order]] = slots[own_order]
    if len(maps) == 1:
        return None
    found = np.array(maps)
    images = np.bincount(found.min(axis=0)[slots[group == 0]], minlength=found.shape[1])
    return Mirrors(found, packed(images > 0)[:-1], images)


def _weigh_alike(problem: Problem, slots: Ints, others: Ints) -> bool:
    weights = problem.weights
    return weights is None or np.allclose(weights[slots], weights[others], rtol=1e-13, atol=0)


def _sorted(group: Ints, bodies: Flags) -> tuple[Ints, Words]:
    """The order of candidates by group and squares, and their squares in that order."""
    keys = packed(bodies)
    order = np.lexsort((*keys.T, group))
    return order, keys[order]


def _other_views(grid: Grid) -> Ints:
    """[turn or reflection, square]: the square that it brings there."""
    squares = np.arange(grid.rows * grid.stride).reshape(grid.rows, -1)
    board = squares[:, :-1]
    views = [board, board[::-1], board[:, ::-1], board[::-1, ::-1]]
    if grid.rows == grid.columns:
        views += [view.T for view in views]
    found = np.tile(squares, (len(views), 1, 1))
    found[:, :, :-1] = views
    return found[1:].reshape(len(views) - 1, -1)
