"""Where each ship may lie, as plain arrays, for code that looks at one ship at a time."""

from typing import NamedTuple

import numpy as np

from gameboard.arrays import Floats, Ints, unpacked
from heatmap.game.position import Position
from heatmap.odds.answer import Odds
from heatmap.odds.evidence import problem_of
from heatmap.odds.evidence.marks import evidence_of
from heatmap.odds.problem.table import spans_for, squares_by_placement


class Twins(NamedTuple):
    """Equal ships of which the same is known, and the placements left to them."""

    ships: list[int]
    sunk: bool
    """They are said to be sunk."""
    squares: Ints
    """A row of squares for each placement. A square is a cell's bit number in its `Grid`."""
    chances: Floats
    """By placement: the chance that one given ship of these lies there."""
    numbers: Ints
    """By placement: its index in `position.placements(ship)`."""


def twins_of(found: Odds) -> list[Twins]:
    """The placements that have a chance by these odds. The longest ships come first."""
    return [_twins(found.position, ships, found.by_placement(ships[0])) for ships in found.twin_groups]


def open_placements(position: Position) -> list[Twins]:
    """The placements that nothing rules out at a glance, taken as equally likely. No layouts are counted."""
    problem = problem_of(evidence_of(position), position.strictest_gap)
    is_open = unpacked(problem.candidates.usable)
    is_open[problem.settled] = True
    spans, twins = spans_for(position.grid, position.hulls), []
    for group, ships in enumerate(problem.members):
        placements = problem.candidates.placement[is_open & (problem.candidates.group == group)]
        chances = np.zeros(len(problem.table.length))
        chances[placements] = 1 / max(1, len(placements))
        twins.append(_twins(position, ships, chances[spans[position.hulls[ships[0]]]]))
    return twins


def _twins(position: Position, ships: list[int], chances: Floats) -> Twins:
    """`chances` has an entry for each of `position.placements(ship)`."""
    numbers, hull = np.flatnonzero(chances), position.hulls[ships[0]]
    squares = squares_by_placement(position.grid, position.hulls)[
        spans_for(position.grid, position.hulls)[hull]
    ]
    return Twins(
        ships, ships[0] in position.named_sunk, squares[numbers, : hull.size], chances[numbers], numbers
    )
