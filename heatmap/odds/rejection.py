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

_BATCH = 8192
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


class _Choice(NamedTuple):
    """Where one ship may be put."""

    group: int
    placements: Ints
    chances: Floats | None
    """In proportion to their weights, if there are any."""


class _Dice:
    """Draws whole fleets, and says what becomes of each. Every ship must have somewhere to go."""

    def __init__(self, position: Position, weights: ShipWeights | None, seed: int | None) -> None:
        self._position, self._random = position, np.random.Generator(np.random.SFC64(seed))
        evidence = evidence_of(position)
        table = table_for(position.grid, position.hulls, position.strictest_gap)
        self._body, self._zone = packed(table.body), packed(table.zone)
        self._needs, self._wanted = _needs_of(evidence)
        allowed, weighting = allowed_placements(evidence, table), weighting_of(evidence, table, weights)
        self.weights = allowed * (weighting.scaled if weighting else 1.0)
        """[group, placement]: 0 where the marks rule it out."""
        self.choices: list[_Choice] = []
        for group, ships in enumerate(evidence.members):
            own = self.weights[group, allowed[group]]
            chances = own / own.sum() if weighting else None
            self.choices += [_Choice(group, as_ints(np.flatnonzero(allowed[group])), chances)] * len(ships)

    def throw(self, count: int) -> tuple[Ints, Ints]:
        """The placements by ship and by draw, and each draw's fate."""
        position, random = self._position, self._random
        fleets = np.array([random.choice(one.placements, count, p=one.chances) for one in self.choices])
        fates, taken = np.empty(count, np.int64), np.empty(self._body.shape[1], np.uint64)
        _judge(self._body, self._zone, self._needs, self._wanted, fleets, taken, fates)
        if 0 < position.touch_weight < 1:
            unlucky = np.flatnonzero((fates == _KEPT) & (random.random(count) >= position.touch_weight))
            fates[unlucky[touching(position.grid, position.hulls, fleets[:, unlucky].T)]] = _TOUCHES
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
        return math.prod(float(self._dice.weights[one.group].sum()) for one in self._dice.choices)

    def _by_slot(self) -> Floats:
        candidates = self._problem.candidates
        return np.where(candidates.placement >= 0, self._seen[candidates.group, candidates.placement], 0.0)

    def _draw(self, count: int) -> None:
        fleets, fates = self._dice.throw(count)
        kept, legal = fates == _KEPT, (fates == _KEPT) | (fates == _TOUCHES)
        for choice, placements in zip(self._dice.choices, fleets.compress(kept, axis=1), strict=True):
            self._seen[choice.group] += np.bincount(placements, minlength=len(self._seen[0]))
        if self._problem.weights is None:
            self._layouts += int(np.count_nonzero(legal))
        else:  # A fleet that is drawn twice as often counts half.
            groups = np.array([[choice.group] for choice in self._dice.choices])
            self._layouts += float((1 / self._dice.weights[groups, fleets[:, legal]].prod(axis=0)).sum())
        self.draws += count
        self.fitted += int(np.count_nonzero(kept))


def blind_fleets(
    position: Position, count: int, seed: int | None = None, weights: ShipWeights | None = None
) -> list[DrawnFleet]:
    """Fleets as rejection draws them, to look at. There are none if the marks leave some ship no place."""
    dice, every = _Dice(position, weights, seed), listed_placements(position.grid, position.hulls)
    if not all(len(choice.placements) for choice in dice.choices):
        return []
    fleets, fates = dice.throw(count)
    return [
        DrawnFleet(tuple(every[placement] for placement in fleet), Fate(fate))
        for fleet, fate in zip(fleets.T.tolist(), fates.tolist(), strict=True)
    ]


def _needs_of(evidence: Evidence) -> tuple[Words, Ints]:
    """Sets of squares, and how many of each a fleet must cover: all the hits, and then each area."""
    squares = np.zeros((1 + len(evidence.areas), evidence.marks.shape[1]), np.bool_)
    squares[0] = evidence.marks[RESULT] == HIT
    for row, area in zip(squares[1:], evidence.areas, strict=True):
        row[area.squares] = True
    return packed(squares), np.array([squares[0].sum(), *(area.wanted for area in evidence.areas)], np.int64)


@merged
def _collides(body: Words, zone: Words, fleets: Ints, draw: int, taken: Words) -> bool:
    """If not, `taken` is left holding the fleet's squares."""
    for word in range(len(taken)):
        taken[word] = ZERO
    for ship in range(len(fleets)):
        placement, collision = np.uint64(fleets[ship, draw]), ZERO
        for word in range(len(taken)):
            collision |= taken[word] & zone[placement, word]
            taken[word] |= body[placement, word]
        if collision:
            return True
    return False


@merged
def _meets_needs(needs: Words, wanted: Ints, taken: Words) -> bool:
    for need in range(len(wanted)):
        covered = 0
        for word in range(len(taken)):
            covered += popcount(taken[word] & needs[need, word])
        if covered != wanted[need]:
            return False
    return True


@kernel
def _judge(
    body: Words, zone: Words, needs: Words, wanted: Ints, fleets: Ints, taken: Words, fates: Ints
) -> None:
    """Fill in the `fates` of `fleets[ship, draw]`. `taken` is scratch."""
    for draw in range(len(fates)):
        if _collides(body, zone, fleets, draw, taken):
            fates[draw] = _COLLIDES
        else:
            fates[draw] = _KEPT if _meets_needs(needs, wanted, taken) else _MISFITS
