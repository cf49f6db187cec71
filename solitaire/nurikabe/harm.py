"""What finishing an island in one shape would do to the rest of the board."""

from collections.abc import Callable
from typing import NamedTuple

from gameboard import Squares
from solitaire.nurikabe import grounds
from solitaire.nurikabe.geometry import block_at, first, full_blocks, holds
from solitaire.nurikabe.island import Island
from solitaire.nurikabe.shapes import Listing
from solitaire.nurikabe.survey import Survey


class Harm(NamedTuple):
    deed: str
    """Completes `it would ...`. Any `{}` stands for the victim."""
    evidence: Callable[[], Squares]
    victim: Island | None = None


class Surroundings:
    """The board around one island whose shapes are being judged."""

    def __init__(self, survey: Survey, listing: Listing) -> None:
        self._survey, self._grid = survey, survey.grid
        others = [other for other in survey.listings if other is not listing]
        near = listing.limit | self._grid.sides(listing.limit)
        self._neighbours = [other for other in others if other.limit & near]
        self.left_to_others: Squares = 0
        """All that some other growing island might take."""
        for other in others:
            self.left_to_others |= other.limit
        self._landless = survey.wall | survey.undecided & ~self.left_to_others
        self._space = survey.wall | survey.undecided

    def harm(self, shape: Squares, rim: Squares) -> Harm | None:
        """The plainest thing wrong with this shape, once its rim is wall."""
        return (
            self._pool(rim)
            or self._squeeze(shape | rim)
            or self._cut(shape, rim)
            or self._dry_block(shape, rim)
        )

    def _pool(self, rim: Squares) -> Harm | None:
        grid, wall = self._grid, self._survey.wall
        if pools := full_blocks(grid, wall | rim):
            return Harm("make a 2x2 block of wall", lambda: block_at(grid, first(pools)) & wall)
        return None

    def _squeeze(self, taken: Squares) -> Harm | None:
        for other in self._neighbours:
            island, _, shapes = other
            if shapes and shapes.cover & taken and all(map(taken.__and__, shapes.options)):
                break
            if not shapes and not holds(self._grid, island.body, island.reach & ~taken, island.size):
                break
        else:
            return None
        return Harm("leave too little room for {}", lambda: grounds.of_shapes(self._survey, other), island)

    def _cut(self, shape: Squares, rim: Squares) -> Harm | None:
        survey, wall, space = self._survey, self._survey.wall | rim, self._space & ~shape
        if wall & ~self._grid.flood(first(wall), space):
            return Harm(
                "cut the wall in two", lambda: grounds.of_cut(survey, wall, space)[0] & ~survey.undecided
            )
        return None

    def _dry_block(self, shape: Squares, rim: Squares) -> Harm | None:
        grid, survey = self._grid, self._survey
        if not (blocks := full_blocks(grid, (self._landless | rim) & ~shape)):
            return None
        block = block_at(grid, first(blocks))
        return Harm(
            "leave a 2x2 block where no island can put land",
            lambda: block & survey.wall | grounds.of_absence(survey, block & survey.undecided & ~rim),
        )
