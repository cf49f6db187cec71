"""The well-known strategies, weakest first. All but `greedy` look at one ship at a time."""

from functools import lru_cache

import numpy as np

from gameboard import Cell, Grid, Squares
from heatmap.adviser.turn import TIE, Turn
from heatmap.odds.engines.berths import as_flags, as_squares
from heatmap.odds.engines.bits import Floats, Ints, unpacked
from heatmap.odds.engines.evidence import DEADLINE, HIT, NOT_SUNK, RESULT, SHIPS

_HIT_BONUS = 30.0


def random(turn: Turn) -> Cell:
    """Any square not yet fired at."""
    return turn.any_of(turn.unshot)


def hunt(turn: Turn) -> Cell:
    """Beside an open hit, along its line if it has one; with no hit open, anywhere."""
    targets, open_water = _targets_and_open_water(turn)
    return turn.any_of(targets or open_water or turn.unshot)


def parity(turn: Turn) -> Cell:
    """As `hunt`, but it searches only every nth diagonal, for a shortest ship afloat of length n."""
    targets, open_water = _targets_and_open_water(turn)
    position, sunk = turn.position, turn.position.named_sunk
    shortest = min((length for ship, length in enumerate(position.fleet) if ship not in sunk), default=1)
    lattices = [squares & open_water for squares in _diagonals(position.grid, shortest)]
    return turn.any_of(targets or min(lattices, key=int.bit_count) or open_water or turn.unshot)


def density(turn: Turn) -> Cell:
    """The square on most placements of the ships afloat, where those on open hits count for far more."""
    problem, (afloat, _) = turn.problem, _afloat_and_sunk(turn)
    open_hits = problem.berths.body[problem.candidates.berth[afloat]] @ _openness(turn)
    weights = np.zeros(len(problem.candidates.berth))
    weights[afloat] = problem.evidence.groups[problem.candidates.group[afloat], SHIPS] * _HIT_BONUS**open_hits
    unshot = as_flags(turn.position.grid, [turn.unshot])[0]
    return turn.best(np.where(unshot, problem.heat(weights), -1.0))


def greedy(turn: Turn) -> Cell:
    """The likeliest square by the true odds; as `density` if they cannot be had."""
    return turn.best(turn.chances) if turn.odds.status == "ok" and turn.chances.any() else density(turn)


def _afloat_and_sunk(turn: Turn) -> tuple[Ints, Ints]:
    """The slots of the candidates of ships afloat, and of ships said to be sunk."""
    problem = turn.problem
    afloat = problem.evidence.groups[problem.candidates.group, DEADLINE] == NOT_SUNK
    real = unpacked(problem.candidates.usable)
    real[problem.settled] = True
    return np.flatnonzero(real & afloat), np.flatnonzero(real & ~afloat)


def _openness(turn: Turn) -> Floats:
    """By square: 1 for a hit that no wreck can explain, 0 for one that a wreck must, and 0 off the hits."""
    problem, position = turn.problem, turn.position
    if len(position.hits) == sum(position.fleet[ship] for ship in position.named_sunk):
        return np.zeros(problem.berths.body.shape[1])
    _, sunk = _afloat_and_sunk(turn)
    group = problem.candidates.group[sunk]
    shares = np.zeros(len(problem.candidates.berth))
    shares[sunk] = problem.evidence.groups[group, SHIPS] / np.bincount(group)[group]
    openness: Floats = np.maximum(0.0, (problem.evidence.marks[RESULT] == HIT) - problem.heat(shares))
    return openness


def _targets_and_open_water(turn: Turn) -> tuple[Squares, Squares]:
    """The squares that follow up the open hits, and all those that the gap rule has not ruled out."""
    position, grid = turn.position, turn.position.grid
    hits = position.hit_squares
    open_hits = as_squares(_openness(turn) > TIE) if hits else 0
    water = turn.unshot & ~position.strictest_gap.keeps_clear(grid, hits & ~open_hits)
    in_line = 0
    for step in 1, grid.stride:
        pairs = open_hits & open_hits >> step
        in_line |= pairs >> step | pairs << 2 * step
    return in_line & water or grid.sides(open_hits) & water, water


@lru_cache(maxsize=32)
def _diagonals(grid: Grid, spacing: int) -> list[Squares]:
    return [
        grid.squares(cell for cell in grid.cells() if sum(cell) % spacing == offset)
        for offset in range(spacing)
    ]
