"""Every layout of a problem, from the counter's search taken down to the last ship."""

import math

import numpy as np

from gameboard.arrays import Floats, Ints, Words, unpacked
from heatmap.odds.counter.search import PLACED, Backtracker
from heatmap.odds.problem import Problem, Tally

_LAYOUT_WORK = 60


class Lister:
    """A listing in progress, which gives up past `most` layouts. Twins are not told apart."""

    def __init__(self, problem: Problem, most: int) -> None:
        self._problem, self._most = problem, most
        self._found, self._count = [np.empty((0 if problem.ships else 1, problem.ships), np.int64)], 0
        self._search = Backtracker(problem, last_few=1) if problem.ships else None
        self.tally: Tally | None = None
        """Its total alone, with twins told apart as in every tally."""
        if self._search is None:
            self._finish()

    @property
    def work_done(self) -> int:
        return self._search.work + _LAYOUT_WORK * self._count if self._search else 0

    @property
    def work_left(self) -> float:
        if self._count > self._most:
            return math.inf
        return self.work_done * (1 / self._search.share_done - 1) if self._search else 0.0

    @property
    def layouts(self) -> Ints:
        """[layout, ship]: the slots of the ships not settled."""
        return np.concatenate(self._found)

    def advance(self, work: int) -> None:
        """Do about this much more work. Sets `tally` on finishing."""
        until, search = self.work_done + work, self._search
        while search and not self.tally and self.work_done < until and self._count <= self._most:
            listed = search.run(work // search.node_work + 1)
            self._add(search.endings.rows[:listed, PLACED:], search.endings.alive[:listed])
            if search.finished and self._count <= self._most:
                self._finish()

    def draw(self, count: int, random: np.random.Generator) -> Ints:
        """Layouts in proportion to their weights, from a finished list that has some."""
        weights = self._weights()
        return self.layouts[random.choice(len(weights), count, p=weights / weights.sum())]

    def _add(self, placed: Ints, alive: Words) -> None:
        candidates = self._problem.candidates
        ending, last = np.nonzero(unpacked(alive))
        layouts = placed[ending]
        layouts[:, -1] = last
        if self._problem.ships > 1:  # Free twins come in rising order, but for the last of them.
            previous = layouts[:, -2]
            free_twins = (candidates.group[previous] == candidates.group[last]) & (
                last >= 64 * candidates.free[0]
            )
            layouts = layouts[~free_twins | (previous < last)]
        self._found.append(layouts)
        self._count += len(layouts)

    def _weights(self) -> Floats:
        return self._problem.weigh(self.layouts)

    def _finish(self) -> None:
        orders = math.prod(map(math.factorial, self._problem.candidates.ships.tolist()))
        self.tally = Tally(float(self._weights().sum()) * orders, np.zeros(0))
