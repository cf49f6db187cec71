"""Every way that the ships afloat can lie, once there are few enough to list."""

import math
from typing import NamedTuple

import numpy as np

from gameboard import Gap
from heatmap.adviser.turn import Turn
from heatmap.odds.engines import bits
from heatmap.odds.engines.berths import touching
from heatmap.odds.engines.bits import Ints, Words
from heatmap.odds.engines.evidence import SHIPS
from heatmap.odds.engines.problem import Problem

_FULL_WEIGHT = 1 << 20
_MOST_FLAGS = 4_000_000


class Listing(NamedTuple):
    """Layouts, over just the unshot squares where a ship may be. Bit n stands for `squares[n]`."""

    squares: Ints
    ships: Words
    """[layout, ship]: its unshot squares."""
    names: Ints
    """By ship: what its sinking tells the player. Twins have one name, and a silent sinking has none: 0."""
    weights: Ints


def list_layouts(turn: Turn, most: int) -> Listing | None:
    """None unless the odds are exact, with at most so many layouts (twins not told apart) on 64 squares."""
    if turn.odds.method != "exact" or (squares := np.flatnonzero(turn.chances)).size > 64:
        return None
    problem, position = turn.problem, turn.position
    twins = math.prod(map(math.factorial, problem.evidence.groups[:, SHIPS].tolist()))
    if turn.odds.layouts > most * twins or (slots := _choices(problem)) is None:
        return None
    slots = np.hstack((slots, np.broadcast_to(problem.settled, (len(slots), len(problem.settled)))))
    slots = np.take_along_axis(slots, problem.candidates.group[slots].argsort(axis=1), axis=1)
    unshot = bits.packed(problem.berths.body[problem.candidates.berth][:, squares])[:, 0]
    ships = unshot[slots]
    afloat = ships.any(axis=0)
    names = (problem.candidates.group[slots[0]] + 1) * position.sinkings_announced
    weights = np.full(len(slots), _FULL_WEIGHT)
    if position.strictest_gap is not Gap.CORNERS and position.touch_weight < 1:
        touches = touching(position.grid, position.fleet, problem.candidates.berth[slots])
        weights[touches] = max(1, round(position.touch_weight * _FULL_WEIGHT))
    return Listing(squares, np.ascontiguousarray(ships[:, afloat]), names[afloat], weights)


def _choices(problem: Problem) -> Ints | None:
    """[layout, ship]: the slots of the ships not settled. None if too many part layouts lead nowhere.

    All part layouts grow by a ship at once. Each takes a ship for its first open hit, or with none open the
    first ship that it lacks; such twins come in rising order, so that no layout is listed twice.
    """
    found = problem.candidates
    slots = np.flatnonzero(bits.unpacked(found.usable))
    group, fits = found.group[slots], bits.unpacked(found.fits[slots])[:, slots]
    on_hit = bits.unpacked(found.on_hit)[:, slots]
    needs = np.vstack((on_hit, group == np.arange(len(found.ships))[:, None]))
    earlier_twin = np.tril(group == group[:, None])
    wanted = np.concatenate((np.ones(len(on_hit)), found.ships)).astype(np.int8)[None]
    alive, chosen = np.ones((1, len(slots)), np.bool_), np.empty((1, 0), np.int64)
    for placed in range(1, problem.ships + 1):
        need = (wanted > 0).argmax(axis=1)
        row, pick = np.nonzero(alive & needs[need])
        wanted, chosen = wanted[row] - needs.T[pick], np.column_stack((chosen[row], pick))
        if placed < problem.ships:
            if len(row) * len(slots) > _MOST_FLAGS:
                return None
            alive = alive[row] & fits[pick] & (wanted[:, len(on_hit) :] > 0)[:, group]
            alive &= ~(earlier_twin[pick] & (need[row] >= len(on_hit))[:, None])
    layouts: Ints = slots[chosen[~wanted.any(axis=1)]]
    return layouts
