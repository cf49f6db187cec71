"""The Monte Carlo engine: independent batches of draws, and error bars from how much they disagree."""

import sys
from collections.abc import Sequence

import numpy as np

from gameboard.arrays import Floats
from heatmap.odds.allowance import Allowance
from heatmap.odds.problem import Problem, Tally
from heatmap.odds.sampler.draws import batch_for, draw_batch
from heatmap.odds.sampler.tilt import steering_for

_FEWEST_EFFECTIVE = 100
"""Below this many effective samples, error bars mean nothing."""
_AMPLE_EFFECTIVE = 250_000
"""Enough for a standard error of a tenth of a point."""
_FEWEST_BATCHES = 32
_BINS = 64
_BATCH_WORK = 700_000
_SMALLEST_BATCH, _LARGEST_BATCH = 128, 2048


class _Stream:
    """The draws for one problem. Batches are dealt round into bins, so memory stays flat."""

    def __init__(self, problem: Problem, size: int) -> None:
        self.problem = problem
        self._steering = steering_for(problem.candidates)
        self._batch = batch_for(problem.candidates, size)
        self.weights = np.zeros((_BINS, len(problem.candidates.placement)))
        self.totals = np.zeros(_BINS)
        self.draws = self.fitted = self.batches = 0
        self.total = self.squares = 0.0

    def draw(self, size: int, random: np.random.Generator) -> None:
        index, luck = self.batches % _BINS, random.random((self.problem.ships, size + 1))
        fitted, total, squares = draw_batch(
            self.problem.candidates, self._steering, self._batch, luck, self.weights[index]
        )
        self.totals[index] += total
        self.total += total
        self.squares += squares
        self.fitted += fitted
        self.draws += size
        self.batches += 1

    def binned_heat(self) -> Floats:
        self.weights[:, self.problem.settled] = self.totals[:, None]
        return np.array([self.problem.heat(weights) for weights in self.weights])


class Sampler:
    """Samples a weighted sum of problems, none of them refuted, with the draws shared evenly."""

    def __init__(self, problems: Sequence[Problem], shares: Sequence[float], seed: int | None) -> None:
        draw_work = problems[0].ships * (50 + len(problems[0].candidates.usable)) + 1
        self._size = min(max(_BATCH_WORK // draw_work, _SMALLEST_BATCH), _LARGEST_BATCH)
        self._streams = [_Stream(problem, self._size) for problem in problems]
        self.problems, self.shares = problems, shares
        self._random = np.random.Generator(np.random.SFC64(seed))

    @property
    def draws(self) -> int:
        return sum(stream.draws for stream in self._streams)

    @property
    def fitted(self) -> int:
        return sum(stream.fitted for stream in self._streams)

    @property
    def effective(self) -> float:
        """How many independent, unweighted layouts the draws are worth."""
        total = sum(scale * stream.total for scale, stream in self._scaled())
        squares = sum(scale * scale * stream.squares for scale, stream in self._scaled())
        return total * total / squares if squares else 0.0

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
            Tally(stream.total / stream.draws, stream.weights.sum(axis=0) / stream.draws)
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

    def _scaled(self) -> list[tuple[float, _Stream]]:
        """Each stream, with what turns its weights into their part of the sum."""
        return [
            (share * stream.problem.ways / max(stream.draws, 1), stream)
            for share, stream in zip(self.shares, self._streams, strict=True)
        ]
