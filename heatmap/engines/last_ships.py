"""Closed forms for the last two or three ships of a layout, once every hit is covered.

Two ships with X and Y placements left have |X|·|Y| layouts, less the pairs that collide. For three, that
is worked out for every placement of the third at once. A table has a bit for each colliding pair and
says which pairs each candidate leaves standing, so the count is an AND and a popcount. The tables have a
column for each candidate, which makes the innermost loops run along rows, where they vectorise.
"""

from typing import NamedTuple

import numpy as np

from gameboard.compiled import lowest_bit, popcount
from heatmap.engines import bits
from heatmap.engines.bits import ONE, ZERO, Floats, Ints, Words, part
from heatmap.engines.candidates import Candidates

_MOST_WORDS = 8_000_000
_TRANSPOSE_WORK = 250


class Tables(NamedTuple):
    fits: Words
    """[word, slot]: `Candidates.fits`, by column."""
    pairs: Words
    """[row, slot]: which of the row's 64 colliding pairs fit that candidate. Built when first needed."""
    rows: Ints
    """[group, group]: the first and the end row of their pairs; the end is 0 until they are built."""
    meter: Ints
    """The rows in use, and the work done."""
    standing: Words
    """Scratch, by row: the pairs that fit every ship placed."""
    block: Words
    """Scratch: 64 sets of candidates."""
    counts: Ints
    """Scratch, by slot: what is left beside it of the one ship, of the other, and of their pairs."""


ROWS_USED, WORK = range(2)
TOO_LARGE = 1 << 60
"""The work of a table that memory cannot hold."""


