"""Closed forms for the last one, two or three ships of a layout.

Two ships with X and Y placements left have |X|·|Y| layouts, less the pairs that collide. For three, that
is worked out for every placement of the third at once. A table has a bit for each colliding pair and
says which pairs each candidate leaves standing, so the count is an AND and a popcount.

The table is indexed [word, row, bit]: a candidate's column is at its word and bit, so that 64 candidates
are counted side by side. Its first rows hold `Candidates.fits`, and each later row 64 colliding pairs.
"""

import numpy as np

from gameboard.compiled import kernel, lowest_bit, merged, popcount
from heatmap.odds.engines import bits
from heatmap.odds.engines.bits import ONE, ZERO, Floats, Ints, Words
from heatmap.odds.engines.candidates import Candidates
from heatmap.odds.engines.column_counts import count_columns
from heatmap.odds.engines.search import LAST, PLACED, WAYS, Endings

_MOST_BYTES = 100e6


class PairTable:
    """The table, which gains the rows for two groups when they are first needed."""

    def __init__(self, candidates: Candidates) -> None:
        groups, words = candidates.of_group.shape
        self._candidates = candidates
        self.table = candidates.fits.reshape(words, 64, words).transpose(0, 2, 1).copy()
        self.rows = words
        self.spans = np.zeros((groups + 1, groups + 1, 2), np.int64)
        """[group, group]: the first and the end row of their pairs. Group -1, for no ship, has none."""
        self.work = 0
        self.too_large = False

    def include(self, paired: Ints) -> bool:
        """Add the rows for every two groups that are `paired`. Returns whether memory would do."""
        fits, usable, free = self._candidates.fits, self._candidates.usable, self._candidates.free
        for one, other in zip(*paired.nonzero(), strict=True):
            while not self.spans[one, other, 1] and not self.too_large:
                block = np.zeros((64, len(usable)), np.uint64)
                end = _add_pairs(fits, usable, free, one, other, self.table, self.rows, block)
                self.work += 250 * len(usable) * (end - self.rows)
                if end <= self.table.shape[1]:
                    self.spans[one, other], self.rows = (self.rows, end), end
                else:
                    self._grow(2 * end)
        return not self.too_large

    def _grow(self, rows: int) -> None:
        """The new table starts on a cache line. Otherwise every vector load would straddle two."""
        size = len(self.table) * rows * 64
        self.too_large = 8 * size > _MOST_BYTES
        if not self.too_large:
            room = np.empty(size + 8, np.uint64)
            larger = room[-room.ctypes.data % 64 // 8 :][:size].reshape(-1, rows, 64)
            larger[:, : self.rows] = self.table[:, : self.rows]
            self.table = larger


@merged
def _transpose_into(table: Words, row: int, block: Words) -> None:
    """Turn 64 sets of candidates into a row of the table, by swapping ever smaller squares of bits."""
    mask, half = np.uint64(0xFFFFFFFF), 32
    while half:
        for count in range(32):
            low, high = block[(count & -half) + count], block[(count & -half) + count + half]
            for word in range(len(low)):
                swap = (low[word] >> np.uint64(half) ^ high[word]) & mask
                low[word] ^= swap << np.uint64(half)
                high[word] ^= swap
        half >>= 1
        mask ^= mask << np.uint64(half)
    for word in range(len(table)):
        for bit in range(64):
            table[word, row, bit], block[bit, word] = block[bit, word], ZERO


@kernel
def _add_pairs(
    fits: Words, usable: Words, free: Ints, one: int, other: int, table: Words, row: int, block: Words
) -> int:
    """From `row` on, write the colliding pairs of two groups, as far as they fit. Returns their end row.

    For each `slot` of the one group, and each `word` of the other, `colliding` is the partners still to do.
    """
    pairs, slot, word, colliding = 0, 64 * free[one] - 1, free[other + 1], ZERO
    while slot < 64 * free[one + 1]:
        if colliding:
            bits.intersect(block[pairs], fits[slot], fits[64 * word + lowest_bit(colliding)])
            pairs, colliding = pairs + 1, colliding & (colliding - ONE)
        elif word + 1 < free[other + 1] and bits.has(usable, slot):
            word += 1
            later = ~ZERO if word > slot >> 6 else ~ONE << np.uint64(slot & 63)
            colliding = usable[word] & ~fits[slot, word] & later
        else:
            slot += 1
            word = (slot >> 6 if one == other else free[other]) - 1
        if pairs == 64 or slot == 64 * free[one + 1]:
            if row < table.shape[1]:
                _transpose_into(table, row, block)
            pairs, row = 0, row + 1
    return row


@merged
def _find_standing(table: Words, placed: Ints, first: int, end: int, standing: Words) -> None:
    """For each of these rows: the pairs that fit every ship placed."""
    for row in range(first, end):
        standing[row] = ~ZERO
    for slot in placed:
        word, bit = np.uint64(slot >> 6), np.uint64(slot & 63)
        for row in range(np.uint64(first), np.uint64(end)):
            standing[row] &= table[word, row, bit]


@merged
def _credit_alone(alive: Words, weights: Floats, worth: float) -> int:
    """With one ship left, each living candidate is a layout."""
    count = 0
    for word in range(len(alive)):
        living = alive[word]
        count += popcount(living)
        while living:
            weights[64 * word + lowest_bit(living)] += worth
            living &= living - ONE
    return count


@merged
def _credit(counts: Ints, twins: bool, living: np.uint64, weights: Floats, worth: float) -> int:
    """Credit each living candidate of one word with the layouts beside it, and return their sum.

    The rows of `counts` are |X|, |Y| and the colliding pairs. For `twins`, X is Y and each pair counts twice.
    """
    total = 0
    for bit in range(64):
        count = counts[0, bit] * (counts[1, bit] - twins) - (counts[2, bit] << twins)
        count &= -np.int64(living >> np.uint64(bit) & ONE)
        total += count
        weights[bit] += worth * count
    return total


@kernel
def count_endings(
    free: Ints,
    endings: Endings,
    listed: int,
    table: Words,
    spans: Ints,
    weights: Floats,
    standing: Words,
    counts: Ints,
) -> tuple[int, float, int]:
    """Add the layouts of these endings to `weights`; `standing` and `counts` are scratch.

    Returns their number, both modulo 2**64 and as a float, and how many rows were read to find it.
    """
    wrapped, rough, rows_read = 0, 0.0, 0
    for index in range(listed):
        ending, alive = endings.rows[index], endings.alive[index]
        a, b, c = ending[LAST], ending[LAST + 1], ending[LAST + 2]
        placed, count = len(ending) - 1 - (b >= 0) - (c >= 0), 0
        if b < 0:
            count = _credit_alone(alive, weights, float(ending[WAYS]))
        for turn in range(3 if b >= 0 else 0):  # Each group takes a turn as the third, to get its weights.
            group, one, other = ending[LAST + turn], b if turn == 0 else a, b if turn == 2 else c
            if group < 0 or (turn and group == ending[LAST + turn - 1]):
                continue
            first, end = spans[one, other, 0], spans[one, other, 1]
            _find_standing(table, ending[PLACED:placed], first, end, standing)
            worth, count = float(ending[WAYS]) * ((group == a) + (group == b) + (group == c)), 0
            for word in range(free[group], free[group + 1]):
                count_columns(counts[0], table[word], alive, free[one], free[one + 1], 0)
                count_columns(counts[1], table[word], alive, free[other], free[other + 1], other < 0)
                count_columns(counts[2], table[word], standing, first, end, 0)
                count += _credit(counts, one == other, alive[word], weights[64 * word :], worth)
                rows_read += end - first + 16
        for column in range(PLACED, placed):
            weights[ending[column]] += float(ending[WAYS]) * count
        wrapped += ending[WAYS] * count
        rough += float(ending[WAYS]) * count
    return wrapped, rough, rows_read
