"""Search patterns: the few squares that between them touch most placements of a hidden ship.

Give each chosen square a price, and each placement that no chosen square touches a fine in proportion to its
chance. The cheap sets are the good patterns: a checkerboard for a ship of 2 on open water, every third
diagonal for a ship of 3, and whatever best joins up with the shots already fired. Belief propagation between
placements and squares estimates how strongly each square belongs to such a set.
"""

import math
from typing import NamedTuple

import numpy as np

from gameboard.arrays import Floats, Ints
from gameboard.compiled import inlined, kernel

_ROUNDS = 12
_DAMPING = 0.3
_LEAST_MESSAGE = 1e-4


class Thrift(NamedTuple):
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


def pattern_of(placements: Ints, fines: Floats, squares: int, thrift: Thrift) -> Pattern:
    """`placements` has a row of squares for each fine."""
    against, messages = np.empty(squares), np.ones(placements.shape)
    urgency, dearness = -np.expm1(-thrift.sharpness * fines), math.exp(thrift.sharpness * thrift.price)
    _propagate(placements, urgency, dearness, messages, against, np.empty(placements.shape[1]))
    return Pattern(1 / (1 + against), thrift.price - np.log(against) / thrift.sharpness)


@inlined
def _collect(placements: Ints, dearness: float, messages: Floats, against: Floats) -> None:
    """The odds against a square are its price, softened by every placement that asks for it."""
    for square in range(len(against)):
        against[square] = dearness
    for placement in range(len(placements)):
        for index in range(placements.shape[1]):
            against[placements[placement, index]] *= messages[placement, index]


@kernel
def _propagate(
    placements: Ints, urgency: Floats, dearness: float, messages: Floats, against: Floats, passed_over: Floats
) -> None:
    """A placement asks for one of its squares as far as, without it, its others would be passed over."""
    length = placements.shape[1]
    for _ in range(_ROUNDS):
        _collect(placements, dearness, messages, against)
        for placement in range(len(placements)):
            for index in range(length):
                odds = against[placements[placement, index]]
                passed_over[index] = odds / (odds + messages[placement, index])
            for index in range(length):
                need = urgency[placement]
                for other in range(length):
                    need *= passed_over[other] if other != index else 1.0
                fresh = max(_LEAST_MESSAGE, 1 - need)
                messages[placement, index] = fresh + _DAMPING * (messages[placement, index] - fresh)
    _collect(placements, dearness, messages, against)
