"""Derive a planned step afresh on another board. Shortening and retelling a chain both rest on this."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from gameboard import Board, Budget, Squares
from solitaire.reasoning.logic import Logic
from solitaire.reasoning.step import Step
from solitaire.reasoning.whatif.argument import Argument, argued_afresh

Rework = Callable[[Board, Sequence[Step]], Sequence[Step] | None]
"""Makes a chain from a board and a plan. None if the plan does not reach a contradiction from there."""


class Replayer:
    """`rungs` is how much of the ladder may stand in for a step that no longer applies.

    A plan is `borrowed` if it was made under another assumption. The squares that its steps rest on may
    then be marked the other way, so none of them can be taken on trust.
    """

    def __init__(self, logic: Logic[Any], budget: Budget, rungs: int, *, borrowed: bool = False) -> None:
        self.logic, self.budget, self.rungs, self.borrowed = logic, budget, rungs, borrowed
        self.techniques = {technique.name: technique for technique in logic.chain_techniques(rungs)}
        self._found: dict[tuple[Squares, Squares, str], list[Step]] = {}

    def reworked(self, board: Board, step: Argument, rework: Rework) -> Argument | None:
        """The argument on this board, with each chain made afresh. None if it does not hold here."""
        return argued_afresh(self.logic, board, step.split, step.chains, rework)

    def broken(self, board: Board, planned: Step) -> Step | None:
        """A rule that the board plainly breaks, the planned one if possible."""
        faults = self.steps(board, "")
        same = (
            fault for fault in faults if fault.lines == planned.lines and fault.evidence & planned.evidence
        )
        return next(same, faults[0]) if faults else None

    def like(self, board: Board, planned: Step, rework: Rework, *, strictly: bool = False) -> Step | None:
        """The step that decides most of the planned squares, or a contradiction if that was the plan.

        Unless it is done `strictly`, another technique may stand in for the planned one.
        """
        if is_done(planned, board):
            return None
        if isinstance(planned, Argument):
            return self.reworked(board, planned, rework)

        def fit(step: Step) -> int:
            shared = step.filled & planned.filled | step.empty & planned.empty
            return shared.bit_count() if planned.decided else not step.decided

        own = planned.technique if planned.decided else planned.found_by
        for technique in (own,) if strictly else (own, *self.techniques):
            if step := max(filter(fit, self.steps(board, technique)), key=fit, default=None):
                return step if step.decided else replace(step, found_by=technique)
        return None

    def steps(self, board: Board, technique: str) -> list[Step]:
        """What a technique finds on a board. With no technique, the rules that the board plainly breaks."""
        key = board.filled, board.empty, technique
        if key not in self._found:
            find = self.techniques[technique].find if technique else self.logic.contradictions
            self._found[key] = list(find(self.logic.facts(board)))
        return self._found[key]


def is_done(planned: Step, board: Board) -> bool:
    """Whether the board already has the marks that a step would make."""
    return bool(planned.decided) and not (planned.filled & ~board.filled or planned.empty & ~board.empty)
