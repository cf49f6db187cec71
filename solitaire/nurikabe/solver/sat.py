"""Search for solutions with SAT. A model that breaks a rule earns a clause against that fault."""

from collections.abc import Iterator, Mapping
from concurrent.futures import Future, wait
from threading import Thread
from typing import Any

from pysat.solvers import Gluecard3, Minicard

from gameboard import Board, Budget, Squares, singles
from solitaire.nurikabe.geometry import first
from solitaire.nurikabe.puzzle import Nurikabe
from solitaire.nurikabe.solver import cuts
from solitaire.nurikabe.solver.clauses import MOST_STEPS, Clauses, Variables

_PROPAGATIONS_AT_A_TIME = 200_000
_GLANCE = 0.2
"""The seconds between looks at the clock, which is also when Ctrl-C gets through."""


class SatSearch:
    """Lists the solutions that agree with `marks`. `limits` may say, by clue, where an island must stay."""

    def __init__(
        self, puzzle: Nurikabe, marks: Board, limits: Mapping[Squares, Squares] | None = None
    ) -> None:
        self._puzzle, self._marks, self._limits = puzzle, marks, limits or {}
        # Glucose is the stronger, but with a huge island it can overrun its limit by minutes.
        self._solver = Minicard() if max(puzzle.sizes.values(), default=0) > MOST_STEPS else Gluecard3()
        self._clauses = Clauses(self._solver, puzzle, marks)
        self.finished = False
        """Whether it has been proved that there are no more solutions."""

    def solutions(self, budget: Budget) -> Iterator[Board]:
        """Each solution once, until there are no more or the budget is exhausted. Call it only once."""
        grid, clauses = self._puzzle.grid, self._clauses
        clauses.add_wall()
        clauses.add_islands(self._limits, budget)
        while not (self.finished or budget.exhausted):
            budget.spend()
            satisfied = solve_briefly(self._solver, _PROPAGATIONS_AT_A_TIME, budget)
            self.finished = satisfied is False
            if satisfied:
                model = self._solver.get_model()
                wall = self._marks.filled | _chosen(clauses.wall, model)
                board = Board(grid, wall, grid.everything ^ wall)
                if self._puzzle.is_solution(board):
                    yield board
                    clauses.forbid(board)
                else:
                    self._cut(board, model, budget)

    def _cut(self, board: Board, model: list[int], budget: Budget) -> None:
        for fault in cuts.faults(self._puzzle, self._marks, board):
            if budget.out_of_time:
                return
            self._clauses.forbid(fault)
        for body, owns in self._clauses.loose.items():
            self._tie_to_clue(board.grid.flood(body, board.empty), owns, _chosen(owns, model), budget)

    def _tie_to_clue(self, home: Squares, owns: Variables, owned: Squares, budget: Budget) -> None:
        """An island that owns a piece away from `home` must own a square of each barrier between the two."""
        grid, area = self._puzzle.grid, sum(owns)
        for piece in grid.groups(owned & ~home):
            if budget.out_of_time:
                return
            for one, other in (piece, home), (home, piece):
                gate = singles(cuts.separator(grid, one, other, area))
                self._solver.add_clause([-owns[first(piece)], *(owns[square] for square in gate)])


def _chosen(variables: Variables, model: list[int]) -> Squares:
    return sum(square for square, variable in variables.items() if model[variable - 1] > 0)


def solve_briefly(solver: Any, propagations: int, budget: Budget) -> bool | None:
    """Whether the solver's clauses can be satisfied. None if the propagations or the time ran out.

    Glucose checks its limit only when it restarts, which can be seconds late. So it runs in
    a thread, and left to end by itself if time runs out. The solver may then still be busy: drop it,
    and do not call `delete` or anything else on it.
    """
    outcome: Future[bool | None] = Future()

    def search() -> None:
        try:
            outcome.set_result(solver.solve_limited(expect_interrupt=True))  # This way it frees the GIL.
        except Exception as error:
            outcome.set_exception(error)

    solver.prop_budget(propagations)
    Thread(target=search, daemon=True).start()
    while not wait([outcome], min(_GLANCE, budget.seconds_left)).done:
        if budget.out_of_time:
            return None
    return outcome.result()
