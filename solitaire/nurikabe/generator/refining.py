"""Turn a random candidate into a puzzle of one grade.

A random candidate has many solutions. It is first changed where the direct techniques stall,
until they finish it, which proves it unique. Then it is changed anywhere, so long as it
stays fair, until the grade below leaves enough of the board open.
"""

from dataclasses import dataclass
from random import Random

from gameboard import Budget, Grid, Squares
from solitaire.generation import Generated, as_explained, checked
from solitaire.nurikabe.generator.candidate import Candidate
from solitaire.nurikabe.generator.nested import made_nested
from solitaire.nurikabe.logic import NurikabeLogic
from solitaire.nurikabe.solver import solve_by_sat, solve_within
from solitaire.nurikabe.techniques.fixed import (
    ALL_FIXED,
    FIXED_BASICS,
    FIXED_FEW_SHAPES,
    FIXED_ROOM,
    FixedLogic,
)
from solitaire.nurikabe.techniques.ladder import UP_TO_FEW_SHAPES
from solitaire.reasoning.logic import BASIC, DIRECT, NESTED
from solitaire.reasoning.refute import Refuter

_PENALTY = 6
_TEMPERATURE = 1.7
"""Both in squares left open."""
_PATIENCE_TO_MAKE_UNIQUE = 1_500
_PATIENCE_TO_MAKE_HARDER = 400
"""How many changes in a row may bring no gain, before the candidate is given up."""
_WORK_FOR_A_TRIAL = 10_000
_WORK_FOR_THE_CHECKS = 300_000
_SHARE_LEFT_OPEN = 0.25
"""By the grade below, so that a puzzle does not earn its grade in one corner."""
UNFAIR = -1
"""The hardness of a candidate that is monotonous, has several solutions, or is too hard for its grade."""


@dataclass(frozen=True)
class Refiner:
    """The clock can stop the work, but never steers it."""

    grid: Grid
    grade: int
    random: Random
    clock: Budget

    def attempt(self) -> Generated | None:
        """A checked puzzle with its true grade, which may be another, if one fresh candidate leads to it."""
        candidate = self._made_unique(Candidate.drawn(self.grid, self.random))
        if candidate and self.grade > BASIC:
            candidate = self._made_harder(candidate)
        if not candidate:
            return None
        puzzle, budget = candidate.puzzle, self._budget(_WORK_FOR_THE_CHECKS)
        solvers = [lambda: solve_within(puzzle, budget), lambda: solve_by_sat(puzzle, budget)]
        steering = NurikabeLogic(puzzle) if self.grade == NESTED else FixedLogic(puzzle)
        made = checked(steering, puzzle, candidate.solution, self.grade, solvers, budget)
        return made and as_explained(made, NurikabeLogic(puzzle), self._budget(_WORK_FOR_THE_CHECKS))

    def _made_unique(self, candidate: Candidate) -> Candidate | None:
        """Simulated annealing, on the squares left open plus a penalty for monotony."""
        grid, random = self.grid, self.random
        left = self._left_open(candidate)
        fault = least = left.bit_count() + _PENALTY * candidate.monotony
        patience = _PATIENCE_TO_MAKE_UNIQUE
        while fault and patience and not self.clock.out_of_time:
            frontier = left & grid.sides(grid.everything & ~left & ~candidate.clues)
            rival = candidate.changed(
                random.choice([frontier, frontier, left, left, 0]) or grid.everything, random
            )
            penalty, bearable = _PENALTY * rival.monotony, fault + _TEMPERATURE * random.expovariate(1)
            patience -= 1
            if penalty <= bearable and penalty + (still := self._left_open(rival)).bit_count() <= bearable:
                candidate, left, fault = rival, still, penalty + still.bit_count()
            if fault < least:
                least, patience = fault, _PATIENCE_TO_MAKE_UNIQUE
        return None if fault else candidate

    def _made_harder(self, candidate: Candidate) -> Candidate | None:
        enough = _SHARE_LEFT_OPEN * self.grid.rows * self.grid.columns
        if self.grade == NESTED:
            return made_nested(candidate, enough, self.random, self._budget)
        hardest, patience = max(0, self._hardness(candidate)), _PATIENCE_TO_MAKE_HARDER
        while hardest < enough and patience and not self.clock.out_of_time:
            rival = candidate.changed(self.grid.everything, self.random)
            rival_hardness = self._hardness(rival)
            patience = _PATIENCE_TO_MAKE_HARDER if rival_hardness > hardest else patience - 1
            if rival_hardness >= hardest:
                candidate, hardest = rival, rival_hardness
        return candidate if hardest else None

    def _hardness(self, candidate: Candidate) -> int:
        return hardness(candidate, self.grade, self._budget(_WORK_FOR_A_TRIAL))

    def _left_open(self, candidate: Candidate) -> Squares:
        """By techniques that prove it unique if they finish it. No date rests on those of the top grade."""
        puzzle, budget = candidate.puzzle, self._budget(_WORK_FOR_A_TRIAL)
        if self.grade == NESTED:
            return left_open(NurikabeLogic(puzzle), UP_TO_FEW_SHAPES, budget)
        return left_open(FixedLogic(puzzle), FIXED_BASICS if self.grade == BASIC else FIXED_ROOM, budget)

    def _budget(self, work: float) -> Budget:
        return Budget(self.clock.seconds_left, work)


def left_open(logic: FixedLogic, rungs: int, budget: Budget) -> Squares:
    """What the first `rungs` techniques do not decide."""
    start = logic.puzzle.start
    return (logic.settle(start, rungs, budget) or start).undecided


def hardness(candidate: Candidate, grade: int, budget: Budget) -> int:
    """How many squares the grade below leaves open, by the fixed techniques. For grades 2 and 3."""
    if candidate.monotony:
        return UNFAIR
    if grade > DIRECT:
        return _for_what_ifs(candidate, budget)
    if left_open(FixedLogic(puzzle := candidate.puzzle), FIXED_FEW_SHAPES, budget):
        return UNFAIR
    return left_open(FixedLogic(puzzle), FIXED_BASICS, budget).bit_count()


def _for_what_ifs(candidate: Candidate, budget: Budget) -> int:
    """To be fair, it must yield to what-ifs that use the basic techniques alone."""
    logic = FixedLogic(puzzle := candidate.puzzle)
    start = board = logic.settle(puzzle.start, ALL_FIXED, budget) or puzzle.start
    if solve_within(puzzle, budget, board).status != "unique":
        return UNFAIR
    refuter, near = Refuter(logic, budget, candidate.solution), 0
    while wrong := next(refuter.refuted(board, FIXED_BASICS, near), None):
        board, near = refuter.settled(board, wrong.opposite(), ALL_FIXED) or board, wrong.square
    return UNFAIR if budget.exhausted or board.undecided else start.undecided.bit_count()
