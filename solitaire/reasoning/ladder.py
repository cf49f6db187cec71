"""Climb a puzzle's ladder of techniques: always the easiest step that applies."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from gameboard import Board, Budget, Squares
from solitaire.reasoning.logic import NESTED, WHAT_IF, Facts, Logic, Technique
from solitaire.reasoning.step import Step
from solitaire.reasoning.whatif import WhatIfSearch


def next_step(
    logic: Logic[Any],
    board: Board,
    budget: Budget,
    solution: Board | None = None,
    grade: int = NESTED,
    *,
    brief: bool = False,
) -> Step | None:
    """The easiest step up to `grade`, which may be a contradiction. None if stalled or out of budget.

    `brief` is for a reader who wants this one step, not the shortest way to the end.
    """
    return _easiest(WhatIfSearch(logic, budget, solution), board, grade, 0, brief=brief)


def _easiest(search: WhatIfSearch, board: Board, grade: int, near: Squares, *, brief: bool) -> Step | None:
    logic, facts = search.logic, search.logic.facts(board)
    step = logic.contradiction(facts) or _first(facts, logic.ladder[: logic.rungs(grade)])
    if step or not board.undecided or grade < WHAT_IF:
        return step
    return search.plain(board, near) or (search.nested(board, near, brief=brief) if grade >= NESTED else None)


def _first(facts: Facts, techniques: Iterable[Technique[Facts]]) -> Step | None:
    """The first step of the first technique that has one. Routine moves of one kind make one step."""
    for technique in techniques:
        if steps := list(islice(technique.find(facts), None if technique.together else 1)):
            broken = next((step for step in steps if not step.decided), None)
            return broken or technique.joined(facts, _each_adding(steps))
    return None


def _each_adding(steps: Iterable[Step]) -> list[Step]:
    """The steps, less those that decide only what earlier ones do."""
    kept, decided = [], 0
    for step in steps:
        if step.decided & ~decided:
            kept.append(step)
            decided |= step.decided
    return kept


def walk(
    logic: Logic[Any], board: Board, budget: Budget, solution: Board | None = None, grade: int = NESTED
) -> Iterator[Step]:
    """Step after step, until the board is full, the techniques stall, or a contradiction is yielded."""
    search, near = WhatIfSearch(logic, budget, solution), 0
    while not budget.exhausted and (step := _easiest(search, board, grade, near, brief=False)):
        yield step
        if not step.decided:
            return
        board, near = step.applied(board), step.decided


def grade_of(logic: Logic[Any], step: Step) -> int:
    """The lowest grade that includes this step."""
    if step.chain:
        return WHAT_IF + step.depth - 1
    return next(technique.grade for technique in logic.ladder if technique.name == step.technique)
