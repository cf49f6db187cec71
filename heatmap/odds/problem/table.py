"""Every placement on an empty board, as the arrays that kernels read."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from gameboard import Fleet, Gap, Grid, Placement, limits, placements
from gameboard.arrays import Flags, Floats, Ints, as_flags
from gameboard.compiled import kernel


class PlacementTable(NamedTuple):
    """Placements numbered by length, shortest first. The numbers do not depend on the gap rule."""

    first: Ints
    """The placements of length n are `first[n]` up to `first[n + 1]`."""
    length: Ints
    start: Ints
    squares: Ints
    """`squares[start[p] : start[p + 1]]` holds the squares of placement p, then those that it keeps clear."""
    body: Flags
    """[placement, square]: the ship lies there."""
    zone: Flags
    """[placement, square]: no other ship may lie there."""


@lru_cache(maxsize=8)
def table_for(grid: Grid, fleet: Fleet, gap: Gap) -> PlacementTable:
    every = listed_placements(grid, fleet)
    body = as_flags(grid, [placement.squares for placement in every])
    ring = as_flags(grid, [gap.keeps_clear(grid, placement.squares) for placement in every])
    number, column = np.divmod(np.flatnonzero(np.hstack((body, ring))), 2 * body.shape[1])
    length = np.array([placement.length for placement in every], np.int64)
    return PlacementTable(
        first=np.searchsorted(length, np.arange(limits.SHIP_LENGTH + 2)),
        length=length,
        start=np.searchsorted(number, np.arange(len(every) + 1)),
        squares=column % body.shape[1],
        body=body,
        zone=body | ring,
    )


@lru_cache(maxsize=8)
def listed_placements(grid: Grid, fleet: Fleet) -> tuple[Placement, ...]:
    """The placement that each number stands for."""
    return tuple(placement for length in sorted(set(fleet)) for placement in placements(grid, length))


def touching(grid: Grid, fleet: Fleet, layouts: Ints) -> Flags:
    """For each layout, as a row of placements: whether any two of its ships meet at a side or a corner."""
    table = table_for(grid, fleet, Gap.CORNERS)
    near = np.zeros((len(layouts), table.zone.shape[1]), np.bool_)
    found = np.zeros(len(layouts), np.bool_)
    for ship in layouts.T:
        found |= (near & table.body[ship]).any(axis=1)
        near |= table.zone[ship]
    return found


@kernel
def spread(
    start: Ints, length: Ints, squares: Ints, placement_of: Ints, by_slot: Floats, heat: Floats
) -> None:
    """Add each slot's number to the `heat` of its squares."""
    for slot in range(len(by_slot)):
        if by_slot[slot]:
            placement = placement_of[slot]
            for index in range(start[placement], start[placement] + length[placement]):
                heat[squares[index]] += by_slot[slot]
