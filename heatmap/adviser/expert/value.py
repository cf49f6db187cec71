"""What each shot is worth: its chance of a hit, and what it does for the search for the hidden ships.

A game lasts until its last ship is found, so each ship's search counts by its chance of being that last one.
A value is a weighted sum of terms, which `TermWeights` names in order.
"""

from typing import NamedTuple

import numpy as np

from gameboard import Gap
from gameboard.arrays import Floats
from heatmap.adviser.expert.hidden_ships import HiddenShips, delays_of, hidden_ships
from heatmap.adviser.expert.pattern import Thrift, pattern_of
from heatmap.adviser.expert.weights import WEIGHTS, ExpertWeights, TermWeights
from heatmap.adviser.situation import Situation

HIT_TERMS, SEARCH_TERMS = slice(0, 3), slice(3, 10)
"""Where the two kinds of term stand in `TermWeights`."""

_SEARCH_NAMES = TermWeights._fields[SEARCH_TERMS]
_FINDING, _PATTERN = slice(0, 2), slice(2, None)
_STRICT_SHARE = _SEARCH_NAMES.index("strict_share")
_LOOSE, _STRICT = Thrift(price=0.4, sharpness=4.0), Thrift(price=0.3, sharpness=10.0)
_NO_OPEN_HIT = 1e-6
_CERTAIN_HIT = 1000.0
_SELDOM_TOUCH = 0.1
"""Below this, a touch weight that was learned of the opponent counts as keeping ships apart."""


class Terms(NamedTuple):
    """All that the value of a shot is made from."""

    chances: Floats
    hit: Floats
    """[term, square]."""
    ships: list[int]
    """The hidden ships, one for each set of twins."""
    search: Floats
    """[entry of `ships`, term, square], times the chance that one of those twins is the last to be found."""
    following_up: bool
    kept_apart: bool


class Values(NamedTuple):
    total: Floats
    """By square; minus infinity where no new hit can be."""
    ships: list[int]
    """The hidden ships, one for each set of twins."""
    finding: Floats
    """[entry of `ships`, square]: the part of the total that comes from its own chance there."""
    pattern: Floats
    """The same for the part that comes from its search pattern."""
    in_pattern: Floats
    """By square, 0 to 1: how firmly it belongs to the pattern of the ship that will be found last."""


def terms_of(situation: Situation) -> Terms:
    """The odds must be known, with some chance of a hit."""
    position, chances, hidden = situation.position, situation.chances, hidden_ships(situation)
    follow_up = chances - sum(len(one.ships) * one.heat for one in hidden)
    search = np.zeros((len(hidden), len(_SEARCH_NAMES), len(chances)))
    for entry, (one, chance_last) in enumerate(zip(hidden, delays_of(hidden).chance_last, strict=True)):
        search[entry] = len(one.ships) * chance_last * _search_terms(one)
    believed_apart = situation.odds.position.touch_weight < _SELDOM_TOUCH
    return Terms(
        chances=chances,
        hit=np.array([chances / chances.max(), chances, follow_up**2]),
        ships=[one.ships[0] for one in hidden],
        search=search,
        following_up=bool(follow_up.max() > _NO_OPEN_HIT),
        kept_apart=position.gap is not Gap.NONE or position.touch_weight < 1 or believed_apart,
    )


def values_of(terms: Terms, weights: ExpertWeights = WEIGHTS) -> Values:
    chosen = weights.following_up if terms.following_up else weights.searching
    search = terms.search * (chosen.kept_apart if terms.kept_apart else 1.0)
    weighted = search * np.array(chosen[SEARCH_TERMS])[:, None]
    finding, pattern = weighted[:, _FINDING].sum(axis=1), weighted[:, _PATTERN].sum(axis=1)
    total = np.array(chosen[HIT_TERMS]) @ terms.hit + (finding + pattern).sum(axis=0)
    total[terms.chances >= 1] += _CERTAIN_HIT
    total[terms.chances <= 0] = -np.inf
    return Values(total, terms.ships, finding, pattern, search[:, _STRICT_SHARE].sum(axis=0))


def _search_terms(hidden: HiddenShips) -> Floats:
    best = hidden.heat.max()
    finding, fines = hidden.heat / best, hidden.chances / best
    loose = pattern_of(hidden.placements, fines, len(finding), _LOOSE)
    strict = pattern_of(hidden.placements, fines, len(finding), _STRICT)
    return np.array(
        [finding, finding**2, loose.share, loose.worth, strict.share, strict.worth, strict.share * finding]
    )
