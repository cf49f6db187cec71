"""What finishing an island in one shape would do to the rest of the board."""

from collections.abc import Callable
from typing import NamedTuple

from gameboard import Squares
from solitaire.nurikabe.facts import evidence
from solitaire.nurikabe.facts.board import NurikabeFacts
from solitaire.nurikabe.facts.island import Island
from solitaire.nurikabe.facts.shapes import Prospect
from solitaire.nurikabe.geometry import block_at, first, full_blocks, holds


class Objection(NamedTuple):
    effect: str
    """Completes `it would ...`. Any `{}` stands for the neighbour."""
    evidence: Callable[[], Squares]
    neighbour: Island | None = None


class Surroundings:
    """The board around one island whose shapes are being judged."""

    def __init__(self, facts: NurikabeFacts, prospect: Prospect) -> None:
        self._facts, self._grid = facts, facts.grid
        others = [other for other in facts.prospects if other is not prospect]
        near = prospect.limit | self._grid.sides(prospect.limit)
        self._neighbours = [other for other in others if other.limit & near]
        self.left_to_others: Squares = 0
        """All that some other growing island might take."""
        for other in others:
            self.left_to_others |= other.limit
        self._landless = facts.wall | facts.undecided & ~self.left_to_others
        self._space = facts.wall | facts.undecided

    def objection_to(self, shape: Squares, rim: Squares) -> Objection | None:
        """The plainest thing wrong with this shape, once its rim is wall."""
        return (
            self._pool(rim)
            or self._squeeze(shape | rim)
            or self._cut(shape, rim)
            or self._dry_block(shape, rim)
        )

    def _pool(self, rim: Squares) -> Objection | None:
        grid, wall = self._grid, self._facts.wall
        if pools := full_blocks(grid, wall | rim):
            return Objection("make a 2x2 block of wall", lambda: block_at(grid, first(pools)) & wall)
        return None

    def _squeeze(self, taken: Squares) -> Objection | None:
        for other in self._neighbours:
            island, _, shapes = other
            if shapes and shapes.cover & taken and all(map(taken.__and__, shapes.options)):
                break
            if not shapes and not holds(self._grid, island.body, island.reach & ~taken, island.size):
                break
        else:
            return None
        return Objection(
            "leave too little room for {}", lambda: evidence.of_shapes(self._facts, other), island
        )

    def _cut(self, shape: Squares, rim: Squares) -> Objection | None:
        facts, wall, space = self._facts, self._facts.wall | rim, self._space & ~shape
        if wall & ~self._grid.flood(first(wall), space):
            return Objection(
                "cut the wall in two", lambda: evidence.of_cut(facts, wall, space)[0] & ~facts.undecided
            )
        return None

    def _dry_block(self, shape: Squares, rim: Squares) -> Objection | None:
        grid, facts = self._grid, self._facts
        if not (blocks := full_blocks(grid, (self._landless | rim) & ~shape)):
            return None
        block = block_at(grid, first(blocks))
        return Objection(
            "leave a 2x2 block where no island can put land",
            lambda: block & facts.wall | evidence.of_absence(facts, block & facts.undecided & ~rim),
        )
