"""Closed forms for the last one, two or three ships of a layout.

Two ships with X and Y placements left have |X|·|Y| layouts, less the pairs that collide. For three, that
is worked out beside every placement of the third at once: each of the three numbers is an AND and a
popcount down a column of the `PairTable`. Two last ships are counted as three, of which one is absent.

Endings come in runs that differ only in the latest ship placed. So the numbers are counted once for a run,
without that ship, and then only what it takes away, which lies in the few rows that are near it.
"""

from typing import NamedTuple

import numpy as np

from gameboard.arrays import ONE, ZERO, Floats, Ints, Words
from gameboard.compiled import inlined, inlined_sum, kernel, lowest_bit, merged, popcount
from heatmap.odds.counter.column_counts import count_columns
from heatmap.odds.counter.pairs import PairTable
from heatmap.odds.counter.search import LAST, NO_SHIP, PLACED, WAYS, Endings
from heatmap.odds.problem import Candidates, Tally

_ROW_WORK, _ENDING_WORK = 11, 60
_STANDING, _LISTED = range(2)
_BEFORE, _LOST = range(2)
_ROWS = 4
_LOW_HALF = 0xFFFFFFFF


class EndingCounter:
    """Adds up the layouts in lists of endings."""

    def __init__(self, candidates: Candidates) -> None:
        self._candidates, self._pairs = candidates, PairTable(candidates)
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
        free, usable = self._candidates.free, self._candidates.usable
        room = pairs.rows + len(usable)
        scratch = np.empty((2, room), np.uint64), np.empty(4 + room, np.int64)
        counts = np.empty((len(usable) + 1, 3, 64), np.int64)
        closing = Closing(free, usable, pairs.table, pairs.spans, self._by_slot, *scratch, counts)
        wrapped, rough, rows_read = _count_endings(closing, endings, listed)
        self._wrapped, self._rough = self._wrapped + wrapped, self._rough + rough
        return _ROW_WORK * rows_read + _ENDING_WORK * listed


class Closing(NamedTuple):
    """What closing an ending reads and writes. The last three are scratch."""

    free: Ints
    usable: Words
    table: Words
    spans: Ints
    by_slot: Floats
    masks: Words
    """By row of the table, what is `_STANDING` before the latest ship; and a mask for each row `_LISTED`."""
    listing: Ints
    """Where the rows for |X|, |Y| and the pairs begin in the list, and where it ends; then its `_ROWS`."""
    counts: Ints
    """[word, number, bit]: the three numbers before the latest ship. In the last word, what it takes."""


@inlined
def _pairs_apart(left_of_one: int, left_of_other: int, colliding: int, twins: bool) -> int:
    """The ways to place two ships. Twins never share a placement, and collide in either order.

    Two ships of 2 on a row of four squares: 3 * 2 ordered pairs, less 2 * 2 that overlap, leave 2.
    """
    return (left_of_one & _LOW_HALF) * ((left_of_other - twins) & _LOW_HALF) - (colliding << twins)


@inlined
def _list_rows(closing: Closing, one: int, other: int, ships: Ints, taken_away: bool) -> int:
    """List the rows for two groups, each with what these ships leave standing. Returns how many there are.

    Or, with `taken_away`, with what they take from that. Rows with nothing in them are left out.
    """
    free, usable, table, spans, _, masks, listing, _ = closing
    count = np.uint64(0)
    for number in range(3):
        group = other if number else one
        first = spans[one, other, 0] if number == 2 else free[group]
        end = spans[one, other, 1] if number == 2 else free[group + 1]
        listing[number] = count
        for row in range(np.uint64(first), np.uint64(end)):
            fitting = ~ZERO if number == 2 else usable[row]
            for slot in ships:
                fitting &= table[np.uint64(slot >> 6), row, np.uint64(slot & 63)]
            if not taken_away:
                masks[_STANDING, row] = fitting
            mask = masks[_STANDING, row] & ~fitting if taken_away else fitting
            listing[_ROWS:][count], masks[_LISTED, count] = row, mask
            count += np.uint64(mask != ZERO)
    listing[3] = count
    return int(np.int64(count))


@inlined
def _count_listed(closing: Closing, word: int, counts: Ints) -> None:
    """The three numbers for each candidate of one word, over the rows that are listed."""
    listing, masks = closing.listing, closing.masks[_LISTED]
    for number in range(3):
        count_columns(
            counts[number], closing.table[word], listing[_ROWS:], masks, listing[number], listing[number + 1]
        )


@inlined_sum
def _credit_word(
    before: Ints, lost: Ints, one: int, other: int, living: np.uint64, by_slot: Floats, worth: float
) -> float:
    """Credit each living candidate of one word with the layouts beside it, and return their sum."""
    total = 0.0
    for bit in range(64):
        left_of_one, colliding = before[0, bit] - lost[0, bit], before[2, bit] - lost[2, bit]
        left_of_other = before[1, bit] - lost[1, bit] + (other == NO_SHIP)
        count = _pairs_apart(left_of_one, left_of_other, colliding, one == other)
        count &= -int(np.int64(living >> np.uint64(bit) & ONE))
        layouts = float(np.int32(count))  # AVX2 multiplies and converts 32 bits at once, but not 64.
        total += layouts
        by_slot[bit] += worth * layouts
    return total


@inlined
def _starts_a_run(rows: Ints, index: int, latest: int) -> bool:
    """Whether an ending differs from the one before in its last ships, or in a column before `latest`."""
    differs = index == 0
    for column in range(LAST, max(latest, PLACED)):
        differs |= rows[index, column] != rows[index - 1, column]
    return differs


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
    closing: Closing,
    alive: Words,
    placed: Ints,
    third: int,
    one: int,
    other: int,
    worth: float,
    new_run: bool,
) -> tuple[int, int]:
    """Credit each candidate of the `third` group with the ways to place `one` and the `other` beside it.

    Returns their sum, and how many rows were read to find it.
    """
    first, end, counts = closing.free[third], closing.free[third + 1], closing.counts
    latest, rows, layouts = max(len(placed) - 1, 0), 0, 0.0
    for stage in range(_BEFORE if new_run else _LOST, _LOST + 1):
        ships = placed[latest:] if stage == _LOST else placed[:latest]
        rows += _list_rows(closing, one, other, ships, stage == _LOST)
        for word in range(first, end):
            _count_listed(closing, word, counts[-1 if stage == _LOST else word])
            if stage == _LOST:
                by_slot = closing.by_slot[64 * word :]
                layouts += _credit_word(counts[word], counts[-1], one, other, alive[word], by_slot, worth)
    return int(layouts), (end - first) * (rows + 4)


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
            new_run = _starts_a_run(endings.rows, index, PLACED + len(placed) - 1)
            for turn in range(ships_left):  # Each group in turn is the third, and finds the same count.
                third = ending[LAST + turn]
                if turn and third == ending[LAST + turn - 1]:
                    continue
                one = b if turn == 0 else a
                other = b if turn == 2 else c
                worth = float(ways) * ((third == a) + (third == b) + (third == c))
                count, rows = _credit_third(closing, alive, placed, third, one, other, worth, new_run)
                rows_read += rows
        for slot in placed:
            closing.by_slot[slot] += float(ways) * count
        wrapped += ways * count
        rough += float(ways) * count
    return wrapped, rough, rows_read
