"""Nurikabe as the explainer sees it: every technique in words, and compiled ones to search with."""

from functools import cached_property
from typing import TYPE_CHECKING

from gameboard import Board, Budget
from solitaire.nurikabe.facts.shapes import FEW_SHAPES
from solitaire.nurikabe.techniques.fixed import FixedLogic
from solitaire.nurikabe.techniques.ladder import (
    LADDER,
    UP_TO_FEW_SHAPES,
    UP_TO_ROOM,
)
from solitaire.reasoning.logic import Thoroughness

if TYPE_CHECKING:
    from solitaire.nurikabe.silent import SilentSearch

_MOST_SHAPES = {UP_TO_ROOM: 0, UP_TO_FEW_SHAPES: FEW_SHAPES}
"""By chain reach: how many shapes the compiled techniques may compare."""


class NurikabeLogic(FixedLogic):
    """Only a what-if loads the compiler."""

    ladder = LADDER
    chain_reaches = tuple(_MOST_SHAPES)
    thoroughness = Thoroughness(rivals=300, inner_rivals=60, finalists=2)

    @cached_property
    def _silent(self) -> "SilentSearch":
        from solitaire.nurikabe.silent import SilentSearch

        return SilentSearch(self.puzzle)

    def settle(self, board: Board, rungs: int, budget: Budget) -> Board | None:
        if rungs in _MOST_SHAPES:
            return self._silent.run(board, budget, _MOST_SHAPES[rungs]).board
        return super().settle(board, rungs, budget)
