"""The ships that no shot has touched yet, and how much each of them holds up the end of the game."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from gameboard import Fleet, Grid
from heatmap.adviser.turn import TIE, Turn
from heatmap.odds.engines.berths import listed_placements
from heatmap.odds.engines.bits import Floats, Ints
from heatmap.odds.engines.evidence import DEADLINE, HIT, LENGTH, NOT_SUNK, RESULT

_SLACK = 1.2
"""How much longer a real search takes than one in which no two shots touch the same berth."""
_MOMENTS = (np.arange(16) + 0.5) / 16


class Unfound(NamedTuple):
    """The ships afloat of which the same is known, so far as they lie on no hit."""

    ships: list[int]
    berths: Ints
    """A row of squares for each berth on no hit that such a ship may have."""
    chances: Floats
    """By berth: the chance that one given ship of these lies there."""
    heat: Floats
    """The same by square."""


class Stakes(NamedTuple):
    """By entry of a list of `Unfound`, for each one of its ships."""

    last: Floats
    """The chance that it will be the last to be found."""
    saving: Floats
    """How many shots sooner the game would end if it were found now."""


def unfound_ships(turn: Turn) -> list[Unfound]:
    evidence, position = turn.problem.evidence, turn.position
    is_hit, unfound = evidence.marks[RESULT] == HIT, []
    for ships, group in zip(evidence.members, evidence.groups.tolist(), strict=True):
        if group[DEADLINE] != NOT_SUNK:
            continue
        numbers, berths = _berths_of(position.grid, position.fleet, group[LENGTH])
        chances = turn.odds.by_berth(ships[0])[numbers]
        free = (chances > 0) & ~is_hit[berths].any(axis=1)
        berths, chances = berths[free], chances[free]
        if chances.sum() > TIE:
            heat = np.bincount(berths.ravel(), chances.repeat(group[LENGTH]), len(is_hit)).astype(float)
            unfound.append(Unfound(ships, berths, chances, heat))
    return unfound


def stakes_of(unfound: list[Unfound]) -> Stakes:
    """Take the ships to be found independently, each at a time spread evenly over the length of its search.

    That length counts each berth as the share of a shot that it takes up at its best square.
    """
    if not unfound:
        return Stakes(np.empty(0), np.empty(0))
    twins = np.array([len(one.ships) for one in unfound])[:, None]
    missing = np.array([one.chances.sum() for one in unfound])[:, None]
    search = (
        _SLACK
        * np.array([(one.chances / one.heat[one.berths].max(axis=1)).sum() for one in unfound])[:, None]
    )
    step = search.max() / len(_MOMENTS)
    times = _MOMENTS * search.max()
    still_hidden = np.maximum(0.0, 1 - times / search)
    found = 1 - np.minimum(missing, 1.0) * still_hidden
    others_found = (found**twins).prod(axis=0) / found
    searching = np.clip((search - times) / step + 0.5, 0.0, 1.0)
    last = (others_found * searching * missing / search).sum(axis=1) * step
    return Stakes(last, (others_found * still_hidden).sum(axis=1) * step)


@lru_cache(maxsize=64)
def _berths_of(grid: Grid, fleet: Fleet, length: int) -> tuple[Ints, Ints]:
    """The numbers of the berths of this length, and a row of squares for each."""
    every = listed_placements(grid, fleet)
    numbers = [number for number, berth in enumerate(every) if berth.length == length]
    squares = [[row * grid.stride + column for row, column in every[number].cells] for number in numbers]
    return np.array(numbers), np.array(squares)
