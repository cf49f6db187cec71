"""A legal wall with a clue in each island, and the small changes that the generator makes to it."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple, Self

from gameboard import Board, Grid, Squares, singles
from solitaire.nurikabe.geometry import first, fourth_corners, full_blocks
from solitaire.nurikabe.puzzle import Nurikabe

_MOST_ONES = 0.2
_MOST_ONES_AND_TWOS = 0.4
"""As shares of the islands."""


class Draft(NamedTuple):
    """`wall` solves the draft's puzzle, though it may not be the only wall that does."""

    grid: Grid
    wall: Squares
    clues: Squares

    @classmethod
    def drawn(cls, grid: Grid, random: Random) -> Self:
        """A random draft with varied islands."""
        while True:
            draft = cls(grid, _grown_wall(grid, random), 0).reclued(random)
            if draft.is_varied:
                return draft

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
    def is_varied(self) -> bool:
        """Whether the islands come in several sizes, with few tiny ones and no giant."""
        sizes = [island.bit_count() for island in self.islands]
        return (
            len(set(sizes)) >= 1 + _side(self.grid) * 2 // 5
            and max(sizes) <= _side(self.grid) + 2
            and sizes.count(1) <= max(1, _MOST_ONES * len(sizes))
            and sizes.count(1) + sizes.count(2) <= _MOST_ONES_AND_TWOS * len(sizes)
        )

    def reclued(self, random: Random) -> Self:
        """With one clue in each island, where there was one already if possible."""
        clues = sum(_any_of(island & self.clues or island, random) for island in self.islands)
        return self._replace(clues=clues)

    def changed(self, around: Squares, random: Random) -> Self:
        """A varied draft that differs a little, near one of these squares. Failing that, this one."""
        grid = self.grid
        for _ in range(50):
            square = _any_of(around, random)
            near = square | grid.ring(square)
            draft = self._moved_clue(near, random) if random.random() < 0.4 else self._reshaped(near, random)
            if draft != self and draft.is_varied:
                return draft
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
        return self._replace(wall=wall).reclued(random)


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
