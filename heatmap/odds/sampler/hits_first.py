"""How draws grow where the only needs are hits.

A draw covers its first open hit with a ship that still fits, chosen by the tilt. Once no hit is open, it
places the other ships, longest first, in proportion to their weights among what still fits.
"""

from typing import NamedTuple

import numpy as np

from gameboard.arrays import ONE, Floats, Ints, Words, packed, unpacked
from gameboard.compiled import kernel, lowest_bit, merged, popcount
from heatmap.odds.problem import Candidates, Problem, bits
from heatmap.odds.problem.bits import natural
from heatmap.odds.problem.subset_sums import member_at, subset_sums, word_sum
from heatmap.odds.sampler.batch import (
    PROMISE,
    TILT,
    WEIGHT,
    Batch,
    luck_of,
    new_batch,
    resample,
    start_draws,
    stride_of,
)
from heatmap.odds.sampler.tilt import LEAST_CHANCE, first_above, steering_chances
from heatmap.odds.sampler.word_rows import SPARE_WORDS, intersect_rows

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
    """Scratch: the running sum of the chances of the options. Later draws may use both again."""
    word_reach: Floats
    """Scratch: the running sum of the chances of a free ship's words."""


class HitsFirst:
    """A draw's sets are the living candidates and the open hits, and its counts each group's ships left."""

    def __init__(self, problem: Problem, size: int) -> None:
        candidates = self._candidates = problem.candidates
        self._steering = _steering_for(problem)
        hits = packed(np.ones(len(candidates.wanted), np.bool_))
        sets = np.concatenate((candidates.usable, np.zeros(SPARE_WORDS, np.uint64), hits))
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
        watch=np.int64(_WATCH) * (np.arange(problem.ships)[::-1] > 0),
        options=np.empty(len(chance) + 1, np.int64),
        reach=np.empty(len(chance) + 1),
        word_reach=np.empty(len(candidates.usable)),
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
    count = 0
    for word in range(first, end):
        count += popcount(alive[word])
    if count == 0:
        return 0, 0.0
    rank = rank_in_word = int(luck * count)
    chosen = first
    for word in range(first, end - 1):
        rank -= popcount(alive[word])
        chosen += rank >= 0
        rank_in_word = rank if rank >= 0 else rank_in_word
    return 64 * chosen + bits.nth_bit(alive[natural(chosen)], rank_in_word), float(count)


@merged
def _choose_by_weight(
    steering: Steering, alive: Words, first: int, end: int, luck: float
) -> tuple[int, float]:
    """A living candidate from these words, and one over its chance."""
    total = 0.0
    for word in range(first, end):
        steering.word_reach[word] = total
        total += word_sum(steering.sums, word, alive[word])
    if total == 0:
        return 0, 0.0
    chosen = first
    for word in range(first, end):
        chosen = word if alive[word] and steering.word_reach[word] <= luck * total else chosen
    slot = member_at(steering.sums, chosen, alive[chosen], luck * total - steering.word_reach[chosen])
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
def _first_open_hit(sets: Words, start: int) -> int:
    """Or -1 if there is none. The open hits are the words from `start` on."""
    for word in range(start, len(sets)):
        if sets[word]:
            return 64 * (word - start) + lowest_bit(sets[word])
    return -1


@kernel
def _grow_all(candidates: Candidates, steering: Steering, batch: Batch, size: int, luck: Floats) -> None:
    """Turn by turn, add a ship to every living draw."""
    words, groups = natural(len(candidates.usable)), natural(len(candidates.ships))
    hits_start, has_hits = words + SPARE_WORDS, len(candidates.wanted) > 0
    start_draws(batch, size, groups)
    for turn in range(len(luck)):
        shift, stride, covers, listed_after = luck[turn, 0], stride_of(turn, size), 0, -1
        watched, is_last = steering.watch[turn] > 0, turn + 1 == len(luck)
        for draw in range(size):
            numbers, left, after = batch.numbers[draw], batch.counts[draw], batch.sets[draw]
            numbers[PROMISE] = 0.0
            if numbers[WEIGHT] == 0:
                continue
            before = after if turn else batch.sets[-1]
            hit = _first_open_hit(before, hits_start) if has_hits else -1
            if hit >= 0:
                # Early on, neighbouring draws have mostly placed the same, and can share a list.
                history = draw if turn > 1 else left[groups] * turn
                if history != listed_after:
                    covers, listed_after = _list_covers(candidates, steering, before, left, hit), history
                slot, worth = _choose_cover(steering, covers, luck_of(shift, stride, draw))
                for word in range(steering.hits_under.shape[1]):
                    after[hits_start + word] = (
                        before[hits_start + word] & ~steering.hits_under[natural(slot), word]
                    )
                hit, first, group = _first_open_hit(after, hits_start), 0, candidates.group[natural(slot)]
            else:
                group = 0
                while left[natural(group)] == 0:
                    group += 1
                first, end = (
                    natural(candidates.free[natural(group)]),
                    natural(candidates.free[natural(group + 1)]),
                )
                if len(steering.sums):
                    slot, worth = _choose_by_weight(
                        steering, before, first, end, luck_of(shift, stride, draw)
                    )
                else:
                    slot, worth = _choose_evenly(before, first, end, luck_of(shift, stride, draw))
            left[natural(group)] -= 1
            left[groups + turn] = slot
            numbers[WEIGHT] *= 0.0 if is_last and hit >= 0 else worth
            if not is_last:  # No later ship looks at the words before `first`.
                intersect_rows(after, before, candidates.fits[natural(slot)], first, words)
                numbers[TILT] *= steering.chance[natural(slot)]
            if watched:
                numbers[PROMISE] = (
                    numbers[WEIGHT] * numbers[TILT] * _prospects(candidates, steering, after, left, hit)
                )
        if watched:
            steering.watch[turn] += _WATCH if resample(batch, size, luck[turn, 1]) else -1
