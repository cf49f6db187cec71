"""Closed forms for the last one, two or three ships of a layout.

Two ships with X and Y placements left have |X|·|Y| layouts, less the pairs that collide. For three, that
is worked out beside every placement of the third at once: each of the three numbers is an AND and a
popcount down a column of the `PairTable`. Two last ships are counted as three, of which one is absent.

The numbers are not counted afresh for each ending. They are what the earlier ships leave, less what the
latest ship would take away by itself, plus what both take away. The first part serves a whole run of
endings, the second is remembered by slot, and the third lies in the few rows that are near both.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gameboard.arrays import ONE, ZERO, Floats, Ints, Words
from gameboard.compiled import inlined, inlined_sum, kernel, lowest_bit, merged, popcount
from heatmap.odds.counter.column_counts import count_columns
from heatmap.odds.counter.pairs import PairTable
from heatmap.odds.counter.search import LAST, NO_SHIP, PLACED, WAYS, Endings
from heatmap.odds.problem import Candidates, Tally
from heatmap.odds.problem.bits import natural

Counts = NDArray[np.int32]

_ROW_WORK, _ENDING_WORK = 11, 60
_MOST_REMEMBERED_WORDS = 40_000
_LEFT_BY_EARLIER, _TAKEN_BY_BOTH, _TAKEN_BY_LATEST = range(3)
_PAIRS = 2
"""Of the three numbers, after |X| and |Y|."""
_BITS = np.int32(1) << np.arange(32, dtype=np.int32)
"""A table, since WebAssembly cannot shift the lanes of a vector by different counts."""


class Closing(NamedTuple):
    """What closing an ending reads and writes."""

    free: Ints
    usable: Words
    table: Words
    spans: Ints
    by_slot: Floats
    counts: Counts
    """[part, word, 64 * number + bit]. From `_TAKEN_BY_LATEST` on, each of the `remembered` has a part."""
    remembered: Ints
    """A key for the latest ship and the last groups."""
    standing: Words
    """Scratch, by row of the table: what the earlier ships leave."""
    rows: Ints
    """Scratch: the rows to read for the three numbers, and then where each number's rows end."""
    masks: Words
    """Scratch: a mask for each of the `rows`."""


