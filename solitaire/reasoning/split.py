"""A choice that a what-if can try out: one square either way, or the places left for a ship."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from gameboard import Board, Squares, common, union
from solitaire.reasoning.step import Step
from solitaire.reasoning.telling import Telling, some


class Case(NamedTuple):
    """The marks that one alternative stands for. Some may be on the board already."""

    filled: Squares = 0
    empty: Squares = 0

    def applied(self, board: Board) -> Board:
        return board.adding(self.filled, self.empty)


Chains = Mapping[Case, Sequence[Step]]
"""For each case that fails, the steps from its assumption to a contradiction."""


class Split(ABC):
    """Cases of which at least `needed` are true in any solution."""

    cases: Sequence[Case]
    needed = 1

    @abstractmethod
    def basis(self) -> Step:
        """What shows that there are no other cases: its marks, totals and focus. It is never read out."""

    @abstractmethod
    def again(self, facts: Any) -> "Split | None":
        """The same choice on another board of the puzzle, if it is one there."""

    @abstractmethod
    def supposing(self, case: Case, used: Case) -> str:
        """The sentence that opens a case. It names the marks that are `used` later."""

    @abstractmethod
    def verdict(self, failed: Chains, left: Sequence[Case], decided: Case) -> Telling:
        """The choice, how its cases fail, and the squares that this decides, or else the contradiction."""

    def offers(self, board: Board, case: Case) -> bool:
        """Whether this is one of its cases, and one that the board has neither marked nor ruled out."""
        clash = case.filled & board.empty or case.empty & board.filled
        return case in self.cases and not clash and bool((case.filled | case.empty) & board.undecided)

    def agreed(self, left: Sequence[Case]) -> Case | None:
        """What holds if only these cases are left. None if they are too few."""
        if len(left) < self.needed:
            return None
        combined = union if len(left) == self.needed else common
        return Case(combined(case.filled for case in left), combined(case.empty for case in left))


def would_fail(steps: Sequence[Step]) -> str:
    """How a case ends, and how soon: `would cut the wall in two, five steps on`."""
    length = steps_in(steps)
    when = f", {some(length, 'step')} on" if length > 2 else ""
    return f"would {steps[-1].telling.breaks}{when}"


def steps_in(steps: Sequence[Step]) -> int:
    """How many there are, with those in their chains."""
    return sum(1 + step.length for step in steps)
