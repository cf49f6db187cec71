"""How draws grow where the only needs are hits.

A draw covers its first open hit with a ship that still fits, chosen by the tilt. Once no hit is open, it
places the other ships, longest first, in proportion to their weights among what still fits.
"""

from typing import NamedTuple

import numpy as np

from gameboard.arrays import ONE, Floats, Ints, Words, packed, unpacked
from gameboard.compiled import kernel, lowest_bit, merged, popcount
from heatmap.odds.problem import Candidates, Problem, bits
from heatmap.odds.problem.subset_sums import member_at, subset_sums, word_sum
from heatmap.odds.sampler.batch import PROMISE, TILT, WEIGHT, Batch, luck_of, new_batch, resample, start_draws
from heatmap.odds.sampler.tilt import LEAST_CHANCE, first_above, steering_chances

_WATCH = 3


class Steering(NamedTuple):
    """The tables that steer the draws. They change the variance, and never the mean."""

    chance: Floats
    """By slot: the tilt's chance."""
    sums: Floats
    """The subset sums of `chance`, or no rows if all free candidates of a group are alike."""
    appeal: Floats
    """By covering slot: its chance, against that of everything its ship could do after this hit."""
    hits_under: Words
    """By covering slot: the hits that it lies on."""
    ahead: Floats
    """[hit, group]: the chance of the covering candidates that lie on no earlier hit."""
    spare: Floats
    """By group: the mean chance of a free candidate."""
    watch: Ints
    """By turn: for how many more batches to weigh the draws' promise. It is dropped where they stay even."""
    options: Ints
    """Scratch: the candidates for a hit."""
    reach: Floats
    """Scratch: the running sum of the chances of the options, or of words."""


class HitsFirst:
    """A draw's sets are the living candidates and the open hits, and its counts each group's ships left."""

    def __init__(self, problem: Problem, size: int) -> None:
        candidates = self._candidates = problem.candidates
        self._steering = _steering_for(problem)
        sets = np.concatenate((candidates.usable, packed(np.ones(len(candidates.wanted), np.bool_))))
        self.batch = new_batch(sets, candidates.ships, problem.ships, size)

    def grow(self, size: int, luck: Floats) -> None:
        """Make this many draws. `luck` has two uniform numbers for each ship."""
        _grow_all(self._candidates, self._steering, self.batch, size, luck)


def _steering_for(problem: Problem) -> Steering:
    candidates, chance = problem.candidates, steering_chances(problem)
    hits, covering, groups = len(candidates.wanted), 64 * candidates.free[0], len(candidates.ships)
    under = unpacked(candidates.exceeds[:, 0].copy())[:, :covering].T
    first_hit = np.argmax(np.column_stack((under, np.ones(covering, np.bool_))), axis=1)
    group = candidates.group[:covering]
    ahead = np.zeros((hits + 2, groups))
    np.add.at(ahead, (first_hit, group), chance[:covering])
    ahead = np.cumsum(ahead[::-1], axis=0)[::-1].copy()
    free = np.bincount(candidates.group[covering:], chance[covering:], groups)
    free_count = np.bincount(candidates.group[covering:], chance[covering:] > 0, groups)
    return Steering(
        chance=chance,
        sums=subset_sums(chance[:0] if problem.weights is None else chance),
        appeal=chance[:covering] / (ahead[first_hit + 1, group] + free[group] + LEAST_CHANCE**2),
        hits_under=packed(under),
        ahead=ahead,
        spare=free / np.maximum(free_count, 1),
        watch=_WATCH * (np.arange(problem.ships)[::-1] > 0),
        options=np.empty(len(chance) + 1, np.int64),
        reach=np.empty(len(chance) + 1),
    )


