"""All that an engine sees: the placements left to each ship, which of them fit together, and what to cover.

Glossary:
    square     a cell's bit number in its `Grid`
    placement  here, its number in the `PlacementTable`
    group      equal ships of which the same is known, so that they have the same placements
    candidate  a placement that is open to a group; its number is its slot
    free       of a candidate: it lies on no hit. The others are covering
    settled    of a ship: it has only one place to be, so the engines need not place it
    work       an estimate of nanoseconds, made by counting, so that it is the same on every machine
"""

from typing import NamedTuple

import numpy as np

from gameboard import Grid
from gameboard.arrays import Flags, Floats, Ints, Words, unpacked
from heatmap.odds.problem.table import PlacementTable, spread


class Candidates(NamedTuple):
    """A layout takes `ships[g]` candidates of each group g, which all fit one another and cover the hits.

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
    on_hit: Words
    """By hit, in reading order: the candidates that lie on it."""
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
    to_cover: Flags
    """By square: every layout must have a ship there."""
    candidates: Candidates
    ships: int
    """How many ships are not settled."""
    settled: Ints
    """The slots of those that are."""
    ways: int
    """In how many ways ships can be dealt to the settled slots: 0 if the problem is already refuted."""

    @property
    def open_slots(self) -> Ints:
        """The slots of all the candidates."""
        return np.flatnonzero(unpacked(self.candidates.usable))

    def heat(self, by_slot: Floats) -> Floats:
        """Spread a number for each slot over its squares."""
        table = self.table
        heat = np.zeros(table.body.shape[1])
        spread(table.start, table.length, table.squares, self.candidates.placement, by_slot, heat)
        return heat


class Tally(NamedTuple):
    """An engine's answer. Equal ships are told apart."""

    layouts: int | float
    by_slot: Floats
    """How many of the layouts have a ship there."""
