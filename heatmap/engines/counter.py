"""The exact counter for a few ships: a search (`search`) that ends in closed forms (`last_ships`)."""

import math

import numpy as np

from heatmap.engines import bits
from heatmap.engines.bits import Words
from heatmap.engines.candidates import Tally
from heatmap.engines.last_ships import add_pairs, count_endings
from heatmap.engines.problem import Problem
from heatmap.engines.search import BRANCHES, FINISHED, PLACED, UNSTARTED, WAYS, Endings, new_stack, search
from heatmap.engines.symmetry import mirrors

_MOST_ENDINGS = 1024
_MOST_TABLE_BYTES = 100e6


def _aligned(words: int, rows: int) -> Words:
    """A table that starts on a cache line. Otherwise every vector load would straddle two."""
    room = np.empty(64 * words * rows + 8, np.uint64)
    return room[-room.ctypes.data % 64 // 8 :][: 64 * words * rows].reshape(words, rows, 64)


class Counter:
    """A count in progress. With `any_will_do`, it stops at the first layout."""

    def __init__(self, problem: Problem, any_will_do: bool = False) -> None:
        candidates = self._candidates = problem.candidates
        groups, words = candidates.of_group.shape
        self._any_will_do, self._depth = any_will_do, UNSTARTED
        self._stack = new_stack(candidates, problem.ships)
        self._endings = Endings(
            np.empty((_MOST_ENDINGS, PLACED + problem.ships), np.int64),
            np.empty((_MOST_ENDINGS, words), np.uint64),
            np.zeros((groups, groups), np.int64),
        )
        self._table = candidates.fits.reshape(words, 64, words).transpose(0, 2, 1).copy()
        self._rows, self._spans = words, np.zeros((groups + 1, groups + 1, 2), np.int64)
        self._weights, self._wrapped, self._rough = np.zeros(64 * words), 0, 0.0
        self._node_work = 30 + 4 * words + 2 * len(candidates.on_hit)
        self._ending_work = 20.0 * words * words
        self.work_done = 0
        self.tally: Tally | None = None
        lone_leader = problem.ships > 3 and candidates.ships[0] == 1 and not any_will_do
        self._mirrors = mirrors(problem) if lone_leader else None
        if self._mirrors is not None:
            self._keep_one_of_each_image()

    @property
    def work_left(self) -> float:
        """A forecast that takes the branches still untried to be like those already searched."""
        if self._table.nbytes > _MOST_TABLE_BYTES:
            return math.inf
        done, share = 0.0, 1.0
        untried = np.bitwise_count(self._stack.untried).sum(axis=1).tolist()
        for depth in range(self._depth):
            branches = self._stack.frames.item(depth, BRANCHES)
            share /= branches
            done += share * (branches - 1 - untried[depth])
        return self.work_done * (1 / (done + share) - 1)

    def advance(self, work: int) -> None:
        """Do about this much more work. Sets `tally` on finishing."""
        until = self.work_done + work
        while self.work_done < until and not self.tally and self._table.nbytes <= _MOST_TABLE_BYTES:
            room = min(int(work / self._ending_work) + 1, _MOST_ENDINGS)
            listed = self._search(work // self._node_work + 1, 1 if self._any_will_do else room)
            if listed and self._any_will_do:
                self.tally = Tally(1, self._weights)
            elif self._count(listed) and self._depth == FINISHED:
                self._finish()

    def _search(self, nodes: int, room: int) -> int:
        last_few = 1 if self._any_will_do else 3
        self._depth, visited, listed = search(
            self._candidates, self._stack, self._endings, self._depth, last_few, nodes, room
        )
        self.work_done += visited * self._node_work + 10_000
        return listed

    def _keep_one_of_each_image(self) -> None:
        """Try the first ship only in the first of each set of mirror images. It stands for them all."""
        assert self._mirrors is not None
        self._search(1, 1)
        firsts = self._mirrors.min(axis=0)
        self._images = np.bincount(firsts, minlength=len(firsts))
        self._stack.untried[0] &= bits.packed(self._images > 0)[:-1]
        self._stack.frames[0, BRANCHES] = np.bitwise_count(self._stack.untried[0]).sum()

    def _count(self, listed: int) -> bool:
        """Count the endings listed. Returns whether there was memory for that."""
        if not listed:
            return True
        for one, other in np.transpose(self._endings.paired.nonzero()).tolist():
            if not self._spans[one, other, 1] and not self._add_pairs(one, other):
                return False
        if self._mirrors is not None:
            self._endings.rows[:listed, WAYS] *= self._images[self._endings.rows[:listed, PLACED]]
        standing, counts = np.empty(self._rows, np.uint64), np.empty((3, 64), np.int64)
        wrapped, rough, rows_read = count_endings(
            self._candidates.free,
            self._endings,
            listed,
            self._table,
            self._spans,
            standing,
            counts,
            self._weights,
        )
        self._wrapped, self._rough = self._wrapped + wrapped, self._rough + rough
        work = 6 * rows_read + 60 * listed
        self._ending_work, self.work_done = work / listed, self.work_done + work
        return True

    def _add_pairs(self, one: int, other: int) -> bool:
        candidates, words, first = self._candidates, len(self._table), self._rows
        while self._table.nbytes <= _MOST_TABLE_BYTES:
            block = np.zeros((64, words), np.uint64)
            end = add_pairs(
                candidates.fits, candidates.usable, candidates.free, one, other, self._table, first, block
            )
            self.work_done += 200 * words * (end - first)
            if end <= self._table.shape[1]:
                self._spans[one, other], self._rows = (first, end), end
                return True
            larger = _aligned(words, 2 * end)
            larger[:, :first] = self._table[:, :first]
            self._table = larger
        return False

    def _finish(self) -> None:
        weights = self._weights if self._mirrors is None else self._weights[self._mirrors].mean(axis=0)
        self.tally = Tally(self._wrapped % 2**64 if self._rough < 1.5 * 2**63 else self._rough, weights)
