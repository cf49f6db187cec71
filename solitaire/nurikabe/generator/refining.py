"""Turn a random candidate into a puzzle of one grade.

A random candidate has many solutions. It is first changed where the direct techniques stall,
until they finish it, which proves it unique. Then it is changed anywhere, so long as it
stays fair, until the grade below leaves enough of the board open.
"""

from dataclasses import dataclass
from random import Random

from gameboard import Board, Budget, Grid, Squares
from solitaire.generation import Generated, checked
from solitaire.nurikabe.generator.candidate import Candidate
from solitaire.nurikabe.solver import solve_by_sat, solve_within
from solitaire.nurikabe.techniques.ladder import EVERY_TECHNIQUE, UP_TO_BASIC, UP_TO_FEW_SHAPES, UP_TO_ROOM
from solitaire.nurikabe.techniques.logic import NurikabeLogic
from solitaire.reasoning.logic import BASIC, DIRECT, NESTED, WHAT_IF
from solitaire.reasoning.refute import Refuter

_PENALTY = 6
_TEMPERATURE = 1.7
"""Both in squares left open."""
_PATIENCE_TO_MAKE_UNIQUE = 1_500
_PATIENCE_TO_MAKE_HARDER = 400
"""How many changes in a row may bring no gain, before the candidate is given up."""
_WORK_FOR_A_TRIAL = 10_000
_WORK_FOR_THE_CHECKS = 60_000
_SHARE_LEFT_OPEN = 0.25
"""By the grade below, so that a puzzle does not earn its grade in one corner."""


@dataclass(frozen=True)
class Refiner:
    """The clock can stop the work, but never steers it."""

    grid: Grid
    grade: int
    random: Random
    clock: Budget

    def attempt(self) -> Generated | None:
        """A puzzle that passed the three checks, if one fresh candidate leads to it."""
        candidate = self._made_unique(Candidate.drawn(self.grid, self.random))
        if candidate and self.grade > BASIC:
            candidate = self._made_harder(candidate)
        if not candidate:
            return None
        puzzle, budget = candidate.puzzle, self._budget(_WORK_FOR_THE_CHECKS)
        solvers = [lambda: solve_within(puzzle, budget), lambda: solve_by_sat(puzzle, budget)]
        return checked(NurikabeLogic(puzzle), puzzle, candidate.solution, self.grade, solvers, budget)

    def _made_unique(self, candidate: Candidate) -> Candidate | None:
        """Simulated annealing, on the squares left open plus a penalty for monotony."""
        grid, random = self.grid, self.random
        rungs = UP_TO_BASIC if self.grade == BASIC else UP_TO_ROOM
        left = self._left_open(candidate, rungs)
        fault = least = left.bit_count() + _PENALTY * candidate.monotony
        patience = _PATIENCE_TO_MAKE_UNIQUE
        while fault and patience and not self.clock.out_of_time:
            frontier = left & grid.sides(grid.everything & ~left & ~candidate.clues)
            rival = candidate.changed(
                random.choice([frontier, frontier, left, left, 0]) or grid.everything, random
            )
            penalty, bearable = _PENALTY * rival.monotony, fault + _TEMPERATURE * random.expovariate(1)
            patience -= 1
            if (
                penalty <= bearable
                and penalty + (still := self._left_open(rival, rungs)).bit_count() <= bearable
            ):
                candidate, left, fault = rival, still, penalty + still.bit_count()
            if fault < least:
                least, patience = fault, _PATIENCE_TO_MAKE_UNIQUE
        return None if fault else candidate

    def _made_harder(self, candidate: Candidate) -> Candidate | None:
        enough = _SHARE_LEFT_OPEN * self.grid.rows * self.grid.columns
        hardness, patience = self._hardness(candidate) or (0,), _PATIENCE_TO_MAKE_HARDER
        while hardness[0] < enough and patience and not self.clock.out_of_time:
            rival = candidate.changed(self.grid.everything, self.random)
            rival_hardness = self._hardness(rival)
            patience = _PATIENCE_TO_MAKE_HARDER if rival_hardness > hardness else patience - 1
            if rival_hardness >= hardness:
                candidate, hardness = rival, rival_hardness
        return candidate if hardness[0] else None

    def _hardness(self, candidate: Candidate) -> tuple[int, ...]:
        """How many squares the grade below leaves open, then ever weaker methods. Empty if it is unfair."""
        if candidate.monotony:
            return ()
        if self.grade == DIRECT:
            unfair = self._left_open(candidate, UP_TO_FEW_SHAPES)
            return () if unfair else (self._left_open(candidate, UP_TO_BASIC).bit_count(),)
        logic, budget = NurikabeLogic(candidate.puzzle), self._budget(_WORK_FOR_A_TRIAL)
        boards = [logic.settle(logic.puzzle.start, EVERY_TECHNIQUE, budget) or logic.puzzle.start]
        if solve_within(logic.puzzle, budget, boards[0]).status != "unique":
            return ()
        for rungs in logic.chain_reaches if self.grade == NESTED else [UP_TO_BASIC]:
            boards.append(_after_what_ifs(logic, boards[-1], candidate.solution, rungs, budget))
        if budget.exhausted or (self.grade == WHAT_IF and boards.pop().undecided):
            return ()
        return tuple(board.undecided.bit_count() for board in reversed(boards))

    def _left_open(self, candidate: Candidate, rungs: int) -> Squares:
        puzzle = candidate.puzzle
        end = NurikabeLogic(puzzle).settle(puzzle.start, rungs, self._budget(_WORK_FOR_A_TRIAL))
        return (end or puzzle.start).undecided

    def _budget(self, work: int) -> Budget:
        return Budget(self.clock.seconds_left, work)


def _after_what_ifs(logic: NurikabeLogic, board: Board, solution: Board, rungs: int, budget: Budget) -> Board:
    """Where the direct techniques stall, with the help of what-ifs that use the first `rungs` of them."""
    refuter, near = Refuter(logic, budget, solution), 0
    while wrong := next(refuter.refuted(board, rungs, near), None):
        board = logic.settle(wrong.opposite().applied(board), EVERY_TECHNIQUE, budget) or board
        near = wrong.square
    return board