def tables_for(candidates: Candidates) -> Tables:
    slots, words = candidates.fits.shape
    groups = len(candidates.ships)
    rows = min(4 * slots, _MOST_WORDS // (slots + 1))
    return Tables(
        np.ascontiguousarray(candidates.fits.T),
        np.empty((rows, slots), np.uint64),
        np.zeros((groups, groups, 2), np.int64),
        np.zeros(2, np.int64),
        np.empty(rows, np.uint64),
        np.empty((words, 64), np.uint64),
        np.empty((3, slots), np.int64),
    )


@part
def _transpose_into(row: Words, block: Words) -> None:
    """Turn each 64x64 square of bits about its diagonal, by swapping ever smaller quarters."""
    for word in range(len(block)):
        square = block[word]
        mask, half = np.uint64(0xFFFFFFFF), 32
        while half:
            for step in range(32):
                low = (step & -half) + step
                swap = (square[low] >> np.uint64(half) ^ square[low + half]) & mask
                square[low] ^= swap << np.uint64(half)
                square[low + half] ^= swap
            half >>= 1
            mask ^= mask << np.uint64(half)
        for bit in range(64):
            row[64 * word + bit] = square[bit]
            square[bit] = ZERO


@part
def _colliding(candidates: Candidates, slot: int, word: int) -> np.uint64:
    """The candidates of one word that collide with this one and come after it."""
    later = ~ZERO if word > slot >> 6 else ~ONE << np.uint64(slot & 63)
    return candidates.usable[word] & ~candidates.fits[slot, word] & later  # type: ignore[no-any-return]


@part
def _build_pairs(candidates: Candidates, tables: Tables, one: int, other: int) -> bool:
    """Append the rows for the colliding pairs of two groups. Returns whether there was room."""
    free, block = candidates.free, tables.block
    row, pairs = tables.meter[ROWS_USED], 0
    tables.rows[one, other, 0] = row
    for word in range(len(block)):
        bits.clear(block[word])
    for slot in range(64 * free[one], 64 * free[one + 1]):
        if not bits.has(candidates.usable, slot):
            continue
        for word in range(max(free[other], slot >> 6), free[other + 1]):
            colliding = _colliding(candidates, slot, word)
            while colliding and row < len(tables.pairs):
                partner = 64 * word + lowest_bit(colliding)
                colliding &= colliding - ONE
                for column in range(len(block)):
                    block[column, pairs & 63] = (
                        candidates.fits[slot, column] & candidates.fits[partner, column]
                    )
                pairs += 1
                if pairs & 63 == 0:
                    _transpose_into(tables.pairs[row], block)
                    row += 1
    if row == len(tables.pairs):
        return False
    _transpose_into(tables.pairs[row], block)
    tables.rows[one, other, 1] = tables.meter[ROWS_USED] = row + 1
    tables.meter[WORK] += _TRANSPOSE_WORK * len(block) * (pairs // 64 + 1)
    return True


@part
def _ensure_pairs(candidates: Candidates, tables: Tables, one: int, other: int) -> None:
    """Build the rows for two groups if they are missing, dropping all others if room is short."""
    while tables.rows[one, other, 1] == 0 and not _build_pairs(candidates, tables, one, other):
        if tables.meter[ROWS_USED] == 0:
            tables.meter[WORK] = TOO_LARGE
            return
        tables.meter[ROWS_USED] = 0
        for group in range(len(tables.rows)):
            for partner in range(len(tables.rows)):
                tables.rows[group, partner, 1] = 0


@part
def _count_columns(counts: Ints, table: Words, masks: Words, first: int, end: int, offset: int) -> None:
    """For a run of columns from `offset`: how many bits of `masks` each has, over rows `first` to `end`."""
    for slot in range(len(counts)):
        counts[slot] = 0
    while first + 4 <= end:  # Four rows at a time, to spare loads and stores of the counts.
        a, b = table[first, offset:], table[first + 1, offset:]
        c, d = table[first + 2, offset:], table[first + 3, offset:]
        in_a, in_b, in_c, in_d = masks[first], masks[first + 1], masks[first + 2], masks[first + 3]
        for slot in range(len(counts)):
            half = popcount(a[slot] & in_a) + popcount(b[slot] & in_b)
            counts[slot] += half + popcount(c[slot] & in_c) + popcount(d[slot] & in_d)
        first += 4
    for row in range(first, end):
        a, in_a = table[row, offset:], masks[row]
        for slot in range(len(counts)):
            counts[slot] += popcount(a[slot] & in_a)


@part
def _count_collisions(tables: Tables, placed: Ints, one: int, other: int, counts: Ints, offset: int) -> None:
    first, end = tables.rows[one, other, 0], tables.rows[one, other, 1]
    for row in range(first, end):
        standing = ~ZERO
        for ship in range(len(placed)):
            standing &= tables.pairs[row, placed[ship]]
        tables.standing[row] = standing
    _count_columns(counts, tables.pairs, tables.standing, first, end, offset)
    tables.meter[WORK] += (end - first) * (len(counts) // 20 + len(placed))


@part
def _credit(counts: Ints, alive: Words, weights: Floats, worth: float) -> int:
    """Add the living candidates' counts to their weights, and return the sum of those counts."""
    total = 0
    for word in range(len(alive)):
        living, run, credited = alive[word], counts[64 * word :], weights[64 * word :]
        for bit in range(64):
            count = run[bit] * np.int64(living >> np.uint64(bit) & ONE)
            total += count
            credited[bit] += worth * count
    return total


@part
def count_beside(
    candidates: Candidates,
    tables: Tables,
    alive: Words,
    placed: Ints,
    last: tuple[int, int, int],
    weights: Floats,
    worth: float,
) -> int:
    """Count the layouts of the `last` ships, and credit the first one's placements with `worth` for each.

    `last` holds their groups: the first, then the others in order. With only two ships it ends in -1.
    """
    group, one, other = last
    free = candidates.free
    first, end = 64 * free[group], 64 * free[group + 1]
    counts, seconds, colliding = (
        tables.counts[0, first:end],
        tables.counts[1, first:end],
        tables.counts[2, first:end],
    )
    _count_columns(counts, tables.fits, alive, free[one], free[one + 1], first)
    if other >= 0:
        _ensure_pairs(candidates, tables, one, other)
        _count_collisions(tables, placed, one, other, colliding, first)
        if one == other:
            for slot in range(len(counts)):
                counts[slot] = counts[slot] * (counts[slot] - 1) - 2 * colliding[slot]
        else:
            _count_columns(seconds, tables.fits, alive, free[other], free[other + 1], first)
            for slot in range(len(counts)):
                counts[slot] = counts[slot] * seconds[slot] - colliding[slot]
    tables.meter[WORK] += 30 + len(counts) * (free[one + 1] - free[one] + 3) // 8
    return _credit(counts, alive[free[group] : free[group + 1]], weights[first:end], worth)
