"""What a sample of layouts would answer to a volley, and how much one more square would add to that.

An answer is held as a hash: the sum of a code for each thing that is said. Hits with one code cannot be told
apart, so a code for each square, for each ship, or one for all gives the three forms of Salvo.
"""

import math
from typing import NamedTuple

import numpy as np

from gameboard.arrays import Floats, Ints
from gameboard.compiled import inlined, kernel

HASHES = 512


class Sample(NamedTuple):
    """Layouts over some candidate squares."""

    weights: Floats
    """By layout. They sum to 1."""
    candidates: Ints
    """[layout, ship square]: its number among the candidates, or -1."""
    ships: Ints
    """By ship square: its ship."""
    left: Ints
    """[layout, ship]: how many of its squares are not yet fired at."""
    square_codes: Ints
    ship_codes: Ints
    sinking_codes: Ints
    win_worth: float


def worth_beside(sample: Sample, chosen: list[int]) -> Floats:
    """By candidate: the entropy of the answer with it added, in bits, and the worth of its wins."""
    count = len(sample.square_codes)
    is_chosen, worth = np.zeros(count, np.int64), np.zeros(count)
    is_chosen[chosen] = 1
    shares, moved = np.zeros(HASHES), np.zeros((count, HASHES))
    _tally(sample, is_chosen, np.empty(sample.left.shape[1], np.int64), shares, moved, worth)
    return worth


@inlined
def _answer(sample: Sample, layout: int, is_chosen: Ints, left: Ints) -> int:
    """The hash of this layout's answer to the chosen squares. Fills in what is then `left` of each ship."""
    for ship in range(len(left)):
        left[ship] = sample.left[layout, ship]
    answer = 0
    for square in range(len(sample.ships)):
        candidate, ship = sample.candidates[layout, square], sample.ships[square]
        if candidate >= 0 and is_chosen[candidate]:
            answer += said_of_hit(sample, candidate, ship, left)
            left[ship] -= 1
    return answer % HASHES


@inlined
def said_of_hit(sample: Sample, candidate: int, ship: int, left: Ints) -> int:
    """What a hit adds to the hash."""
    sinking = sample.sinking_codes[ship] if left[ship] == 1 else 0
    return int(sample.square_codes[candidate] + sample.ship_codes[ship] + sinking)


@inlined
def _entropy(shares: Floats, moved: Floats) -> float:
    entropy = 0.0
    for answer in range(HASHES):
        share = shares[answer] + moved[answer]
        if share > 1e-12:
            entropy -= share * math.log2(share)
    return entropy


@kernel
def _tally(sample: Sample, is_chosen: Ints, left: Ints, shares: Floats, moved: Floats, worth: Floats) -> None:
    """`shares` is by answer to the chosen squares. A candidate moves the layouts that it hits to others."""
    for layout in range(len(sample.weights)):
        weight, answer = sample.weights[layout], _answer(sample, layout, is_chosen, left)
        shares[answer] += weight
        fleet_left = 0
        for ship in range(len(left)):
            fleet_left += left[ship]
        for square in range(len(sample.ships)):
            candidate, ship = sample.candidates[layout, square], sample.ships[square]
            if candidate < 0 or is_chosen[candidate]:
                continue
            moved[candidate, answer] -= weight
            moved[candidate, (answer + said_of_hit(sample, candidate, ship, left)) % HASHES] += weight
            if fleet_left == 1:
                worth[candidate] += weight * sample.win_worth
    for candidate in range(len(worth)):
        worth[candidate] += _entropy(shares, moved[candidate])
