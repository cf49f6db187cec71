"""A legal wall with a clue in each island, and the small changes that the generator makes to it."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple, Self

from gameboard import Board, Grid, Squares, singles
from solitaire.nurikabe.geometry import first, fourth_corners, full_blocks
from solitaire.nurikabe.puzzle import Nurikabe

_MOST_ONES = 0.15
_MOST_ONES_AND_TWOS = 0.4
_FEWEST_OF_FIVE_OR_MORE = 0.2
"""As shares of the islands."""
_SHARE_OF_CLUE_MOVES = 0.1
_TRIES_FOR_A_CHANGE = 50


class Candidate(NamedTuple):
    """`wall` solves the candidate's puzzle, though it may not be the only wall that does."""

    grid: Grid
    wall: Squares
    clues: Squares

    @classmethod
    def drawn(cls, grid: Grid, random: Random) -> Self:
        return cls(grid, _grown_wall(grid, random), 0)._reclued(random)

    @property
    def solution(self) -> Board:
        return Board(self.grid, self.wall, self.grid.everything ^ self.wall)

    @property
    def islands(self) -> Iterator[Squares]:
        return self.grid.groups(self.grid.everything ^ self.wall)

    @property
    def puzzle(self) -> Nurikabe:
        sizes = {island & self.clues: island.bit_count() for island in self.islands}
        return Nurikabe.from_sizes(self.grid, sizes)

    @property
    def monotony(self) -> int:
        """How far the islands are from coming in several sizes, with few tiny ones and no giant."""
        sizes = [island.bit_count() for island in self.islands]
        side, count = _side(self.grid), len(sizes)
        excesses = (
            1 + side * 2 // 5 - len(set(sizes)),
            max(sizes) - (side + 2),
            sizes.count(1) - max(1, int(_MOST_ONES * count)),
            sizes.count(1) + sizes.count(2) - int(_MOST_ONES_AND_TWOS * count),
            round(_FEWEST_OF_FIVE_OR_MORE * count) - sum(size >= 5 for size in sizes),
        )
        return sum(excess for excess in excesses if excess > 0)

    def _reclued(self, random: Random) -> Self:
        """With one clue in each island, where there was one already if possible."""
        clues = sum(_any_of(island & self.clues or island, random) for island in self.islands)
        return self._replace(clues=clues)

    def changed(self, around: Squares, random: Random) -> Self:
        """A candidate that differs a little, near one of these squares. Failing that, this one."""
        for _ in range(_TRIES_FOR_A_CHANGE):
            square = _any_of(around, random)
            near = square | self.grid.ring(square)
            change = self._moved_clue if random.random() < _SHARE_OF_CLUE_MOVES else self._reshaped
            if (candidate := change(near, random)) != self:
                return candidate
        return self

    def _moved_clue(self, near: Squares, random: Random) -> Self:
        land = self.grid.everything ^ self.wall
        island = self.grid.flood(_any_of(near & land, random), land)
        return self._replace(clues=self.clues & ~island | _any_of(island, random))

    def _reshaped(self, near: Squares, random: Random) -> Self:
        """Turn over up to three squares, which may grow, shrink, split or join islands."""
        wall = self.wall
        for _ in range(random.randint(1, 3)):
            wall ^= _any_of(near, random)
        if full_blocks(self.grid, wall) or self.grid.flood(first(wall), wall) != wall:
            return self
        return self._replace(wall=wall)._reclued(random)


def _grown_wall(grid: Grid, random: Random) -> Squares:
    """Grow a wall from one square into the islands that are too big, as far as it can go with no pool."""
    largest = random.randint(_side(grid) // 2 + 2, _side(grid) + 2)
    wall, oversized = _any_of(grid.everything, random), grid.everything
    while choices := grid.sides(wall) & oversized & ~wall & ~fourth_corners(grid, wall):
        wall |= _any_of(choices, random)
        oversized = sum(part for part in grid.groups(oversized & ~wall) if part.bit_count() > largest)
    return wall


def _side(grid: Grid) -> int:
    return (grid.rows + grid.columns) // 2


def _any_of(squares: Squares, random: Random) -> Squares:
    return random.choice(list(singles(squares)))
