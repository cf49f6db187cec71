"""The Monte Carlo kernel: a batch of draws that grow side by side, a ship at a time.

A draw covers its first open hit with a ship that still fits, chosen by the tilt. Once no hit is open, it
places the other ships, longest first, uniformly among what still fits. Its weight is divided by the chance
of each choice, so that every layout has an expected weight of one: that is why the estimate is unbiased.

Between ships, draws with poor prospects give way to copies of draws with good ones, again at no cost to
the expected weights. That keeps a batch alive on a tight board and among many hits.
"""

from typing import NamedTuple

import numpy as np

from gameboard.compiled import kernel, lowest_bit, popcount
from heatmap.engines import bits
from heatmap.engines.bits import ONE, Floats, Ints, Words, part
from heatmap.engines.candidates import Candidates
from heatmap.engines.tilt import tilted_chances

_WEIGHT, _TILT, _PROMISE, _FAMILY_WEIGHT = range(4)
_UNEVEN = 0.6
"""A batch is resampled once it is worth less than this share of its size."""
_LEAST = 1e-12


class Guide(NamedTuple):
    """What steers the draws. It changes their variance, and never their mean."""

    chance: Floats
    """By slot: the tilt's chance."""
    appeal: Floats
    """By covering slot: its chance, against that of everything its ship could do after this hit."""
    hits_under: Words
    """By covering slot: the hits that it lies on."""
    ahead: Floats
    """[hit, group]: the chance of the covering candidates that lie on no earlier hit."""
    spare: Floats
    """By group: the chance of one free candidate."""


class Batch(NamedTuple):
    """Room for the draws of one batch: a row of each array for each draw."""

    sets: Words
    """The candidates that still fit, then the hits still open."""
    ships: Ints
    """The ships left in each group, then the slots taken, then the first draw that this one descends from."""
    numbers: Floats
    """Its `_WEIGHT`, the product of its ships' chances or `_TILT`, and scratch."""
    copies: Ints


def guide_for(candidates: Candidates) -> Guide:
    chance = tilted_chances(candidates)
    chance[bits.unpacked(candidates.usable) & (chance < _LEAST)] = _LEAST
    hits, covering, groups = len(candidates.on_hit), 64 * candidates.free[0], len(candidates.ships)
    under = bits.unpacked(candidates.on_hit)[:, :covering].T
    first_hit = np.argmax(np.column_stack((under, np.ones(covering, np.bool_))), axis=1)
    group = candidates.group[:covering]
    ahead = np.zeros((hits + 2, groups))
    np.add.at(ahead, (first_hit, group), chance[:covering])
    ahead = np.cumsum(ahead[::-1], axis=0)[::-1].copy()
    spare = np.zeros(groups)
    np.maximum.at(spare, candidates.group[covering:], chance[covering:])
    later = (
        ahead[first_hit + 1, group]
        + np.bincount(candidates.group[covering:], chance[covering:], groups)[group]
    )
    return Guide(chance, chance[:covering] / (later + _LEAST**2), bits.packed(under), ahead, spare)


def batch_for(candidates: Candidates, guide: Guide, size: int) -> Batch:
    return Batch(
        np.empty((size, len(candidates.usable) + guide.hits_under.shape[1]), np.uint64),
        np.empty((size, len(candidates.ships) + candidates.ships.sum() + 1), np.int64),
        np.empty((size, 4)),
        np.empty(size, np.int64),
    )


@part
def _begin(candidates: Candidates, batch: Batch, size: int) -> None:
    words = len(candidates.usable)
    bits.clear(batch.sets[0])
    bits.intersect(batch.sets[0, :words], candidates.usable, candidates.usable)
    for hit in range(len(candidates.on_hit)):
        bits.add(batch.sets[0], 64 * words + hit)
    for draw in range(size):
        bits.intersect(batch.sets[draw], batch.sets[0], batch.sets[0])
        for group in range(len(candidates.ships)):
            batch.ships[draw, group] = candidates.ships[group]
        batch.ships[draw, -1] = draw
        batch.numbers[draw, _WEIGHT] = batch.numbers[draw, _TILT] = 1.0


