"""The verbs that both puzzles share, and a short memory of their answers."""

from functools import lru_cache
from typing import Any, ClassVar, Protocol

from gameboard import Board, Grid
from solitaire.answer import Answer
from solitaire.reasoning.logic import Logic


class Puzzle(Protocol):
    """An immutable, hashable puzzle that was validated when it was made."""

    kind: ClassVar[str]

    def __hash__(self) -> int: ...

    @property
    def grid(self) -> Grid: ...

    @property
    def start(self) -> Board:
        """The printed clues, as marks."""

    def to_json(self) -> dict[str, Any]: ...

    def logic(self) -> Logic[Any]: ...

    def solve(self, seconds: float = 10, *, count: bool = False, marks: Board | None = None) -> Answer:
        """Find the solutions that also obey `marks`, and with `count` count them all."""

    def is_solution(self, board: Board) -> bool:
        """Whether the board keeps every rule, with its undecided squares taken as empty."""

    @staticmethod
    def warm_up() -> None:
        """Load or compile whatever the other methods need, so that no time limit pays for it."""


def remembered_answer(puzzle: Puzzle, seconds: float) -> Answer:
    """`puzzle.solve`, done once for a puzzle that someone is working on. Running out of time is not kept."""
    kept = _answers_kept(puzzle)
    if kept:
        return kept[0]
    answer = puzzle.solve(seconds)
    if answer.status != "unknown":
        kept[:] = [answer]
    return answer


@lru_cache(maxsize=32)
def _answers_kept(_puzzle: Puzzle) -> list[Answer]:
    return []
