"""Climb a puzzle's ladder of techniques: always the easiest step that applies."""

from collections.abc import Iterator
from typing import Any

from gameboard import Board, Budget, Squares
from solitaire.reasoning.logic import NESTED, WHAT_IF, Logic
from solitaire.reasoning.step import Step
from solitaire.reasoning.whatif import WhatIfSearch


def next_step(
    logic: Logic[Any],
    board: Board,
    budget: Budget,
    solution: Board | None = None,
    grade: int = NESTED,
    near: Squares = 0,
) -> Step | None:
    """The easiest step up to `grade`, which may be a contradiction. None if stalled or out of budget."""
    step = next(logic.steps(board, logic.rungs(grade)), None)
    if step or not board.undecided or grade < WHAT_IF:
        return step
    search = WhatIfSearch(logic, budget, solution)
    return search.plain(board, near) or (search.nested(board, near) if grade >= NESTED else None)


def walk(
    logic: Logic[Any], board: Board, budget: Budget, solution: Board | None = None, grade: int = NESTED
) -> Iterator[Step]:
    """Step after step, until the board is full, the techniques stall, or a contradiction is yielded."""
    near = 0
    while not budget.exhausted and (step := next_step(logic, board, budget, solution, grade, near)):
        yield step
        if not step.decided:
            return
        board, near = step.applied(board), step.decided


def grade_of(logic: Logic[Any], step: Step) -> int:
    """The lowest grade that includes this step."""
    if step.chain:
        return WHAT_IF + step.depth - 1
    return next(technique.grade for technique in logic.ladder if technique.name == step.technique)
