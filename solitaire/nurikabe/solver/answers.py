"""Solve a puzzle and prove the answer: the direct techniques as far as they go, then SAT."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from gameboard import Board, Budget, Cell, Grid, Squares, singles
from solitaire.answer import Answer, verdict
from solitaire.nurikabe.facts.shapes import MOST_SHAPES
from solitaire.nurikabe.puzzle import Nurikabe
from solitaire.nurikabe.solver.bounded import BoundedSearch
from solitaire.nurikabe.solver.sat import SatProblem
from solitaire.nurikabe.solver.unsolvable import misprint, why_none
from solitaire.nurikabe.techniques.fixed import ALL_FIXED, FixedLogic

_CAUSES = {"out of memory": "search ran out of memory", "killed": "search's process was killed or failed"}


def solve(puzzle: Nurikabe, seconds: float, *, count: bool = False, marks: Board | None = None) -> Answer:
    """The answer, and with no solution the reason."""
    budget = Budget(seconds)
    start = puzzle.start.adding(marks.filled, marks.empty) if marks else puzzle.start
    try:
        answer = misprint(puzzle, start) or solve_within(puzzle, budget, start, count=count)
    except MemoryError:
        return Answer("unknown", reason=_cut_short("out of memory", []))
    if answer.status == "none" and not answer.reason:
        answer = why_none(puzzle, start, budget)
    return replace(answer, count=0) if answer.status == "none" else answer


def solve_within(
    puzzle: Nurikabe, budget: Budget, start: Board | None = None, *, count: bool = False
) -> Answer:
    """The solutions that have the marks of `start`, with no reason given if there are none."""
    logic = FixedLogic(puzzle)
    board = logic.settle(start or puzzle.start, ALL_FIXED, budget)
    if board is None:
        return Answer("none")
    if budget.exhausted:
        return verdict([], finished=False)
    if not board.undecided:
        return _counted(puzzle.grid, [board]) if count else verdict([board], finished=True)
    limits = {one.island.clue: one.limit for one in logic.facts(board).prospects(MOST_SHAPES)}
    return _by_sat(SatProblem(puzzle, board, limits), budget, count=count)


def solve_by_sat(puzzle: Nurikabe, budget: Budget) -> Answer:
    """A second opinion, which owes nothing to any technique."""
    return _by_sat(SatProblem(puzzle, puzzle.start, {}), budget, count=False)


def _by_sat(problem: SatProblem, budget: Budget, *, count: bool) -> Answer:
    search = BoundedSearch(problem)
    answer = _counted(problem.puzzle.grid, search.solutions(budget, math.inf if count else 2))
    if count and search.end == "finished":
        return answer
    found = [solution for solution in (answer.solution, answer.other) if solution]
    answer = replace(verdict(found, finished=search.end == "finished"), at_least=answer.at_least)
    if answer.status == "unknown" and search.end in _CAUSES:
        return replace(answer, reason=_cut_short(search.end, found))
    return answer


def _cut_short(end: str, found: list[Board]) -> str:
    if found:
        return f"One solution was found, but the {_CAUSES[end]} before a second was ruled out."
    return f"The {_CAUSES[end]} before a solution was found or ruled out."


def _counted(grid: Grid, solutions: Iterable[Board]) -> Answer:
    """The answer, supposing that these are all the solutions."""
    found: list[Board] = []
    walls: Counter[Squares] = Counter()
    count = 0
    for solution in solutions:
        count += 1
        found = [*found, solution][:2]
        walls.update(singles(solution.filled))
    shares = tuple(
        tuple(walls[grid.bit(Cell(row, column))] / count for column in range(grid.columns))
        for row in range(grid.rows if count else 0)
    )
    return replace(verdict(found, finished=True), count=count, at_least=count, shares=shares or None)
