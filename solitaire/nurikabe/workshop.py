"""Turn a random draft into a puzzle of one grade.

A random draft has many solutions. It is first *tightened*: changed where the direct techniques stall,
until they finish it, which proves it unique. Then it is *hardened*: changed anywhere, so long as it
stays fair, until the grade below leaves enough of the board open.
"""

from dataclasses import dataclass
from random import Random

from gameboard import Board, Budget, Grid, Squares
from solitaire.generation import Generated, checked
from solitaire.nurikabe.draft import Draft
from solitaire.nurikabe.logic import NurikabeLogic
from solitaire.nurikabe.rungs import EVERY_RUNG, UP_TO_BASIC, UP_TO_FEW_SHAPES, UP_TO_ROOM
from solitaire.nurikabe.solver import solve_by_sat, solve_within
from solitaire.reasoning.logic import BASIC, DIRECT, NESTED, WHAT_IF

_FINE = 6
_TEMPERATURE = 1.7
"""Both in squares left open."""
_PATIENCE_TO_TIGHTEN = 1_500
_PATIENCE_TO_HARDEN = 400
"""How many changes in a row may bring no gain, before the draft is given up."""
_WORK_FOR_A_TRIAL = 10_000
_WORK_FOR_THE_CHECKS = 60_000
_SHARE_LEFT_OPEN = 0.25
"""By the grade below, so that a puzzle does not earn its grade in one corner."""


@dataclass(frozen=True)
class Workshop:
    """The clock can stop the work, but never steers it."""

    grid: Grid
    grade: int
    random: Random
    clock: Budget

    def attempt(self) -> Generated | None:
        """A puzzle that passed the three checks, if one fresh draft leads to it."""
        draft = self._tightened(Draft.drawn(self.grid, self.random))
        if draft and self.grade > BASIC:
            draft = self._hardened(draft)
        if not draft:
            return None
        puzzle, budget = draft.puzzle, self._budget(_WORK_FOR_THE_CHECKS)
        solvers = [lambda: solve_within(puzzle, budget), lambda: solve_by_sat(puzzle, budget)]
        return checked(puzzle, draft.solution, self.grade, solvers, budget)

    def _tightened(self, draft: Draft) -> Draft | None:
        """Simulated annealing, on the squares left open plus a fine for monotony."""
        grid, random = self.grid, self.random
        rungs = UP_TO_BASIC if self.grade == BASIC else UP_TO_ROOM
        left = self._left_open(draft, rungs)
        fault = least = left.bit_count() + _FINE * draft.monotony
        patience = _PATIENCE_TO_TIGHTEN
        while fault and patience and not self.clock.out_of_time:
            frontier = left & grid.sides(grid.everything & ~left & ~draft.clues)
            rival = draft.changed(
                random.choice([frontier, frontier, left, left, 0]) or grid.everything, random
            )
            fine, bearable = _FINE * rival.monotony, fault + _TEMPERATURE * random.expovariate(1)
            patience -= 1
            if fine <= bearable and fine + (still := self._left_open(rival, rungs)).bit_count() <= bearable:
                draft, left, fault = rival, still, fine + still.bit_count()
            if fault < least:
                least, patience = fault, _PATIENCE_TO_TIGHTEN
        return None if fault else draft

    def _hardened(self, draft: Draft) -> Draft | None:
        enough = _SHARE_LEFT_OPEN * self.grid.rows * self.grid.columns
        hardness, patience = self._hardness(draft) or (0,), _PATIENCE_TO_HARDEN
        while hardness[0] < enough and patience and not self.clock.out_of_time:
            rival = draft.changed(self.grid.everything, self.random)
            rival_hardness = self._hardness(rival)
            patience = _PATIENCE_TO_HARDEN if rival_hardness > hardness else patience - 1
            if rival_hardness >= hardness:
                draft, hardness = rival, rival_hardness
        return draft if hardness[0] else None

    def _hardness(self, draft: Draft) -> tuple[int, ...]:
        """How many squares the grade below leaves open, then ever weaker methods. Empty if it is unfair."""
        if draft.monotony:
            return ()
        if self.grade == DIRECT:
            unfair = self._left_open(draft, UP_TO_FEW_SHAPES)
            return () if unfair else (self._left_open(draft, UP_TO_BASIC).bit_count(),)
        logic, budget = draft.puzzle.logic(), self._budget(_WORK_FOR_A_TRIAL)
        boards = [logic.settle(logic.puzzle.start, EVERY_RUNG, budget) or logic.puzzle.start]
        if solve_within(logic.puzzle, budget, boards[0]).status != "unique":
            return ()
        for rungs in logic.chain_reaches if self.grade == NESTED else [UP_TO_BASIC]:
            boards.append(_after_what_ifs(logic, boards[-1], draft.solution, rungs, budget))
        if budget.exhausted or (self.grade == WHAT_IF and boards.pop().undecided):
            return ()
        return tuple(board.undecided.bit_count() for board in reversed(boards))

    def _left_open(self, draft: Draft, rungs: int) -> Squares:
        puzzle = draft.puzzle
        end = puzzle.logic().settle(puzzle.start, rungs, self._budget(_WORK_FOR_A_TRIAL))
        return (end or puzzle.start).undecided

    def _budget(self, work: int) -> Budget:
        return Budget(self.clock.seconds_left, work)


def _after_what_ifs(logic: NurikabeLogic, board: Board, solution: Board, rungs: int, budget: Budget) -> Board:
    """Where the direct techniques stall, with the help of what-ifs that use the first `rungs` of them."""
    search, near = logic.search(budget, solution), 0
    while wrong := next(search.refuted(board, rungs, near), None):
        board = logic.settle(wrong.opposite().applied(board), EVERY_RUNG, budget) or board
        near = wrong.square
    return board
