"""The rules as clauses. Nothing here knows a technique, so on a bare puzzle it is an independent check.

Each undecided square has a variable for being wall. Each island has one for owning each square that it
might take, with its size as a native cardinality constraint; a small island also has variables for
"owned, and joined to the clue in k steps". Whatever else connection demands is added lazily: a model
that breaks a rule earns a clause against that fault (`cuts.py`), and the search goes on.
"""

from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise

from pysat.solvers import Gluecard4

from gameboard import Board, Budget, Squares, singles
from solitaire.nurikabe import cuts
from solitaire.nurikabe.geometry import block_at, full_blocks, spread
from solitaire.nurikabe.puzzle import ANY_SIZE, Nurikabe

_TRUE = 1
_MOST_STEPS = 24
"""An island that lacks more squares than this is connected lazily."""
_MOST_VARIABLES = 250_000
"""Islands that would take the model past this have no variables of their own, and rely on cuts alone."""
_PROPAGATIONS_A_TURN = 100_000


class Prover:
    """Lists the solutions that agree with `marks`. `limits` may say, by clue, what an island must stay within."""

    def __init__(
        self, puzzle: Nurikabe, marks: Board, limits: Mapping[Squares, Squares] | None = None
    ) -> None:
        self.puzzle, self.marks, self.limits = puzzle, marks, limits or {}
        self.finished = False
        """Whether it has been proved that there are no more solutions."""
        self._variables = _TRUE
        self._wall = dict.fromkeys(singles(marks.filled), _TRUE) | dict.fromkeys(singles(marks.empty), -_TRUE)
        self._open = self._new_variables(marks.undecided)
        self._wall |= self._open
        self._owns: dict[Squares, dict[Squares, int]] = {}
        self._areas: dict[Squares, Squares] = {}

    def solutions(self, budget: Budget) -> Iterator[Board]:
        """Each solution once, until there are no more or the budget is exhausted."""
        grid = self.puzzle.grid
        with Gluecard4(bootstrap_with=[[_TRUE]]) as solver:
            self._solver = solver
            self._add_wall()
            self._add_islands(budget)
            solver.set_phases(list(self._open.values()))
            while not budget.exhausted:
                budget.spend()
                solver.prop_budget(_PROPAGATIONS_A_TURN)
                satisfied = solver.solve_limited(expect_interrupt=True)  # This way it leaves signals alone.
                if satisfied is False:
                    self.finished = True
                    return
                if satisfied:
                    model = solver.get_model()
                    wall = self.marks.filled | _chosen(self._open, model)
                    board = Board(grid, wall, grid.everything ^ wall)
                    if not self._cut(board, model, budget):
                        yield board
                        self._forbid(board.clearing(~self.marks.undecided))

    def _new_variables(self, squares: Squares) -> dict[Squares, int]:
        variables = {square: n for n, square in enumerate(singles(squares), self._variables + 1)}
        self._variables += len(variables)
        return variables

    def _forbid(self, marks: Board) -> None:
        wall, undecided = self._wall, self.marks.undecided
        clause = [-wall[square] for square in singles(marks.filled & undecided)]
        self._solver.add_clause(
            [-_TRUE, *clause, *(wall[square] for square in singles(marks.empty & undecided))]
        )

    def _add_wall(self) -> None:
        grid, marks = self.puzzle.grid, self.marks
        for corner in singles(full_blocks(grid, grid.everything & ~marks.empty)):
            self._forbid(Board(grid, filled=block_at(grid, corner)))
        for square, variable in self._open.items():
            self._solver.add_clause([variable, -variable])
            if marks.filled:
                self._forbid(Board(grid, square, grid.sides(square))) if not grid.sides(
                    square
                ) & marks.filled else None

    def _add_islands(self, budget: Budget) -> None:
        grid, marks = self.puzzle.grid, self.marks
        claimed, unowned = grid.flood(self.puzzle.start.empty, marks.empty), 0
        for clue, size in sorted(self.puzzle.sizes.items(), key=lambda item: item[1] % 10_000):
            if budget.out_of_time:
                return
            body = grid.flood(clue, marks.empty)
            others = claimed ^ body
            room = self.limits.get(clue, grid.everything) & ~(marks.filled | others | grid.sides(others))
            missing = grid.rows * grid.columns if size == ANY_SIZE else size - body.bit_count()
            layers = spread(grid, body, room, missing)
            if self._variables + layers[-1].bit_count() > _MOST_VARIABLES:
                unowned |= layers[-1]
                continue
            self._add_island(clue, body, layers[-1], None if size == ANY_SIZE else missing)
            if 1 < missing <= _MOST_STEPS and size != ANY_SIZE and self._variables < _MOST_VARIABLES:
                self._add_steps(self._owns[clue], layers + layers[-1:] * (missing + 1 - len(layers)))
        owners: dict[Squares, list[int]] = {
            square: [] for square in singles(grid.everything & ~marks.filled & ~claimed)
        }
        for owns in self._owns.values():
            for square, variable in owns.items():
                owners[square].append(variable)
        for square, variables in owners.items():
            if not square & unowned:
                self._solver.add_clause([self._wall[square], *variables])
            if len(variables) > 1:
                self._solver.add_atmost(variables, 1)

    def _add_island(self, clue: Squares, body: Squares, area: Squares, missing: int | None) -> None:
        """What it owns is land, it owns all the land beside that, and it has the right size."""
        grid, wall, add = self.puzzle.grid, self._wall, self._solver.add_clause
        owns = self._owns[clue] = self._new_variables(area ^ body)
        self._areas[clue] = area
        unwalled = ~(self.marks.filled | body)
        for square, variable in [(body, _TRUE), *owns.items()]:
            if square != body:
                add([-variable, -wall[square]])
            for beside in singles(grid.sides(square) & unwalled):
                add([-variable, wall[beside], owns.get(beside, -_TRUE)])
        if missing is not None:
            variables = list(owns.values())
            if not 0 <= missing <= len(variables):
                add([-_TRUE])
            elif variables:
                self._solver.add_atmost(variables, missing)
                self._solver.add_atmost([-variable for variable in variables], len(variables) - missing)

    def _add_steps(self, owns: dict[Squares, int], layers: list[Squares]) -> None:
        """A square is joined in k steps only if it is owned and a neighbour is joined in k - 1, or is the body."""
        grid, add = self.puzzle.grid, self._solver.add_clause
        body, exits = layers[0], layers[1] ^ layers[0]
        nearer = {square: owns[square] for square in singles(exits)}
        for steps, (inner, layer) in enumerate(pairwise(layers[1:]), 2):
            far = layer ^ layers[1]
            joined = (
                {s: owns[s] for s in singles(far)} if steps == len(layers) - 1 else self._new_variables(far)
            )
            for square, variable in joined.items():
                add([-variable, owns[square]])
                add([-variable, *(nearer[beside] for beside in singles(grid.sides(square) & inner & ~body))])
            nearer |= joined

    def _cut(self, board: Board, model: list[int], budget: Budget) -> bool:
        """Add a clause against each fault of a model. Whether it had any."""
        faulty = False
        for fault in cuts.faults(self.puzzle, self.marks, board):
            self._forbid(fault)
            faulty = True
            if budget.out_of_time:
                break
        if faulty:
            for clue, owns in self._owns.items():
                if (
                    owns
                    and (size := self.puzzle.sizes[clue]) > _MOST_STEPS
                    or self.puzzle.sizes[clue] == ANY_SIZE
                ):
                    grid, area = board.grid, self._areas[clue]
                    owned = _chosen(owns, model)
                    home = grid.flood(clue, board.empty)
                    for piece in grid.groups(owned & ~home):
                        for gate in (
                            cuts.separator(grid, piece, home & area, area),
                            cuts.separator(grid, home & area, piece, area),
                        ):
                            self._solver.add_clause(
                                [-owns[piece & -piece], *(owns[s] for s in singles(gate))]
                            )
        return faulty


def _chosen(variables: Mapping[Squares, int], model: list[int]) -> Squares:
    return sum(square for square, variable in variables.items() if model[variable - 1] > 0)
