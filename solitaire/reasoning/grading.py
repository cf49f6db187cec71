"""How far each grade's methods get, with what-ifs on one square. No sentence is built on the way.

The generators steer by this, so that a date keeps its puzzle whatever the explainer learns.
"""

from typing import Any

from gameboard import Board, Budget
from solitaire.reasoning.logic import GRADES, NESTED, WHAT_IF, Logic
from solitaire.reasoning.refute import Assumption, Refuter


def advance(
    logic: Logic[Any], board: Board, budget: Budget, solution: Board | None, grade: int
) -> Board | None:
    """Where the methods up to `grade` stall. None is a contradiction."""
    refuter, rungs = Refuter(logic, budget, solution), logic.rungs(grade)
    settled = logic.settle(board, rungs, budget)
    while settled and settled.undecided and (wrong := _first_refuted(refuter, settled, grade)):
        settled = refuter.settled(settled, wrong.opposite(), rungs)
    return settled


def lowest_grade(
    logic: Logic[Any], board: Board, budget: Budget, solution: Board, hardest: int = NESTED
) -> int | None:
    """The first grade that gets from the board to the solution. None if none does within the budget."""
    for grade in GRADES[:hardest]:
        board = advance(logic, board, budget, solution, grade) or board
        if board == solution:
            return grade
        if budget.exhausted:
            break
    return None


def _first_refuted(refuter: Refuter, board: Board, grade: int) -> Assumption | None:
    if grade < WHAT_IF:
        return None
    reaches = refuter.logic.chain_reaches
    wrong = next((found for rungs in reaches for found in refuter.refuted(board, rungs)), None)
    if wrong or grade < NESTED:
        return wrong
    return next((found for rungs in reaches for found in refuter.refuted_deeply(board, rungs)), None)
