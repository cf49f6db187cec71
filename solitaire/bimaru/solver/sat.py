"""The second solver: the rules as clauses. It shares no reasoning with the search or the techniques.

There is a variable for each square and each placement. A placement in use fills its squares and empties those
beyond its ends; a filled square lies in some placement in use; and no two filled squares meet at a corner.
The totals and the fleet are Minicard's native cardinality constraints. Minicard also stops as soon as
its share of work is spent, where the Gluecard solvers run on to their next restart, which can take a minute.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from types import TracebackType
from typing import Self

from gameboard import Board, Cell, Placement, placements
from solitaire.bimaru.puzzle import Bimaru, signs_of

_PLACEMENTS_A_TURN = 2_500


class Prover:
    """A proof in progress, to be used in a `with`. Call `run` until it is `done` or has two `solutions`."""

    def __init__(self, puzzle: Bimaru, marks: Board) -> None:
        from pysat.solvers import Minicard  # It is slow to load in a browser, and most puzzles need none.

        self.solutions: list[Board] = []
        self.done = False
        self._puzzle, self._solver = puzzle, Minicard()
        self._squares = {cell: number for number, cell in enumerate(puzzle.grid.cells(), 1)}
        marks = puzzle.start.adding(marks.filled, marks.empty)
        self._add_squares(marks)
        self._building = self._add_fleet(marks)

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self._solver.delete()

    def run(self, propagations: int) -> None:
        """Look for one more solution, for about this much work. A large model takes a few calls to build."""
        if next(self._building, False) or self.done:
            return
        self._solver.prop_budget(propagations)
        satisfied = self._solver.solve_limited(expect_interrupt=True)  # This way it leaves signals alone.
        self.done = satisfied is False
        if satisfied:
            grid, model = self._puzzle.grid, self._solver.get_model()
            cells = [cell for cell, number in self._squares.items() if model[number - 1] > 0]
            ships = grid.squares(cells)
            self.solutions.append(Board(grid, ships, grid.everything & ~ships))
            self._solver.add_clause([-self._squares[cell] for cell in cells])

    def _add_squares(self, marks: Board) -> None:
        grid, add = self._puzzle.grid, self._solver.add_clause
        for (row, column), number in self._squares.items():
            for below in (Cell(row + 1, column - 1), Cell(row + 1, column + 1)):
                if below in self._squares:
                    add([-number, -self._squares[below]])
        for sign, squares in ((1, marks.filled), (-1, marks.empty)):
            for cell in grid.cells(squares):
                add([sign * self._squares[cell]])
        for line, total in self._puzzle.totals.items():
            self._add_exactly(total, [self._squares[cell] for cell in grid.cells(line.squares)])

    def _add_fleet(self, marks: Board) -> Iterator[bool]:
        """It pauses now and then, so that the caller can look at the clock."""
        add, variable = self._solver.add_clause, len(self._squares)
        covers = {number: [-number] for number in self._squares.values()}
        for length, ships in Counter(self._puzzle.fleet).items():
            usable = []
            for placement in placements(self._puzzle.grid, length):
                if placement.squares & marks.empty or not self._suits_clues(placement):
                    continue
                usable.append(variable := variable + 1)
                if not variable % _PLACEMENTS_A_TURN:
                    yield True
                for cell in placement.cells:
                    add([-variable, self._squares[cell]])
                    covers[self._squares[cell]].append(variable)
                for cell in _beyond(placement):
                    if cell in self._squares:
                        add([-variable, -self._squares[cell]])
            self._add_exactly(ships, usable)
        self._solver.append_formula(covers.values())

    def _suits_clues(self, placement: Placement) -> bool:
        """Whether the placement is within its line's total, and shows the givens it covers as printed."""
        puzzle, (row, column) = self._puzzle, placement.start
        total = puzzle.rows[row] if placement.across else puzzle.columns[column]
        if total is not None and total < placement.length:
            return False
        return not placement.squares & puzzle.start.filled or all(
            puzzle.givens[cell.row][cell.column] in ("?", "#", sign)
            for cell, sign in zip(placement.cells, signs_of(placement), strict=True)
        )

    def _add_exactly(self, count: int, variables: Sequence[int]) -> None:
        if count > len(variables):
            self.done = True
        elif variables:
            self._solver.add_atmost(variables, count)
            self._solver.add_atmost([-variable for variable in variables], len(variables) - count)


def _beyond(placement: Placement) -> list[Cell]:
    """The squares just past a placement's ends, on the board or off it. A single has four."""
    row, column = placement.start
    across = [Cell(row, column - 1), Cell(row, column + placement.length)]
    down = [Cell(row - 1, column), Cell(row + placement.length, column)]
    return across + down if placement.length == 1 else across if placement.across else down
