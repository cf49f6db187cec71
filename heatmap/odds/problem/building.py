"""Building a problem: give each placement that is left a slot, link those that fit, and narrow them down."""

from typing import NamedTuple

import numpy as np

from gameboard import Grid
from gameboard.arrays import Flags, Ints, Words
from gameboard.compiled import kernel, merged
from heatmap.odds.problem import Candidates, Problem, bits
from heatmap.odds.problem.narrowing import narrow
from heatmap.odds.problem.table import PlacementTable

BARRED, COVERING, FREE = range(3)


class Verdicts(NamedTuple):
    by_placement: Ints
    """[group, placement]: `BARRED`, `COVERING` or `FREE`."""
    counts: Ints
    """[group, verdict]: how many placements have it."""


def build_problem(
    grid: Grid, table: PlacementTable, members: list[list[int]], verdicts: Verdicts, to_cover: Flags
) -> Problem:
    ships = [len(group) for group in members]
    found = _blank_candidates(ships, verdicts.counts.tolist(), int(np.count_nonzero(to_cover)))
    on_square = np.zeros((len(to_cover), len(found.usable)), np.uint64)
    settled = np.empty(sum(ships), np.int64)
    ways, count, hits = _fill(table, to_cover, verdicts.by_placement, found, on_square, settled)
    found = Candidates(*found[:5], found.on_hit[:hits], found.fits, found.usable)
    return Problem(grid, table, members, to_cover, found, sum(ships) - count, settled[:count], ways)


def _blank_candidates(ships: list[int], counts: list[list[int]], hits: int) -> Candidates:
    free = [(sum(count[COVERING] for count in counts) + 63) // 64]
    for count in counts:
        free.append(free[-1] + (count[FREE] + 63) // 64)
    words = free[-1]
    return Candidates(
        placement=np.empty(64 * words, np.int64),
        group=np.empty(64 * words, np.int64),
        ships=np.array(ships, np.int64),
        free=np.array(free, np.int64),
        of_group=np.zeros((len(ships), words), np.uint64),
        on_hit=np.zeros((hits, words), np.uint64),
        fits=np.zeros((64 * words, words), np.uint64),
        usable=np.zeros(words, np.uint64),
    )


@merged
def _assign_slots(table: PlacementTable, verdicts: Ints, found: Candidates, on_square: Words) -> None:
    next_covering = 0
    for slot in range(len(found.placement)):
        found.placement[slot], found.group[slot] = -1, 0
    for group in range(len(verdicts)):
        next_free = 64 * found.free[group]
        for placement in range(verdicts.shape[1]):
            verdict = verdicts[group, placement]
            if verdict == BARRED:
                continue
            slot = next_free if verdict == FREE else next_covering
            next_free += verdict == FREE
            next_covering += verdict == COVERING
            found.placement[slot], found.group[slot] = placement, group
            bits.add(found.usable, slot)
            bits.add(found.of_group[group], slot)
            for index in range(table.start[placement], table.start[placement] + table.length[placement]):
                bits.add(on_square[table.squares[index]], slot)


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
    table: PlacementTable, to_cover: Flags, verdicts: Ints, found: Candidates, on_square: Words, settled: Ints
) -> tuple[int, int, int]:
    """Fill in the candidates, and return what `narrow` does. `on_square` is scratch."""
    _assign_slots(table, verdicts, found, on_square)
    _link(table, found, on_square)
    hits = 0
    for square in range(len(to_cover)):
        if to_cover[square]:
            bits.intersect(found.on_hit[hits], on_square[square], found.usable)
            hits += 1
    return narrow(found, hits, settled, on_square[0])
