"""Every placement on an empty board, as the arrays that kernels read."""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np

from gameboard import Gap, Grid, Placement
from gameboard.arrays import Flags, Floats, Ints, as_flags, as_ints, packed
from gameboard.compiled import kernel
from gameboard.shape import Shape, shape_placements

Hulls: TypeAlias = tuple[Shape, ...]


class PlacementTable(NamedTuple):
    """Placements are numbered shape by shape, smallest first, whatever the gap rule."""

    length: Ints
    start: Ints
    squares: Ints
    """`squares[start[p] : start[p + 1]]` holds the squares of placement p, then those that it keeps clear."""
    body: Flags
    """[placement, square]: the ship lies there."""
    zone: Flags
    """[placement, square]: no other ship may lie there."""


@lru_cache(maxsize=8)
def table_for(grid: Grid, hulls: Hulls, gap: Gap) -> PlacementTable:
    every = listed_placements(grid, hulls)
    body = as_flags(grid, [placement.squares for placement in every])
    ring = as_flags(grid, [gap.keeps_clear(grid, placement.squares) for placement in every])
    number, column = np.divmod(np.flatnonzero(np.hstack((body, ring))), 2 * body.shape[1])
    return PlacementTable(
        length=np.array([placement.length for placement in every], np.int64),
        start=as_ints(np.searchsorted(number, np.arange(len(every) + 1))),
        squares=as_ints(column % body.shape[1]),
        body=body,
        zone=body | ring,
    )


@lru_cache(maxsize=8)
def listed_placements(grid: Grid, hulls: Hulls) -> tuple[Placement, ...]:
    """The placement that each number stands for."""
    return tuple(placement for hull in sorted(set(hulls)) for placement in shape_placements(grid, hull))


@lru_cache(maxsize=8)
def spans_for(grid: Grid, hulls: Hulls) -> dict[Shape, slice]:
    """The numbers of each shape's placements."""
    spans, start = {}, 0
    for hull in sorted(set(hulls)):
        spans[hull] = slice(start, start + len(shape_placements(grid, hull)))
        start = spans[hull].stop
    return spans


@lru_cache(maxsize=8)
def squares_by_placement(grid: Grid, hulls: Hulls) -> Ints:
    """A row for each placement, in reading order. Those of the smaller ships end in padding."""
    body = as_flags(grid, [placement.squares for placement in listed_placements(grid, hulls)])
    return as_ints(np.argsort(~body, axis=1, kind="stable")[:, : max(hulls).size])


def touching(grid: Grid, hulls: Hulls, layouts: Ints) -> Flags:
    """For each layout, as a row of placements: whether any two of its ships meet at a side or a corner."""
    table = table_for(grid, hulls, Gap.CORNERS)
    bodies, zones = packed(table.body)[layouts.T], packed(table.zone)[layouts.T]
    near = np.bitwise_or.accumulate(zones[:-1])
    found: Flags = np.logical_or.reduce((near & bodies[1:]).any(axis=2))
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
