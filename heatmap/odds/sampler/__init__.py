"""The Monte Carlo engine: independent batches of draws, and error bars from how much they disagree."""

import math
import sys
from collections.abc import Sequence

import numpy as np

from gameboard import Budget
from gameboard.arrays import Floats
from heatmap.odds.allowance import Allowance
from heatmap.odds.problem import Problem, Tally
from heatmap.odds.sampler.annealing import guide_for
from heatmap.odds.sampler.stream import BINS, Stream, batch_size

FEWEST_EFFECTIVE = 100
"""Below this many effective samples, error bars mean nothing."""
AMPLE_EFFECTIVE = 250_000
"""Enough for a standard error of a tenth of a point."""
_FEWEST_BATCHES = 32


class Sampler:
    """Samples a weighted sum of problems, none of them refuted, with the draws shared evenly."""

    def __init__(
        self,
        problems: Sequence[Problem],
        shares: Sequence[float],
        seed: int | None,
        budget: Budget | None = None,
    ) -> None:
        self._size = batch_size(problems[0])
        self._random = np.random.Generator(np.random.SFC64(seed))
        self._streams = [
            Stream(problem, self._size, guide_for(problem, self._random, budget or Budget()))
            for problem in problems
        ]
        self._shares = [
            share * problem.settled_weight for share, problem in zip(shares, problems, strict=True)
        ]

    @property
    def draws(self) -> int:
        return sum(stream.draws for stream in self._streams)

    @property
    def fitted(self) -> int:
        return sum(stream.fitted for stream in self._streams)

    @property
    def layouts(self) -> float:
        """An unbiased estimate of the first problem's count."""
        return self._streams[0].layouts / self._streams[0].draws * self._streams[0].problem.ways

    @property
    def effective(self) -> float:
        """How many independent, unweighted layouts the draws are worth."""
        scaled = self._scaled()
        total = sum(scale * stream.total for scale, stream in scaled)
        spread = math.hypot(*(scale * stream.spread for scale, stream in scaled))
        return round((total / spread) ** 2, 6) if spread else 0.0

    @property
    def trustworthy(self) -> bool:
        return self._streams[-1].batches >= _FEWEST_BATCHES and self.effective >= FEWEST_EFFECTIVE

    def run(self, allowance: Allowance, draws: int | None) -> None:
        """Make this many draws, or else enough for a good map, as far as the allowance goes."""
        left = draws or sys.maxsize
        size = min(max(left // (_FEWEST_BATCHES * len(self._streams)), 1), self._size)
        while left and (draws or self.effective < AMPLE_EFFECTIVE):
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
        bins = min(self._streams[0].batches, BINS)
        error: Floats = np.sqrt((residuals**2).sum(axis=0) * bins / (bins - 1) + self.effective**-2)
        return error

    def _scaled(self) -> list[tuple[float, Stream]]:
        """Each stream, with what turns its weights into their part of the sum."""
        return [
            (share / max(stream.draws, 1), stream)
            for share, stream in zip(self._shares, self._streams, strict=True)
        ]
