"""The Monte Carlo engine: independent batches of draws, and error bars from how much they disagree."""

import math
import sys
from collections.abc import Sequence

import numpy as np

from gameboard.arrays import Floats, Ints
from heatmap.odds.allowance import Allowance
from heatmap.odds.problem import Problem, Tally
from heatmap.odds.sampler.batch import WEIGHT, collect
from heatmap.odds.sampler.hits_first import HitsFirst
from heatmap.odds.sampler.ship_by_ship import ShipByShip

_FEWEST_EFFECTIVE = 100
"""Below this many effective samples, error bars mean nothing."""
_AMPLE_EFFECTIVE = 250_000
"""Enough for a standard error of a tenth of a point."""
_FEWEST_BATCHES = 32
_BINS = 64
_BATCH_WORK = 700_000
_SMALLEST_BATCH, _LARGEST_BATCH = 128, 4096
_NO_WEIGHTS = np.zeros(0)


def batch_size(problem: Problem) -> int:
    draw_work = problem.ships * (50 + len(problem.candidates.usable)) + 1
    return min(max(_BATCH_WORK // draw_work, _SMALLEST_BATCH), _LARGEST_BATCH)


class Stream:
    """The draws for one problem. Batches are dealt round into bins, so memory stays flat."""

    def __init__(self, problem: Problem, most: int) -> None:
        self.problem = problem
        self._grower = (ShipByShip if problem.has_areas else HitsFirst)(problem, most)
        self._weights = _NO_WEIGHTS if problem.weights is None else problem.weights
        self.by_slot = np.zeros((_BINS, len(problem.candidates.placement)))
        self.totals = np.zeros(_BINS)
        self.draws = self.fitted = self.batches = 0
        self.layouts = self.total = 0.0
        self.spread = 0.0
        """The root of the sum of the squares of the samples' weights."""

    def draw(self, size: int, random: np.random.Generator) -> None:
        """One more batch."""
        index, ships = self.batches % _BINS, self.problem.ships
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


class Sampler:
    """Samples a weighted sum of problems, none of them refuted, with the draws shared evenly."""

    def __init__(self, problems: Sequence[Problem], shares: Sequence[float], seed: int | None) -> None:
        self._size = batch_size(problems[0])
        self._streams = [Stream(problem, self._size) for problem in problems]
        self._shares = [
            share * problem.settled_weight for share, problem in zip(shares, problems, strict=True)
        ]
        self._random = np.random.Generator(np.random.SFC64(seed))

    @property
    def draws(self) -> int:
        return sum(stream.draws for stream in self._streams)

    @property
    def fitted(self) -> int:
        return sum(stream.fitted for stream in self._streams)

    @property
    def layouts(self) -> float:
        """An unbiased estimate of the first problem's count."""
        return self._streams[0].layouts / self._streams[0].draws

    @property
    def effective(self) -> float:
        """How many independent, unweighted layouts the draws are worth."""
        scaled = self._scaled()
        total = sum(scale * stream.total for scale, stream in scaled)
        spread = math.hypot(*(scale * stream.spread for scale, stream in scaled))
        return (total / spread) ** 2 if spread else 0.0

    @property
    def trustworthy(self) -> bool:
        return self._streams[-1].batches >= _FEWEST_BATCHES and self.effective >= _FEWEST_EFFECTIVE

    def run(self, allowance: Allowance, draws: int | None) -> None:
        """Make this many draws, or else enough for a good map, as far as the allowance goes."""
        left = draws or sys.maxsize
        size = min(max(left // (_FEWEST_BATCHES * len(self._streams)), 1), self._size)
        while left and (draws or self.effective < _AMPLE_EFFECTIVE):
            for stream in self._streams:
                stream.draw(min(size, left), self._random)
                left = max(left - size, 0)
            if allowance.out_of_time and (self.trustworthy or allowance.exhausted):
                return

    def tallies(self) -> list[Tally]:
        """An unbiased estimate for each problem."""
        return [
            Tally(stream.total / stream.draws, stream.by_slot.sum(axis=0) / stream.draws)
            for stream in self._streams
        ]

    def std_error(self) -> Floats:
        """By square: the standard error of its chance, which is a ratio of two sums over the bins.

        The bins cannot disagree about what none of them drew, so one sample's worth of doubt is added.
        """
        heat = np.sum([scale * stream.binned_heat() for scale, stream in self._scaled()], axis=0)
        totals = np.sum([scale * stream.totals for scale, stream in self._scaled()], axis=0)
        residuals = (heat - np.outer(totals, heat.sum(axis=0) / totals.sum())) / totals.sum()
        bins = min(self._streams[0].batches, _BINS)
        error: Floats = np.sqrt((residuals**2).sum(axis=0) * bins / (bins - 1) + self.effective**-2)
        return error

    def _scaled(self) -> list[tuple[float, Stream]]:
        """Each stream, with what turns its weights into their part of the sum."""
        return [
            (share / max(stream.draws, 1), stream)
            for share, stream in zip(self._shares, self._streams, strict=True)
        ]
