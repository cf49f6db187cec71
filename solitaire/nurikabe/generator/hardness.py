"""How hard a candidate of grade 2 or 3 is, by the fixed techniques, as a guide for making it harder."""

from gameboard import Budget, Squares
from solitaire.nurikabe.generator.candidate import Candidate
from solitaire.nurikabe.solver import solve_within
from solitaire.nurikabe.techniques.fixed import ALL_FIXED, FIXED_BASICS, FIXED_FEW_SHAPES, FixedLogic
from solitaire.reasoning.logic import DIRECT
from solitaire.reasoning.refute import Refuter

UNFAIR = -1
"""The hardness of a candidate that is monotonous, has several solutions, or is too hard for its grade."""


def left_open(logic: FixedLogic, rungs: int, budget: Budget) -> Squares:
    """What the first `rungs` techniques do not decide."""
    start = logic.puzzle.start
    return (logic.settle(start, rungs, budget) or start).undecided


def hardness(candidate: Candidate, grade: int, budget: Budget) -> int:
    """How many squares the grade below leaves open."""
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
