"""A SAT search in a browser, which has no second process to watch and end. It watches its own memory."""

import ctypes
from collections.abc import Iterator

from pysat.solvers import Minicard

from gameboard import Board, Budget, machine
from solitaire.nurikabe.solver.sat import SatProblem, SatSearch

_BYTES_AT_REST = 60e6
"""What Python and its modules take."""

_heap_end = ctypes.CDLL(None).sbrk
"""Asked for 0 more bytes, it tells how much memory the process has ever needed."""


class _Watched(Budget):
    """A search looks at the time at each step, even while it writes its clauses. So that is where to look."""

    def __init__(self, budget: Budget) -> None:
        super().__init__()
        self._budget = budget
        self._most_bytes = max(_heap_end(0), _BYTES_AT_REST + machine.search_bytes)

    def check_memory(self) -> None:
        if _heap_end(0) > self._most_bytes:
            raise MemoryError

    @property
    def out_of_time(self) -> bool:
        self.check_memory()
        return self._budget.out_of_time


def rounds_in_browser(problem: SatProblem, budget: Budget) -> Iterator[Board | None]:
    """Like `SatSearch.rounds`. Raises `MemoryError` once the search has grown too large."""
    watched = _Watched(budget)
    with Minicard() as solver:
        for solution in SatSearch(problem, solver).rounds([], watched):
            yield solution
            watched.check_memory()
