"""An impossible position, as the parts of a diagnosis look at it."""

from functools import cached_property

from gameboard import Cell, Placement, Squares, union
from gameboard.words import joined
from heatmap.game import Naming, Position
from heatmap.odds import placements_left


class Case:
    """A position, with the words for its parts and what the finders share."""

    def __init__(self, position: Position, naming: Naming) -> None:
        self.position, self.naming = position, naming
        self.grid, self.fleet = position.grid, position.fleet
        self.hits, self.misses = position.hit_squares, position.missed_squares
        self.sinkings = self.grid.squares(hit for hit, _ in position.sunk_by)

    def ship(self, ship: int) -> str:
        return self.naming.ship(self.position, ship)

    def named(self, squares: Squares) -> str:
        return joined(map(self.naming.square, self.grid.cells(squares)))

    def hits_until(self, hit: Cell) -> Squares:
        return self.grid.squares(self.position.hits[: self.position.hits.index(hit) + 1])

    def owned_by(self, ship: int) -> Squares:
        return self.grid.squares(
            hit for hit, owner in (*self.position.owner, *self.position.sunk_by) if owner == ship
        )

    def longest_run(self, squares: Squares, through: Squares = 0) -> Squares:
        """The longest straight run of these squares, which must include any that are in `through`."""
        lines = (line.squares & squares for line in self.grid.lines if not through & ~line.squares)
        runs = [run for line in lines for run in self.grid.groups(line) if not through & ~run]
        return max(runs, key=int.bit_count, default=0)

    @cached_property
    def placements(self) -> dict[int, list[Placement]]:
        """By ship: the placements that the evidence leaves it, whatever the other ships do."""
        return placements_left(self.position)

    @cached_property
    def stranded_hits(self) -> Squares:
        """The hits that none of the `placements` lies on."""
        return self.hits & ~union(one.squares for left in self.placements.values() for one in left)
