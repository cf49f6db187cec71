"""Choose the what-if that is least trouble to read, for what it achieves.

Finding one refutation is a must, and may take the whole budget. Looking for a better one is a luxury,
and gets a fixed allowance of work.
"""

from itertools import islice
from math import log2
from typing import NamedTuple

from gameboard import Board, Budget, Squares
from solitaire.nurikabe.replay import Replayer
from solitaire.nurikabe.techniques.ladder import EVERY_TECHNIQUE, UP_TO_BASIC, UP_TO_FEW_SHAPES, UP_TO_ROOM
from solitaire.reasoning.chain import Assumption
from solitaire.reasoning.step import Step
from solitaire.reasoning.whatif import WhatIfSearch

_WORK_FOR_RIVALS = 200
_WORK_FOR_NESTED_RIVALS = 4_000
_FINALISTS = 2
"""How many of the rivals are shortened, before one is chosen."""
_INNER_RIVALS = 4
_EASY = 6
"""A what-if of no more effort than this is not compared with those that use harder techniques."""
_WORTH_OF_DOUBLING = {1: 1, 2: 6}
"""By depth: how many more steps a chain may take if it decides twice as many squares."""


class _Rival(NamedTuple):
    step: Step
    worth: float

    @property
    def cost(self) -> float:
        return _effort(self.step) - self.worth


class _Allowance(Budget):
    """A part of a budget, with no limit of its own until it is given one."""

    def __init__(self, whole: Budget) -> None:
        super().__init__(whole.seconds_left, whole.work_left)
        self._whole = whole

    def limit(self, work: float) -> None:
        self.work_left = min(self.work_left, work)

    def spend(self, work: int = 1) -> None:
        super().spend(work)
        self._whole.spend(work)


class ReadableSearch(WhatIfSearch):
    broadly = True

    def plain(self, board: Board, near: Squares = 0) -> Step | None:
        """Chains with no shapes in them come first. Shapes are tried if those are long, or there are none."""
        best: _Rival | None = None
        for rungs in (UP_TO_ROOM, UP_TO_FEW_SHAPES, EVERY_TECHNIQUE):
            search = ReadableSearch(self.logic, allowance := _Allowance(self.budget), self.guide)
            rivals = [best] if best else []
            if best:
                allowance.limit(_WORK_FOR_RIVALS)
            for wrong in search.refuted(board, rungs, near):
                if step := search._worded(board, wrong, rungs):
                    allowance.limit(_WORK_FOR_RIVALS)
                    rivals.append(self._rival(board, step))
                    if rivals[-1].cost <= 0:
                        break
            best = self._best(board, rivals, rungs)
            if best and _effort(best.step) <= _EASY:
                break
        return best.step if best else None

    def nested(self, board: Board, near: Squares = 0) -> Step | None:
        """Each pass lets the inner what-ifs use more of the ladder, and costs several times the last."""
        wrongs = self._most_telling_first(board, near)
        for inner_rungs in self.logic.chain_reaches:
            search = ReadableSearch(self.logic, allowance := _Allowance(self.budget))
            rivals = []
            for wrong in wrongs:
                if allowance.exhausted:
                    break
                if step := search._pursued(board, wrong, inner_rungs):
                    allowance.limit(_WORK_FOR_NESTED_RIVALS)
                    rivals.append(self._rival(board, step))
            if best := self._best(board, rivals, max(inner_rungs, UP_TO_FEW_SHAPES)):
                return best.step
        return None

    def _gain(self, board: Board, assumption: Assumption) -> int:
        """How many squares it decides, its own included. A contradiction counts as all of them."""
        after = self.logic.settle(assumption.applied(board), UP_TO_ROOM, self.budget)
        return (board.undecided & ~(after.undecided if after else 0)).bit_count()

    def _rival(self, board: Board, step: Step) -> _Rival:
        gain = self._gain(board, Assumption(step.decided, bool(step.filled)))
        return _Rival(step, _WORTH_OF_DOUBLING[step.depth] * log2(gain))

    def _best(self, board: Board, rivals: list[_Rival], rungs: int) -> _Rival | None:
        replayer = Replayer(self.logic, self.budget, rungs)
        finalists = sorted(rivals, key=lambda rival: rival.cost)[:_FINALISTS]
        shortened = [_Rival(replayer.shortened(board, step), worth) for step, worth in finalists]
        return min(shortened, key=lambda rival: rival.cost, default=None)

    def _most_telling_first(self, board: Board, near: Squares) -> list[Assumption]:
        """One that decides much is easier to refute. One whose opposite decides much is worth refuting."""
        return sorted(
            self._assumptions(board, near),
            key=lambda one: -self._gain(board, one) * self._gain(board, one.opposite()),
        )

    def _pursued(self, board: Board, wrong: Assumption, inner_rungs: int) -> Step | None:
        """Follow an assumption with inner what-ifs, in silence. Put it into words if that refutes it."""
        rungs = max(inner_rungs, UP_TO_FEW_SHAPES)
        lemmas: list[Assumption] = []
        settled = self.logic.settle(wrong.applied(board), rungs, self.budget)
        while settled:
            if not (lemma := self._lemma(settled, inner_rungs, (lemmas or [wrong])[-1].square)):
                return None
            lemmas.append(lemma)
            settled = self.logic.settle(lemma.opposite().applied(settled), rungs, self.budget)
        return self._worded_with_lemmas(board, wrong, lemmas, rungs)

    def _lemma(self, board: Board, rungs: int, near: Squares) -> Assumption | None:
        """An inner assumption that is refuted, cheaply if possible, and whose opposite decides much."""
        for reach in dict.fromkeys((UP_TO_BASIC, rungs)):
            if options := list(islice(self.refuted(board, reach, near), _INNER_RIVALS)):
                return max(options, key=lambda one: self._gain(board, one.opposite()))
        return None


def _effort(step: Step) -> float:
    """The steps in its chain, where one that lists shapes counts for more."""
    return sum(1 + log2(1 + len(inner.shapes)) / 2 + _effort(inner) for inner in step.chain)