class EndingCounter:
    """Adds up the layouts in lists of endings. Remembering pays only if there will be `many`."""

    def __init__(self, candidates: Candidates, many: bool) -> None:
        self._candidates, self._pairs = candidates, PairTable(candidates)
        self._by_slot, self._wrapped, self._rough = np.zeros(len(candidates.placement)), 0, 0.0
        words = len(candidates.usable)
        places = min(64 * np.diff(candidates.free).max() + 1, _MOST_REMEMBERED_WORDS // words) if many else 1
        self._counts = np.empty((_TAKEN_BY_LATEST + places, words, 3 * 64), np.int32)
        self._remembered = np.zeros(places, np.int64)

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
        pairs, free, usable = self._pairs, self._candidates.free, self._candidates.usable
        if not pairs.include(endings.paired):
            return 0
        room = pairs.rows + len(usable) + 4
        scratch = np.empty(room, np.uint64), np.empty(room, np.int64), np.empty(room, np.uint64)
        closing = Closing(
            free, usable, pairs.table, pairs.spans, self._by_slot, self._counts, self._remembered, *scratch
        )
        wrapped, rough, rows_read = _count_endings(closing, endings, listed)
        self._wrapped, self._rough = self._wrapped + wrapped, self._rough + rough
        return _ROW_WORK * rows_read + _ENDING_WORK * listed


@inlined
def _pairs_apart(left_of_one: int, left_of_other: int, colliding: int, twins: bool) -> int:
    """The ways to place two ships. Twins never share a placement, and collide in either order.

    Two ships of 2 on a row of four squares: 3 * 2 ordered pairs, less 2 * 2 that overlap, leave 2.
    """
    return left_of_one * (left_of_other - twins) - colliding * (1 + twins)


@inlined
def _list_rows(closing: Closing, one: int, other: int, ships: Ints, part: int) -> int:
    """List the rows that have anything in this part of the numbers for two groups. Returns how many."""
    free, table, spans, standing = closing.free, closing.table, closing.spans, closing.standing
    count = np.uint64(0)
    for number in range(3):
        group = one if number == 0 else NO_SHIP if other == one else other  # Twins' |Y| is |X|.
        first = spans[one, other, 0] if number == _PAIRS else free[group]
        end = spans[one, other, 1] if number == _PAIRS else free[group + 1]
        for row in range(np.uint64(first), np.uint64(end)):
            mask = every = ~ZERO if number == _PAIRS else closing.usable[row]
            for slot in ships:
                mask &= table[np.uint64(slot >> 6), row, np.uint64(slot & 63)]
            if part == _LEFT_BY_EARLIER:
                standing[row] = mask
            else:
                mask = every & ~(mask | standing[row] if part == _TAKEN_BY_BOTH else mask)
            closing.rows[count], closing.masks[count] = row, mask
            count += np.uint64(mask != ZERO)
        closing.rows[number - 3] = count
    return int(np.int64(count))


@inlined
def _count_part(closing: Closing, third: int, part: int) -> None:
    """Over the rows that are listed, for each candidate of the `third` group."""
    for word in range(np.uint64(closing.free[third]), np.uint64(closing.free[third + 1])):
        counts, first = closing.counts[np.uint64(part), word], 0
        for number in range(3):
            end = closing.rows[number - 3]
            count_columns(counts[64 * number :], closing.table[word], closing.rows, closing.masks, first, end)
            first = end


@inlined_sum
def _credit_word(
    closing: Closing, word: int, latest: int, one: int, other: int, living: np.uint64, worth: float
) -> float:
    """Credit each living candidate of one word with the layouts beside it, and return their sum."""
    left, taken = closing.counts[_LEFT_BY_EARLIER, word], closing.counts[natural(latest), word]
    numbers = closing.counts[_TAKEN_BY_BOTH, word]
    for column in range(3 * 64):
        numbers[column] += left[column] - taken[column]
    for half in range(0, 64, 32):  # With only 32-bit numbers here, a vector holds twice as many.
        members = np.int32(living >> np.uint64(half))
        for bit in range(32):
            column = half + bit
            left_of_other = (numbers[column] if one == other else numbers[64 + column]) + (other == NO_SHIP)
            count = _pairs_apart(numbers[column], left_of_other, numbers[64 * _PAIRS + column], one == other)
            numbers[column] = count if np.int32(members & _BITS[bit]) else 0
    total, by_slot = 0.0, closing.by_slot[64 * word :]
    for bit in range(64):
        total += numbers[bit]
        by_slot[bit] += worth * numbers[bit]
    return total


@inlined
def _starts_a_run(rows: Ints, index: int, placed: int) -> bool:
    """Whether an ending differs from the one before in its last groups, or in an earlier ship."""
    differs = index == 0
    for column in range(LAST, PLACED + max(placed - 1, 0)):
        differs |= rows[index, column] != rows[index - 1, column]
    return differs


@merged
def _recall(closing: Closing, ending: Ints, placed: Ints) -> tuple[int, bool]:
    """The part of `counts` for what the latest ship takes away, and whether it holds that already."""
    key = slot = placed[-1] + 1 if len(placed) else 0
    for column in range(LAST, PLACED):
        key = 64 * key + ending[column] + 2
    place = slot % len(closing.remembered)
    known, closing.remembered[place] = closing.remembered[place] == key, key
    return _TAKEN_BY_LATEST + place, known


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
def _credit_last_ships(
    closing: Closing, ending: Ints, alive: Words, placed: Ints, new_run: bool
) -> tuple[int, int]:
    """Each group in turn is the third, and its candidates are credited with the ways to place the others.

    Every turn finds the same number of layouts. Returns that, and how many rows were read.
    """
    a, b, c = ending[LAST], ending[LAST + 1], ending[LAST + 2]
    latest, known = _recall(closing, ending, placed)
    earlier, layouts, rows_read = max(len(placed) - 1, 0), 0.0, 0
    for turn in range(3):
        third, one, other = ending[LAST + turn], b if turn == 0 else a, b if turn == 2 else c
        if third == NO_SHIP or (turn and third == ending[LAST + turn - 1]):
            continue
        words = range(closing.free[third], closing.free[third + 1])
        for part in range(_LEFT_BY_EARLIER if new_run else _TAKEN_BY_BOTH, _TAKEN_BY_LATEST + (not known)):
            ships = placed[:earlier] if part == _LEFT_BY_EARLIER else placed[earlier:]
            rows_read += len(words) * (_list_rows(closing, one, other, ships, part) + 5)
            _count_part(closing, third, latest if part == _TAKEN_BY_LATEST else part)
        worth, layouts = float(ending[WAYS]) * ((third == a) + (third == b) + (third == c)), 0.0
        for word in words:
            layouts += _credit_word(closing, natural(word), latest, one, other, alive[word], worth)
    return int(layouts), rows_read


@kernel
def _count_endings(closing: Closing, endings: Endings, listed: int) -> tuple[int, float, int]:
    """Add the layouts of these endings to `closing.by_slot`.

    Returns their number, both modulo 2**64 and as a float, and how many rows were read to find it.
    """
    wrapped, rough, rows_read = 0, 0.0, 0
    for index in range(listed):
        ending, alive = endings.rows[index], endings.alive[index]
        ways, ships_left = ending[WAYS], 1 + (ending[LAST + 1] != NO_SHIP) + (ending[LAST + 2] != NO_SHIP)
        placed = ending[PLACED : len(ending) - ships_left]
        if ships_left == 1:
            count = _credit_alone(alive, closing.by_slot, float(ways))
        else:
            new_run = _starts_a_run(endings.rows, index, len(placed))
            count, rows = _credit_last_ships(closing, ending, alive, placed, new_run)
            rows_read += rows
        for slot in placed:
            closing.by_slot[slot] += float(ways) * count
        wrapped += ways * count
        rough += float(ways) * count
    return wrapped, rough, rows_read
