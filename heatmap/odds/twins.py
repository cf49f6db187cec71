"""Where each ship may lie, as plain arrays, for code that looks at one ship at a time."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from gameboard import Fleet, Grid
from gameboard.arrays import Floats, Ints, unpacked
from heatmap.game.position import Position
from heatmap.odds.answer import Odds
from heatmap.odds.evidence import problem_of
from heatmap.odds.evidence.marks import DEADLINE, NOT_SUNK, evidence_of
from heatmap.odds.problem.table import listed_placements


class Twins(NamedTuple):
    """Ships of one size of which the same is known, and the placements left to them."""

    ships: list[int]
    sunk: bool
    """They are said to be sunk."""
    squares: Ints
    """A row of squares for each placement. A square is a cell's bit number in its `Grid`."""
    chances: Floats
    """By placement: the chance that one given ship of these lies there."""


def twins_of(found: Odds) -> list[Twins]:
    """The placements that have a chance by these odds. The longest ships come first."""
    position, evidence = found.position, evidence_of(found.position)
    twins = []
    for ships, deadline in zip(evidence.members, evidence.groups[:, DEADLINE].tolist(), strict=True):
        chances = found.by_placement(ships[0])
        numbers = np.flatnonzero(chances)
        twins.append(
            Twins(ships, deadline != NOT_SUNK, squares_of(position, ships[0], numbers), chances[numbers])
        )
    return twins


def open_placements(position: Position) -> list[Twins]:
    """The placements that nothing rules out at a glance, taken as equally likely. No layouts are counted."""
    evidence = evidence_of(position)
    problem = problem_of(evidence, position.strictest_gap)
    is_open = unpacked(problem.candidates.usable)
    is_open[problem.settled] = True
    twins = []
    for group, ships in enumerate(evidence.members):
        numbers = problem.candidates.placement[is_open & (problem.candidates.group == group)]
        sunk = evidence.groups.item(group, DEADLINE) != NOT_SUNK
        chances = np.full(len(numbers), 1 / max(1, len(numbers)))
        twins.append(Twins(ships, sunk, squares_of(position, ships[0], numbers), chances))
    return twins


def squares_of(position: Position, ship: int, numbers: Ints) -> Ints:
    """A row of squares for each of this ship's placements, given by their numbers."""
    return _squares_by_placement(position.grid, position.fleet)[numbers, : position.fleet[ship]]


@lru_cache(maxsize=8)
def _squares_by_placement(grid: Grid, fleet: Fleet) -> Ints:
    """The rows of the shorter ships end in padding."""
    every = listed_placements(grid, fleet)
    table = np.zeros((len(every), max(fleet)), np.int64)
    for number, placement in enumerate(every):
        table[number, : placement.length] = [row * grid.stride + column for row, column in placement.cells]
    return table
