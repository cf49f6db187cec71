"""Shorten a what-if by trial: leave a step out, and see whether the others still lead to a contradiction.

Trimming by evidence keeps every step that a later one looked at, though it may have done without it.
"""

from collections import deque
from collections.abc import Sequence
from functools import partial

from gameboard import Board
from solitaire.reasoning.step import Step
from solitaire.reasoning.whatif.argument import Argument
from solitaire.reasoning.whatif.chain import cut_down
from solitaire.reasoning.whatif.replay import Replayer, is_done


def shortened(replayer: Replayer, board: Board, step: Argument) -> Argument:
    """The argument with no step that it can do without, unless the budget ran out first."""
    return replayer.reworked(board, step, partial(_shortest, replayer)) or step


def _shortest(replayer: Replayer, start: Board, plan: Sequence[Step]) -> Sequence[Step] | None:
    steps = _replayed(replayer, start, cut_down(plan, start)) or _replayed(replayer, start, plan)
    if not steps:
        return None
    for index in reversed(range(len(steps) - 1)):
        if replayer.budget.exhausted:
            break
        if rest := _mended(replayer, _after(start, steps[:index]), steps[index + 1 :]):
            steps[index:] = rest
    return steps


def _replayed(replayer: Replayer, board: Board, plan: Sequence[Step]) -> list[Step] | None:
    """Those steps of the plan that still apply, each with all that it decides, up to a contradiction."""
    steps, waiting = list[Step](), deque(plan)
    while waiting:
        if broken := replayer.broken(board, plan[-1]):
            return [*steps, broken]
        planned = waiting.popleft()
        if step := replayer.like(board, planned, partial(_shortest, replayer)):
            steps.append(step)
            if not step.decided:
                return steps
            board = step.applied(board)
            if not planned.chain:
                waiting.appendleft(planned)  # It may take more than one step to stand in for it.
    return None


def _mended(replayer: Replayer, board: Board, plan: Sequence[Step]) -> list[Step] | None:
    """The plan on a board that lacks some of its marks. None at the first step that cannot do without."""
    steps = []
    for planned in plan:
        if is_done(planned, board):
            continue
        step: Step | None = planned
        if planned.rests_on(board.filled | board.empty) & board.undecided:
            ending = None if planned.decided else replayer.broken(board, planned)
            step = ending or replayer.like(board, planned, partial(_mended, replayer), strictly=True)
        if not step or step.clashes_with(board):
            return None
        steps.append(step)
        if not step.decided:
            return steps
        board = step.applied(board)
    return None


def _after(board: Board, steps: Sequence[Step]) -> Board:
    for step in steps:
        board = step.applied(board)
    return board
