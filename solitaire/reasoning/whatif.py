"""The search for an assumption that the techniques refute, one or two deep.

The search is silent; only the winners are replayed in words. A known solution (`guide`) says which
way to assume, since only the other way can fail. It is never part of a reason.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any, ClassVar

from gameboard import Board, Budget, Squares
from solitaire.reasoning.chain import Assumption, follow, what_if_step
from solitaire.reasoning.logic import Logic
from solitaire.reasoning.step import Step

RIVALS = 6
"""How many what-ifs are put into words, to choose the shortest."""
_SHORT = 3
"""A chain this short is taken at once."""


@dataclass(frozen=True)
class WhatIfSearch:
    logic: Logic[Any]
    budget: Budget
    guide: Board | None = None
    broadly: ClassVar[bool] = False
    """How chains are put into words: see `follow`."""

    def plain(self, board: Board, near: Squares = 0) -> Step | None:
        """A short what-if, using the easiest techniques that give one."""
        for rungs in self.logic.chain_reaches:
            best: Step | None = None
            for wrong in islice(self.refuted(board, rungs, near), RIVALS):
                step = self._worded(board, wrong, rungs)
                if step and (not best or step.length < best.length):
                    best = step
                if best and best.length <= _SHORT:
                    break
            if best:
                return best
        return None

    def nested(self, board: Board, near: Squares = 0) -> Step | None:
        """A what-if whose chain holds plain what-ifs."""
        for rungs in self.logic.chain_reaches:
            for wrong, lemmas in self.refuted_deeply(board, rungs, near):
                if step := self._worded_with_lemmas(board, wrong, lemmas, rungs):
                    return step
        return None

    def refuted(self, board: Board, rungs: int, near: Squares = 0) -> Iterator[Assumption]:
        """The assumptions that the first `rungs` techniques refute."""
        filled = empty = 0  # What follows from a harmless assumption is harmless too.
        for assumption in self._assumptions(board, near):
            if assumption.square & (filled if assumption.filled else empty):
                continue
            settled = self.logic.settle(assumption.applied(board), rungs, self.budget)
            if settled is None:
                yield assumption
            else:
                filled, empty = filled | settled.filled, empty | settled.empty

    def refuted_deeply(
        self, board: Board, rungs: int, near: Squares = 0
    ) -> Iterator[tuple[Assumption, list[Assumption]]]:
        """The assumptions that plain what-ifs refute, each with the inner assumptions that it took."""
        inner = WhatIfSearch(self.logic, self.budget)
        for assumption in self._assumptions(board, near):
            lemmas: list[Assumption] = []
            settled = self.logic.settle(assumption.applied(board), rungs, self.budget)
            last = assumption
            while settled and (lemma := next(inner.refuted(settled, rungs, last.square), None)):
                lemmas.append(last := lemma)
                settled = self.logic.settle(lemma.opposite().applied(settled), rungs, self.budget)
            if settled is None:
                yield assumption, lemmas

    def _assumptions(self, board: Board, near: Squares) -> Iterator[Assumption]:
        for square in self.logic.worth_assuming(board, near):
            if self.guide and square & self.guide.undecided:
                continue  # Solutions differ here, so neither way can fail.
            for filled in (not self.guide.filled & square,) if self.guide else (True, False):
                if self.budget.exhausted:
                    return
                yield Assumption(square, filled)

    def _followed(self, board: Board, rungs: int) -> tuple[list[Step], Board | None]:
        return follow(self.logic, board, rungs, self.budget, broadly=self.broadly)

    def _worded(self, board: Board, wrong: Assumption, rungs: int) -> Step | None:
        steps, stalled = self._followed(wrong.applied(board), rungs)
        return None if stalled else what_if_step(self.logic, board, wrong, steps)

    def _worded_with_lemmas(
        self, board: Board, wrong: Assumption, lemmas: list[Assumption], rungs: int
    ) -> Step | None:
        steps, stalled = self._followed(wrong.applied(board), rungs)
        for lemma in lemmas:
            if stalled and lemma.square & stalled.undecided and (step := self._worded(stalled, lemma, rungs)):
                more, stalled = self._followed(step.applied(stalled), rungs)
                steps += [step, *more]
        return None if stalled else what_if_step(self.logic, board, wrong, steps)
