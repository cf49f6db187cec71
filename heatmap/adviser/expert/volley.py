"""A volley chosen as a whole: for its hits, and for what its one answer tells.

The likeliest squares lie in a clump, so they tend to hit or miss together. Over a sample of the layouts, each
square is chosen to add most to the entropy of the answer, with a price in bits for each expected hit. Once
few layouts are left, squares are swapped for any that end the game sooner when the sample is played out.
"""

import numpy as np

from gameboard import Cell
from gameboard.arrays import Floats, Ints
from heatmap.adviser.expert.answers import HASHES, Sample, worth_beside
from heatmap.adviser.expert.volley_playout import mean_turns
from heatmap.adviser.situation import TIE, Situation, first_best
from heatmap.game.volley import Salvo
from heatmap.odds import LayoutList

BITS_FOR_A_HIT = {Salvo.WHICH_SHOTS: 0.7, Salvo.WHICH_SHIPS: 0.5}
"""Told only how many hit, a clump's count says as much as any, so the likeliest squares are the start."""

_BITS_FOR_WINNING = 4.0
_MOST_PLAYED_OUT = 100_000
"""With more layouts than this, the sample is too small a part of them to be played to the end."""
_LAYOUTS_PLAYED = 10_000
"""For each square of the volley: the swaps tried, times the layouts."""
_FEWEST_SWAPS = 5
_MOST_PLANNED = 12
"""A sample cannot tell apart the answers to a longer volley, so its other squares are the likeliest."""
_MOST_CANDIDATES = 200
_CODES = np.random.default_rng(0).permutation(np.arange(1, HASHES, dtype=np.int64))


def planned_volley(situation: Situation, shots: int, told: Salvo) -> list[Cell]:
    """Up to so many squares that may hold a ship, the likeliest first. The odds must be known."""
    ranked = situation.ranked
    if len(ranked) <= shots:
        return [situation.cell(square) for square in ranked[:shots]]
    planned = min(shots, _MOST_PLANNED)
    given, candidates = ranked[: shots - planned], ranked[shots - planned :][:_MOST_CANDIDATES]
    plays_out = len(candidates) == len(ranked) and situation.odds.layouts <= _MOST_PLAYED_OUT
    layouts = situation.sample if plays_out or told in BITS_FOR_A_HIT else None
    chosen = list(range(planned))
    if layouts:
        sample = _sample_over(candidates, situation, layouts, told)
        if told in BITS_FOR_A_HIT:
            chosen = _most_telling(sample, situation.chances[candidates], planned, BITS_FOR_A_HIT[told])
        if plays_out:
            chosen = _soonest_to_end(sample, chosen)
    return [situation.cell(square) for square in (*given, *candidates[sorted(chosen)])]


def _most_telling(sample: Sample, chances: Floats, shots: int, bits_for_a_hit: float) -> list[int]:
    """Add the squares one by one, and then choose each again, given all the others."""
    weights = sample.weights.repeat(len(sample.ships))
    sampled = np.bincount(sample.candidates.ravel() + 1, weights, len(chances) + 1)[1:].astype(np.float64)
    # A square adds nearly its own entropy, so its true chance can take out the sample's noise.
    own_worth = bits_for_a_hit * chances + _entropy_of_chance(chances) - _entropy_of_chance(sampled)

    def best_beside(chosen: list[int]) -> int:
        worth = worth_beside(sample, chosen) + own_worth
        worth[chosen] = -np.inf
        return first_best(worth)

    chosen: list[int] = []
    for _ in range(shots):
        chosen.append(best_beside(chosen))
    for _ in range(shots - 1):
        chosen = [*chosen[1:], best_beside(chosen[1:])]
    return chosen


def _soonest_to_end(sample: Sample, chosen: list[int]) -> list[int]:
    """Try to swap each square, the least likely first, for those that would add most to the answer."""
    swaps = max(_FEWEST_SWAPS, _LAYOUTS_PLAYED // len(sample.weights))
    fewest = mean_turns(sample, chosen)
    for square in sorted(chosen, reverse=True):
        others = [other for other in chosen if other != square]
        telling = np.argsort(-worth_beside(sample, others).round(9), kind="stable").tolist()
        for swap in [candidate for candidate in telling if candidate not in chosen][:swaps]:
            if (turns := mean_turns(sample, [*others, swap])) < fewest - TIE:
                fewest, chosen = turns, [*others, swap]
    return chosen


def _sample_over(candidates: Ints, situation: Situation, layouts: LayoutList, told: Salvo) -> Sample:
    number = np.full(len(situation.chances), -1, np.int64)
    number[candidates] = np.arange(len(candidates))
    unshot = situation.flags(situation.unshot)
    sizes = np.array([rows.shape[1] for rows in layouts.squares])
    left = np.column_stack([unshot[rows].sum(axis=1, dtype=np.int64) for rows in layouts.squares])
    by_ship, by_sinking = _CODES[: 2 * len(sizes)].reshape(2, -1)
    return Sample(
        weights=layouts.weights / layouts.weights.sum(),
        candidates=number[np.hstack(layouts.squares)],
        ships=np.arange(len(sizes), dtype=np.int64).repeat(sizes),
        left=left,
        square_codes=_CODES[-len(candidates) :] * (told is Salvo.WHICH_SHOTS) + (told is Salvo.HOW_MANY),
        ship_codes=by_ship * (told is Salvo.WHICH_SHIPS),
        sinking_codes=by_sinking * situation.position.sinkings_announced,
        win_worth=_BITS_FOR_WINNING,
    )


def _entropy_of_chance(chances: Floats) -> Floats:
    both = np.clip([chances, 1 - chances], 1e-12, 1)
    entropy: Floats = -(both * np.log2(both)).sum(axis=0)
    return entropy
