"""What a strategy is given: the public position, and all that is worked out from it."""

import copy
import math
from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import Self

import numpy as np

from gameboard import Budget, Cell, Squares
from gameboard.arrays import Flags, Floats, Ints, as_flags
from heatmap.game.position import Position
from heatmap.odds import LayoutList, Odds, Status, Twins, open_placements, sample_layouts
from heatmap.opponent import odds

_EXACT_WORK = 50_000_000
_MOST_DRAWS = 30_000
_MOST_SHIPS_DRAWN = 300_000
_SAMPLE = 1500
TIE = 1e-9


def first_best(scores: Floats) -> int:
    """The first index of those that tie for the top score, rounding aside."""
    return int((scores >= scores.max() - TIE).argmax())


class Situation:
    """The public position before one shot. What is worked out from it is worked out once.

    An array by square is indexed by the cells' bit numbers in the `Grid`.

    Thinking is bounded by counts of work, so a seed gives the same shot on every machine.
    `seconds` can only cut it shorter.
    """

    def __init__(self, position: Position, seed: int = 0, seconds: float = math.inf) -> None:
        self.position, self.seed, self.budget = position, seed, Budget(seconds)

    @cached_property
    def unshot(self) -> Squares:
        return self.position.grid.everything & ~self.position.fired_squares

    @cached_property
    def open_placements(self) -> list[Twins]:
        return open_placements(self.position)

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
        return chances.ravel() * self.flags(self.unshot)

    @property
    def ranked(self) -> Ints:
        """The squares with a chance of a new hit, the likeliest first."""
        squares = np.flatnonzero(self.chances > 0)
        return squares[np.argsort(-self.chances[squares].round(9), kind="stable")]

    @cached_property
    def sample(self) -> LayoutList | None:
        """Weighted layouts, for questions about several squares at once."""
        return sample_layouts(self.odds, _SAMPLE, self.seed) if self.odds.status is Status.OK else None

    def hits_by_layout(self, cells: Sequence[Cell]) -> tuple[Ints, Floats] | None:
        """How many of these squares each layout of the sample has, and the chance of that layout."""
        if not self.sample:
            return None
        aimed = self.flags(self.position.grid.squares(cells))
        return aimed[np.hstack(self.sample.squares)].sum(
            axis=1
        ), self.sample.weights / self.sample.weights.sum()

    def chance_of_any(self, cells: Sequence[Cell]) -> float | None:
        """An estimate of the chance that a volley hits, kept within what its squares' own chances allow."""
        if not (found := self.hits_by_layout(cells)):
            return None
        hits, chances = found
        own = self.chances[[self.square(cell) for cell in cells]]
        return float(np.clip(chances @ (hits > 0), own.max(), min(1.0, own.sum())))

    def without(self, cells: Sequence[Cell]) -> Self:
        """The same position, for a player who has put these squares into the volley already."""
        rest = copy.copy(self)
        rest.unshot = self.unshot & ~self.position.grid.squares(cells)
        vars(rest).pop("chances", None)
        return rest

    @property
    def has_chances(self) -> bool:
        """The odds are known, and a new hit is possible."""
        return self.odds.status is Status.OK and bool(self.chances.any())

    def flags(self, squares: Squares) -> Flags:
        """By square: it is in this set."""
        flags: Flags = as_flags(self.position.grid, [squares])[0]
        return flags

    def spread(self, placements: Ints, weights: Floats) -> Floats:
        """By square: the summed weights of the placements on it, each given as a row of squares."""
        count = self.position.grid.rows * self.position.grid.stride
        return np.bincount(placements.ravel(), weights.repeat(placements.shape[1]), count).astype(np.float64)

    def square(self, cell: Cell) -> int:
        return cell.row * self.position.grid.stride + cell.column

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
