"""The ships that no shot has hit yet, and how much each of them holds up the end of the game."""

from typing import NamedTuple

import numpy as np

from gameboard.arrays import Floats, Ints
from heatmap.adviser.situation import TIE, Situation
from heatmap.odds import twins_of

_SLACK = 1.2
"""How much longer a real search takes than one in which no two shots touch the same placement."""
_MOMENTS = (np.arange(16) + 0.5) / 16
"""The times at which the searches are looked at, as shares of the longest."""


class HiddenShips(NamedTuple):
    """Twins afloat, so far as they lie on no hit."""

    ships: list[int]
    placements: Ints
    """A row of squares for each placement on no hit that such a ship may have."""
    chances: Floats
    """By placement: the chance that one given ship of these lies there."""
    heat: Floats
    """The same by square."""


class Delays(NamedTuple):
    """By entry of a list of `HiddenShips`, for each one of its ships."""

    chance_last: Floats
    """The chance that it will be the last to be found."""
    shots: Floats
    """How many shots sooner the game would end if it were found now."""


def hidden_ships(situation: Situation) -> list[HiddenShips]:
    position = situation.position
    is_hit, hidden = situation.flags(position.fired_squares | position.seen_squares), []
    for twins in twins_of(situation.odds):
        if twins.sunk:
            continue
        on_no_hit = ~is_hit[twins.squares].any(axis=1)
        placements, chances = twins.squares[on_no_hit], twins.chances[on_no_hit]
        if chances.sum() > TIE:
            hidden.append(
                HiddenShips(twins.ships, placements, chances, situation.spread(placements, chances))
            )
    return hidden


def delays_of(hidden: list[HiddenShips]) -> Delays:
    """Take the ships to be found independently, each at a time spread evenly over the length of its search.

    The tables below have a row for each entry, and a column for each moment.
    """
    if not hidden:
        return Delays(np.empty(0), np.empty(0))
    twins = np.array([[len(one.ships)] for one in hidden])
    chance_hidden = np.array([[one.chances.sum()] for one in hidden])
    search = np.array([[_length_of_search(one)] for one in hidden])
    interval, times = search.max() / len(_MOMENTS), _MOMENTS * search.max()
    still_hidden = np.maximum(0.0, 1 - times / search)
    found = 1 - np.minimum(chance_hidden, 1.0) * still_hidden
    others_found = (found**twins).prod(axis=0) / found
    searching = np.clip((search - times) / interval + 0.5, 0.0, 1.0)
    return Delays(
        chance_last=(others_found * searching * chance_hidden / search).sum(axis=1) * interval,
        shots=(others_found * still_hidden).sum(axis=1) * interval,
    )


def _length_of_search(hidden: HiddenShips) -> float:
    """In shots. Each placement counts as the share of a shot that it takes up at its best square."""
    return _SLACK * float((hidden.chances / hidden.heat[hidden.placements].max(axis=1)).sum())
