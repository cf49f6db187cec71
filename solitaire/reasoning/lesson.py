"""A technique shown on a small board by the real explainer, so that a lesson cannot drift from the code."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from gameboard import Board, Budget
from solitaire.puzzle import Puzzle
from solitaire.reasoning.ladder import next_step
from solitaire.reasoning.solver import Solving
from solitaire.reasoning.step import Step


class Family(NamedTuple):
    """Techniques that rest on one idea, and are learnt and drilled together."""

    name: str
    techniques: tuple[str, ...]


@dataclass(frozen=True)
class Lesson:
    """On `board`, the easiest step is one of `technique`."""

    technique: str
    summary: str
    """The idea, in one general sentence."""
    puzzle: Puzzle
    board: Board

    def step(self, kind: Solving[Any]) -> Step:
        """What the explainer says here, given the kind of this lesson's puzzle."""
        step = next_step(kind.logic(self.puzzle), self.board, Budget())
        if not step or step.technique != self.technique:
            raise LookupError(f"The easiest step on this board is not {self.technique!r}:\n{self.board}")
        return step
