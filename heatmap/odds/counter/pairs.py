"""The table of colliding pairs, from which the last three ships are counted.

It is indexed [word, row, bit]: a candidate's column is at its word and bit, so that 64 candidates are
counted side by side. The first rows hold `Candidates.fits`. Each later row stands for 64 pairs of free
candidates that collide, and a candidate's entry has the bits of those pairs that it leaves standing,
which are those of which it fits both.
"""

import numpy as np

from gameboard import machine
from gameboard.arrays import ONE, ZERO, Ints, Words
from gameboard.compiled import kernel, lowest_bit, merged
from heatmap.odds.problem import Candidates, bits

_MOST_BYTES = 100e6


class PairTable:
    """The table, which gains the rows for two groups when they are first needed."""

    def __init__(self, candidates: Candidates) -> None:
        groups, words = candidates.of_group.shape
        self._candidates, self._most_bytes = candidates, min(_MOST_BYTES, machine.search_bytes / 2)
        self.too_large = candidates.fits.nbytes > self._most_bytes
        fits = candidates.fits[: 0 if self.too_large else None]
        self.table = fits.reshape(-1, 64, words).transpose(0, 2, 1).copy()
        self.rows = words
        self.spans = np.zeros((groups + 1, groups + 1, 2), np.int64)
        """[group, group]: the first and the end row of their pairs. Group -1, for no ship, has none."""
        self.work = 0

    def include(self, paired: Ints) -> bool:
        """Add the rows for every two groups that are `paired`. Returns whether memory would do."""
        for one, other in zip(*paired.nonzero(), strict=True):
            if not self.spans[one, other, 1] and not self.too_large:
                self._add(one, other)
        return not self.too_large

    def _add(self, one: int, other: int) -> None:
        fits, usable, free = self._candidates.fits, self._candidates.usable, self._candidates.free
        count = _list_pairs(fits, usable, free, one, other, np.empty((0, 2), np.int64))
        end = self.rows + (count + 63) // 64
        if end > self.table.shape[1]:
            self._grow(2 * end)
        if self.too_large:
            return
        pairs = np.empty((count, 2), np.int64)
        _list_pairs(fits, usable, free, one, other, pairs)
        _write_rows(fits, pairs, self.table, self.rows, np.zeros((64, len(usable)), np.uint64))
        self.work += 250 * len(usable) * (end - self.rows)
        self.spans[one, other], self.rows = (self.rows, end), end

    def _grow(self, rows: int) -> None:
        """The new table starts on a cache line. Otherwise every vector load would straddle two."""
        size = len(self.table) * rows * 64
        self.too_large = 8 * size > self._most_bytes
        if not self.too_large:
            room = np.empty(size + 8, np.uint64)
            larger = room[-room.ctypes.data % 64 // 8 :][:size].reshape(-1, rows, 64)
            larger[:, : self.rows] = self.table[:, : self.rows]
            self.table = larger


@kernel
def _list_pairs(fits: Words, usable: Words, free: Ints, one: int, other: int, pairs: Ints) -> int:
    """Count the colliding pairs of two groups, lower slot first, and list as many as `pairs` has room for."""
    count = 0
    for slot in range(64 * free[one], 64 * free[one + 1]):
        for word in range(free[other], free[other + 1]):
            colliding = usable[word] & ~fits[slot, word] if bits.has(usable, slot) else ZERO
            while colliding:
                partner = 64 * word + lowest_bit(colliding)
                colliding &= colliding - ONE
                if count < len(pairs):
                    pairs[count, 0], pairs[count, 1] = slot, partner
                count += partner > slot
    return count


@merged
def _transpose(block: Words) -> None:
    """Mirror each column of 64 words, a square of bits, on its diagonal, by swapping ever smaller squares."""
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


@kernel
def _write_rows(fits: Words, pairs: Ints, table: Words, row: int, block: Words) -> None:
    """From `row` on, 64 pairs to a row: find the candidates that fit each, and transpose those sets."""
    for first in range(0, len(pairs), 64):
        for index in range(first, min(first + 64, len(pairs))):
            bits.intersect(block[index - first], fits[pairs[index, 0]], fits[pairs[index, 1]])
        _transpose(block)
        for word in range(len(table)):
            for bit in range(64):
                table[word, row, bit] = block[bit, word]
                block[bit, word] = ZERO
        row += 1
