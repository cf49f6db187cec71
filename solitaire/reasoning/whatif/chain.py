"""Follow an assumption through the worded techniques, and keep only the steps that its end rests on."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from gameboard import Board, Budget, Squares
from solitaire.reasoning.logic import Logic
from solitaire.reasoning.step import Step

_FEW = 12
"""A step that lists more alternatives than this waits until no other is left."""
_ENDINGS = 4
"""How many contradictions on one board are compared, for the one that needs the fewest steps."""


def follow(logic: Logic[Any], board: Board, rungs: int, budget: Budget) -> tuple[list[Step], Board | None]:
    """Apply worded steps until they stall, or end in a contradiction (then no board).

    A round applies all that every technique finds, so the search spreads outwards and chains stay short.
    """
    start, steps = board, list[Step]()
    while not budget.exhausted:
        budget.spend()
        before, found = board, _round(logic, board, rungs)
        if endings := [step for step in found if not step.decided][:_ENDINGS]:
            return min(([*steps, end] for end in endings), key=lambda all: len(trimmed(all, start))), None
        for step in found:
            if step.clashes_with(board):
                continue  # Two steps of this round disagree; the next round finds the broken rule.
            if fresh := step.decided & board.undecided:
                steps.append(step.deciding(fresh))
                board = step.applied(board)
        if board == before:
            break
    return steps, board


def _round(logic: Logic[Any], board: Board, rungs: int) -> list[Step]:
    """The rules that the board breaks, or else the steps of each technique up to one that finds a fault."""
    facts = logic.facts(board)
    found = list(islice(logic.contradictions(facts), _ENDINGS))
    for technique in () if found else logic.chain_techniques(rungs):
        steps = list(technique.find(facts))
        if faults := [replace(step, found_by=technique.name) for step in steps if not step.decided]:
            return faults
        found += steps
    return [step for step in found if len(step.shapes) <= _FEW] or found


def uses(steps: Sequence[Step], board: Board) -> Iterator[tuple[Step, Squares]]:
    """From the end backwards: each step that the end rests on, with those of its squares that are used.

    The marks on `board`, where the steps start, cost nothing.
    """
    known = board.filled | board.empty
    yield steps[-1], 0
    needed = steps[-1].rests_on(known)
    for step in reversed(steps[:-1]):
        if used := step.decided & needed:
            yield step, used
            needed |= step.rests_on(known | needed & ~step.decided)


def trimmed(steps: Sequence[Step], board: Board) -> list[Step]:
    """Only the steps that the last one rests on."""
    return [step for step, _ in uses(steps, board)][::-1]


def cut_down(steps: Sequence[Step], board: Board) -> list[Step]:
    """The steps that the last one rests on, each deciding only the squares that are used."""
    return [step.deciding(squares) for step, squares in uses(steps, board)][::-1]
