"""A volley chosen as a whole: for its hits, for the ships that it may find, and for what its answer tells.

The likeliest squares lie in a clump, so they tend to hit or miss together, and their answer says little.
Over a sample of the layouts, each square is chosen to add most to the entropy of the answer and to the other
aims, which are priced in bits. A second pass chooses each square again, given all the others.
"""

from typing import NamedTuple

import numpy as np

from gameboard import Cell
from gameboard.arrays import Floats, Ints
from heatmap.adviser.expert.answers import HASHES, Sample, worth_beside
from heatmap.adviser.expert.value import search_worth, terms_of
from heatmap.adviser.situation import Situation, first_best
from heatmap.game.volley import Salvo
from heatmap.odds import LayoutList


class Prices(NamedTuple):
    """In bits of the answer's entropy."""

    hit: float
    find: float
    """For a first hit on a ship of two squares. A larger ship is easier to find later, and is worth less."""
    search: float
    """For what a square does for the search for the last ships, as the expert values that in single shots."""
    win: float = 4.0


PRICES = {
    Salvo.WHICH_SHOTS: Prices(hit=0.7, find=0, search=0),
    Salvo.WHICH_SHIPS: Prices(hit=0.5, find=0, search=0),
    Salvo.HOW_MANY: Prices(hit=1.2, find=0, search=0),
}

_MOST_PLANNED = 12
"""A sample cannot tell apart the answers to a longer volley, so its other squares are the likeliest."""
_MOST_CANDIDATES = 200
_CODES = np.random.default_rng(0).permutation(np.arange(1, HASHES))


def planned_volley(situation: Situation, shots: int, told: Salvo) -> list[Cell]:
    """Up to so many squares that may hold a ship, the likeliest first. The odds must be known."""
    ranked = situation.ranked
    if len(ranked) <= shots or not situation.sample:
        return [situation.cell(square) for square in ranked[:shots]]
    planned = min(shots, _MOST_PLANNED)
    given, candidates = ranked[: shots - planned], ranked[shots - planned :][:_MOST_CANDIDATES]
    sample = _sample_over(candidates, situation, situation.sample, told)
    own_worth = _own_worth(candidates, situation, sample, told)

    def best_beside(chosen: list[int]) -> int:
        worth = worth_beside(sample, chosen) + own_worth
        worth[chosen] = -np.inf
        return first_best(worth)

    chosen: list[int] = []
    for _ in range(planned):
        chosen.append(best_beside(chosen))
    for _ in range(planned - 1):
        chosen = [*chosen[1:], best_beside(chosen[1:])]
    return [situation.cell(square) for square in (*given, *candidates[sorted(chosen)])]


def _sample_over(candidates: Ints, situation: Situation, layouts: LayoutList, told: Salvo) -> Sample:
    number = np.full(len(situation.chances), -1)
    number[candidates] = np.arange(len(candidates))
    unshot, prices = situation.flags(situation.unshot), PRICES[told]
    sizes = np.array([rows.shape[1] for rows in layouts.squares])
    left = np.column_stack([unshot[rows].sum(axis=1) for rows in layouts.squares])
    by_ship, by_sinking = _CODES[: 2 * len(sizes)].reshape(2, -1)
    return Sample(
        weights=layouts.weights / layouts.weights.sum(),
        candidates=number[np.hstack(layouts.squares)],
        ships=np.arange(len(sizes)).repeat(sizes),
        left=left,
        square_codes=_CODES[-len(candidates) :] * (told is Salvo.WHICH_SHOTS) + (told is Salvo.HOW_MANY),
        ship_codes=by_ship * (told is Salvo.WHICH_SHIPS),
        sinking_codes=by_sinking * situation.position.sinkings_announced,
        find_worth=(left == sizes) * prices.find * (2 / sizes) ** 2,
        win_worth=prices.win,
    )


def _own_worth(candidates: Ints, situation: Situation, sample: Sample, told: Salvo) -> Floats:
    """By candidate: the part of its worth that does not depend on the rest of the volley."""
    chances, prices = situation.chances[candidates], PRICES[told]
    worth = prices.hit * chances + prices.search * search_worth(terms_of(situation))[candidates]
    if told is not Salvo.HOW_MANY:
        # Here a square adds nearly its own entropy, so its true chance can take out the sample's noise.
        weights = sample.weights.repeat(len(sample.ships))
        sampled = np.bincount(sample.candidates.ravel() + 1, weights, len(candidates) + 1)[1:]
        worth += _entropy_of_chance(chances) - _entropy_of_chance(sampled.astype(np.float64))
    return worth


def _entropy_of_chance(chances: Floats) -> Floats:
    both = np.clip([chances, 1 - chances], 1e-12, 1)
    entropy: Floats = -(both * np.log2(both)).sum(axis=0)
    return entropy
