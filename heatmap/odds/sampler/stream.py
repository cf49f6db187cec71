"""The draws for one problem, batch after batch, and their running sums."""

import math

import numpy as np

from gameboard.arrays import Floats, Ints
from heatmap.odds.problem import Problem
from heatmap.odds.sampler.batch import WEIGHT, collect
from heatmap.odds.sampler.hits_first import HitsFirst
from heatmap.odds.sampler.ship_by_ship import ShipByShip

BINS = 64
_BATCH_WORK = 700_000
_SMALLEST_BATCH, _LARGEST_BATCH = 128, 4096
_NO_WEIGHTS = np.zeros(0)


def batch_size(problem: Problem) -> int:
    draw_work = problem.ships * (50 + len(problem.candidates.usable)) + 1
    return min(max(_BATCH_WORK // draw_work, _SMALLEST_BATCH), _LARGEST_BATCH)


class Stream:
    """Batches are dealt round into bins, so memory stays flat."""

    def __init__(self, problem: Problem, most: int, guide: Floats | None = None) -> None:
        """Ships choose their places by the `guide`, or with none by their weights."""
        self.problem = problem
        guided = problem if guide is None else problem._replace(weights=guide)
        self._grower = (ShipByShip if problem.has_areas else HitsFirst)(guided, most)
        self._weights = _NO_WEIGHTS if problem.weights is None else problem.weights
        self.by_slot = np.zeros((BINS, len(problem.candidates.placement)))
        self.totals = np.zeros(BINS)
        self.draws = self.fitted = self.batches = 0
        self.layouts = self.total = 0.0
        self.spread = 0.0
        """The root of the sum of the squares of the samples' weights."""

    def draw(self, size: int, random: np.random.Generator) -> None:
        """One more batch."""
        index, ships = self.batches % BINS, self.problem.ships
        self._grower.grow(size, random.random((ships, 2)))
        fitted, layouts, total, spread = collect(
            self._grower.batch, size, ships, self._weights, self.by_slot[index]
        )
        self.totals[index] += total
        self.layouts += layouts
        self.total += total
        self.spread = math.hypot(self.spread, spread)
        self.fitted += fitted
        self.draws += size
        self.batches += 1

    def last_batch(self, size: int) -> tuple[Ints, Floats]:
        """The layouts that it found, as rows of slots, and their weights."""
        batch = self._grower.batch
        fitted = np.flatnonzero(batch.numbers[:size, WEIGHT])
        return batch.counts[fitted, -1 - self.problem.ships : -1], batch.numbers[fitted, WEIGHT]

    def binned_heat(self) -> Floats:
        self.by_slot[:, self.problem.settled] = self.totals[:, None]
        return np.array([self.problem.heat(by_slot) for by_slot in self.by_slot])
