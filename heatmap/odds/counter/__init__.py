"""The exact engine for a few ships: a search (`search`) that ends in closed forms (`last_ships`)."""

import math

import numpy as np

from heatmap.odds.counter.last_ships import Closing, count_endings
from heatmap.odds.counter.pairs import PairTable
from heatmap.odds.counter.search import (
    BRANCHES,
    FINISHED,
    PLACED,
    UNSTARTED,
    WAYS,
    Endings,
    new_stack,
    search,
)
from heatmap.odds.counter.symmetry import Mirrors, mirrors
from heatmap.odds.problem import Problem, Tally

_MOST_ENDINGS = 1024
_SMALL_SEARCH = 400
"""In nodes."""
_CALL_WORK = 15_000


class Counter:
    """A count in progress. With `any_will_do`, it stops at the first layout."""

    def __init__(self, problem: Problem, any_will_do: bool = False) -> None:
        candidates = self._candidates = problem.candidates
        groups, words = candidates.of_group.shape
        self._stack, self._depth = new_stack(candidates, problem.ships), UNSTARTED
        self._endings = Endings(
            np.empty((_MOST_ENDINGS, PLACED + problem.ships), np.int64),
            np.empty((_MOST_ENDINGS, words), np.uint64),
            np.zeros((groups, groups), np.int64),
        )
        self._any_will_do, self._last_few = any_will_do, 1 if any_will_do else 2
        self._pairs = PairTable(candidates)
        self._by_slot, self._wrapped, self._rough = np.zeros(64 * words), 0, 0.0
        self._node_work, self._ending_work = 30 + 4 * words + 2 * len(candidates.on_hit), 20.0 * words**2
        self._search_work = 0
        self.tally: Tally | None = None
        self._mirrors: Mirrors | None = None
        if not any_will_do:
            self._begin(problem)

    @property
    def work_done(self) -> int:
        return self._search_work + self._pairs.work

    @property
    def work_left(self) -> float:
        """A forecast that takes the branches still untried to be like those already searched."""
        if self._pairs.too_large:
            return math.inf
        done, share = 0.0, 1.0
        untried = np.bitwise_count(self._stack.untried).sum(axis=1).tolist()
        for depth in range(self._depth):
            branches = self._stack.frames.item(depth, BRANCHES)
            share /= branches
            done += share * (branches - 1 - untried[depth])
        return self._search_work * (1 / (done + share) - 1)

    def advance(self, work: int) -> None:
        """Do about this much more work. Sets `tally` on finishing."""
        until = self.work_done + work
        while not self.tally and not self._pairs.too_large and self.work_done < until:
            room = 1 if self._any_will_do else min(int(work / self._ending_work) + 1, _MOST_ENDINGS)
            listed = self._search(work // self._node_work + 1, room)
            if listed and self._any_will_do:
                self.tally = Tally(1, self._by_slot)
            elif listed:
                self._count(listed)
            if self._depth == FINISHED and not self.tally and not self._pairs.too_large:
                self._finish()

    def _begin(self, problem: Problem) -> None:
        """A search that is small even with two last ships is done at once: tables of pairs would cost more.

        Any other starts again with three. One search may not mix the two, as equal ships would be miscounted.
        """
        listed = self._search(_SMALL_SEARCH, _MOST_ENDINGS)
        if self._depth == FINISHED:
            self._count(listed)
            self._finish()
            return
        self._stack, self._depth, self._last_few = new_stack(self._candidates, problem.ships), UNSTARTED, 3
        if problem.ships > 3 and self._candidates.ships[0] == 1:
            self._mirrors = mirrors(problem)
        if self._mirrors is not None:  # The first ship tries one of each set of mirror images.
            self._search(nodes=1, room=1)
            self._stack.untried[0] &= self._mirrors.firsts
            self._stack.frames[0, BRANCHES] = np.count_nonzero(self._mirrors.images)

    def _search(self, nodes: int, room: int) -> int:
        self._depth, visited, listed = search(
            self._candidates, self._stack, self._endings, self._depth, self._last_few, nodes, room
        )
        self._search_work += visited * self._node_work + _CALL_WORK
        return listed

    def _count(self, listed: int) -> None:
        endings, pairs = self._endings, self._pairs
        if self._last_few == 3 and not pairs.include(endings.paired):
            return
        if self._mirrors is not None:
            endings.rows[:listed, WAYS] *= self._mirrors.images[endings.rows[:listed, PLACED]]
        scratch = np.empty(pairs.rows, np.uint64), np.empty((3, 64), np.int64)
        closing = Closing(self._candidates.free, pairs.table, pairs.spans, self._by_slot, *scratch)
        wrapped, rough, rows_read = count_endings(closing, endings, listed)
        self._wrapped, self._rough = self._wrapped + wrapped, self._rough + rough
        work = 6 * rows_read + 60 * listed
        self._search_work += work
        self._ending_work = max(work / max(listed, 1), 60.0)

    def _finish(self) -> None:
        by_slot = self._by_slot if self._mirrors is None else self._by_slot[self._mirrors.slots].mean(axis=0)
        self.tally = Tally(self._wrapped % 2**64 if self._rough < 1.5 * 2**63 else self._rough, by_slot)
