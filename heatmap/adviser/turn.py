"""What a strategy is given, and what it gives back."""

import math
from collections.abc import Callable
from functools import cached_property
from random import Random
from typing import TypeAlias

import numpy as np

from gameboard import Budget, Cell, Squares
from heatmap.game.position import Position
from heatmap.odds import Odds, odds
from heatmap.odds.engines.bits import Floats
from heatmap.odds.engines.evidence import evidence_of
from heatmap.odds.engines.problem import Problem, problem_of

_EXACT_WORK = 50_000_000
_MOST_DRAWS = 30_000
_MOST_SHIPS_DRAWN = 300_000
TIE = 1e-9


def first_best(scores: Floats) -> int:
    """The first index of those that tie for the top score, rounding aside."""
    return int((scores >= scores.max() - TIE).argmax())


class Turn:
    """The public position before one shot. What is worked out from it is worked out once.

    Thinking is bounded by counts of work, so a seed gives the same shot on every machine.
    `seconds` can only cut it shorter.
    """

    def __init__(self, position: Position, seed: int = 0, seconds: float = math.inf) -> None:
        self.position, self.seed, self.budget = position, seed, Budget(seconds)

    @cached_property
    def unshot(self) -> Squares:
        return self.position.grid.everything & ~self.position.hit_squares & ~self.position.missed_squares

    @cached_property
    def problem(self) -> Problem:
        return problem_of(evidence_of(self.position), self.position.strictest_gap)

    @cached_property
    def odds(self) -> Odds:
        """Exact where that is cheap, and otherwise sampled."""
        seconds = self.budget.seconds_left
        draws = min(_MOST_DRAWS, _MOST_SHIPS_DRAWN // len(self.position.fleet))
        return odds(self.position, work=_EXACT_WORK, samples=draws, seed=self.seed, seconds=seconds)

    @cached_property
    def chances(self) -> Floats:
        """By square: the chance of a new hit."""
        grid = self.position.grid
        chances = np.zeros((grid.rows, grid.stride))
        chances[:, :-1] = self.odds.probability
        for hit in self.position.hits:
            chances[hit] = 0
        return chances.ravel()

    def cell(self, square: int) -> Cell:
        return Cell(*divmod(int(square), self.position.grid.stride))

    def best(self, scores: Floats) -> Cell:
        """The square with the top score, and of several the first in reading order."""
        return self.cell(first_best(scores))

    def any_of(self, squares: Squares) -> Cell:
        """One of these squares at random, drawn afresh for each shot of a game."""
        dice = Random(f"{self.seed} {self.unshot}")
        for _ in range(dice.randrange(squares.bit_count())):
            squares &= squares - 1
        return self.position.grid.cell(squares)


Strategy: TypeAlias = Callable[[Turn], Cell]
"""Chooses an unshot square in a game that is not over."""
