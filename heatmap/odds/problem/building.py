"""Building a problem: give each placement that is left a slot, link those that fit, and narrow them down."""

from typing import NamedTuple

import numpy as np

from gameboard import Grid
from gameboard.arrays import Flags, Ints, Words
from gameboard.compiled import kernel, merged
from heatmap.odds.problem import Candidates, Problem, bits
from heatmap.odds.problem.narrowing import narrow
from heatmap.odds.problem.table import PlacementTable

_NO_NEED = -1


class Area(NamedTuple):
    """Ships lie on exactly so many of these squares. Areas share no square with each other or with hits."""

    squares: list[int]
    wanted: int


def build_problem(
    grid: Grid,
    table: PlacementTable,
    members: list[list[int]],
    allowed: Flags,
    hits: Flags,
    areas: list[Area],
) -> Problem:
    """`allowed` is by group and placement, and `hits` by square."""
    need_at, wanted = _needs(hits, areas)
    ships = [len(group) for group in members]
    covers, free = np.empty(len(table.length), np.bool_), np.empty(len(members) + 1, np.int64)
    _share_out_words(table, allowed, need_at, covers, free)
    found = _blank_candidates(ships, free, wanted)
    on_square = np.zeros((len(hits), len(found.usable)), np.uint64)
    settled = np.empty(sum(ships), np.int64)
    ways, count = _fill(table, allowed, covers, need_at, found, on_square, settled)
    is_open = found.wanted > 0
    has_areas = bool(areas) and bool(is_open[-len(areas) :].any())
    found = Candidates(
        *found[:5], found.wanted[is_open], found.exceeds.compress(is_open, 0), found.fits, found.usable
    )
    return Problem(grid, table, members, hits, has_areas, found, sum(ships) - count, settled[:count], ways)


def _needs(hits: Flags, areas: list[Area]) -> tuple[Ints, list[int]]:
    """By square, its need; and by need, how many ship squares it wants."""
    need_at, squares = np.full(len(hits), _NO_NEED, np.int64), hits.nonzero()[0]
    need_at[squares] = np.arange(len(squares))
    for need, area in enumerate(areas, len(squares)):
        need_at[area.squares] = need
    return need_at, [1] * len(squares) + [area.wanted for area in areas]


def _blank_candidates(ships: list[int], free: Ints, wanted: list[int]) -> Candidates:
    words = free.item(-1)
    return Candidates(
        placement=np.empty(64 * words, np.int64),
        group=np.empty(64 * words, np.int64),
        ships=np.array(ships, np.int64),
        free=free,
        of_group=np.zeros((len(ships), words), np.uint64),
        wanted=np.array(wanted, np.int64),
        exceeds=np.zeros((len(wanted), max(wanted, default=1) + 1, words), np.uint64),
        fits=np.zeros((64 * words + 3, words), np.uint64)[:-3],  # The sampler reads a little past a row.
        usable=np.zeros(words, np.uint64),
    )


@kernel
def _share_out_words(table: PlacementTable, allowed: Flags, need_at: Ints, covers: Flags, free: Ints) -> None:
    """Find which of the allowed placements `covers` a need, and the words that each group's others take."""
    covering = 0
    for group in range(len(allowed)):
        count = 0
        for placement in range(len(covers)):
            if allowed[group, placement]:
                on_need = False
                for index in range(table.start[placement], table.start[placement] + table.length[placement]):
                    on_need |= need_at[table.squares[index]] != _NO_NEED
                covers[placement] = on_need
                covering += on_need
                count += not on_need
        free[group + 1] = (count + 63) // 64
    free[0] = (covering + 63) // 64
    for group in range(len(allowed)):
        free[group + 1] += free[group]


@merged
def _assign_slots(allowed: Flags, covers: Flags, found: Candidates) -> None:
    next_covering = 0
    for slot in range(len(found.placement)):
        found.placement[slot], found.group[slot] = -1, 0
    for group in range(len(allowed)):
        next_free = 64 * found.free[group]
        for placement in range(len(covers)):
            if allowed[group, placement]:
                slot = next_covering if covers[placement] else next_free
                next_covering += covers[placement]
                next_free += not covers[placement]
                found.placement[slot], found.group[slot] = placement, group
                bits.add(found.usable, slot)
                bits.add(found.of_group[group], slot)


@merged
def _note_squares(table: PlacementTable, need_at: Ints, found: Candidates, on_square: Words) -> None:
    """Enter each candidate under its squares, and under their needs."""
    for slot in range(len(found.placement)):
        placement = found.placement[slot]
        if placement < 0:
            continue
        for index in range(table.start[placement], table.start[placement] + table.length[placement]):
            square = table.squares[index]
            bits.add(on_square[square], slot)
            if need_at[square] != _NO_NEED:
                exceeds = found.exceeds[need_at[square]]
                bits.add(exceeds[min(bits.depth(exceeds, slot), len(exceeds) - 1)], slot)


@merged
def _link(table: PlacementTable, found: Candidates, on_square: Words) -> None:
    """A candidate fits those that stay off its squares and the squares that it keeps clear."""
    for slot in range(len(found.placement)):
        placement = found.placement[slot]
        if placement >= 0:
            bits.intersect(found.fits[slot], found.usable, found.usable)
            for index in range(table.start[placement], table.start[placement + 1]):
                bits.subtract(found.fits[slot], on_square[table.squares[index]])


@kernel
def _fill(
    table: PlacementTable,
    allowed: Flags,
    covers: Flags,
    need_at: Ints,
    found: Candidates,
    on_square: Words,
    settled: Ints,
) -> tuple[int, int]:
    """Fill in the candidates, and return what `narrow` does. `on_square` is scratch."""
    _assign_slots(allowed, covers, found)
    _note_squares(table, need_at, found, on_square)
    _link(table, found, on_square)
    return narrow(found, settled, on_square[0])
