"""Shorten a what-if by trial: leave a step out, and see whether the others still lead to a contradiction.

Trimming by evidence keeps every step that a later one looked at, though it may have done without it.
A replay derives each step afresh from the marks that the reader will have seen, so its wording stays true.
"""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from gameboard import Board, Budget, Squares, union
from gameboard.words import joined
from solitaire.reasoning.logic import Logic
from solitaire.reasoning.split import Case
from solitaire.reasoning.step import Step
from solitaire.reasoning.whatif.argument import Argument, argued
from solitaire.reasoning.whatif.chain import uses

_Rework = Callable[[Board, Sequence[Step]], Sequence[Step] | None]


class Replayer:
    """`rungs` is how much of the ladder may stand in for a step that no longer applies."""

    def __init__(self, logic: Logic[Any], budget: Budget, rungs: int) -> None:
        self._logic, self._budget = logic, budget
        self._techniques = {technique.name: technique for technique in logic.chain_techniques(rungs)}
        self._found: dict[tuple[Squares, Squares, str], list[Step]] = {}

    def shortened(self, board: Board, step: Argument) -> Argument:
        """The argument with no step that it can do without, unless the budget ran out first."""
        return self._reworked(board, step, self._shortest) or step

    def polished(self, board: Board, step: Argument) -> Argument:
        """The argument as it is read: each link marks and names what is used later, and like moves join."""
        return self._reworked(board, step, self._told) or step

    def _reworked(self, board: Board, step: Argument, rework: _Rework) -> Argument | None:
        """The argument on this board, with each chain made afresh. None if it does not hold here."""
        if not (split := step.split.again(self._logic.facts(board))):
            return None
        chains = {}
        for case, plan in step.chains.items():
            if split.offers(board, case):
                if not (steps := rework(case.applied(board), plan)):
                    return None
                chains[case] = steps
        return argued(board, split, chains) if chains else None

    def _shortest(self, start: Board, plan: Sequence[Step]) -> Sequence[Step]:
        steps = self._replayed(start, _cut(plan, start)) or self._replayed(start, plan) or list(plan)
        for index, step in enumerate(steps):
            if isinstance(step, Argument):
                steps[index] = self.shortened(_after(start, steps[:index]), step)
        for index in reversed(range(len(steps) - 1)):
            if index < len(steps) - 1 and not self._budget.exhausted:
                kept, rest = steps[:index], steps[index + 1 :]
                tail = self._replayed(_after(start, kept), rest, strictly=True)
                if tail and _length(tail) < _length(steps[index:]):
                    steps = [*kept, *tail]
        return steps

    def _replayed(self, board: Board, plan: Sequence[Step], *, strictly: bool = False) -> list[Step] | None:
        """Those steps of the plan that still apply, up to a contradiction. None if there is none.

        Unless it is done `strictly`, another technique may stand in for that of a step.
        """
        steps, waiting = list[Step](), deque(plan)
        while waiting:
            if broken := self._broken(board, plan[-1]):
                return [*steps, broken]
            planned = waiting.popleft()
            if step := self._like(board, planned, partial(self._replayed, strictly=strictly), strictly):
                steps.append(step)
                if not step.decided:
                    return steps
                board = step.applied(board)
                if not strictly and not planned.chain:
                    waiting.appendleft(planned)  # It may take more than one step to stand in for it.
            elif strictly and planned.chain and planned.decided & board.undecided:
                return None  # An inner argument that is kept is needed.
        return None

    def _told(self, start: Board, plan: Sequence[Step]) -> list[Step] | None:
        """The plan with each step cut down to the squares that are used, if it still holds that way."""
        cut = _cut(plan, start)
        for attempt, join in (cut, True), (cut, False), (plan, False):
            if steps := self._retold(start, attempt, join):
                return steps
        return None

    def _retold(self, board: Board, plan: Sequence[Step], join: bool) -> list[Step] | None:
        """A replay that narrows each step. With `join`, a routine move takes along later ones like it."""
        steps, waiting = list[Step](), deque(plan)
        while waiting:
            if broken := self._broken(board, plan[-1]):
                return [*steps, broken]
            planned = waiting.popleft()
            if not (step := self._like(board, planned, self._told, strictly=False)):
                continue
            if not step.decided:
                return [*steps, step]
            wanted = _wanted(planned, waiting)
            step = self._with_its_kind(board, step, wanted) if join else self._narrowed(board, step, wanted)
            if step.decided:
                steps.append(step)
                board = step.applied(board)
                if not planned.chain:
                    waiting.appendleft(planned)
        return None

    def _with_its_kind(self, board: Board, step: Step, wanted: Case) -> Step:
        """The step, joined with the others of a routine technique that decide wanted squares."""
        parts = [self._narrowed(board, step, wanted)]
        if not (technique := self._techniques.get(step.technique)) or not technique.together:
            return parts[0]
        for other in self._steps(board, step.technique):
            done = union(part.decided for part in parts)
            if (
                part := self._narrowed(board, other, Case(wanted.filled & ~done, wanted.empty & ~done))
            ).decided:
                parts.append(part)
        return technique.joined(self._logic.facts(board), parts)

    def _narrowed(self, board: Board, step: Step, wanted: Case) -> Step:
        """The step, with a sentence that names the wanted squares."""
        filled, empty = step.filled & wanted.filled, step.empty & wanted.empty
        if naming := step.naming:
            return replace(
                step, wording=lambda: naming(filled, empty), filled=filled, empty=empty, is_link=True
            )

        def wording() -> str:
            grid, reason, said = board.grid, step.reason, step.named(board.grid)
            states = ((filled & ~said, self._logic.filled_word), (empty & ~said, self._logic.empty_word))
            rest = " and ".join(
                f"{joined(grid.cells(squares), most=squares.bit_count())} {state}"
                for squares, state in states
                if squares
            )
            return f"{reason} That makes {rest}." if rest else reason

        return replace(step, wording=wording, is_link=True)

    def _broken(self, board: Board, planned: Step) -> Step | None:
        """A rule that the board plainly breaks, the planned one if possible."""
        faults = self._steps(board, "")
        same = (
            fault for fault in faults if fault.lines == planned.lines and fault.evidence & planned.evidence
        )
        return next(same, faults[0]) if faults else None

    def _like(self, board: Board, planned: Step, rework: _Rework, strictly: bool) -> Step | None:
        """The step that decides most of the planned squares, or a contradiction if that was the plan."""
        if planned.decided and not planned.decided & board.undecided:
            return None
        if isinstance(planned, Argument):
            return self._reworked(board, planned, rework)

        def fit(step: Step) -> int:
            shared = step.filled & planned.filled | step.empty & planned.empty
            return shared.bit_count() if planned.decided else not step.decided

        own = planned.technique if planned.decided else planned.found_by
        for technique in (own,) if strictly else (own, *self._techniques):
            if step := max(filter(fit, self._steps(board, technique)), key=fit, default=None):
                return step if step.decided else replace(step, found_by=technique)
        return None

    def _steps(self, board: Board, technique: str) -> list[Step]:
        """What a technique finds on a board. With no technique, the rules that the board plainly breaks."""
        key = board.filled, board.empty, technique
        if key not in self._found:
            find = self._techniques[technique].find if technique else self._logic.contradictions
            self._found[key] = list(find(self._logic.facts(board)))
        return self._found[key]


def _wanted(planned: Step, later: Sequence[Step]) -> Case:
    """The marks of a planned step, and those of the later ones of its technique."""
    alike = [planned, *(step for step in later if step.technique == planned.technique and not step.chain)]
    return Case(union(step.filled for step in alike), union(step.empty for step in alike))


def _length(steps: Sequence[Step]) -> int:
    return sum(1 + step.length for step in steps)


def _cut(steps: Sequence[Step], board: Board) -> list[Step]:
    """The steps that the last one rests on, each deciding only the squares that are used."""
    used = reversed(list(uses(steps, board)))
    return [replace(step, filled=step.filled & squares, empty=step.empty & squares) for step, squares in used]


def _after(board: Board, steps: Sequence[Step]) -> Board:
    for step in steps:
        board = step.applied(board)
    return board
