"""Search for solutions with SAT. A model that breaks a rule earns a clause against that fault."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from gameboard import Board, Budget, Squares, machine, singles
from solitaire.nurikabe.geometry import first
from solitaire.nurikabe.puzzle import Nurikabe
from solitaire.nurikabe.solver import cuts
from solitaire.nurikabe.solver.clauses import Clauses, Variables

_PROPAGATIONS_AT_A_TIME = 100_000
_FREES_THE_GIL = not machine.IN_BROWSER
"""Without the GIL, a solver that is refused memory crashes as it raises `MemoryError`."""


class SatProblem(NamedTuple):
    """The solutions of a puzzle that agree with `marks`."""

    puzzle: Nurikabe
    marks: Board
    limits: Mapping[Squares, Squares]
    """By clue, for some islands: the squares that it must stay within."""

    def board(self, wall: Squares) -> Board:
        grid = self.puzzle.grid
        return Board(grid, wall, grid.everything ^ wall)


class SatSearch:
    """One problem, written into an empty `solver`."""

    def __init__(self, problem: SatProblem, solver: Any) -> None:
        self._problem, self._solver = problem, solver
        self._clauses = Clauses(solver, problem.puzzle, problem.marks)

    def rounds(self, known: Iterable[Board], budget: Budget) -> Iterator[Board | None]:
        """After each short run of the solver, a solution that is not `known`, or None. Call it only once.

        It ends when it has proved that there are no more. Stop asking once the budget is out of time.
        """
        problem, clauses = self._problem, self._clauses
        clauses.add_wall()
        clauses.add_islands(problem.limits, budget)
        for solution in known:
            clauses.forbid(solution)
        yield None
        while True:
            self._solver.prop_budget(_PROPAGATIONS_AT_A_TIME)
            satisfied = self._solver.solve_limited(expect_interrupt=_FREES_THE_GIL)
            if satisfied is False:
                return
            yield self._judged(self._solver.get_model(), budget) if satisfied else None

    def _judged(self, model: list[int], budget: Budget) -> Board | None:
        """The model's board, if it is a solution. Either way, the solver will not find it again."""
        puzzle, marks, _ = self._problem
        board = self._problem.board(marks.filled | _chosen(self._clauses.wall, model))
        if puzzle.is_solution(board):
            self._clauses.forbid(board)
            return board
        for fault in cuts.faults(puzzle, marks, board):
            if budget.out_of_time:
                return None
            self._clauses.forbid(fault)
        for body, owns in self._clauses.loose.items():
            self._tie_to_clue(board.grid.flood(body, board.empty), owns, _chosen(owns, model), budget)
        return None

    def _tie_to_clue(self, home: Squares, owns: Variables, owned: Squares, budget: Budget) -> None:
        """An island that owns a piece away from `home` must own a square of each barrier between the two."""
        grid, area = self._problem.puzzle.grid, sum(owns)
        for piece in grid.groups(owned & ~home):
            if budget.out_of_time:
                return
            for one, other in (piece, home), (home, piece):
                gate = singles(cuts.separator(grid, one, other, area))
                self._solver.add_clause([-owns[first(piece)], *(owns[square] for square in gate)])


def _chosen(variables: Variables, model: list[int]) -> Squares:
    return sum(square for square, variable in variables.items() if model[variable - 1] > 0)
