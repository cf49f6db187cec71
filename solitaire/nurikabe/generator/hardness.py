"""How hard a candidate is, as a guide for making it harder.

A hardness says how many squares the grade below leaves open, and then ever weaker methods, so that a change
which is no gain yet may still count as a step towards one. It is empty for a candidate that is unfair:
one with several solutions, or too hard for its grade.
"""

from gameboard import Board, Budget, Squares
from solitaire.nurikabe.generator.candidate import Candidate
from solitaire.nurikabe.logic import NurikabeLogic
from solitaire.nurikabe.solver import solve_within
from solitaire.nurikabe.techniques.fixed import ALL_FIXED, FIXED_BASICS, FIXED_FEW_SHAPES, FixedLogic
from solitaire.nurikabe.techniques.ladder import UP_TO_FEW_SHAPES, UP_TO_ROOM
from solitaire.reasoning.logic import DIRECT, NESTED, WHAT_IF
from solitaire.reasoning.refute import Refuter

Hardness = tuple[int, ...]


def left_open(candidate: Candidate, rungs: int, budget: Budget) -> Squares:
    """What the first `rungs` of the fixed techniques do not decide."""
    puzzle = candidate.puzzle
    return (FixedLogic(puzzle).settle(puzzle.start, rungs, budget) or puzzle.start).undecided


def hardness(candidate: Candidate, grade: int, budget: Budget) -> Hardness:
    if candidate.monotony:
        return ()
    return {DIRECT: _for_direct, WHAT_IF: _for_what_ifs, NESTED: _for_nested}[grade](candidate, budget)


def _for_direct(candidate: Candidate, budget: Budget) -> Hardness:
    if left_open(candidate, FIXED_FEW_SHAPES, budget):
        return ()
    return (left_open(candidate, FIXED_BASICS, budget).bit_count(),)


def _for_what_ifs(candidate: Candidate, budget: Budget) -> Hardness:
    """To be fair, it must yield to what-ifs that use the basic techniques alone."""
    logic = FixedLogic(puzzle := candidate.puzzle)
    board = logic.settle(puzzle.start, ALL_FIXED, budget) or puzzle.start
    if solve_within(puzzle, budget, board).status != "unique":
        return ()
    end = _after_what_ifs(logic, board, candidate.solution, FIXED_BASICS, ALL_FIXED, budget)
    return () if budget.exhausted or end.undecided else (board.undecided.bit_count(),)


def _for_nested(candidate: Candidate, budget: Budget) -> Hardness:
    """It has to defeat the explainer's own what-ifs, so it is measured by those."""
    logic, solution = NurikabeLogic(puzzle := candidate.puzzle), candidate.solution
    boards = [logic.settle(puzzle.start, UP_TO_FEW_SHAPES, budget) or puzzle.start]
    if _has_another_solution(logic, boards[0], solution, budget):
        return ()
    for rungs in logic.chain_reaches:
        boards.append(
            _after_what_ifs(logic, boards[-1], solution, rungs, max(rungs, UP_TO_FEW_SHAPES), budget)
        )
    return () if budget.exhausted else tuple(board.undecided.bit_count() for board in reversed(boards))


def _has_another_solution(logic: NurikabeLogic, board: Board, solution: Board, budget: Budget) -> bool:
    """Guess and backtrack, against the known solution first. On a small board that is quicker than SAT."""
    waiting = [(board, 0)]
    while waiting and not budget.exhausted:
        guessed, near = waiting.pop()
        settled = logic.settle(guessed, UP_TO_ROOM, budget)
        if settled and not settled.undecided and settled != solution:
            return True
        if settled and settled.undecided:
            square = next(logic.worth_assuming(settled, near))
            guesses = [(settled.adding(filled=square), square), (settled.adding(empty=square), square)]
            waiting += guesses if square & solution.filled else guesses[::-1]
    return False


def _after_what_ifs(
    logic: FixedLogic, board: Board, solution: Board, inside: int, between: int, budget: Budget
) -> Board:
    """Where what-ifs stall, with so many rungs of the ladder `inside` them, and so many `between` them."""
    refuter, near = Refuter(logic, budget, solution), 0
    while wrong := next(refuter.refuted(board, inside, near), None):
        board = logic.settle(wrong.opposite().applied(board), between, budget) or board
        near = wrong.square
    return board
