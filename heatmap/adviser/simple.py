"""The well-known strategies, weakest first. All but `greedy` look at one ship at a time."""

from functools import lru_cache

import numpy as np

from gameboard import Cell, Grid, Shape, Squares
from gameboard.arrays import Floats, as_squares
from heatmap.adviser.situation import TIE, Situation
from heatmap.adviser.strategy import strategy

_HIT_BONUS = 30.0
_BENT_SHIP_DIAGONALS = 2
"""However a ship bends, it lies on so many neighbouring diagonals."""


@strategy(is_random=True, remark="This strategy fires anywhere.")
def random(situation: Situation) -> Cell:
    """Any square not yet fired at."""
    return situation.any_of(situation.unshot)


@strategy(is_random=True, remark="This strategy follows up open hits, and otherwise fires anywhere.")
def hunt(situation: Situation) -> Cell:
    """Beside an open hit, along its line if it has one; with no hit open, anywhere."""
    targets, open_water = _targets_and_open_water(situation)
    return situation.any_of(targets or open_water or situation.unshot)


@strategy(
    is_random=True,
    remark="This strategy follows up open hits, and otherwise keeps to evenly spaced diagonals.",
)
def parity(situation: Situation) -> Cell:
    """As `hunt`, but it searches only every nth diagonal, for a shortest ship afloat of length n."""
    targets, open_water = _targets_and_open_water(situation)
    position, sunk = situation.position, situation.position.named_sunk
    lengths = map(spacing_for, position.hulls)
    shortest = min((length for ship, length in enumerate(lengths) if ship not in sunk), default=1)
    lattices = [squares & open_water for squares in _diagonals(position.grid, shortest)]
    return situation.any_of(targets or min(lattices, key=int.bit_count) or open_water or situation.unshot)


@strategy(
    is_random=False, remark="This strategy counts each ship's placements as if the others were not there."
)
def density(situation: Situation) -> Cell:
    """The square on most placements of the ships afloat, where those on open hits count for far more."""
    openness = _openness(situation)
    heat = np.zeros(len(openness))
    for twins in situation.open_placements:
        if not twins.sunk:
            open_hits = openness[twins.squares].sum(axis=1)
            heat += situation.spread(twins.squares, len(twins.ships) * _HIT_BONUS**open_hits)
    return situation.best(np.where(situation.flags(situation.unshot), heat, -1.0))


@strategy(is_random=False)
def greedy(situation: Situation) -> Cell:
    """The likeliest square by the true odds; as `density` if they cannot be had."""
    return situation.best(situation.chances) if situation.has_chances else density(situation)


def spacing_for(hull: Shape) -> int:
    """A search of every nth diagonal must find this ship."""
    return hull.size if hull.is_straight else _BENT_SHIP_DIAGONALS


def _openness(situation: Situation) -> Floats:
    """By square: 1 for a hit that no wreck can explain, 0 for one that a wreck must, and 0 off the hits.

    A seen square counts as a hit, and the squares of a volley share its hits evenly.
    """
    position = situation.position
    openness = situation.flags(position.hit_squares | position.seen_squares).astype(np.float64)
    if not position.seen and position.hit_count == sum(position.fleet[ship] for ship in position.named_sunk):
        return np.zeros_like(openness)
    for volley in position.volleys:
        squares = [situation.square(cell) for cell in volley.squares]
        openness[squares] = np.maximum(openness[squares], volley.hits / len(squares))
    for twins in situation.open_placements:
        if twins.sunk:
            openness -= situation.spread(twins.squares, len(twins.ships) * twins.chances)
    return np.maximum(0.0, openness)


def _targets_and_open_water(situation: Situation) -> tuple[Squares, Squares]:
    """The squares that follow up the open hits, and all those that the gap rule has not ruled out."""
    position, grid = situation.position, situation.position.grid
    hits = position.hit_squares
    open_hits = as_squares(_openness(situation) > TIE)
    water = situation.unshot & ~position.strictest_gap.keeps_clear(grid, hits & ~open_hits)
    in_line = 0
    for shift in 1, grid.stride:
        pairs = open_hits & open_hits >> shift
        in_line |= pairs >> shift | pairs << 2 * shift
    return position.seen_squares & water or in_line & water or grid.sides(open_hits) & water, water


@lru_cache(maxsize=32)
def _diagonals(grid: Grid, spacing: int) -> list[Squares]:
    return [
        grid.squares(cell for cell in grid.cells() if sum(cell) % spacing == offset)
        for offset in range(spacing)
    ]
