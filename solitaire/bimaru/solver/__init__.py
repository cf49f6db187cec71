"""Solve a puzzle: its solutions, their number, or the clash that leaves it none."""

from dataclasses import replace

from gameboard import Board, Budget
from solitaire.answer import Answer
from solitaire.bimaru.puzzle import Bimaru
from solitaire.bimaru.solver.backtrack import Backtracker
from solitaire.bimaru.solver.clash import arithmetic_clash, smallest_clash
from solitaire.bimaru.solver.decide import NODES_A_TURN, by_both
from solitaire.bimaru.solver.several import best_given, counted_answer

__all__ = ["best_given", "solve"]

_CLASH_SECONDS = 3
"""The most that goes into shortening a clash, however much time is left."""


def solve(puzzle: Bimaru, seconds: float = 10, *, count: bool = False, marks: Board | None = None) -> Answer:
    if clash := arithmetic_clash(puzzle):
        return clash
    budget, start = Budget(seconds), puzzle.start
    marks = start.adding(marks.filled, marks.empty) if marks else start
    answer = by_both(puzzle, marks, budget)
    if answer.status == "none" and marks != start:
        return replace(answer, reason="No solution agrees with these marks.")
    if answer.status == "none":
        return smallest_clash(puzzle, Budget(min(budget.seconds_left, _CLASH_SECONDS)))
    if count and answer.status == "unique" and answer.solution:
        marks = answer.solution
    return _counted(puzzle, marks, answer, budget) if count and answer.status != "unknown" else answer


def _counted(puzzle: Bimaru, marks: Board, answer: Answer, budget: Budget) -> Answer:
    search = Backtracker(puzzle, marks)
    search.run(NODES_A_TURN)
    while not search.done and not budget.exhausted:
        search.run(NODES_A_TURN)
    if search.done:
        return counted_answer(answer, puzzle.grid, search.found, search.uses())
    reason = "Time ran out before all the solutions were counted."
    return replace(answer, at_least=max(answer.at_least, search.found), reason=reason)
