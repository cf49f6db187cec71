"""Search for solutions with SAT. A model that breaks a rule earns a clause against that fault."""

from collections.abc import Iterator, Mapping

from pysat.solvers import Gluecard3, Minicard

from gameboard import Board, Budget, Squares, singles
from solitaire.nurikabe import cuts
from solitaire.nurikabe.clauses import MOST_STEPS, Clauses, Variables
from solitaire.nurikabe.geometry import first
from solitaire.nurikabe.puzzle import Nurikabe
from solitaire.nurikabe.turns import take_turn

_PROPAGATIONS_A_TURN = 200_000


class Prover:
    """Lists the solutions that agree with `marks`. `limits` may say, by clue, where an island must stay."""

    def __init__(
        self, puzzle: Nurikabe, marks: Board, limits: Mapping[Squares, Squares] | None = None
    ) -> None:
        self._puzzle, self._marks, self._limits = puzzle, marks, limits or {}
        # Glucose is the stronger, but with a huge island it can overstay its turn by minutes.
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
            satisfied = take_turn(self._solver, _PROPAGATIONS_A_TURN, budget)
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
