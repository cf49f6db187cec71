"""Exact counting by whichever engine suits the problem."""

import numpy as np

from heatmap.engines.allowance import LONGEST_SLICE, Allowance
from heatmap.engines.candidates import Tally
from heatmap.engines.counter import Counter
from heatmap.engines.problem import Problem


def count_exactly(problem: Problem, allowance: Allowance) -> Tally | float:
    """The tally, or else a forecast of all the work that it would take: infinite if memory would not do."""
    if not problem.ways or not problem.ships:
        return Tally(min(problem.ways, 1), np.zeros(len(problem.candidates.berth)))
    counter = Counter(problem.candidates, problem.ships)
    while True:
        counter.advance(LONGEST_SLICE // 10)
        if counter.tally:
            return counter.tally
        if allowance.exhausted or counter.work_left() > allowance.work_left:
            return counter.work_done + counter.work_left()
