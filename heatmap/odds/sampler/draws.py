"""The Monte Carlo kernel: a batch of draws that grow side by side, a ship at a time.

A draw covers its first open hit with a ship that still fits, chosen by the tilt. Once no hit is open, it
places the other ships, longest first, uniformly among what still fits. Its weight is divided by the chance
of each choice, so that every layout has an expected weight of one: that is why the estimate is unbiased.

Between ships, draws with poor prospects give way to copies of draws with good ones, again at no cost to
the expected weights. That keeps a batch alive on a tight board and among many hits.
"""

from typing import NamedTuple

import numpy as np

from gameboard.arrays import ONE, Floats, Ints, Words, packed
from gameboard.compiled import inlined, kernel, lowest_bit, merged, popcount
from heatmap.odds.problem import Candidates, bits
from heatmap.odds.sampler.tilt import Steering, first_above

_WEIGHT, _TILT, _PROMISE, _FAMILY_WEIGHT = range(4)
_UNEVEN = 0.6
"""A batch is resampled once it is worth less than this share of its size."""
_WATCH = 3


class Batch(NamedTuple):
    """Room for the draws of one batch, a row each. The last row is a draw that has placed nothing yet."""

    sets: Words
    """The candidates that still fit, then the hits still open."""
    ships: Ints
    """The ships left in each group, then the slots taken, then the first draw that this one descends from."""
    numbers: Floats
    """Its `_WEIGHT`; the product of its ships' chances, or `_TILT`; its `_PROMISE`; and scratch."""
    watch: Ints
    """By turn: for how many more batches to weigh the draws' promise. It is dropped where they stay even."""
    copies: Ints
    """Scratch, by draw."""
    options: Ints
    """Scratch: the candidates for a hit."""
    reach: Floats
    """Scratch: the running sum of their appeal."""


def batch_for(candidates: Candidates, size: int) -> Batch:
    sets = np.concatenate((candidates.usable, packed(np.ones(len(candidates.on_hit), np.bool_))))
    ships = np.pad(candidates.ships, (0, candidates.ships.sum() + 1))
    rows, slots = (size + 1, 1), len(candidates.placement) + 1
    watch = _WATCH * (np.arange(candidates.ships.sum())[::-1] > 0)
    scratch = np.empty(size, np.int64), np.empty(slots, np.int64), np.empty(slots)
    return Batch(np.tile(sets, rows), np.tile(ships, rows), np.ones((size + 1, 4)), watch, *scratch)


@inlined
def _copy(sets: Words, ships: Ints, numbers: Floats, source: int, target: int) -> None:
    bits.intersect(sets[target], sets[source], sets[source])
    for column in range(ships.shape[1]):
        ships[target, column] = ships[source, column]
    numbers[target, _WEIGHT], numbers[target, _TILT] = numbers[source, _WEIGHT], numbers[source, _TILT]


@merged
def _list_covers(candidates: Candidates, steering: Steering, batch: Batch, draw: int, hit: int) -> int:
    """List the candidates that could cover this hit, and return how many there are."""
    count, total = 0, 0.0
    for word in range(candidates.free[0]):
        options = batch.sets[draw, word] & candidates.on_hit[hit, word]
        while options:
            slot = np.uint64(64 * word + lowest_bit(options))
            options &= options - ONE
            total += steering.appeal[slot] * batch.ships[draw, np.uint64(candidates.group[slot])]
            batch.options[np.uint64(count)], batch.reach[np.uint64(count)] = slot, total
            count += 1
    return count


@merged
def _choose_cover(steering: Steering, batch: Batch, count: int, luck: float) -> tuple[int, float]:
    """One of those listed, and one over the chance that a given ship of its group was put there."""
    total = batch.reach[count - 1] if count else 0.0
    if total == 0:
        return 0, 0.0
    slot = batch.options[first_above(batch.reach, 0, count, luck * total)]
    return slot, total / steering.appeal[slot]


@merged
def _choose_free(candidates: Candidates, alive: Words, left: Ints, luck: float) -> tuple[int, float]:
    """A candidate for the longest ship left, and how many there were to choose from."""
    group = 0
    while left[group] == 0:
        group += 1
    word, options = candidates.free[group], alive[candidates.free[group] : candidates.free[group + 1]]
    count = bits.size(options)
    if count == 0:
        return 0, 0.0
    return 64 * word + bits.nth(options, int(luck * count)), float(count)


@merged
def _prospects(candidates: Candidates, steering: Steering, alive: Words, left: Ints, hit: int) -> float:
    """The chance that the ships left, choosing by the tilt and blind to one another, would all fit."""
    prospects = 1.0
    for group in range(len(candidates.ships)):
        if left[group]:
            count = 0
            for word in range(candidates.free[group], candidates.free[group + 1]):
                count += popcount(alive[word])
            room = count * steering.spare[group] + (steering.ahead[hit, group] if hit >= 0 else 0.0)
            for _ in range(left[group]):
                prospects *= room
    return prospects


