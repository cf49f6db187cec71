"""Choose the what-if that is least trouble to read, for what it achieves.

Finding one refutation is a must, and may take the whole budget. Looking for a better one is a luxury,
and gets the fixed allowance of work that the puzzle's `Thoroughness` sets.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from math import log2
from typing import Any, NamedTuple

from gameboard import Board, Budget, Squares
from solitaire.reasoning.chain import follow, what_if_step
from solitaire.reasoning.logic import BASIC, Logic
from solitaire.reasoning.refute import Assumption, Refuter
from solitaire.reasoning.replay import Replayer
from solitaire.reasoning.step import Step

_RIVALS = 6
"""How many refutations are put into words."""
_NESTED_RIVALS = 4
_EASY = 6
"""A what-if of no more effort than this is not compared with those that use harder techniques."""
_WORTH_OF_DOUBLING = {1: 1, 2: 6}
"""By depth: how many more steps a chain may take if it decides twice as many squares."""


class _Pursuit(NamedTuple):
    """An assumption, the inner assumptions refuted under it so far, and the board that they lead to."""

    assumption: Assumption
    inner: Sequence[Assumption] = ()
    board: Board | None = None
    """None once the assumption is refuted."""


class _Rival(NamedTuple):
    step: Step
    gain: int
    """How many squares follow from it, its own included."""

    @property
    def cost(self) -> float:
        return _effort(self.step) - _WORTH_OF_DOUBLING[self.step.depth] * log2(self.gain)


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


@dataclass(frozen=True)
class WhatIfSearch:
    logic: Logic[Any]
    budget: Budget
    solution: Board | None = None

    def plain(self, board: Board, near: Squares = 0) -> Step | None:
        """Chains of easy techniques come first. Harder ones are tried if those are long or absent."""
        best: _Rival | None = None
        work = self.logic.thoroughness.rivals
        for rungs in self._reaches:
            allowance, refuted = _Allowance(self.budget), []
            if best:
                allowance.limit(work)
            for wrong in Refuter(self.logic, allowance, self.solution).refuted(board, rungs, near):
                allowance.limit(work)
                refuted.append(_Pursuit(wrong))
            found = self._best(board, refuted, rungs)
            if found and (not best or found.cost < best.cost):
                best = found
            if best and _effort(best.step) <= _EASY:
                break
        return best.step if best else None

    def nested(self, board: Board, near: Squares = 0) -> Step | None:
        """A what-if that holds plain ones. Each pass lets those use more of the ladder."""
        # An assumption that decides much is easier to refute. One whose opposite does is worth refuting.
        wrongs = sorted(
            Refuter(self.logic, self.budget, self.solution).assumptions(board, near),
            key=lambda one: -self._gain(board, one) * self._gain(board, one.opposite()),
        )
        width = max(1, self.logic.thoroughness.side_by_side // board.undecided.bit_count())
        for rungs in self.logic.chain_reaches:
            allowance, refuted = _Allowance(self.budget), []
            for pursuit in islice(self._pursued(board, wrongs, width, rungs, allowance), _NESTED_RIVALS):
                allowance.limit(self.logic.thoroughness.nested_rivals)
                refuted.append(pursuit)
            if best := self._best(board, refuted, max(rungs, self._reaches[0])):
                return best.step
        return None

    @property
    def _reaches(self) -> Sequence[int]:
        """The chain reaches that go beyond the basic techniques."""
        return [rungs for rungs in self.logic.chain_reaches if rungs > self.logic.rungs(BASIC)]

    def _gain(self, board: Board, assumption: Assumption) -> int:
        """How many squares it decides, its own included. A contradiction counts as all of them."""
        after = self.logic.settle(assumption.applied(board), self._reaches[0], self.budget)
        return (board.undecided & ~(after.undecided if after else 0)).bit_count()

    def _pursued(
        self, board: Board, wrongs: Sequence[Assumption], width: int, rungs: int, budget: Budget
    ) -> Iterator[_Pursuit]:
        """The assumptions that inner what-ifs refute. `width` at a time take turns, so short proofs win."""
        refuter, between = Refuter(self.logic, budget), max(rungs, self._reaches[0])
        waiting = (_Pursuit(one, (), refuter.settled(board, one, between)) for one in wrongs)
        queue = deque(islice(waiting, width))
        while queue and not budget.exhausted:
            further = self._further(refuter, queue.popleft(), rungs, between)
            if further and further.board:
                queue.append(further)
                continue
            if further:
                yield further
            queue.extend(islice(waiting, 1))

    def _further(self, refuter: Refuter, pursuit: _Pursuit, rungs: int, between: int) -> _Pursuit | None:
        """The pursuit after the inner what-if that gets it furthest. None if there is no such what-if."""
        assumption, inner, board = pursuit
        if not board:
            return pursuit
        best, fewest = None, board.undecided.bit_count()
        for wrong in self._inner_rivals(refuter, board, rungs, (assumption, *inner)[-1].square):
            after = refuter.settled(board, wrong.opposite(), between)
            if not after:
                return _Pursuit(assumption, (*inner, wrong))
            if after.undecided.bit_count() < fewest:
                best, fewest = _Pursuit(assumption, (*inner, wrong), after), after.undecided.bit_count()
        return best

    def _inner_rivals(self, refuter: Refuter, board: Board, rungs: int, near: Squares) -> list[Assumption]:
        """Refuted assumptions to choose an inner what-if from, by the shortest chain reach if possible."""
        for reach in dict.fromkeys((self.logic.chain_reaches[0], rungs)):
            if wrongs := list(
                islice(refuter.refuted(board, reach, near), self.logic.thoroughness.inner_rivals)
            ):
                return wrongs
        return []

    def _best(self, board: Board, refuted: Sequence[_Pursuit], rungs: int) -> _Rival | None:
        """Word the refutations that decide most, shorten the best of them, and take the cheapest."""
        gains = {one.assumption: self._gain(board, one.assumption.opposite()) for one in refuted}
        rivals = [
            _Rival(step, gains[one.assumption])
            for one in sorted(refuted, key=lambda one: -gains[one.assumption])[:_RIVALS]
            if (step := self._worded(board, one, rungs))
        ]
        replayer = Replayer(self.logic, self.budget, rungs)
        finalists = sorted(rivals, key=lambda rival: rival.cost)[: self.logic.thoroughness.finalists]
        shortened = [_Rival(replayer.shortened(board, step), gain) for step, gain in finalists]
        return min(shortened, key=lambda rival: rival.cost, default=None)

    def _worded(self, board: Board, pursuit: _Pursuit, rungs: int) -> Step | None:
        steps, stalled = follow(self.logic, pursuit.assumption.applied(board), rungs, self.budget)
        for wrong in pursuit.inner:
            still_open = stalled and wrong.square & stalled.undecided
            if stalled and still_open and (step := self._worded(stalled, _Pursuit(wrong), rungs)):
                more, stalled = follow(self.logic, step.applied(stalled), rungs, self.budget)
                steps += [step, *more]
        return None if stalled else what_if_step(self.logic, board, pursuit.assumption, steps)


def _effort(step: Step) -> float:
    """The steps in its chain, where one that lists alternatives counts for more."""
    return sum(1 + log2(1 + len(inner.shapes)) / 2 + _effort(inner) for inner in step.chain)