@merged
def _list_covers(candidates: Candidates, steering: Steering, alive: Words, left: Ints, hit: int) -> int:
    """List the candidates that could cover this hit, and return how many there are."""
    count, total = 0, 0.0
    for word in range(candidates.free[0]):
        options = alive[word] & candidates.exceeds[hit, 0, word]
        while options:
            slot = np.uint64(64 * word + lowest_bit(options))
            options &= options - ONE
            total += steering.appeal[slot] * left[np.uint64(candidates.group[slot])]
            steering.options[np.uint64(count)], steering.reach[np.uint64(count)] = slot, total
            count += 1
    return count


@merged
def _choose_cover(steering: Steering, count: int, luck: float) -> tuple[int, float]:
    """One of those listed, and one over the chance that a given ship of its group was put there."""
    total = steering.reach[count - 1] if count else 0.0
    if total == 0:
        return 0, 0.0
    slot = steering.options[first_above(steering.reach, 0, count, luck * total)]
    return slot, total / steering.appeal[slot]


@merged
def _choose_evenly(alive: Words, first: int, end: int, luck: float) -> tuple[int, float]:
    """A living candidate from these words, and how many there were to choose from."""
    count = bits.size(alive[first:end])
    if count == 0:
        return 0, 0.0
    return 64 * first + bits.nth(alive[first:end], int(luck * count)), float(count)


@merged
def _choose_by_weight(
    steering: Steering, alive: Words, first: int, end: int, luck: float
) -> tuple[int, float]:
    """A living candidate from these words, and one over its chance."""
    total = 0.0
    for word in range(first, end):
        steering.reach[word] = total
        total += word_sum(steering.sums, word, alive[word])
    if total == 0:
        return 0, 0.0
    chosen = first
    for word in range(first, end):
        chosen = word if alive[word] and steering.reach[word] <= luck * total else chosen
    slot = member_at(steering.sums, chosen, alive[chosen], luck * total - steering.reach[chosen])
    return slot, total / steering.chance[slot]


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
def _grow(
    candidates: Candidates, steering: Steering, batch: Batch, size: int, turn: int, shift: float
) -> None:
    """Add a ship to every living draw."""
    words, groups, covers = len(candidates.usable), len(candidates.ships), 0
    watched = steering.watch[turn] > 0
    for draw in range(size):
        numbers = batch.numbers[draw]
        numbers[PROMISE] = 0.0
        if numbers[WEIGHT] == 0:
            continue
        alive, open_hits, left = batch.sets[draw, :words], batch.sets[draw, words:], batch.counts[draw]
        hit, luck = bits.first(open_hits), luck_of(shift, turn, draw, size)
        if hit >= 0:
            if turn or not draw:  # On the first turn all draws are alike.
                covers = _list_covers(candidates, steering, alive, left, hit)
            slot, worth = _choose_cover(steering, covers, luck)
            bits.subtract(open_hits, steering.hits_under[slot])
            hit, first = bits.first(open_hits), 0
        else:
            group = 0
            while left[group] == 0:
                group += 1
            first, end = candidates.free[group], candidates.free[group + 1]
            if len(steering.sums):
                slot, worth = _choose_by_weight(steering, alive, first, end, luck)
            else:
                slot, worth = _choose_evenly(alive, first, end, luck)
        left[candidates.group[slot]] -= 1
        left[groups + turn] = slot
        numbers[WEIGHT] *= worth
        if turn + 1 < len(steering.watch):
            bits.keep(alive[first:], candidates.fits[slot, first:])  # No later ship looks before `first`.
            numbers[TILT] *= steering.chance[slot]
        elif hit >= 0:
            numbers[WEIGHT] = 0.0
        if watched:
            numbers[PROMISE] = (
                numbers[WEIGHT] * numbers[TILT] * _prospects(candidates, steering, alive, left, hit)
            )


@kernel
def _grow_all(candidates: Candidates, steering: Steering, batch: Batch, size: int, luck: Floats) -> None:
    start_draws(batch, size)
    for turn in range(len(luck)):
        _grow(candidates, steering, batch, size, turn, luck[turn, 0])
        if steering.watch[turn]:
            steering.watch[turn] += _WATCH if resample(batch, size, luck[turn, 1]) else -1