@part
def _choose_cover(
    candidates: Candidates, guide: Guide, alive: Words, left: Ints, hit: int, luck: float
) -> tuple[int, float]:
    """A candidate on this hit, and one over the chance that a given ship of its group was put there."""
    total, slot = 0.0, 0
    for word in range(candidates.free[0]):
        options = alive[word] & candidates.on_hit[hit, word]
        while options:
            slot = 64 * word + lowest_bit(options)
            options &= options - ONE
            total += guide.appeal[slot] * left[candidates.group[slot]]
    if total == 0:
        return 0, 0.0
    luck *= total
    for word in range(candidates.free[0]):
        options = alive[word] & candidates.on_hit[hit, word]
        while options and luck >= 0:
            option = 64 * word + lowest_bit(options)
            options &= options - ONE
            if left[candidates.group[option]]:
                slot = option
                luck -= guide.appeal[slot] * left[candidates.group[slot]]
    return slot, total / guide.appeal[slot]


@part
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


@part
def _prospects(candidates: Candidates, guide: Guide, alive: Words, left: Ints, hit: int) -> float:
    """The chance that the ships left, choosing by the tilt and blind to one another, would all fit."""
    prospects = 1.0
    for group in range(len(candidates.ships)):
        if left[group]:
            count = 0
            for word in range(candidates.free[group], candidates.free[group + 1]):
                count += popcount(alive[word])
            room = count * guide.spare[group] + (guide.ahead[hit, group] if hit >= 0 else 0.0)
            for _ in range(left[group]):
                prospects *= room
    return prospects


@part
def _grow(candidates: Candidates, guide: Guide, batch: Batch, draw: int, step: int, luck: float) -> None:
    """Add a ship to one draw."""
    words, groups = len(candidates.usable), len(candidates.ships)
    alive, open_hits = batch.sets[draw, :words], batch.sets[draw, words:]
    left, numbers, hit = batch.ships[draw], batch.numbers[draw], bits.first(open_hits)
    if hit >= 0:
        slot, worth = _choose_cover(candidates, guide, alive, left, hit, luck)
        bits.subtract(open_hits, guide.hits_under[slot])
        hit = bits.first(open_hits)
    else:
        slot, worth = _choose_free(candidates, alive, left, luck)
    left[candidates.group[slot]] -= 1
    left[groups + step] = slot
    numbers[_WEIGHT] *= worth
    if groups + step + 2 < len(left):
        bits.intersect(alive, alive, candidates.fits[slot])
        numbers[_TILT] *= guide.chance[slot]
        numbers[_PROMISE] = (
            numbers[_WEIGHT] * numbers[_TILT] * _prospects(candidates, guide, alive, left, hit)
        )
    elif hit >= 0:
        numbers[_WEIGHT] = 0.0


@part
def _resample(batch: Batch, size: int, luck: float) -> None:
    """If the draws have grown uneven, give each a number of copies in proportion to its promise."""
    numbers, total, squares = batch.numbers, 0.0, 0.0
    for draw in range(size):
        total += numbers[draw, _PROMISE]
    if total == 0:
        return
    for draw in range(size):
        share = numbers[draw, _PROMISE] / total
        squares += share * share
    if squares * size * _UNEVEN <= 1:
        return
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
            bits.intersect(batch.sets[vacant], batch.sets[draw], batch.sets[draw])
            for column in range(batch.ships.shape[1]):
                batch.ships[vacant, column] = batch.ships[draw, column]
            numbers[vacant, _WEIGHT], numbers[vacant, _TILT] = numbers[draw, _WEIGHT], numbers[draw, _TILT]
            vacant += 1


@part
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
    candidates: Candidates, guide: Guide, batch: Batch, luck: Floats, weights: Floats
) -> tuple[int, float, float]:
    """Make a batch of draws and add their weights to `weights`, by slot.

    `luck` holds uniform numbers: a row for each ship, with a column for each draw and one more.
    Returns how many draws fitted, their total weight, and the sum of squares of each family's weight.
    Copies of one draw are a family, and count as one in the effective number of samples.
    """
    ships, size = len(luck), luck.shape[1] - 1
    _begin(candidates, batch, size)
    for step in range(ships):
        for draw in range(size):
            batch.numbers[draw, _PROMISE] = 0.0
            if batch.numbers[draw, _WEIGHT]:
                _grow(candidates, guide, batch, draw, step, luck[step, draw])
        _resample(batch, size, luck[step, size])
    return _collect(batch, size, len(candidates.ships), weights)
