"""Nurikabe as the explainer sees it: every technique in words, and compiled ones to search with."""

from functools import cached_property
from typing import TYPE_CHECKING

from gameboard import Board, Budget
from solitaire.nurikabe.techniques.fixed import FixedLogic
from solitaire.nurikabe.techniques.ladder import (
    LADDER,
    UP_TO_FEW_SHAPES,
    UP_TO_PASSAGE,
    UP_TO_ROOM,
)
from solitaire.reasoning.logic import Probe, Thoroughness

if TYPE_CHECKING:
    from solitaire.nurikabe.compiled import CompiledSearch

_CHAIN_REACHES = (UP_TO_ROOM, UP_TO_FEW_SHAPES, UP_TO_PASSAGE)
"""In the order of the compiled search's tiers."""


class NurikabeLogic(FixedLogic):
    """Only a what-if loads the compiler."""

    ladder = LADDER
    chain_reaches = _CHAIN_REACHES
    thoroughness = Thoroughness(rivals=300, inner_rivals=60, finalists=2, nests_from=UP_TO_PASSAGE)

    @cached_property
    def _compiled(self) -> "CompiledSearch":
        from solitaire.nurikabe.compiled import CompiledSearch

        return CompiledSearch(self.puzzle)

    def settle(self, board: Board, rungs: int, budget: Budget) -> Board | None:
        if rungs in _CHAIN_REACHES:
            settled, _ = self._compiled.run(board, budget, _CHAIN_REACHES.index(rungs))
            return settled
        return super().settle(board, rungs, budget)

    def probe(self, board: Board, rungs: int, budget: Budget) -> Probe:
        """A refutation is run again with every technique at once, since that is how a chain is followed."""
        tier = _CHAIN_REACHES.index(rungs)
        settled, rounds = self._compiled.run(board, budget, tier)
        if not settled and rounds > 2:
            _, at_once = self._compiled.run(board, budget, tier, at_once=True)
            rounds = min(rounds, at_once)
        return Probe(settled, rounds)
