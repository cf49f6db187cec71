"""Every placement on an empty board, as the arrays that kernels read."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from gameboard import Fleet, Gap, Grid, Placement, Squares, limits, placements
from heatmap.odds.engines.bits import Flags, Ints


class Berths(NamedTuple):
    """Placements numbered by length, shortest first. The numbers do not depend on the gap rule."""

    first: Ints
    """The berths of length n are `first[n]` up to `first[n + 1]`."""
    length: Ints
    start: Ints
    squares: Ints
    """`squares[start[b] : start[b + 1]]` holds the squares of berth b, then those that it keeps clear."""
    body: Flags
    """[berth, square]: the ship lies there."""
    zone: Flags
    """[berth, square]: no other ship may lie there."""


@lru_cache(maxsize=8)
def berths_for(grid: Grid, fleet: Fleet, gap: Gap) -> Berths:
    every = listed_placements(grid, fleet)
    body = as_flags(grid, [placement.squares for placement in every])
    ring = as_flags(grid, [gap.keeps_clear(grid, placement.squares) for placement in every])
    berth, column = np.divmod(np.flatnonzero(np.hstack((body, ring))), 2 * body.shape[1])
    length = np.array([placement.length for placement in every], np.int64)
    return Berths(
        first=np.searchsorted(length, np.arange(limits.SHIP_LENGTH + 2)),
        length=length,
        start=np.searchsorted(berth, np.arange(len(every) + 1)),
        squares=column % body.shape[1],
        body=body,
        zone=body | ring,
    )


@lru_cache(maxsize=8)
def listed_placements(grid: Grid, fleet: Fleet) -> tuple[Placement, ...]:
    """The placement that each berth number stands for."""
    return tuple(placement for length in sorted(set(fleet)) for placement in placements(grid, length))


def touching(grid: Grid, fleet: Fleet, layouts: Ints) -> Flags:
    """For each layout, as a row of berths: whether any two of its ships meet at a side or a corner."""
    berths = berths_for(grid, fleet, Gap.CORNERS)
    near = np.zeros((len(layouts), berths.zone.shape[1]), np.bool_)
    found = np.zeros(len(layouts), np.bool_)
    for ship in layouts.T:
        found |= (near & berths.body[ship]).any(axis=1)
        near |= berths.zone[ship]
    return found


def as_flags(grid: Grid, sets: Sequence[Squares]) -> Flags:
    """A row of flags, by square, for each set."""
    squares = grid.rows * grid.stride
    width = (squares + 7) // 8
    raw = np.frombuffer(b"".join(one.to_bytes(width, "little") for one in sets), np.uint8)
    return np.unpackbits(raw.reshape(len(sets), width), axis=1, count=squares, bitorder="little").view(
        np.bool_
    )


def as_squares(flags: Flags) -> Squares:
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")
