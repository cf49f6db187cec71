"""Closed forms for the last one, two or three ships of a layout.

Two ships with X and Y placements left have |X|·|Y| layouts, less the pairs that collide. For three, that
is worked out beside every placement of the third at once: each of the three numbers is an AND and a
popcount down a column of the `PairTable`. Two last ships are counted as three, of which one is absent.
"""

from typing import NamedTuple

import numpy as np

from gameboard.arrays import ONE, ZERO, Floats, Ints, Words
from gameboard.compiled import inlined, kernel, lowest_bit, merged, popcount
from heatmap.odds.counter.column_counts import count_columns
from heatmap.odds.counter.pairs import PairTable
from heatmap.odds.counter.search import LAST, NO_SHIP, PLACED, WAYS, Endings
from heatmap.odds.problem import Candidates, Tally


class EndingCounter:
    """Adds up the layouts in lists of endings."""

    def __init__(self, candidates: Candidates) -> None:
        self._free, self._pairs = candidates.free, PairTable(candidates)
        self._by_slot, self._wrapped, self._rough = np.zeros(len(candidates.placement)), 0, 0.0

    @property
    def too_large(self) -> bool:
        return self._pairs.too_large

    @property
    def setup_work(self) -> int:
        return self._pairs.work

    @property
    def tally(self) -> Tally:
        return Tally(self._wrapped % 2**64 if self._rough < 1.5 * 2**63 else self._rough, self._by_slot)

    def add(self, endings: Endings, listed: int) -> int:
        """Returns the work that it took."""
        pairs = self._pairs
        if not pairs.include(endings.paired):
            return 0
        scratch = np.empty(pairs.rows, np.uint64), np.empty((3, 64), np.int64)
        closing = Closing(self._free, pairs.table, pairs.spans, self._by_slot, *scratch)
        wrapped, rough, rows_read = _count_endings(closing, endings, listed)
        self._wrapped, self._rough = self._wrapped + wrapped, self._rough + rough
        return 6 * rows_read + 60 * listed


class Closing(NamedTuple):
    """What closing an ending reads and writes."""

    free: Ints
    table: Words
    spans: Ints
    by_slot: Floats
    standing: Words
    """Scratch, by row of the table: the pairs that fit every ship placed."""
    counts: Ints
    """Scratch, for the candidates of one word: |X|, |Y| and the colliding pairs beside each."""


@inlined
def _pairs_apart(left_of_one: int, left_of_other: int, colliding: int, twins: bool) -> int:
    """The ways to place two ships. Twins never share a placement, and collide in either order.

    Two ships of 2 on a row of four squares: 3 * 2 ordered pairs, less 2 * 2 that overlap, leave 2.
    """
    return left_of_one * (left_of_other - twins) - (colliding << twins)


@inlined
def _find_standing(closing: Closing, placed: Ints, first: int, end: int) -> None:
    table, standing = closing.table, closing.standing
    for row in range(first, end):
        standing[row] = ~ZERO
    for slot in placed:
        word, bit = np.uint64(slot >> 6), np.uint64(slot & 63)
        for row in range(np.uint64(first), np.uint64(end)):
            standing[row] &= table[word, row, bit]


@inlined
def _credit_word(counts: Ints, twins: bool, living: np.uint64, by_slot: Floats, worth: float) -> int:
    """Credit each living candidate of one word with the layouts beside it, and return their sum."""
    total = 0
    for bit in range(64):
        count = _pairs_apart(counts[0, bit], counts[1, bit], counts[2, bit], twins)
        count &= -int(np.int64(living >> np.uint64(bit) & ONE))
        total += count
        by_slot[bit] += worth * count
    return total


@merged
def _credit_alone(alive: Words, by_slot: Floats, worth: float) -> int:
    """With one ship left, each living candidate is a layout."""
    count = 0
    for word in range(len(alive)):
        living = alive[word]
        count += popcount(living)
        while living:
            by_slot[64 * word + lowest_bit(living)] += worth
            living &= living - ONE
    return count


@merged
def _credit_third(
    closing: Closing, alive: Words, placed: Ints, third: int, one: int, other: int, worth: float
) -> tuple[int, int]:
    """Credit each candidate of the `third` group with the ways to place `one` and the `other` beside it.

    Returns their sum, and how many rows were read to find it.
    """
    free, table, spans, by_slot, standing, counts = closing
    first, end = spans[one, other, 0], spans[one, other, 1]
    _find_standing(closing, placed, first, end)
    count = 0
    for word in range(free[third], free[third + 1]):
        count_columns(counts[0], table[word], alive, free[one], free[one + 1], 0)
        count_columns(counts[1], table[word], alive, free[other], free[other + 1], other == NO_SHIP)
        count_columns(counts[2], table[word], standing, first, end, 0)
        count += _credit_word(counts, one == other, alive[word], by_slot[64 * word :], worth)
    return count, (free[third + 1] - free[third]) * (end - first + 16)


@kernel
def _count_endings(closing: Closing, endings: Endings, listed: int) -> tuple[int, float, int]:
    """Add the layouts of these endings to `closing.by_slot`.

    Returns their number, both modulo 2**64 and as a float, and how many rows were read to find it.
    """
    wrapped, rough, rows_read = 0, 0.0, 0
    for index in range(listed):
        ending, alive = endings.rows[index], endings.alive[index]
        ways, a, b, c = ending[WAYS], ending[LAST], ending[LAST + 1], ending[LAST + 2]
        ships_left = 1 + (b != NO_SHIP) + (c != NO_SHIP)
        placed = ending[PLACED : len(ending) - ships_left]
        count = 0
        if ships_left == 1:
            count = _credit_alone(alive, closing.by_slot, float(ways))
        else:
            for turn in range(ships_left):  # Each group in turn is the third, and finds the same count.
                third = ending[LAST + turn]
                if turn and third == ending[LAST + turn - 1]:
                    continue
                one = b if turn == 0 else a
                other = b if turn == 2 else c
                worth = float(ways) * ((third == a) + (third == b) + (third == c))
                count, rows = _credit_third(closing, alive, placed, third, one, other, worth)
                rows_read += rows
        for slot in placed:
            closing.by_slot[slot] += float(ways) * count
        wrapped += ways * count
        rough += float(ways) * count
    return wrapped, rough, rows_read
