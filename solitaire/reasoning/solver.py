"""A puzzle together with the means to solve it, and a short memory of the answers."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Generic, Protocol, TypeVar

from gameboard import Board
from solitaire.answer import Answer
from solitaire.puzzle import Puzzle
from solitaire.reasoning.logic import Logic

_Solved = TypeVar("_Solved", bound=Puzzle, contravariant=True)
PuzzleT = TypeVar("PuzzleT", bound=Puzzle)


class Solving(Protocol[_Solved]):
    """The part of a kind of puzzle that the explainer and the coach need."""

    def solve(
        self, puzzle: _Solved, seconds: float = ..., *, count: bool = ..., marks: Board | None = ...
    ) -> Answer: ...

    def logic(self, puzzle: _Solved) -> Logic[Any]: ...

    def warm_up(self, *, reasoning: bool = ...) -> None: ...


@dataclass(frozen=True)
class Solver(Generic[PuzzleT]):
    """One puzzle and its kind. `solitaire.kinds.solver_for` makes one for any puzzle."""

    kind: Solving[PuzzleT]
    puzzle: PuzzleT

    def solve(self, seconds: float = 10, *, count: bool = False, marks: Board | None = None) -> Answer:
        return self.kind.solve(self.puzzle, seconds, count=count, marks=marks)

    def answer(self, seconds: float) -> Answer:
        """`solve`, done once for a puzzle that someone is working on. Running out of time is not kept."""
        kept = _answers_kept(self.puzzle)
        if kept:
            return kept[0]
        answer = self.solve(seconds)
        if answer.status != "unknown":
            kept[:] = [answer]
        return answer

    def logic(self) -> Logic[Any]:
        return self.kind.logic(self.puzzle)


@lru_cache(maxsize=32)
def _answers_kept(_puzzle: Puzzle) -> list[Answer]:
    return []
