"""The last one or two ships of a layout, when placements have weights.

Bit counts cannot carry weights. So beside each placement of one ship, the weight of all that the other
may take is looked up a byte at a time.
"""

import numpy as np

from gameboard.arrays import ONE, Floats, Ints, Words
from gameboard.compiled import kernel, lowest_bit, merged
from heatmap.odds.counter.search import LAST, NO_SHIP, PLACED, WAYS, Endings
from heatmap.odds.problem import Candidates, Tally
from heatmap.odds.problem.subset_sums import subset_sums, word_sum

_WORD_WORK, _ENDING_WORK = 5, 60


class EndingWeigher:
    """Adds up the weights of the layouts in lists of endings."""

    too_large = False
    setup_work = 0

    def __init__(self, candidates: Candidates, weights: Floats) -> None:
        self._candidates, self._weights, self._sums = candidates, weights, subset_sums(weights)
        self._total, self._by_slot = 0.0, np.zeros(len(weights))

    @property
    def tally(self) -> Tally:
        return Tally(self._total, self._by_slot)

    def add(self, endings: Endings, listed: int) -> int:
        """Returns the work that it took."""
        free, fits = self._candidates.free, self._candidates.fits
        total, words_read = _weigh_endings(
            free, fits, self._weights, self._sums, endings, listed, self._by_slot
        )
        self._total += total
        return _WORD_WORK * words_read + _ENDING_WORK * listed


@merged
def _weight_beside(free: Ints, fitting: Words, sums: Floats, alive: Words, group: int) -> float:
    """Of the group's candidates that are both alive and `fitting`."""
    weight = 0.0
    for word in range(np.uint64(free[group]), np.uint64(free[group + 1])):
        weight += word_sum(sums, word, alive[word] & fitting[word])
    return weight


@kernel
def _weigh_endings(
    free: Ints, fits: Words, weights: Floats, sums: Floats, endings: Endings, listed: int, by_slot: Floats
) -> tuple[float, int]:
    """Add the weight of these endings' layouts to `by_slot`. Returns its sum, and the words read."""
    total, words_read = 0.0, 0
    for index in range(listed):
        ending, alive = endings.rows[index], endings.alive[index]
        one, other = ending[LAST], ending[LAST + 1]
        placed = ending[PLACED : len(ending) - 1 - (other != NO_SHIP)]
        before, credited = float(ending[WAYS]), 0.0
        for slot in placed:
            before *= weights[slot]
        for word in range(len(alive)):
            living = alive[word]
            partner = one if word >= free[one + 1] else other
            while living:
                slot = 64 * word + lowest_bit(living)
                living &= living - ONE
                weight = before * weights[slot]
                if other != NO_SHIP:
                    weight *= _weight_beside(free, fits[slot], sums, alive, partner) * (1 + (one == other))
                    words_read += free[partner + 1] - free[partner]
                by_slot[slot] += weight
                credited += weight
                words_read += 1
        layouts = credited if other == NO_SHIP else credited / 2  # Each of the two ships was credited.
        for slot in placed:
            by_slot[slot] += layouts
        total += layouts
    return total, words_read
