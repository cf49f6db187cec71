"""Bitboard geometry that only Nurikabe needs: 2x2 blocks, distances and narrow places."""

from gameboard import Grid, Squares, union


def is_single(squares: Squares) -> bool:
    return squares.bit_count() == 1


def first(squares: Squares) -> Squares:
    """The first of these squares in reading order."""
    return squares & -squares


def block_at(grid: Grid, corners: Squares) -> Squares:
    """The squares of the 2x2 blocks with these top left corners."""
    pairs = corners | corners << 1
    return pairs | pairs << grid.stride


def full_blocks(grid: Grid, squares: Squares) -> Squares:
    """The top left corner of every 2x2 block that lies wholly in `squares`."""
    pairs = squares & squares >> 1
    return pairs & pairs >> grid.stride


def touched_blocks(grid: Grid, squares: Squares) -> Squares:
    """The top left corner of every 2x2 block that holds one of `squares`, even if it overhangs the edge."""
    pairs = squares | squares >> 1
    return pairs | pairs >> grid.stride


def fourth_corners(grid: Grid, squares: Squares) -> Squares:
    """The places that share a 2x2 block with three of `squares`. Some may be off the board."""
    stride, west, east = grid.stride, squares << 1, squares >> 1
    west_pair, east_pair = squares & west, squares & east
    west &= west_pair << stride | west_pair >> stride
    return west | east & (east_pair << stride | east_pair >> stride)


def two_or_more(a: Squares, b: Squares, c: Squares, d: Squares) -> Squares:
    """The squares that are in at least two of four sets."""
    return a & b | c & d | (a | b) & (c | d)


def beside_two(grid: Grid, squares: Squares) -> Squares:
    """The places that share a side with at least two of `squares`. Some may be off the board."""
    return two_or_more(squares << 1, squares >> 1, squares << grid.stride, squares >> grid.stride)


def spread(grid: Grid, start: Squares, within: Squares, steps: int) -> list[Squares]:
    """Item k is all that lies up to k steps from `start`. The list ends early once it stops growing."""
    stride, layers = grid.stride, [start]
    for _ in range(steps):
        grown = start | (start << 1 | start >> 1 | start << stride | start >> stride) & within
        if grown == start:
            break
        layers.append(start := grown)
    return layers


def distance(layers: list[Squares], target: Squares) -> int | None:
    """The steps that a `spread` takes to meet `target`."""
    for steps, layer in enumerate(layers):
        if layer & target:
            return steps
    return None


def holds(grid: Grid, start: Squares, within: Squares, size: int) -> bool:
    """Whether `start` can grow to `size` squares without leaving `within`."""
    stride = grid.stride
    while start.bit_count() < size:
        grown = start | (start << 1 | start >> 1 | start << stride | start >> stride) & within
        if grown == start:
            return False
        start = grown
    return True


def pinches(blocked: Squares, stride: int) -> Squares:
    """The places whose free neighbours fall into two or more arcs, when one looks only at the eight around.

    Only such a square can be the sole link between two areas. Going clockwise, an arc ends at a free
    side when the next corner or the next side is blocked. `blocked` must not touch bit 0's row.
    """
    west, east, north, south = blocked << 1, blocked >> 1, blocked << stride, blocked >> stride
    return two_or_more(
        (north >> 1 | east) & ~north,
        (south >> 1 | south) & ~east,
        (south << 1 | west) & ~south,
        (north << 1 | north) & ~west,
    )


def narrows(grid: Grid, area: Squares) -> Squares:
    """The squares of `area` whose loss might split it."""
    margin = grid.stride + 1
    return pinches(~(area << margin), grid.stride) >> margin & area


def _barrier(start: Squares, padded: Squares, stride: int) -> Squares:
    """`start` and all of `padded` that is joined to it at sides or corners."""
    while True:
        wide = start | start << 1 | start >> 1
        grown = (wide | wide << stride | wide >> stride) & padded
        if grown == start:
            return start
        start = grown


class Barriers:
    """The parts of a set that are joined at sides or corners, where the outside of the board is in the set.

    To split the free area takes a closed loop of such squares. So a square whose loss would split it
    must touch one barrier in two separate places.
    """

    def __init__(self, grid: Grid, blocked: Squares) -> None:
        self._grid, self._margin = grid, grid.stride + 1
        outside = (1 << (grid.rows + 2) * grid.stride + 1) - 1 ^ grid.everything << self._margin
        left = blocked << self._margin | outside
        self._parts = [_barrier(outside, left, grid.stride)]
        while left := left ^ self._parts[-1]:
            self._parts.append(_barrier(first(left), left, grid.stride))

    def cut_squares(self) -> Squares:
        """The squares whose loss would split the free area around them. Some may not be free."""
        found = union(pinches(part, self._grid.stride) for part in self._parts if part.bit_count() > 2)
        return found >> self._margin & self._grid.everything

    def cut_squares_with(self, square: Squares) -> Squares:
        """The same, for the one barrier that this square would be part of, if it were in the set."""
        stride, joined = self._grid.stride, square << self._margin
        wide = joined | joined << 1 | joined >> 1
        around = wide | wide << stride | wide >> stride
        for part in self._parts:
            if part & around:
                joined |= part
        return pinches(joined, stride) >> self._margin & self._grid.everything & ~square


def flood_diagonally(grid: Grid, start: Squares, within: Squares) -> Squares:
    """`start` and all of `within`, which holds it, that is joined to it at sides or corners."""
    return _barrier(start, within, grid.stride)


def edge_of(grid: Grid) -> Squares:
    """The first and last rows and columns."""
    lines = grid.lines
    return lines[0].squares | lines[grid.rows - 1].squares | lines[grid.rows].squares | lines[-1].squares


def nearest(grid: Grid, origin: Squares, squares: Squares) -> Squares:
    """The one of `squares`, which must not be empty, that is closest to `origin`."""
    while not origin & squares:
        origin |= grid.sides(origin)
    return first(origin & squares)
