"""Ways to hide a fleet. A style has a liking for depth, a lean and an orientation, any of which may be none.

How common each is, before any game is seen, is an assumption. Only `PERSON` comes from real games.
"""

from enum import Enum, auto
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from gameboard.arrays import Floats
from heatmap.opponent.features import Features


class Trait(Enum):
    """What can be said of a player in a few words."""

    EDGE = auto()
    CORNERS = auto()
    SECOND_RING = auto()
    SMALLEST_ON_EDGE = auto()
    INLAND = auto()
    CENTRE = auto()
    LEFT = auto()
    RIGHT = auto()
    TOP = auto()
    BOTTOM = auto()
    BOTH_SIDES = auto()
    TOP_AND_BOTTOM = auto()
    FALLING_DIAGONAL = auto()
    RISING_DIAGONAL = auto()
    ACROSS = auto()
    DOWN = auto()


class Styles(NamedTuple):
    """By style."""

    prior: Floats
    likings: Floats
    """[style, feature]: what the feature adds to a placement's log weight."""
    traits: list[frozenset[Trait]]


class _Liking(NamedTuple):
    share: float
    features: Features = Features()
    traits: tuple[Trait, ...] = ()
    usual: bool = False


UNIFORM = 0
"""The index of the style with no likings."""
_MOST_UNUSUAL = 2
"""Styles with three unusual likings would treble the table, and two of the three come close enough."""


@lru_cache(maxsize=2)
def styles_for(person: Features) -> Styles:
    combined = [
        likings
        for likings in product(_depths(person), _leans(), _orientations())
        if sum(not liking.usual for liking in likings) <= _MOST_UNUSUAL
    ]
    prior = np.array([np.prod([liking.share for liking in likings]) for likings in combined])
    return Styles(
        prior=prior / prior.sum(),
        likings=np.array([np.sum([liking.features for liking in likings], axis=0) for likings in combined]),
        traits=[frozenset(trait for liking in likings for trait in liking.traits) for likings in combined],
    )


def _depths(person: Features) -> list[_Liking]:
    return [
        _Liking(0.58, usual=True),
        _Liking(0.29, person, (Trait.EDGE,), usual=True),
        _Liking(0.02, Features(along_border=1.6, end_on_border=0.9), (Trait.EDGE,)),
        _Liking(0.02, Features(along_border=4, end_on_border=1), (Trait.EDGE,)),
        _Liking(0.02, Features(along_border=3.5, end_on_border=3.5), (Trait.EDGE,)),
        _Liking(0.015, Features(on_corner=3.5), (Trait.CORNERS,)),
        _Liking(0.015, Features(near_corner=5), (Trait.CORNERS,)),
        _Liking(0.01, Features(along_second_ring=2.2), (Trait.SECOND_RING,)),
        _Liking(0.005, Features(smallest_on_border=3.5), (Trait.SMALLEST_ON_EDGE,)),
        _Liking(0.008, Features(along_border=-1.5, end_on_border=-1.5), (Trait.INLAND,)),
        _Liking(0.01, Features(along_border=-4, end_on_border=-3.5), (Trait.INLAND,)),
        _Liking(0.004, Features(central=2.5), (Trait.CENTRE,)),
        _Liking(0.003, Features(central=6), (Trait.CENTRE,)),
    ]


def _leans() -> list[_Liking]:
    leans = [
        _Liking(0.89, usual=True),
        _Liking(0.004, Features(sideward=3), (Trait.BOTH_SIDES,)),
        _Liking(0.004, Features(sideward=-3), (Trait.TOP_AND_BOTTOM,)),
        _Liking(0.002, Features(diagonal=4), (Trait.FALLING_DIAGONAL,)),
        _Liking(0.002, Features(diagonal=-4), (Trait.RISING_DIAGONAL,)),
    ]
    sideways = (-1, (Trait.LEFT,)), (0, ()), (1, (Trait.RIGHT,))
    upright = (-1, (Trait.TOP,)), (0, ()), (1, (Trait.BOTTOM,))
    for (right, side), (low, end) in product(sideways, upright):
        for strength, share in (1.4, 0.011), (3.5, 0.005):
            if traits := (*side, *end):
                leans.append(
                    _Liking(share / len(traits), Features(right=right * strength, low=low * strength), traits)
                )
    return leans


def _orientations() -> list[_Liking]:
    return [
        _Liking(0.92, usual=True),
        _Liking(0.02, Features(across=0.7), (Trait.ACROSS,)),
        _Liking(0.02, Features(across=-0.7), (Trait.DOWN,)),
        _Liking(0.02, Features(across=2), (Trait.ACROSS,)),
        _Liking(0.02, Features(across=-2), (Trait.DOWN,)),
    ]
