"""The exact engine for a few ships: a search that ends in closed forms for the last of them."""

import math

import numpy as np

from heatmap.odds.counter.last_ships import EndingCounter
from heatmap.odds.counter.search import MOST_ENDINGS, PLACED, WAYS, Backtracker
from heatmap.odds.counter.symmetry import Mirrors, mirrors
from heatmap.odds.counter.weighing import EndingWeigher
from heatmap.odds.problem import Problem, Tally

_SMALL_SEARCH = 400
"""In nodes."""


class Counter:
    """A count in progress."""

    def __init__(self, problem: Problem) -> None:
        candidates, weights = problem.candidates, problem.weights
        self._closing_work, self._ending_work = 0, 20.0 * len(candidates.usable) ** 2
        self._mirrors: Mirrors | None = None
        self.tally: Tally | None = None
        # A search that is small even with two last ships is done at once: tables of pairs would cost more.
        self._search = Backtracker(problem, last_few=2)
        listed = self._search.run(_SMALL_SEARCH)
        many = not self._search.finished
        self._closer = (
            EndingCounter(candidates, many) if weights is None else EndingWeigher(candidates, weights)
        )
        if not many:
            self._close(listed)
            return
        self._search = Backtracker(problem, last_few=3 if weights is None else 2)
        if problem.ships > self._search.last_few and candidates.ships[0] == 1:
            self._mirrors = mirrors(problem)
        if self._mirrors is not None:
            self._search.start_with(self._mirrors.firsts)

    @property
    def work_done(self) -> int:
        return self._search.work + self._closing_work + self._closer.setup_work

    @property
    def work_left(self) -> float:
        if self._closer.too_large:
            return math.inf
        return (self._search.work + self._closing_work) * (1 / self._search.share_done - 1)

    def advance(self, work: int) -> None:
        """Do about this much more work. Sets `tally` on finishing."""
        until = self.work_done + work
        while not self.tally and not self._closer.too_large and self.work_done < until:
            room = min(int(work / self._ending_work) + 1, MOST_ENDINGS)
            self._close(self._search.run(work // self._search.node_work + 1, room))

    def _close(self, listed: int) -> None:
        if listed:
            rows = self._search.endings.rows[:listed]
            if self._mirrors is not None:
                rows[:, WAYS] *= self._mirrors.images[rows[:, PLACED]]
            work = self._closer.add(self._search.endings, listed)
            self._closing_work += work
            self._ending_work = max(work / listed, 60.0)
        if self._search.finished and not self._closer.too_large:
            total, by_slot = self._closer.tally
            self.tally = Tally(total, by_slot[self._mirrors.slots].mean(axis=0) if self._mirrors else by_slot)


class Finder:
    """A search for any layout at all. Its tally is 1 or 0."""

    work_left = 0.0

    def __init__(self, problem: Problem) -> None:
        self._search = Backtracker(problem, last_few=1)
        self.tally: Tally | None = None

    @property
    def work_done(self) -> int:
        return self._search.work

    def advance(self, work: int) -> None:
        listed = self._search.run(work // self._search.node_work + 1, room=1)
        if listed or self._search.finished:
            self.tally = Tally(listed, np.zeros(0))
