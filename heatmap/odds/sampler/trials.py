"""Layouts by trial, exactly in proportion to their weights.

Every ship chooses by the tilt, and only a whole fit is kept.
"""

import numpy as np

from gameboard.arrays import Floats, Ints, Words, as_ints
from gameboard.compiled import kernel
from heatmap.odds.problem import Problem, bits
from heatmap.odds.sampler.tilt import first_above, tilted_chances

CHOICE_WORK = 40


class Trials:
    """Draws the ships that are not settled. It is quick unless the board is tight or the hits are many."""

    def __init__(self, problem: Problem) -> None:
        candidates = self._candidates = problem.candidates
        slots = problem.open_slots
        self._slots = slots[np.argsort(candidates.group[slots], kind="stable")]
        self._reach = np.cumsum(tilted_chances(problem)[self._slots])
        groups = np.repeat(np.arange(len(candidates.ships)), candidates.ships)
        bounds = np.column_stack((groups, groups + 1))
        self._ranges = as_ints(np.searchsorted(candidates.group[self._slots], bounds))
        self._brings = problem.squares_on_needs.sum(axis=1, dtype=np.int64)

    def draw(self, choices: int, random: np.random.Generator) -> Ints:
        """The layouts, as rows of slots, that come of choosing a place for a ship this many times."""
        ships, candidates = len(self._ranges), self._candidates
        layouts = np.empty((choices // max(ships, 1) + 1, ships), np.int64)
        if not ships:
            return layouts
        brought, wanted = self._brings.sum(axis=0), int(candidates.wanted.sum())
        luck = random.random(choices)
        found = _try(candidates.fits, brought, wanted, self._slots, self._reach, self._ranges, luck, layouts)
        meets_needs = (candidates.wanted == self._brings[:, layouts[:found]].sum(axis=2).T).all(axis=1)
        kept: Ints = layouts[:found][meets_needs]
        return kept


@kernel
def _try(
    fits: Words,
    brought: Ints,
    wanted: int,
    slots: Ints,
    reach: Floats,
    ranges: Ints,
    luck: Floats,
    layouts: Ints,
) -> int:
    """Ship s chooses among `slots[ranges[s, 0] : ranges[s, 1]]`, whose running sum of chances is `reach`.

    Keeps the fleets that fit, and bring as many squares to the needs as are `wanted` in all.
    """
    found = ship = covered = 0
    for number in luck:
        start, end = ranges[ship, 0], ranges[ship, 1]
        slot = layouts[found, ship] = slots[first_above(reach, start, end - start, reach[end - 1] - number)]
        fitting = True
        for other in range(ship):
            fitting &= bits.has(fits[slot], layouts[found, other])
        ship, covered = ship + 1, covered + brought[slot]
        if not fitting or ship == len(ranges):
            found += fitting and covered == wanted
            ship = covered = 0
    return found
