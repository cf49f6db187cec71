"""All that an engine sees: the placements left to each ship, which of them fit together, and what to cover.

Glossary:
    square     a cell's bit number in its `Grid`
    placement  here, its number in the `PlacementTable`
    group      equal ships of which the same is known, so that they have the same placements
    candidate  a placement that is open to a group; its number is its slot
    need       squares of which ships must cover just so many: a hit, or an area such as a volley
    free       of a candidate: it lies on no need. The others are covering
    settled    of a ship: it has only one place to be, so the engines need not place it
    work       an estimate of nanoseconds, made by counting, so that it is the same on every machine
"""

from typing import NamedTuple

import numpy as np

from gameboard import Grid, limits
from gameboard.arrays import Flags, Floats, Ints, Words, as_ints, unpacked
from heatmap.odds.problem.table import PlacementTable, spread


class Candidates(NamedTuple):
    """A layout takes `ships[g]` candidates of each group g, which all fit one another and meet the needs.

    Sets of candidates are rows of words. The covering candidates come first. The free ones follow, group
    by group, each group on words of its own. A slot may be in no set: it is padding, or was ruled out.
    """

    placement: Ints
    """By slot: its placement, or -1 for padding."""
    group: Ints
    ships: Ints
    free: Ints
    """The free candidates of group g fill the words from `free[g]` up to `free[g + 1]`."""
    of_group: Words
    wanted: Ints
    """By need: how many of its squares are still to be covered. The hits come first, in reading order."""
    exceeds: Words
    """[need, n]: the candidates that lie on more than n of its squares. Past n = 0, not all are usable."""
    fits: Words
    """By slot: the candidates that can share the board with it."""
    usable: Words
    """All the candidates."""


class Problem(NamedTuple):
    """The layouts under one gap rule. `candidates` is what remains beside the settled ships."""

    grid: Grid
    table: PlacementTable
    members: list[list[int]]
    """By group: its ships."""
    hits: Flags
    """By square: every layout must have a ship there."""
    has_areas: bool
    """Some open need is not a single hit."""
    candidates: Candidates
    ships: int
    """How many ships are not settled."""
    settled: Ints
    """The slots of those that are."""
    ways: int
    """In how many ways ships can be dealt to the settled slots: 0 if the problem is already refuted."""
    weights: Floats | None = None
    """By slot. A layout counts the product of its ships' weights, or 1 if there are none."""

    @property
    def settled_weight(self) -> float:
        """What turns a tally, which leaves out the settled ships, into one of whole layouts."""
        return self.ways if self.weights is None else self.ways * float(self.weights[self.settled].prod())

    @property
    def open_slots(self) -> Ints:
        """The slots of all the candidates."""
        return as_ints(np.flatnonzero(unpacked(self.candidates.usable)))

    @property
    def squares_on_needs(self) -> Flags:
        """[need, n, slot]: the candidate lies on more than n of the need's squares."""
        return unpacked(self.candidates.exceeds[:, : limits.SHIP_LENGTH] & self.candidates.usable)

    def weigh(self, layouts: Ints) -> Floats:
        """The weight of each row of slots."""
        return np.ones(len(layouts)) if self.weights is None else self.weights[layouts].prod(axis=1)

    def placements_by_group(self, layouts: Ints, shuffle: Floats | float = 0.0) -> Ints:
        """Rows of slots, with the settled ships added, as rows of placements in the order of `members`.

        Twins come in the order of `shuffle`, numbers below 1.
        """
        slots = np.hstack((layouts, np.tile(self.settled, (len(layouts), 1))))
        order = np.argsort(self.candidates.group[slots] + shuffle, axis=1, kind="stable")
        return self.candidates.placement[np.take_along_axis(slots, order, axis=1)]

    def heat(self, by_slot: Floats) -> Floats:
        """Spread a number for each slot over its squares."""
        table = self.table
        heat = np.zeros(table.body.shape[1])
        spread(table.start, table.length, table.squares, self.candidates.placement, by_slot, heat)
        return heat


class Tally(NamedTuple):
    """An engine's answer. Equal ships are told apart."""

    total: int | float
    """The number of layouts or, if the problem has weights, the sum of theirs."""
    by_slot: Floats
    """The part of the total that has a ship there."""
