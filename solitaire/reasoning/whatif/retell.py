"""Make a what-if ready to read: each link marks and names what is used later, and like moves join.

Every link is derived afresh from the marks that the reader will have seen, so its wording is true of them.
"""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from gameboard import Board, union
from solitaire.reasoning.split import Case
from solitaire.reasoning.step import CONTRADICTION, Step
from solitaire.reasoning.whatif.argument import Argument
from solitaire.reasoning.whatif.chain import cut_down, follow
from solitaire.reasoning.whatif.replay import Replayer, is_done


def retold(replayer: Replayer, board: Board, step: Argument) -> Argument | None:
    """The argument as it is read. None if it cannot be told link by link."""
    return replayer.reworked(board, step, partial(_told, replayer))


def _told(replayer: Replayer, start: Board, plan: Sequence[Step]) -> list[Step] | None:
    """The plan with each step cut down to the squares that are used, if it still holds that way."""
    cut = cut_down(plan, start)
    for attempt, join in (cut, True), (cut, False), (plan, False):
        if steps := _links(replayer, start, attempt, join):
            return (_repeats_a_line(steps) and _links(replayer, start, steps, join)) or steps
    return None


def _repeats_a_line(steps: Sequence[Step]) -> bool:
    """Whether one move is told twice, since a bridge needed more of its squares than the plan had."""
    moves = [(step.technique, line) for step in steps if not step.shapes for line in step.lines]
    return len(set(moves)) < len(moves)


def _links(replayer: Replayer, board: Board, plan: Sequence[Step], join: bool) -> list[Step] | None:
    """A replay that narrows each step. With `join`, a routine move takes along later ones like it."""
    steps, waiting, bridged = list[Step](), deque(plan), None
    while waiting:
        if broken := replayer.broken(board, plan[-1]):
            return [*steps, broken]
        planned = waiting.popleft()
        if is_done(planned, board):
            continue
        step = replayer.like(board, planned, partial(_told, replayer))
        if not step and bridged != board and (bridge := _bridge(replayer, board, planned)):
            bridged = board
            waiting.extendleft(reversed([*bridge, planned]))
            continue
        if not step and not replayer.borrowed:
            step = _as_planned(board, planned)
        if not step:
            continue
        if not step.decided:
            return [*steps, step]
        wanted = _wanted(planned, waiting)
        step = _with_its_kind(replayer, board, step, wanted) if join else _narrowed(step, wanted)
        if step.decided:
            steps.append(step)
            board = step.applied(board)
            if not planned.chain:
                waiting.appendleft(planned)
    return None


def _bridge(replayer: Replayer, board: Board, planned: Step) -> list[Step]:
    """Steps to the planned marks, or to a contradiction, where no one step gives them.

    A mark that the plan lacked can spoil a step: a line with no square to spare starves no neighbour,
    but is filled, and its corners do the same.
    """
    steps, stalled = follow(replayer.logic, board, replayer.rungs, replayer.budget)
    if not stalled:
        return cut_down(steps, board)
    goal = Step(CONTRADICTION, str, evidence=planned.decided)
    return cut_down([*steps, goal], board)[:-1]


def _as_planned(board: Board, planned: Step) -> Step | None:
    """The planned step itself, if its grounds are all there. More marks can hide it from its technique."""
    marks = board.filled | board.empty
    if planned.chain or planned.clashes_with(board) or planned.rests_on(marks) & ~marks:
        return None
    return planned.deciding(board.undecided)


def _wanted(planned: Step, later: Sequence[Step]) -> Case:
    """The marks of a planned step, and those of the later ones of its technique."""
    alike = [planned, *(step for step in later if step.technique == planned.technique and not step.chain)]
    return Case(union(step.filled for step in alike), union(step.empty for step in alike))


def _with_its_kind(replayer: Replayer, board: Board, step: Step, wanted: Case) -> Step:
    """The step, joined with the others of a routine technique that decide wanted squares."""
    technique = replayer.techniques.get(step.technique)
    parts = [_narrowed(step, wanted)]
    if not technique or not technique.together:
        return parts[0]
    for other in replayer.steps(board, step.technique):
        done = union(part.decided for part in parts)
        left = Case(wanted.filled & ~done, wanted.empty & ~done)
        if other.filled & left.filled or other.empty & left.empty:
            parts.append(_narrowed(other, left))
    return technique.joined(replayer.logic.facts(board), parts)


def _narrowed(step: Step, wanted: Case) -> Step:
    """The step, with a sentence that names the wanted squares."""
    filled, empty, naming = step.filled & wanted.filled, step.empty & wanted.empty, step.naming
    wording = partial(naming, filled, empty) if naming else step.wording
    return replace(step, wording=wording, filled=filled, empty=empty, is_link=True)
