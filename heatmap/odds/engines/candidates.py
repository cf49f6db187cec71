"""The narrow waist: all evidence becomes the placements left to each group, and the hits to cover."""

from typing import NamedTuple

from heatmap.odds.engines.bits import Floats, Ints, Words


class Candidates(NamedTuple):
    """A layout takes `ships[g]` candidates of each group g, which all fit one another and cover the hits.

    Sets of candidates are rows of words. The covering candidates come first. The free ones follow, group
    by group, each group on words of its own. A slot may be in no set: it is padding, or was ruled out.
    """

    berth: Ints
    """By slot: its berth, or -1 for padding."""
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


class Tally(NamedTuple):
    """An engine's answer. Equal ships are told apart."""

    layouts: int | float
    weights: Floats
    """By slot: how many of the layouts have a ship there."""
