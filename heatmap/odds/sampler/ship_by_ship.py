"""How draws grow where several ships may share a need, as with "two of these five shots hit".

The ships come in a fixed order. Each chooses by the tilt among the candidates that fit, overfill no need,
and leave no need wanting more than the later ships could bring. So the last ship meets them all exactly.
A draw's prospects are the chance that the later ships, choosing blindly, would bring just what is wanted.
"""

from functools import reduce
from typing import NamedTuple

import numpy as np

from gameboard.arrays import ZERO, Floats, Ints, Words, as_ints, unpacked
from gameboard.compiled import kernel, merged, popcount
from heatmap.odds.problem import Candidates, Problem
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
from heatmap.odds.sampler.tilt import steering_chances
from heatmap.odds.sampler.word_rows import SPARE_WORDS, intersect_rows


class Outlook(NamedTuple):
    """What each turn's ship may do, and what the ships after it are likely to."""

    group: Ints
    """By turn."""
    chance: Floats
    sums: Floats
    brings: Ints
    """[slot, need]: how many of its squares are there."""
    most_later: Ints
    """[turn, need]: the most that the later ships could bring."""
    later: Floats
    """[turn, need, count]: the chance that they bring just so many."""
    later_in_all: Floats
    """[turn, count over all needs]: how much likelier it is than if the needs were independent."""
    options: Words
    """Scratch."""
    reach: Floats
    """Scratch, by word: the chance of the options before it."""


class ShipByShip:
    """A draw's set is the candidates that fit it, and its counts are what each need still wants."""

    def __init__(self, problem: Problem, size: int) -> None:
        candidates = self._candidates = problem.candidates
        self._outlook = _outlook_for(problem)
        self.batch = new_batch(
            np.pad(candidates.usable, (0, SPARE_WORDS)), candidates.wanted, problem.ships, size
        )

    def grow(self, size: int, luck: Floats) -> None:
        """Make this many draws. `luck` has two uniform numbers for each ship."""
        _grow_all(self._candidates, self._outlook, self.batch, size, luck)


def _outlook_for(problem: Problem) -> Outlook:
    """The groups with the fewest candidates go first."""
    candidates, chance = problem.candidates, steering_chances(problem)
    order = np.argsort(np.bitwise_count(candidates.of_group).sum(axis=1), kind="stable")
    groups = as_ints(np.repeat(order, candidates.ships[order]))
    brings = problem.squares_on_needs.sum(axis=1, dtype=np.int64).T.copy()
    columns = np.column_stack((brings, brings.sum(axis=1)))  # The last is the count over all needs.
    later = np.zeros((len(groups), columns.shape[1], candidates.wanted.sum() + 1))
    later[-1, :, 0] = 1
    most_later = np.zeros((len(groups), len(candidates.wanted)), np.int64)
    for turn in range(len(groups) - 1, 0, -1):
        own = unpacked(candidates.of_group[groups[turn]])
        most_later[turn - 1] = most_later[turn] + brings[own].max(axis=0)
        for count in range(columns[own].max() + 1):
            likely = chance[own] @ (columns[own] == count)
            later[turn - 1, :, count:] += likely[:, None] * later[turn, :, : later.shape[2] - count]
    in_all = np.array([rows[-1] / np.maximum(_as_if_independent(rows[:-1]), 1e-100) for rows in later])
    scratch = np.empty_like(candidates.usable), np.empty(len(candidates.usable))
    return Outlook(groups, chance, subset_sums(chance), brings, most_later, later, in_all, *scratch)


def _as_if_independent(rows: Floats) -> Floats:
    """Each row holds the chances of a count. Those of their sum."""
    return reduce(lambda total, row: np.convolve(total, row)[: len(row)], rows)


@merged
def _list_options(candidates: Candidates, outlook: Outlook, alive: Words, wanted: Ints, turn: int) -> float:
    """Fill in `options` and `reach` for this turn's ship, and return the chance of all its options."""
    total = 0.0
    for word in range(len(candidates.usable)):
        options = alive[word] & candidates.of_group[outlook.group[turn], word]
        if options:
            for need in range(len(candidates.wanted)):
                options &= ~candidates.exceeds[need, np.uint64(wanted[need]), word]
                least = wanted[need] - outlook.most_later[turn, need]
                options &= candidates.exceeds[need, np.uint64(least - 1), word] if least > 0 else ~ZERO
            outlook.reach[word] = total
            total += word_sum(outlook.sums, word, options)
        outlook.options[word] = options
    return total


@merged
def _choose(outlook: Outlook, target: float) -> int:
    chosen = 0
    for word in range(len(outlook.options)):
        chosen = word if outlook.options[word] and outlook.reach[word] <= target else chosen
    return member_at(outlook.sums, chosen, outlook.options[chosen], target - outlook.reach[chosen])


@merged
def _prospects(candidates: Candidates, outlook: Outlook, alive: Words, wanted: Ints, turn: int) -> float:
    """The chance that the later ships bring what is wanted, times how many candidates are left to each."""
    prospects, in_all = 1.0, 0
    for need in range(len(candidates.wanted)):
        prospects *= outlook.later[turn, need, np.uint64(wanted[need])]
        in_all += wanted[need]
    for later in range(turn + 1, len(outlook.group)):
        count = 0
        for word in range(len(candidates.usable)):
            count += popcount(alive[word] & candidates.of_group[outlook.group[later], word])
        prospects *= count
    return float(prospects * outlook.later_in_all[turn, in_all])


@kernel
def _grow_all(candidates: Candidates, outlook: Outlook, batch: Batch, size: int, luck: Floats) -> None:
    needs, total = len(candidates.wanted), 0.0
    start_draws(batch, size, needs)
    for turn in range(len(luck)):
        for draw in range(size):
            alive, wanted, numbers = batch.sets[draw if turn else -1], batch.counts[draw], batch.numbers[draw]
            if turn or not draw:  # On the first turn all draws are alike.
                total = _list_options(candidates, outlook, alive, wanted, turn) if numbers[WEIGHT] else 0.0
            if total == 0:
                numbers[WEIGHT] = numbers[PROMISE] = 0.0
                continue
            slot = _choose(outlook, total * luck_of(luck[turn, 0], stride_of(turn, size), draw))
            wanted[needs + turn] = slot
            numbers[WEIGHT] *= total / outlook.chance[slot]
            if turn + 1 < len(luck):
                for need in range(needs):
                    wanted[need] -= outlook.brings[slot, need]
                intersect_rows(batch.sets[draw], alive, candidates.fits[slot], 0, len(candidates.usable))
                numbers[TILT] *= outlook.chance[slot]
                numbers[PROMISE] = (
                    numbers[WEIGHT]
                    * numbers[TILT]
                    * _prospects(candidates, outlook, batch.sets[draw], wanted, turn)
                )
        if turn + 1 < len(luck):
            resample(batch, size, luck[turn, 1])
