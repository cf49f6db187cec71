"""The textbook method: place every ship at random, and throw away the fleets that do not fit.

To be fair to it, it is compiled, and a ship is drawn only among the placements that the marks leave to it,
so never on a miss. But it is blind to the other ships and to the hits that they must cover between them.
So it reads the evidence itself, and not a problem, which has been narrowed down with both in mind.
"""

import math
import sys
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from gameboard import Placement
from gameboard.arrays import ZERO, Floats, Ints, Words, as_ints, packed
from gameboard.compiled import kernel, merged, popcount
from heatmap.game.position import Position
from heatmap.odds.allowance import Allowance
from heatmap.odds.evidence.judging import allowed_placements
from heatmap.odds.evidence.marks import HIT, RESULT, Evidence, evidence_of
from heatmap.odds.evidence.weighting import ShipWeights, weighting_of
from heatmap.odds.problem import Problem, Tally
from heatmap.odds.problem.table import listed_placements, table_for, touching
from heatmap.odds.sampler import AMPLE_EFFECTIVE, FEWEST_EFFECTIVE
from heatmap.odds.sampler.tilt import first_above

_BATCH, _LUCK_AT_ONCE = 16_384, 32_768
_KEPT, _COLLIDES, _MISFITS, _TOUCHES = range(4)


class Fate(IntEnum):
    KEPT = _KEPT
    COLLIDES = _COLLIDES
    """Two ships overlap, or lie closer than the rules allow."""
    MISFITS = _MISFITS
    """A hit has no ship on it, or a volley has the wrong number."""
    TOUCHES = _TOUCHES
    """It fits, but ships touch, and of such fleets only the share `touch_weight` is kept."""


class DrawnFleet(NamedTuple):
    ships: tuple[Placement, ...]
    """Longest first."""
    fate: Fate


class _Rules(NamedTuple):
    """Where each ship may be put, and what a fleet must do."""

    options: Ints
    """[ship, n]: its placements come first in its row."""
    counts: Ints
    """By ship: how many it has."""
    reach: Floats
    """[ship, n]: the running sum of their weights, or no rows if there are none."""
    body: Words
    zone: Words
    needs: Words
    """Sets of squares: all the hits, and then each area."""
    wanted: Ints
    """By need: how many of its squares a fleet must cover."""


class _Dice:
    """Draws whole fleets, and says what becomes of each. Every ship must have somewhere to go."""

    def __init__(self, position: Position, weights: ShipWeights | None, seed: int | None) -> None:
        self._position, self._random = position, np.random.Generator(np.random.SFC64(seed))
        evidence = evidence_of(position)
        table = table_for(position.grid, position.hulls, position.strictest_gap)
        allowed, weighting = allowed_placements(evidence, table), weighting_of(evidence, table, weights)
        self.groups = np.repeat(np.arange(len(allowed)), list(map(len, evidence.members)))
        """By ship, longest first."""
        self.weights = allowed * (weighting.scaled if weighting else 1.0)
        """[group, placement]: 0 where the marks rule it out."""
        options = as_ints(np.argsort(~allowed[self.groups], axis=1, kind="stable"))
        reach = np.take_along_axis(self.weights[self.groups], options, axis=1).cumsum(axis=1)
        self._rules = _Rules(
            options,
            as_ints(allowed[self.groups].sum(axis=1)),
            reach if weighting else reach[:0],
            packed(table.body),
            packed(table.zone),
            *_needs_of(evidence),
        )

    def throw(self, most: int, *, whole: bool = False) -> tuple[Ints, Ints]:
        """Up to so many draws: their placements, a row each, and their fates.

        Unless they are wanted `whole`, a fleet is dropped at its first collision.
        """
        position, random, ships = self._position, self._random, len(self.groups)
        fleets, fates = np.empty((most, ships), np.int64), np.empty(most, np.int64)
        luck = random.random(min(most * ships, _LUCK_AT_ONCE))
        taken = np.empty(self._rules.body.shape[1], np.uint64)
        count = _throw(self._rules, luck, whole, taken, fleets, fates)
        fleets, fates = fleets[:count], fates[:count]
        if 0 < position.touch_weight < 1:
            unlucky = np.flatnonzero((fates == _KEPT) & (random.random(count) >= position.touch_weight))
            fates[unlucky[touching(position.grid, position.hulls, fleets[unlucky])]] = _TOUCHES
        return fleets, fates


