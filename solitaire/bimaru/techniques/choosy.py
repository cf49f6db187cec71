"""A what-if search that compares many refutations, which the compiled techniques make cheap.

The plain search takes nearly the first refutation that it meets. This one prefers a short chain that
gets the solver far, which makes for fewer what-ifs and much shorter nested ones.
"""

from collections import deque
from collections.abc import Callable, Iterable
from typing import NamedTuple

from gameboard import Board, Squares
from solitaire.reasoning.chain import Assumption
from solitaire.reasoning.step import Step
from solitaire.reasoning.whatif import RIVALS, WhatIfSearch

_BEAM_SQUARES = 2_400
"""Divided by the open squares, how many assumptions are pursued side by side. Each tries every square."""
_NESTED_RIVALS = 4
_LARGEST_BOARD = 300
"""With more open squares than this, comparing takes too long."""


class _Pursuit(NamedTuple):
    """An assumption, the inner assumptions refuted under it so far, and the board that they lead to."""

    assumption: Assumption
    lemmas: list[Assumption]
    board: Board | None

    @property
    def squares_left(self) -> int:
        return self.board.undecided.bit_count() if self.board else -1


class ChoosySearch(WhatIfSearch):
    def plain(self, board: Board, near: Squares = 0) -> Step | None:
        if board.undecided.bit_count() > _LARGEST_BOARD:
            return super().plain(board, near)
        wrongs = self.refuted(board, self._rungs, near)
        return self._best(board, wrongs, lambda wrong: self._worded(board, wrong, self._rungs))

    def nested(self, board: Board, near: Squares = 0) -> Step | None:
        """Pursue the assumptions that decide most, an inner what-if at a time, until some are refuted."""
        if (squares := board.undecided.bit_count()) > _LARGEST_BOARD:
            return super().nested(board, near)
        pursuits = [_Pursuit(one, [], self._settled(one, board)) for one in self._assumptions(board, near)]
        queue = deque(sorted(pursuits, key=lambda pursuit: pursuit.squares_left)[: _BEAM_SQUARES // squares])
        lemmas: dict[Assumption, list[Assumption]] = {}
        most_lemmas = squares
        while queue and len(lemmas) < _NESTED_RIVALS and len(queue[0].lemmas) < most_lemmas:
            if (further := self._pursued(queue.popleft())) and further.board:
                queue.append(further)
            elif further:
                lemmas[further.assumption], most_lemmas = further.lemmas, len(further.lemmas)
        step = self._best(
            board, lemmas, lambda wrong: self._worded_with_lemmas(board, wrong, lemmas[wrong], self._rungs)
        )
        return step or super().nested(board, near)

    @property
    def _rungs(self) -> int:
        return self.logic.chain_reaches[-1]

    def _settled(self, assumption: Assumption, board: Board) -> Board | None:
        return self.logic.settle(assumption.applied(board), self._rungs, self.budget)

    def _pursued(self, pursuit: _Pursuit) -> _Pursuit | None:
        """The pursuit after the inner what-if that gets it furthest. None if there is no such what-if."""
        assumption, lemmas, board = pursuit
        if not board:
            return pursuit
        best = None
        for lemma in WhatIfSearch(self.logic, self.budget).refuted(board, self._rungs):
            option = _Pursuit(assumption, [*lemmas, lemma], self._settled(lemma.opposite(), board))
            if not option.board:
                return option
            if not best or option.squares_left < best.squares_left:
                best = option
        return best

    def _best(
        self, board: Board, wrongs: Iterable[Assumption], worded: Callable[[Assumption], Step | None]
    ) -> Step | None:
        """Of the refutations that decide most, the shortest. Deciding twice as much is worth one step."""
        gains = {}
        for wrong in wrongs:
            after = self._settled(wrong.opposite(), board) or board
            gains[wrong] = (board.undecided & ~after.undecided).bit_count()
        rivals = sorted(gains, key=lambda wrong: -gains[wrong])[:RIVALS]
        steps = [(step, gains[wrong]) for wrong in rivals if (step := worded(wrong))]
        return min(steps, key=lambda pair: pair[0].length - pair[1].bit_length())[0] if steps else None
