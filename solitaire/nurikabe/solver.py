"""Solve a puzzle and prove the answer: techniques as far as they go, then SAT."""

from collections import Counter
from itertools import islice

from gameboard import Board, Budget, singles
from solitaire.answer import Answer
from solitaire.nurikabe.logic import LADDER, NurikabeLogic
from solitaire.nurikabe.puzzle import Nurikabe
from solitaire.nurikabe.sat import Prover


def solve(puzzle: Nurikabe, seconds: float, *, count: bool = False, marks: Board | None = None) -> Answer:
    budget, logic = Budget(seconds), NurikabeLogic(puzzle)
    start = puzzle.start.adding(marks.filled, marks.empty) if marks else puzzle.start
    board = logic.settle(start, len(LADDER), budget)
    if board is None:
        return Answer("none", reason="No solution.")
    if not board.undecided:
        return Answer("unique", board)
    limits = {island.clue: shapes.cover if shapes else island.reach for island, _, shapes in logic.facts(board).listings}
    prover = Prover(puzzle, board, limits)
    found = list(islice(prover.solutions(budget), 2))
    if len(found) == 2:
        return Answer("multiple", *found)
    if not prover.finished:
        return Answer("unknown", *found)
    return Answer("unique", *found) if found else Answer("none", reason="No solution.")
