"""A batch of draws that grow side by side, a ship at a time.

A draw's weight is divided by the chance of each of its choices, so that every layout has an expected
weight of one: that is why the estimate is unbiased. Between ships, draws with poor prospects give way to
copies of draws with good ones, again at no cost to the expected weights.
"""

from typing import NamedTuple

import numpy as np

from gameboard.arrays import Floats, Ints, Words
from gameboard.compiled import inlined, inner, kernel
from heatmap.odds.problem.bits import natural

# The columns of `Batch.numbers`: a draw's weight, the product of its ships' chances under the tilt, how
# much it is expected to add to the total, and the weight of all that descend from it.
WEIGHT, TILT, PROMISE, _FAMILY_WEIGHT = range(4)
_UNEVEN = 0.6
"""A batch is resampled once it is worth less than this share of its size."""
_PRIMES = np.array([2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71])
_STRIDES = np.sqrt(_PRIMES) % 1


class Batch(NamedTuple):
    """Room for the draws, a row each. The last row is a draw that has placed nothing yet."""

    sets: Words
    """The candidates that still fit, and any other sets that a draw keeps."""
    counts: Ints
    """The counts that a draw keeps, then the slots taken, then the first draw that it descends from."""
    numbers: Floats
    copies: Ints
    """Scratch, by draw."""


def new_batch(sets: Words, counts: Ints, ships: int, size: int) -> Batch:
    """Every draw starts with these sets and counts."""
    batch = Batch(
        np.zeros((size + 1, len(sets)), np.uint64),
        np.zeros((size + 1, len(counts) + ships + 1), np.int64),
        np.ones((size + 1, 4)),
        np.empty(size, np.int64),
    )
    batch.sets[-1], batch.counts[-1, : len(counts)] = sets, counts
    return batch


@inlined
def stride_of(turn: int, size: int) -> float:
    return float(_STRIDES[turn]) if turn else 1 / size


@inlined
def luck_of(shift: float, stride: float, draw: int) -> float:
    """A number from 0 to 1. The `shift` is random, so each draw's luck is uniform whatever went before.

    But the draws of a batch step evenly round the circle, by a stride that differs for each turn. So they
    spread over their options far more evenly than independent ones would.
    """
    turns_round = shift + draw * stride
    return float(turns_round - np.floor(turns_round))


@inlined
def _copy_draw(batch: Batch, source: int, target: int) -> None:
    for word in range(batch.sets.shape[1]):
        batch.sets[target, word] = batch.sets[source, word]
    for column in range(batch.counts.shape[1]):
        batch.counts[target, column] = batch.counts[source, column]
    batch.numbers[target, WEIGHT] = batch.numbers[source, WEIGHT]
    batch.numbers[target, TILT] = batch.numbers[source, TILT]


@inner
def start_draws(batch: Batch, size: int, kept: int) -> None:
    """Give each draw the first so many counts. Its sets are read from the last row on the first turn."""
    for column in range(kept):
        count = batch.counts[-1, column]
        for draw in range(size):
            batch.counts[draw, column] = count
    for draw in range(size):
        batch.counts[draw, -1] = draw
        batch.numbers[draw, WEIGHT] = batch.numbers[draw, TILT] = 1.0


@inner
def resample(batch: Batch, size: int, luck: float) -> bool:
    """If the draws have grown uneven, give each a number of copies in proportion to its promise.

    The copies share the draw's weight, and take the rows of those that got none. Returns whether they had.
    """
    numbers, total, squares = batch.numbers, 0.0, 0.0
    for draw in range(size):
        total += numbers[draw, PROMISE]
    if total == 0:
        return True
    for draw in range(size):
        share = numbers[draw, PROMISE] / total
        squares += share * share
    if squares * size * _UNEVEN <= 1:
        return False
    reached, given = luck, 0
    for draw in range(size):
        due = numbers[draw, PROMISE] / total * size
        reached += due
        batch.copies[draw] = min(int(reached), size) - given
        given += batch.copies[draw]
        numbers[draw, WEIGHT] = numbers[draw, WEIGHT] / due if batch.copies[draw] else 0.0
    vacant = 0
    for draw in range(size):
        for _ in range(batch.copies[draw] - 1):
            while batch.copies[vacant]:
                vacant += 1
            _copy_draw(batch, draw, vacant)
            vacant += 1
    return True


@kernel
def collect(
    batch: Batch, size: int, ships: int, weights: Floats, by_slot: Floats
) -> tuple[int, float, float, float]:
    """Multiply the finished draws by their placements' `weights`, if there are any, and add them `by_slot`.

    Returns how many fitted; their estimates of the count and of the total weight; and the root of the sum
    of squares of each family's weight. Copies of one draw are a family, and count as one sample.
    """
    numbers, counts, end = batch.numbers, batch.counts, natural(batch.counts.shape[1] - 1)
    fitted, layouts, total, squares = 0, 0.0, 0.0, 0.0
    for draw in range(size):
        numbers[draw, _FAMILY_WEIGHT] = 0.0
    for draw in range(size):
        weight = numbers[draw, WEIGHT]
        if weight:
            fitted += 1
            layouts += weight
            if len(weights):
                for column in range(natural(end - ships), end):
                    weight *= weights[natural(counts[draw, column])]
                numbers[draw, WEIGHT] = weight
            total += weight
            numbers[natural(counts[draw, end]), _FAMILY_WEIGHT] += weight
            for column in range(natural(end - ships), end):
                by_slot[natural(counts[draw, column])] += weight
    per_total = 1 / total if total else 0.0
    for draw in range(size):
        share = numbers[draw, _FAMILY_WEIGHT] * per_total
        squares += share * share
    return fitted, layouts, total, total * np.sqrt(squares)
