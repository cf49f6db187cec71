"""The rules as clauses. Nothing here knows a technique, so on a bare puzzle it is an independent check.

Each undecided square has a variable for being wall. Each island has one for owning each square that it
might take, and its size is a native cardinality constraint. Connection is the hard part:

- An island has variables for "joined to the clue in k steps", unless that would take too many.
- Every piece of wall but one points at a neighbour, and no two point at each other. So a piece that is
  cut off must hold a loop, and as there are no pools, loops are rare.

A model can therefore still break a rule. `sat.py` then adds a clause against that fault.
"""

from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import Any

from gameboard import Board, Budget, Squares, singles
from solitaire.nurikabe.geometry import block_at, full_blocks, spread
from solitaire.nurikabe.puzzle import ANY_SIZE, Nurikabe

MOST_STEPS = 60
"""An island that lacks more squares than this gets no step variables."""
_MOST_VARIABLES = 200_000
"""Once there are this many, the other islands get none of their own."""
_TRUE = 1

Variables = dict[Squares, int]


class Clauses:
    """Writes the rules into `solver`, for the solutions that agree with `marks`."""

    def __init__(self, solver: Any, puzzle: Nurikabe, marks: Board) -> None:
        self._solver, self._add = solver, solver.add_clause
        self._puzzle, self._grid, self._marks = puzzle, puzzle.grid, marks
        self._last_variable = _TRUE
        self._add([_TRUE])
        self.wall = self._new_variables(singles(marks.undecided))
        """For each undecided square."""
        self.loose: dict[Squares, Variables] = {}
        """By body: the squares owned by each island that nothing yet holds together."""

    def forbid(self, marks: Board) -> None:
        """No solution has all of these marks, none of which contradicts a known one."""
        wall, undecided = self.wall, self._marks.undecided
        walls = [-wall[square] for square in singles(marks.filled & undecided)]
        self._add([-_TRUE, *walls, *(wall[square] for square in singles(marks.empty & undecided))])

    def add_wall(self) -> None:
        grid = self._grid
        for corner in singles(full_blocks(grid, grid.everything & ~self._marks.empty)):
            self.forbid(Board(grid, filled=block_at(grid, corner)))
        *pieces, root = sorted(grid.groups(self._marks.filled), key=int.bit_count) or [0]
        self._add_pointers(self.wall | dict.fromkeys(pieces, _TRUE), root)

    def add_islands(self, limits: Mapping[Squares, Squares], budget: Budget) -> None:
        """`limits` may say, by clue, what an island must stay within. Stops short if time runs out."""
        grid, marks = self._grid, self._marks
        claimed = grid.flood(self._puzzle.start.empty, marks.empty)
        owners: dict[Squares, list[int]] = {
            square: [] for square in singles(~marks.filled & ~claimed & grid.everything)
        }
        unmodelled = 0
        for clue, size in sorted(self._puzzle.sizes.items(), key=lambda item: (item[1] == ANY_SIZE, item[1])):
            if budget.out_of_time:
                return
            body = grid.flood(clue, marks.empty)
            others = claimed ^ body
            room = limits.get(clue, grid.everything) & ~(marks.filled | others | grid.sides(others))
            missing = None if size == ANY_SIZE else size - body.bit_count()
            layers = spread(grid, body, room, room.bit_count() if missing is None else missing)
            if self._last_variable > _MOST_VARIABLES:
                unmodelled |= layers[-1]
                continue
            for square, variable in self._add_island(layers, missing).items():
                owners[square].append(variable)
        for square, variables in owners.items():
            if not square & unmodelled:
                self._add([self._is_wall(square), *variables])
            if len(variables) > 1:
                self._solver.add_atmost(variables, 1)

    def _new_variables(self, keys: Iterable[Squares]) -> Variables:
        variables = {key: number for number, key in enumerate(keys, self._last_variable + 1)}
        self._last_variable += len(variables)
        return variables

    def _is_wall(self, square: Squares) -> int:
        return self.wall.get(square) or (_TRUE if square & self._marks.filled else -_TRUE)

    def _add_pointers(self, nodes: Variables, root: Squares) -> None:
        """Each node that is wall, and is not beside the root, points at a neighbour that is wall."""
        grid, add = self._grid, self._add
        node_at = {square: node for node in nodes for square in singles(node)}
        is_root = {} if root else self._first_wall()
        pointers: dict[Squares, Variables] = {}
        for node, is_wall in nodes.items():
            if (rim := grid.sides(node) & ~node & ~self._marks.empty) & root:
                continue
            pointers[node] = self._new_variables(dict.fromkeys(node_at[square] for square in singles(rim)))
            add([-is_wall, is_root.get(node, -_TRUE), *pointers[node].values()])
            for neighbour, pointer in pointers[node].items():
                add([-pointer, is_wall])
                add([-pointer, nodes[neighbour]])
                if back := pointers.get(neighbour, {}).get(node):
                    add([-pointer, -back])

    def _first_wall(self) -> Variables:
        """For each square, a variable that can be true only if no earlier square is wall."""
        none_before = self._new_variables(self.wall)
        for earlier, later in pairwise(self.wall):
            self._add([-none_before[later], none_before[earlier]])
            self._add([-none_before[later], -self.wall[earlier]])
        return none_before

    def _add_island(self, layers: list[Squares], missing: int | None) -> Variables:
        """What it owns is land, and it owns all the land beside that. Returns what it may own."""
        grid, add, body = self._grid, self._add, layers[0]
        owns = self._new_variables(singles(layers[-1] ^ body))
        unwalled = ~(self._marks.filled | body)
        for square, variable in [(body, _TRUE), *owns.items()]:
            add([-variable, -self._is_wall(square)])
            for beside in singles(grid.sides(square) & unwalled):
                add([-variable, self._is_wall(beside), owns.get(beside, -_TRUE)])
        if missing is not None:
            self._add_exactly(missing, list(owns.values()))
        if missing is None or missing > MOST_STEPS:
            self.loose[body] = owns
            if missing is None:  # Its likeliest way to be in one piece is to take all that it can.
                self._solver.set_phases(list(owns.values()))
        elif missing > 1 and owns:
            self._add_steps(owns, layers + layers[-1:] * (missing + 1 - len(layers)))
        return owns

    def _add_exactly(self, count: int, variables: list[int]) -> None:
        if not 0 <= count <= len(variables):
            self._add([-_TRUE])
        elif variables:
            self._solver.add_atmost(variables, count)
            self._solver.add_atmost([-variable for variable in variables], len(variables) - count)

    def _add_steps(self, owns: Variables, layers: list[Squares]) -> None:
        """A square is joined in k steps only if it is owned and a neighbour is joined in k - 1."""
        grid, add, body, near = self._grid, self._add, layers[0], layers[1]
        neighbours = {square: list(singles(grid.sides(square) & layers[-1])) for square in owns}
        joined = {square: owns[square] for square in singles(near ^ body)}
        for steps, layer in enumerate(layers[2:], 2):
            far = singles(layer ^ near)
            further = (
                {square: owns[square] for square in far}
                if steps == len(layers) - 1
                else self._new_variables(far)
            )
            for square, variable in further.items():
                add([-variable, owns[square]])
                add([-variable, *(joined[beside] for beside in neighbours[square] if beside in joined)])
            joined |= further
