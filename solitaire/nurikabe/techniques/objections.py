"""What finishing an island in one shape would do to the rest of the board."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from gameboard import Grid, Squares, union
from solitaire.nurikabe.facts import evidence
from solitaire.nurikabe.facts.board import NurikabeFacts
from solitaire.nurikabe.facts.island import Island
from solitaire.nurikabe.facts.shapes import Prospect
from solitaire.nurikabe.geometry import block_at, first, full_blocks, holds
from solitaire.nurikabe.techniques.phrases import block_name

_IN_GENERAL = {
    "pool": "fill a 2x2 block with wall",
    "crowding": "crowd another island",
    "cut": "cut the wall in two",
    "dry block": "leave no island a way into a 2x2 block",
}


class Objection(NamedTuple):
    fault: Literal["pool", "crowding", "cut", "dry block"]
    evidence: Callable[[], Squares]
    at_fault: Callable[[], Squares]
    """The block, the neighbour, or the land that cuts."""
    neighbour: Island | None = None

    @property
    def in_general(self) -> str:
        """Completes `it would ...`."""
        return _IN_GENERAL[self.fault]

    def effect(self, grid: Grid) -> str:
        """The same, with the name of the block or the neighbour."""
        if self.neighbour:
            return f"leave too little room for {self.neighbour}"
        if self.fault == "cut":
            return self.in_general
        return self.in_general.replace("a 2x2 block", block_name(grid, self.at_fault()))


class Surroundings:
    """The board around one island whose shapes are being judged, with what is known of the `others`."""

    def __init__(self, facts: NurikabeFacts, prospect: Prospect, others: Sequence[Prospect]) -> None:
        self._facts, self._grid = facts, facts.grid
        near = prospect.limit | self._grid.sides(prospect.limit)
        self._others = [other for other in others if other.island is not prospect.island]
        self._neighbours = [other for other in self._others if other.limit & near]
        self.left_to_others = union(other.limit for other in self._others)
        """All that some other growing island might take."""
        self._landless = facts.wall | facts.undecided & ~self.left_to_others
        self._space = facts.wall | facts.undecided

    def objection_to(self, shape: Squares, rim: Squares) -> Objection | None:
        """The plainest thing wrong with this shape, once its rim is wall."""
        return (
            self._pool(rim)
            or self._crowding(shape | rim)
            or self._cut(shape, rim)
            or self._dry_block(shape, rim)
        )

    def _pool(self, rim: Squares) -> Objection | None:
        if not (pools := full_blocks(self._grid, self._facts.wall | rim)):
            return None
        block = block_at(self._grid, first(pools))
        return Objection("pool", lambda: block & self._facts.wall, lambda: block)

    def _crowding(self, taken: Squares) -> Objection | None:
        crowded = next((other for other in self._neighbours if not self._fits(other, taken)), None)
        if not crowded:
            return None
        return Objection(
            "crowding",
            lambda: evidence.of_shapes(self._facts, crowded),
            lambda: crowded.island.body,
            crowded.island,
        )

    def _fits(self, other: Prospect, taken: Squares) -> bool:
        island, _, shapes = other
        if shapes:
            return not (shapes.cover & taken and all(map(taken.__and__, shapes.options)))
        return holds(self._grid, island.body, island.reach & ~taken, island.size)

    def _cut(self, shape: Squares, rim: Squares) -> Objection | None:
        facts, wall, space = self._facts, self._facts.wall | rim, self._space & ~shape
        if not wall & ~self._grid.flood(first(wall), space):
            return None
        return Objection(
            "cut",
            lambda: evidence.of_cut(facts, wall, space)[0] & ~facts.undecided,
            lambda: evidence.land_that_cuts(facts, *evidence.of_cut(facts, wall, space)[1:], space) or shape,
        )

    def _dry_block(self, shape: Squares, rim: Squares) -> Objection | None:
        grid, facts = self._grid, self._facts
        if not (blocks := full_blocks(grid, (self._landless | rim) & ~shape)):
            return None
        block = block_at(grid, first(blocks))
        return Objection(
            "dry block",
            lambda: block & facts.wall | self.why_unwanted(block & facts.undecided & ~rim),
            lambda: block,
        )

    def why_unwanted(self, squares: Squares) -> Squares:
        """The marks that keep the other islands from these squares."""
        if not squares:
            return 0
        duties = (duty for other in self._others if other.island.reach & squares for duty in other.duties)
        return evidence.of_isolation(self._facts, squares, strays=True) | evidence.of_duties(
            self._facts, tuple(duties)
        )