@merged
def _grow(candidates: Candidates, steering: Steering, batch: Batch, turn: int, luck: Floats) -> None:
    """Add a ship to every living draw."""
    words, groups, covers = len(candidates.usable), len(candidates.ships), 0
    watched = batch.watch[turn] > 0
    for draw in range(len(luck) - 1):
        numbers = batch.numbers[draw]
        numbers[_PROMISE] = 0.0
        if numbers[_WEIGHT] == 0:
            continue
        alive, open_hits, left = batch.sets[draw, :words], batch.sets[draw, words:], batch.ships[draw]
        hit = bits.first(open_hits)
        if hit >= 0:
            if turn or not draw:  # On the first turn all draws are alike.
                covers = _list_covers(candidates, steering, batch, draw, hit)
            slot, worth = _choose_cover(steering, batch, covers, luck[draw])
            bits.subtract(open_hits, steering.hits_under[slot])
            hit, skipped = bits.first(open_hits), 0
        else:
            slot, worth = _choose_free(candidates, alive, left, luck[draw])
            skipped = candidates.free[candidates.group[slot]]  # No later ship looks at the words before.
        left[candidates.group[slot]] -= 1
        left[groups + turn] = slot
        numbers[_WEIGHT] *= worth
        if turn + 1 < len(batch.watch):
            bits.keep(alive[skipped:], candidates.fits[slot, skipped:])
            numbers[_TILT] *= steering.chance[slot]
        elif hit >= 0:
            numbers[_WEIGHT] = 0.0
        if watched:
            prospects = _prospects(candidates, steering, alive, left, hit)
            numbers[_PROMISE] = numbers[_WEIGHT] * numbers[_TILT] * prospects


@merged
def _resample(batch: Batch, size: int, luck: float) -> bool:
    """If the draws have grown uneven, give each a number of copies in proportion to its promise.

    The copies share the draw's weight, and take the rows of those that got none. Returns whether they had.
    """
    numbers, total, squares = batch.numbers, 0.0, 0.0
    for draw in range(size):
        total += numbers[draw, _PROMISE]
    if total == 0:
        return True
    for draw in range(size):
        share = numbers[draw, _PROMISE] / total
        squares += share * share
    if squares * size * _UNEVEN <= 1:
        return False
    reached, given = luck, 0
    for draw in range(size):
        due = numbers[draw, _PROMISE] / total * size
        reached += due
        batch.copies[draw] = min(int(reached), size) - given
        given += batch.copies[draw]
        numbers[draw, _WEIGHT] = numbers[draw, _WEIGHT] / due if batch.copies[draw] else 0.0
    vacant = 0
    for draw in range(size):
        for _ in range(batch.copies[draw] - 1):
            while batch.copies[vacant]:
                vacant += 1
            _copy(batch.sets, batch.ships, numbers, draw, vacant)
            vacant += 1
    return True


@merged
def _collect(batch: Batch, size: int, groups: int, weights: Floats) -> tuple[int, float, float]:
    numbers, fitted, total, squares = batch.numbers, 0, 0.0, 0.0
    for draw in range(size):
        numbers[draw, _FAMILY_WEIGHT] = 0.0
    for draw in range(size):
        weight = numbers[draw, _WEIGHT]
        if weight:
            fitted += 1
            total += weight
            numbers[batch.ships[draw, -1], _FAMILY_WEIGHT] += weight
            for column in range(groups, batch.ships.shape[1] - 1):
                weights[batch.ships[draw, column]] += weight
    for draw in range(size):
        squares += numbers[draw, _FAMILY_WEIGHT] * numbers[draw, _FAMILY_WEIGHT]
    return fitted, total, squares


@kernel
def draw_batch(
    candidates: Candidates, steering: Steering, batch: Batch, luck: Floats, weights: Floats
) -> tuple[int, float, float]:
    """Make a batch of draws and add their weights to `weights`, by slot.

    `luck` holds uniform numbers: a row for each ship, with a column for each draw and one more.
    Returns how many draws fitted, their total weight, and the sum of squares of each family's weight.
    Copies of one draw are a family, and count as one in the effective number of samples.
    """
    ships, size = len(luck), luck.shape[1] - 1
    for draw in range(size):
        _copy(batch.sets, batch.ships, batch.numbers, len(batch.copies), draw)
        batch.ships[draw, -1] = draw
    for turn in range(ships):
        _grow(candidates, steering, batch, turn, luck[turn])
        if batch.watch[turn]:
            batch.watch[turn] += _WATCH if _resample(batch, size, luck[turn, size]) else -1
    return _collect(batch, size, len(candidates.ships), weights)
