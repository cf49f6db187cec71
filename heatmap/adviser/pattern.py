"""Search patterns: the few squares that between them touch most berths of a ship not yet found.

Give each chosen square a price, and each berth that no chosen square touches a fine in proportion to its
chance. The cheap sets are the good patterns: a checkerboard for a ship of 2 on open water, every third
diagonal for a ship of 3, and whatever best joins up with the shots already fired. Belief propagation between
berths and squares estimates how strongly each square belongs to such a set.
"""

import math
from typing import NamedTuple

import numpy as np

from gameboard.compiled import inlined, kernel
from heatmap.odds.engines.bits import Floats, Ints

_ROUNDS = 12
_DAMPING = 0.3
_LEAST_MESSAGE = 1e-4


class Taste(NamedTuple):
    """Prices are in units of the fines that the ship's likeliest square would spare."""

    price: float
    sharpness: float
    """How strongly a cheaper set is preferred: the inverse of a temperature."""


class Pattern(NamedTuple):
    """By square."""

    share: Floats
    """The chance that a good pattern has it."""
    worth: Floats
    """The fines that it would spare, given the rest of the pattern."""


def pattern_of(berths: Ints, fines: Floats, squares: int, taste: Taste) -> Pattern:
    """`berths` has a row of squares for each fine."""
    against, messages = np.empty(squares), np.ones(berths.shape)
    urgency, dearness = -np.expm1(-taste.sharpness * fines), math.exp(taste.sharpness * taste.price)
    _propagate(berths, urgency, dearness, messages, against, np.empty(berths.shape[1]))
    return Pattern(1 / (1 + against), taste.price - np.log(against) / taste.sharpness)


@inlined
def _collect(berths: Ints, dearness: float, messages: Floats, against: Floats) -> None:
    """The odds against a square are its price, softened by every berth that asks for it."""
    for square in range(len(against)):
        against[square] = dearness
    for berth in range(len(berths)):
        for step in range(berths.shape[1]):
            against[berths[berth, step]] *= messages[berth, step]


@kernel
def _propagate(
    berths: Ints, urgency: Floats, dearness: float, messages: Floats, against: Floats, passed_over: Floats
) -> None:
    """A berth asks for one of its squares as far as, without it, its others would be passed over."""
    length = berths.shape[1]
    for _ in range(_ROUNDS):
        _collect(berths, dearness, messages, against)
        for berth in range(len(berths)):
            for step in range(length):
                odds = against[berths[berth, step]]
                passed_over[step] = odds / (odds + messages[berth, step])
            for step in range(length):
                need = urgency[berth]
                for other in range(length):
                    need *= passed_over[other] if other != step else 1.0
                fresh = max(_LEAST_MESSAGE, 1 - need)
                messages[berth, step] = fresh + _DAMPING * (messages[berth, step] - fresh)
    _collect(berths, dearness, messages, against)
