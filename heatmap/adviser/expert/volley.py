"""A volley chosen as a whole: for its hits, and for how much its one answer can tell.

The likeliest squares lie in a clump, so they tend to hit or miss together, and their answer says little.
Over a sample of the layouts, each square is chosen to add most to the entropy of the answer, plus a price
for each expected hit. A second pass chooses each square again, given all the others.
"""

import numpy as np

from gameboard import Cell
from gameboard.arrays import Floats, Ints
from heatmap.adviser.situation import Situation, first_best
from heatmap.game.volley import Salvo

BITS_FOR_A_HIT = {Salvo.WHICH_SHOTS: 2.0, Salvo.WHICH_SHIPS: 2.0, Salvo.HOW_MANY: 1.0}
_BITS_FOR_WINNING = 4.0
_MOST_PLANNED = 12
"""A sample cannot tell apart the answers to a longer volley, so its other squares are the likeliest."""
_MOST_CANDIDATES = 100
_BUCKETS = 509
"""Answers are told apart by a hash, with so many values."""


def planned_volley(situation: Situation, shots: int, told: Salvo) -> list[Cell]:
    """Up to so many squares that may hold a ship, the likeliest first. The odds must be known."""
    chances = situation.chances
    ranked = np.argsort(-chances.round(9), kind="stable")[: np.count_nonzero(chances)]
    if len(ranked) <= shots or not situation.sample:
        return [situation.cell(square) for square in ranked[:shots]]
    planned = min(shots, _MOST_PLANNED)
    given, candidates = ranked[: shots - planned], ranked[shots - planned :][:_MOST_CANDIDATES]
    answers, chosen = _Answers(situation, candidates, told), list[int]()
    for _ in range(planned):
        chosen.append(answers.best_beside(chosen))
    for _ in range(planned - 1):
        chosen = [*chosen[1:], answers.best_beside(chosen[1:])]
    return [situation.cell(square) for square in (*given, *candidates[sorted(chosen)])]


class _Answers:
    """What each layout of the sample would answer, as a hash: the sum of a code for each thing said."""

    def __init__(self, situation: Situation, candidates: Ints, told: Salvo) -> None:
        sample, position = situation.sample, situation.position
        assert sample is not None
        layouts, ships = np.arange(len(sample.weights))[:, None], len(sample.squares)
        owner = np.full((len(layouts), len(situation.chances)), ships)
        for ship, squares in enumerate(sample.squares):
            owner[layouts, squares] = ship
        unshot = situation.flags(situation.unshot)
        self._owner = owner[:, candidates]
        """[layout, candidate]: the ship there, or for water the number of ships."""
        self._left = np.column_stack([*(unshot[rows].sum(axis=1) for rows in sample.squares), 0 * layouts])
        """[layout, ship]: its unshot squares."""
        self._weights, self._chances = sample.weights / sample.weights.sum(), situation.chances[candidates]
        self._is_hit = self._owner < ships

        codes = np.random.default_rng(0).permutation(np.arange(1, _BUCKETS))
        by_ship, by_square = codes[: ships + 1], codes[-len(candidates) :]
        said = {Salvo.WHICH_SHOTS: by_square, Salvo.WHICH_SHIPS: by_ship[self._owner], Salvo.HOW_MANY: 1}
        self._hit_codes = self._is_hit * said[told]
        self._sinking_codes = codes[ships + 1 : 2 * ships + 2] * position.sinkings_announced
        self._sinking_codes[ships] = 0
        # The true chances correct most of the sample's noise.
        noise = _entropy_of_chance(self._weights @ self._is_hit) - _entropy_of_chance(self._chances)
        self._own_worth = BITS_FOR_A_HIT[told] * self._chances - noise * (told is not Salvo.HOW_MANY)

    def best_beside(self, chosen: list[int]) -> int:
        """The candidate that adds most to a volley of these."""
        layouts, left = np.arange(len(self._left)), self._left.copy()
        for candidate in chosen:
            left[layouts, self._owner[:, candidate]] -= self._is_hit[:, candidate]
        so_far = (
            self._hit_codes[:, chosen].sum(axis=1) + ((left == 0) & (self._left > 0)) @ self._sinking_codes
        )
        sinking = np.take_along_axis((left == 1) * self._sinking_codes, self._owner, axis=1)
        hashes = (so_far[:, None] + self._hit_codes + sinking) % _BUCKETS
        wins = (self._weights * (left.sum(axis=1) == 1)) @ self._is_hit
        worth = self._entropies(hashes) + self._own_worth + _BITS_FOR_WINNING * wins
        worth[chosen] = -np.inf
        return first_best(worth)

    def _entropies(self, hashes: Ints) -> Floats:
        """By candidate, in bits."""
        count = hashes.shape[1]
        shares = np.bincount((hashes + _BUCKETS * np.arange(count)).ravel(), self._weights.repeat(count))
        used = np.flatnonzero(shares)
        return np.bincount(used // _BUCKETS, -shares[used] * np.log2(shares[used]), count).astype(np.float64)


def _entropy_of_chance(chances: Floats) -> Floats:
    both = np.clip([chances, 1 - chances], 1e-12, 1)
    entropy: Floats = -(both * np.log2(both)).sum(axis=0)
    return entropy
