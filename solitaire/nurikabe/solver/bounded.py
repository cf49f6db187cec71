"""Run SAT within the time and the memory allowed: briefly in this process, and then in another."""

from collections.abc import Generator, Iterator
from contextlib import closing
from typing import Literal

from gameboard import Board, Budget, machine
from solitaire.nurikabe.solver.clauses import MOST_STEPS
from solitaire.nurikabe.solver.sat import SatProblem, SatSearch

_MOST_VARIABLES_HERE = 150_000
_MOST_SQUARES_HERE = 1_000
_MOST_PROPAGATIONS_HERE = 2_000_000
_MOST_ROUNDS_HERE = 2_000
"""A search within these limits takes little memory. Most end well within them, and spare us a process."""


class BoundedSearch:
    def __init__(self, problem: SatProblem) -> None:
        self._problem = problem
        self.end: Literal["finished", "out of memory", "killed"] | None = None
        """`finished` means that it is proved that there are no more solutions."""

    def solutions(self, budget: Budget, most: float) -> Iterator[Board]:
        """Each solution once, until there are no more, or `most` are found, or a limit is met."""
        try:
            with closing(self._rounds(budget)) as rounds:
                for solution in rounds:
                    budget.spend()
                    if solution:
                        most -= 1
                        yield solution
                    if budget.exhausted or most <= 0:
                        return
            self.end = "finished"
        except MemoryError:
            self.end = "out of memory"
        except ChildProcessError:
            self.end = "killed"

    def _rounds(self, budget: Budget) -> Generator[Board | None, None, None]:
        if machine.IN_BROWSER:
            from solitaire.nurikabe.solver.in_browser import rounds_in_browser

            yield from rounds_in_browser(self._problem, budget)
            return
        from pysat.solvers import Minicard

        found: list[Board] = []
        if self._is_small():
            with Minicard() as solver:  # Unlike Glucose, it stops as soon as it is told to.
                for number, solution in enumerate(SatSearch(self._problem, solver).rounds([], budget)):
                    yield solution
                    found += [solution] if solution else []
                    if (
                        number > _MOST_ROUNDS_HERE
                        or solver.accum_stats()["propagations"] > _MOST_PROPAGATIONS_HERE
                    ):
                        break
                else:
                    return
        from solitaire.nurikabe.solver.apart import rounds_apart

        yield from rounds_apart(self._problem, found, budget)

    def _is_small(self) -> bool:
        """An island has about a variable for each square that it might take, and each step to get there."""
        puzzle, marks, limits = self._problem
        squares, variables = marks.undecided.bit_count(), 0
        for clue, size in puzzle.sizes.items():
            area = (
                limits[clue].bit_count()
                if clue in limits
                else min(squares, 2 * size * size if size > 0 else squares)
            )
            variables += area * (size if 0 < size <= MOST_STEPS else 1)
        return squares <= _MOST_SQUARES_HERE and variables <= _MOST_VARIABLES_HERE
