"""An impossible position, as the parts of a diagnosis look at it."""

from functools import cached_property
from typing import NamedTuple

from gameboard import Cell, Placement, Squares, shape_placements, union
from gameboard.words import joined
from heatmap.game import LocatedVolley, Naming, Position, Side, Volley
from heatmap.game.repair import Repair
from heatmap.odds import placements_left


class Reason(NamedTuple):
    text: str
    squares: Squares = 0
    """The marks that it speaks of."""


def volleys_named(numbers: list[int]) -> str:
    return f"volley{'s' * (len(numbers) > 1)} {joined(numbers)}"


class Case:
    """A position, with the words for its parts and what the finders share.

    `side` is the record that the position came from, if there is one. It knows the order of the shots, and
    which volley each belongs to.
    """

    def __init__(self, position: Position, naming: Naming, side: Side | None = None) -> None:
        self.position, self.naming, self.side = position, naming, side
        self.grid, self.fleet = position.grid, position.fleet
        self.sinkings = self.grid.squares(hit for hit, _ in position.sunk_by)
        self.hits, self.misses = position.hit_squares, position.missed_squares
        for volley in position.volleys:
            self.hits |= self.grid.squares(volley.squares) if volley.hits == len(volley.squares) else 0
            self.misses |= self.grid.squares(volley.squares) if volley.hits == 0 else 0
        self.ship_squares = self.hits | position.seen_squares

    @cached_property
    def single_shots(self) -> Position:
        """The position, less any located volleys that a record has put among its hits and misses."""
        return self.side.after_volleys(0).position if self.side else self.position

    @property
    def volleys(self) -> tuple[Volley | LocatedVolley, ...]:
        return (self.side or self.position).volleys

    @cached_property
    def numbered_volleys(self) -> list[tuple[int, Volley]]:
        """The position's volleys, each with its number in the record."""
        numbers = {cell: number for number, volley in enumerate(self.volleys, 1) for cell in volley.squares}
        return [(numbers[volley.squares[0]], volley) for volley in self.position.volleys]

    @property
    def has_radar(self) -> bool:
        return bool(self.position.seen or (self.side and self.side.rules.radar))

    def repaired(self, repair: Repair) -> Position:
        return repair.made_in(self.side).position if self.side else repair.applied_to(self.position)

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
    def every_placement(self) -> list[Placement]:
        """Those of any ship on the empty board."""
        return [one for hull in set(self.position.hulls) for one in shape_placements(self.grid, hull)]

    @cached_property
    def placements(self) -> dict[int, list[Placement]]:
        """By ship: the placements that the evidence leaves it, whatever the other ships do."""
        return placements_left(self.position)

    @cached_property
    def reachable(self) -> Squares:
        """The squares that any of the `placements` lies on."""
        return union(one.squares for left in self.placements.values() for one in left)
