"""Shorten a what-if by trial: leave a step out, and see whether the others still lead to a contradiction.

Trimming by evidence keeps every step that a later one looked at, though it may have done without it.
A replay derives each step afresh from the marks that the reader will have seen, so its wording stays true.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from gameboard import Board, Budget
from solitaire.reasoning.chain import trimmed, what_if_step
from solitaire.reasoning.logic import Logic
from solitaire.reasoning.refute import Assumption
from solitaire.reasoning.step import Step


@dataclass(frozen=True)
class Replayer:
    logic: Logic[Any]
    budget: Budget
    rungs: int
    """How much of the ladder may supply the contradiction."""

    def shortened(self, board: Board, step: Step) -> Step:
        """The what-if with no step that it can do without, unless the budget ran out first."""
        wrong = _assumption(step)
        start = wrong.applied(board)
        steps = self._replayed(start, step.chain[1:]) or list(step.chain[1:])
        for index in reversed(range(len(steps) - 1)):
            if self.budget.exhausted:
                break
            if index < len(steps) - 1:
                kept, rest = steps[:index], steps[index + 1 :]
                if tail := self._replayed(_after(start, kept), rest):
                    steps = [*kept, *tail]
        for index, inner in enumerate(steps):
            if inner.chain:
                steps[index] = self.shortened(_after(start, steps[:index]), inner)
        return what_if_step(self.logic, board, wrong, self._replayed(start, trimmed(steps, start)) or steps)

    def _replayed(self, board: Board, plan: Sequence[Step]) -> list[Step] | None:
        """Those steps of the plan that still apply, up to a contradiction. None if there is none."""
        self.budget.spend()
        steps: list[Step] = []
        for planned in plan:
            facts = self.logic.facts(board)
            if broken := self.logic.contradiction(facts):
                return [*steps, broken]
            if planned.decided and not planned.decided & board.undecided:
                continue
            step = self._like(planned, board, facts) if planned.decided else self._subtle_fault(facts)
            if step:
                steps.append(step)
                if not step.decided:
                    return steps
                board = step.applied(board)
        return None

    def _like(self, planned: Step, board: Board, facts: Any) -> Step | None:
        """A step of the same technique that decides some of the same squares."""
        if planned.chain:
            wrong = _assumption(planned)
            steps = self._replayed(wrong.applied(board), planned.chain[1:])
            return what_if_step(self.logic, board, wrong, steps) if steps else None
        technique = next(one for one in self.logic.ladder if one.name == planned.technique)
        found = technique.find(facts)
        return next((s for s in found if s.filled & planned.filled or s.empty & planned.empty), None)

    def _subtle_fault(self, facts: Any) -> Step | None:
        """A contradiction that only a technique notices."""
        steps = (step for technique in self.logic.ladder[: self.rungs] for step in technique.find(facts))
        return next((step for step in steps if not step.decided), None)


def _assumption(what_if: Step) -> Assumption:
    return Assumption(what_if.decided, filled=bool(what_if.empty))


def _after(board: Board, steps: Sequence[Step]) -> Board:
    for step in steps:
        board = step.applied(board)
    return board