class Rejection:
    """The kept fleets are independent, and each is exactly as likely as the position makes it.

    It answers as a `Sampler` does, in the slots of `problem`, the position's loosest.
    """

    def __init__(
        self, position: Position, weights: ShipWeights | None, problem: Problem, seed: int | None
    ) -> None:
        self._dice, self._problem = _Dice(position, weights, seed), problem
        self._seen = np.zeros(self._dice.weights.shape)
        """[group, placement]: in how many kept fleets."""
        self._layouts = 0.0
        self.draws = self.fitted = 0

    @property
    def effective(self) -> float:
        return float(self.fitted)

    @property
    def trustworthy(self) -> bool:
        return self.fitted >= FEWEST_EFFECTIVE

    @property
    def layouts(self) -> float:
        """An unbiased estimate of their number."""
        return self._layouts / self.draws * self._weight_of_all_fleets

    def run(self, allowance: Allowance, draws: int | None) -> None:
        """Make this many draws, or else enough for a good map, as far as the allowance goes."""
        wanted = draws or sys.maxsize
        while self.draws < wanted and (draws or self.fitted < AMPLE_EFFECTIVE):
            self._draw(min(_BATCH, wanted - self.draws))
            if allowance.out_of_time and (self.trustworthy or allowance.exhausted):
                return

    def tallies(self) -> list[Tally]:
        per_fleet = self._weight_of_all_fleets / self._problem.settled_weight / self.draws
        return [Tally(per_fleet * self.fitted, per_fleet * self._by_slot())]

    def std_error(self) -> Floats:
        """By square: the binomial one, and one sample's worth of doubt for what was never drawn."""
        heat = self._problem.heat(self._by_slot()) / self.fitted
        error: Floats = np.sqrt(heat * (1 - heat) / self.fitted + self.fitted**-2)
        return error

    @property
    def _weight_of_all_fleets(self) -> float:
        """Fitting or not. Without weights, their number."""
        return math.prod(map(float, self._dice.weights.sum(axis=1)[self._dice.groups]))

    def _by_slot(self) -> Floats:
        candidates = self._problem.candidates
        return np.where(candidates.placement >= 0, self._seen[candidates.group, candidates.placement], 0.0)

    def _draw(self, most: int) -> None:
        fleets, fates = self._dice.throw(most)
        kept, legal, groups = fates == _KEPT, (fates == _KEPT) | (fates == _TOUCHES), self._dice.groups
        for group, placements in zip(groups, fleets.compress(kept, axis=0).T, strict=True):
            self._seen[group] += np.bincount(placements, minlength=len(self._seen[group]))
        if self._problem.weights is None:
            self._layouts += int(np.count_nonzero(legal))
        else:  # A fleet that is drawn twice as often counts half.
            self._layouts += float((1 / self._dice.weights[groups, fleets[legal]].prod(axis=1)).sum())
        self.draws += len(fates)
        self.fitted += int(np.count_nonzero(kept))


def blind_fleets(
    position: Position, count: int, seed: int | None = None, weights: ShipWeights | None = None
) -> list[DrawnFleet]:
    """A few fleets as rejection draws them. There are none if the marks leave some ship no place."""
    dice, every = _Dice(position, weights, seed), listed_placements(position.grid, position.hulls)
    if not dice.weights.any(axis=1).all():
        return []
    fleets, fates = dice.throw(count, whole=True)
    return [
        DrawnFleet(tuple(every[placement] for placement in fleet), Fate(fate))
        for fleet, fate in zip(fleets.tolist(), fates.tolist(), strict=True)
    ]


def _needs_of(evidence: Evidence) -> tuple[Words, Ints]:
    squares = np.zeros((1 + len(evidence.areas), evidence.marks.shape[1]), np.bool_)
    squares[0] = evidence.marks[RESULT] == HIT
    for row, area in zip(squares[1:], evidence.areas, strict=True):
        row[area.squares] = True
    return packed(squares), np.array([squares[0].sum(), *(area.wanted for area in evidence.areas)], np.int64)


@merged
def _choose(rules: _Rules, ship: int, luck: float) -> int:
    count = rules.counts[ship]
    if len(rules.reach):
        reach = rules.reach[ship]
        return int(rules.options[ship, first_above(reach, 0, count, luck * reach[count - 1])])
    return int(rules.options[ship, np.uint64(luck * count)])


@merged
def _place(rules: _Rules, placement: int, is_first: bool, taken: Words) -> bool:
    """Add a ship to the squares `taken`, and say whether it collides with those before it."""
    collision = ZERO
    for word in range(len(taken)):
        before = ZERO if is_first else taken[word]
        collision |= before & rules.zone[np.uint64(placement), word]
        taken[word] = before | rules.body[np.uint64(placement), word]
    return bool(collision)


@merged
def _meets_needs(rules: _Rules, taken: Words) -> bool:
    meets = True
    for need in range(len(rules.wanted)):
        covered = 0
        for word in range(len(taken)):
            covered += popcount(taken[word] & rules.needs[need, word])
        meets &= covered == rules.wanted[need]
    return meets


@kernel
def _throw(rules: _Rules, luck: Floats, whole: bool, taken: Words, fleets: Ints, fates: Ints) -> int:
    """Fill in `fleets` and `fates` while the `luck` lasts, and return how many. `taken` is scratch."""
    ships, draws, used = len(rules.counts), 0, 0
    while draws < len(fates) and used + ships <= len(luck):
        collides = False
        for ship in range(ships):
            placement = fleets[draws, ship] = _choose(rules, ship, luck[used])
            used += 1
            collides |= _place(rules, placement, ship == 0, taken)
            if collides and not whole:
                break
        fates[draws] = _COLLIDES if collides else _KEPT if _meets_needs(rules, taken) else _MISFITS
        draws += 1
    return draws
