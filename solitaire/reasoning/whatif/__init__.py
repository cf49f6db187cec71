"""Choose the what-if or the argument by cases that is least trouble to read, for the reading it saves.

Arguments are found and ranked in silence (`proofs`). Only the best few are followed in words (`chain`),
made into steps (`argument`), shortened (`shorten`) and made ready to read (`retell`).
The chosen one then takes in any other squares that its chain decides (`widen`).
"""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from gameboard import Board, Budget, Squares
from solitaire.reasoning.logic import BASIC, Logic
from solitaire.reasoning.split import Case
from solitaire.reasoning.step import Step
from solitaire.reasoning.whatif.argument import Argument, argued_afresh
from solitaire.reasoning.whatif.chain import follow
from solitaire.reasoning.whatif.proofs import Proof, ProofSearch, listing
from solitaire.reasoning.whatif.replay import Replayer
from solitaire.reasoning.whatif.retell import retold
from solitaire.reasoning.whatif.shorten import shortened
from solitaire.reasoning.whatif.squares import OneSquare
from solitaire.reasoning.whatif.widen import widened, without_repeats

_EASY = 6
"""A what-if of no more effort than this is not compared with those that use harder techniques."""
_LONG = 12


class _Rival(NamedTuple):
    step: Argument
    progress: float

    @property
    def price(self) -> float:
        return _effort(self.step) / self.progress


@dataclass(frozen=True)
class WhatIfSearch:
    logic: Logic[Any]
    budget: Budget
    solution: Board | None = None
    _in_vain: set[Case] = field(default_factory=set, init=False)
    """The cases that nesting did not refute, on the earlier boards of one walk."""

    def plain(self, board: Board, near: Squares = 0) -> Step | None:
        """Chains of easy techniques come first. Harder ones are tried if those are long or absent."""
        rivals: list[_Rival] = []
        for rungs in self._reaches:
            search = ProofSearch(self.logic, self.budget, rungs)
            proofs = search.plain(board, self.solution, near, self.logic.thoroughness.rivals)
            rivals += self._rivals(board, proofs, rungs, self.logic.thoroughness.finalists)
            if any(_effort(rival.step) <= _EASY for rival in rivals):
                break
        return self._widest(board, min(rivals, key=lambda rival: rival.price).step) if rivals else None

    def about(self, board: Board, square: Squares) -> Step | None:
        """A plain what-if on this very square, with the easiest techniques that give one."""
        only_this = self.solution and self.solution.clearing(~square)
        for rungs in self._reaches:
            search = ProofSearch(self.logic, self.budget, rungs)
            for proof in search.plain(board, only_this, square, sys.maxsize):
                is_on_it = isinstance(proof.split, OneSquare) and proof.split.basis().focus == square
                if is_on_it and (step := self._finished(board, proof, rungs)):
                    return self._widest(board, step)
        return None

    def nested(self, board: Board, near: Squares = 0, *, brief: bool = False) -> Step | None:
        """An argument that holds plain ones. Each pass lets those use more of the ladder.

        The one that saves most in the end may run to hundreds of steps. A `brief` one is among the shortest.
        """
        for rungs in (one for one in self._reaches if one >= self.logic.thoroughness.nests_from):
            search = ProofSearch(self.logic, self.budget, rungs)
            proof = search.nested(board, self.solution, near, brief=brief, in_vain=self._in_vain)
            if proof and (step := self._finished(board, proof, rungs)):
                return self._widest(board, step)
        return None

    @property
    def _reaches(self) -> Sequence[int]:
        """The chain reaches that go beyond the basic techniques."""
        return [rungs for rungs in self.logic.chain_reaches if rungs > self.logic.rungs(BASIC)]

    def _widest(self, board: Board, step: Argument) -> Step:
        replayer = Replayer(self.logic, self.budget, self._reaches[-1], borrowed=True)
        return without_repeats(widened(replayer, board, step))

    def _rivals(self, board: Board, proofs: Sequence[Proof], rungs: int, most: int) -> list[_Rival]:
        """The first few proofs, in words and shortened."""
        rivals: list[_Rival] = []
        for proof in proofs:
            # An estimate runs low, and wording a long argument takes longer than a hint should.
            beaten = any(rival.price <= proof.price or rival.step.length > _LONG for rival in rivals)
            if len(rivals) == most or beaten or self.budget.exhausted:
                break
            if step := self._finished(board, proof, rungs):
                rivals.append(_Rival(step, proof.progress))
        return rivals

    def _finished(self, board: Board, proof: Proof, rungs: int) -> Argument | None:
        """The proof as it is read."""
        replayer, step = Replayer(self.logic, self.budget, rungs), self._worded(board, proof, rungs)
        if not step:
            return None
        return retold(replayer, board, shortened(replayer, board, step)) or retold(replayer, board, step)

    def _worded(self, board: Board, proof: Proof, rungs: int) -> Argument | None:
        refute = partial(self._refuting, rungs=rungs)
        return argued_afresh(self.logic, board, proof.split, proof.refuted, refute)

    def _refuting(self, board: Board, inner: Sequence[Proof], rungs: int) -> list[Step] | None:
        """The steps from a board to a contradiction, with these inner arguments where the others stall."""
        steps, stalled = follow(self.logic, board, rungs, self.budget)
        for proof in inner:
            if stalled and (step := self._worded(stalled, proof, rungs)):
                if not step.decided:
                    return [*steps, step]
                more, stalled = follow(self.logic, step.applied(stalled), rungs, self.budget)
                steps += [step, *more]
        return None if stalled else steps


def _effort(step: Step) -> float:
    """The steps in its chain, and the alternatives that it and they list."""
    return listing(len(step.shapes) + len(step.cases)) + sum(1 + _effort(inner) for inner in step.chain)
