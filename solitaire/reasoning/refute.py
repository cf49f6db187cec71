"""The silent search for an assumption that the techniques refute, one or two deep.

The generators rest on this, so the order of its trials and the work that it spends decide which puzzle a
seed gives. A known `solution` says which way to assume, since only the other way can fail. It is never
part of a reason.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from gameboard import Board, Budget, Squares
from solitaire.reasoning.logic import Logic


class Assumption(NamedTuple):
    """One square, supposed filled or empty."""

    square: Squares
    filled: bool

    def applied(self, board: Board) -> Board:
        return board.adding(filled=self.square) if self.filled else board.adding(empty=self.square)

    def opposite(self) -> "Assumption":
        return Assumption(self.square, not self.filled)


@dataclass(frozen=True)
class Refuter:
    logic: Logic[Any]
    budget: Budget
    solution: Board | None = None

    def assumptions(self, board: Board, near: Squares = 0) -> Iterator[Assumption]:
        """Those that might fail, the most promising first."""
        for square in self.logic.worth_assuming(board, near):
            if self.solution and square & self.solution.undecided:
                continue  # Solutions differ here, so neither way can fail.
            for filled in (not self.solution.filled & square,) if self.solution else (True, False):
                if self.budget.exhausted:
                    return
                yield Assumption(square, filled)

    def settled(self, board: Board, assumption: Assumption, rungs: int) -> Board | None:
        """Where the first `rungs` techniques take an assumption. None is a contradiction."""
        return self.logic.settle(assumption.applied(board), rungs, self.budget)

    def refuted(self, board: Board, rungs: int, near: Squares = 0) -> Iterator[Assumption]:
        """The assumptions that the first `rungs` techniques refute."""
        filled = empty = 0  # What follows from a harmless assumption is harmless too.
        for assumption in self.assumptions(board, near):
            if assumption.square & (filled if assumption.filled else empty):
                continue
            settled = self.settled(board, assumption, rungs)
            if settled is None:
                yield assumption
            else:
                filled, empty = filled | settled.filled, empty | settled.empty

    def refuted_deeply(self, board: Board, rungs: int) -> Iterator[Assumption]:
        """The assumptions that plain what-ifs refute."""
        unguided = Refuter(self.logic, self.budget)
        for assumption in self.assumptions(board):
            settled, last = self.settled(board, assumption, rungs), assumption
            while settled and (wrong := next(unguided.refuted(settled, rungs, last.square), None)):
                settled, last = self.settled(settled, wrong.opposite(), rungs), wrong
            if settled is None:
                yield assumption
