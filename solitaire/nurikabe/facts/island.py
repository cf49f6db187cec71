"""One island on one board: what it has, what it lacks, and where it can still grow."""

from gameboard import Grid, Squares, singles
from solitaire.nurikabe.geometry import distance, holds, is_single, narrows, spread
from solitaire.nurikabe.puzzle import ANY_SIZE, clue_name

WIDEST_REACH = 400
"""A wider reach is not searched for narrow places: each costs a flood, with no look at the clock."""
MOST_GAPS = 2
"""How many squares of its reach one step may send the wall through."""


class Island:
    """Works things out when first asked. It is true of every later board that leaves its `zone` alone."""

    __slots__ = (
        "_bottlenecks",
        "_gates",
        "_layers",
        "_range",
        "body",
        "clue",
        "grid",
        "missing",
        "rim",
        "room",
        "size",
        "strays",
        "zone",
    )

    def __init__(self, grid: Grid, clue: Squares, size: int, body: Squares, zone: Squares) -> None:
        self.grid, self.clue, self.size, self.body, self.zone = grid, clue, size, body, zone
        self.rim = grid.sides(body) & ~body
        self.missing = (grid.rows * grid.columns if size == ANY_SIZE else size) - body.bit_count()
        """How many more squares it must take; for a `?`, how many it may."""
        self.room = 0
        """The squares that are neither wall, nor in or beside another island. `board.py` fills this in."""
        self.strays = 0
        self._range: Squares | None = None
        self._layers: list[Squares] | None = None
        self._bottlenecks: Squares | None = None
        self._gates: dict[Squares, Squares] = {}

    def __str__(self) -> str:
        return clue_name(self.grid, self.clue, self.size)

    @property
    def sized(self) -> bool:
        return self.size != ANY_SIZE

    @property
    def range(self) -> Squares:
        """The body, and all of its room that is no further away than it has squares to spend."""
        if self._range is None:
            layers = spread(self.grid, self.body, self.room, self.missing)
            self._range = self.zone = layers[-1]
            if not self.grid.sides(self._range) & self.strays:
                self._layers = layers
        return self._range

    @property
    def layers(self) -> list[Squares]:
        """Its reach by distance: its range, less any stray too big to take in and the squares beside it."""
        room = self.range
        if self._layers is None:
            room &= ~self.grid.sides(self.too_big) & ~self.too_big
            self._layers = spread(self.grid, self.body, room, self.missing)
        return self._layers

    @property
    def reach(self) -> Squares:
        return (self._layers or self.layers)[-1]

    @property
    def strays_near(self) -> Squares:
        """The strays that it would take in by growing to some square of its range."""
        return self.grid.flood(self.grid.sides(self.range) & self.strays, self.strays)

    @property
    def too_big(self) -> Squares:
        """The strays that, with the shortest way to them, come to more squares than it lacks."""
        grid, found = self.grid, 0
        layers = spread(grid, self.body, self.range, self.missing)
        for stray in grid.groups(self.strays_near):
            way = distance(layers, grid.sides(stray))
            if way is None or way + stray.bit_count() > self.missing:
                found |= stray
        return found

    @property
    def _is_small(self) -> bool:
        return self.reach.bit_count() <= WIDEST_REACH

    @property
    def bottlenecks(self) -> Squares:
        """The squares without which its reach is too small for it."""
        if self._bottlenecks is None:
            grid, reach = self.grid, self.reach
            suspects = (
                narrows(grid, reach) & ~self.body & ~self.strays if self.sized and self._is_small else 0
            )
            self._bottlenecks = sum(
                square
                for square in singles(suspects)
                if not holds(grid, self.body, reach ^ square, self.size)
            )
        return self._bottlenecks

    def room_without(self, squares: Squares) -> int:
        """The most of its reach that stays joined to it, when any one of these squares is lost."""
        return max(self.grid.flood(self.body, self.reach ^ one).bit_count() for one in singles(squares))

    def gates(self, target: Squares) -> Squares:
        """The squares on every way that it can afford to a stray, or to one of some undecided squares."""
        if not self._is_small:
            return 0
        if target not in self._gates:
            steps = self.missing - (target.bit_count() - 1 if target & self.strays else 0)
            self._gates[target] = sum(
                square
                for square in singles(self._on_every_shortest_way(target) & ~self.strays)
                if not spread(self.grid, self.body, self.reach ^ square, steps)[-1] & target
            )
        return self._gates[target]

    def _on_every_shortest_way(self, target: Squares) -> Squares:
        layers, found = self.layers, 0
        steps = distance(layers, target) or 0
        on_the_way = target
        for layer in layers[steps:0:-1]:
            on_the_way &= layer
            if is_single(on_the_way):
                found |= on_the_way
            on_the_way = self.grid.sides(on_the_way)
        return found
