"""From evidence to candidates: judge every berth for every group, and link those that are left."""

from typing import NamedTuple

import numpy as np

from gameboard import Gap
from gameboard.compiled import kernel, merged
from heatmap.game.position import Position
from heatmap.odds.engines import bits
from heatmap.odds.engines.berths import Berths, berths_for
from heatmap.odds.engines.bits import Flags, Floats, Ints, Words
from heatmap.odds.engines.candidates import Candidates
from heatmap.odds.engines.evidence import (
    DEADLINE,
    HIT,
    LENGTH,
    MISS,
    NOT_SUNK,
    QUIET,
    RESULT,
    SANK,
    SHIPS,
    SINKING,
    TAG,
    TIE,
    TIES,
    TURN,
    UNSHOT,
    UNTIED,
    Evidence,
    evidence_of,
)
from heatmap.odds.engines.narrowing import narrow

_BARRED, _COVERING, _FREE = range(3)
_LEAST_WEIGHT = 1e-100
"""A smaller touch weight gives the same odds to the last digit, but its square would underflow."""


class Problem(NamedTuple):
    """A position under one gap rule, ready for an engine.

    Ships that have only one place to be are settled, and `candidates` is what remains beside them.
    """

    evidence: Evidence
    berths: Berths
    candidates: Candidates
    ships: int
    """How many ships are not settled."""
    settled: Ints
    """The slots of those that are."""
    ways: int
    """In how many ways ships can be dealt to the settled slots: 0 if the position is already refuted."""

    def heat(self, weights: Floats) -> Floats:
        """Spread a weight for each slot over its squares."""
        berths = self.berths
        heat = np.zeros(berths.body.shape[1])
        _spread(berths.start, berths.length, berths.squares, self.candidates.berth, weights, heat)
        return heat


def weighted_problems(position: Position) -> tuple[list[Problem], list[float]]:
    """The problems whose counts add up to the position's, each with its share. Refuted ones are left out.

    A touch weight w counts w times the layouts under the rule, and 1 - w times those with no contact.
    """
    evidence, gap, weight = evidence_of(position), position.strictest_gap, position.touch_weight
    loose = problem_of(evidence, gap)
    if not loose.ways:
        return [], []
    if gap is Gap.CORNERS or weight == 1:
        return [loose], [1.0]
    apart = problem_of(evidence, Gap.CORNERS)
    return ([loose, apart], [max(weight, _LEAST_WEIGHT), 1 - weight]) if apart.ways else ([loose], [1.0])


def open_berths(evidence: Evidence, gap: Gap) -> Flags:
    """[group, berth]: the evidence leaves it open, whatever the other ships do."""
    return np.not_equal(_judged(evidence, gap)[1], _BARRED)


def _judged(evidence: Evidence, gap: Gap) -> tuple[Berths, Ints, Ints]:
    position, groups = evidence.position, evidence.groups
    berths = berths_for(position.grid, position.fleet, gap)
    verdicts = np.zeros((len(groups), len(berths.length)), np.int64)
    free = np.empty(len(groups) + 1, np.int64)
    _judge_all(berths, evidence.marks, groups, position.sinkings_announced, verdicts, free)
    return berths, verdicts, free


def problem_of(evidence: Evidence, gap: Gap) -> Problem:
    position, marks, groups = evidence.position, evidence.marks, evidence.groups
    berths, verdicts, free = _judged(evidence, gap)
    words = free.item(-1)
    found = Candidates(
        berth=np.empty(64 * words, np.int64),
        group=np.empty(64 * words, np.int64),
        ships=np.empty(len(groups), np.int64),
        free=free,
        of_group=np.zeros((len(groups), words), np.uint64),
        on_hit=np.zeros((len(position.hits), words), np.uint64),
        fits=np.zeros((64 * words, words), np.uint64),
        usable=np.zeros(words, np.uint64),
    )
    on_square, settled = np.zeros((marks.shape[1], words), np.uint64), np.empty(len(position.fleet), np.int64)
    ways, count, hits = _fill(berths, marks, groups, verdicts, found, on_square, settled)
    found = Candidates(*found[:5], found.on_hit[:hits], found.fits, found.usable)
    return Problem(evidence, berths, found, len(position.fleet) - count, settled[:count], ways)


@merged
def _judge(berths: Berths, berth: int, marks: Ints, group: Ints, announced: bool) -> int:
    """Whether the evidence bars this berth to this group, and if not, whether it lies on a hit.

    A ship lies on no miss, on all its own ties and no other's, and on nothing shot after its deadline; an
    unshot square is later than any turn. Wholly hit, it must be allowed to be sunk. Its ring avoids hits.
    """
    start, length = berths.start[berth], group[LENGTH]
    latest, ties, on_hit = 0, 0, False
    deadline, may_be_sunk = group[DEADLINE], not announced or group[DEADLINE] != NOT_SUNK
    for index in range(start, start + length):
        square = berths.squares[index]
        result, tie = marks[RESULT, square], marks[TIE, square]
        latest = max(latest, NOT_SUNK if result == UNSHOT else marks[TURN, square])
        if marks[SINKING, square] == SANK:
            deadline = min(deadline, marks[TURN, square])
        if result == MISS or latest > deadline or (tie != UNTIED and tie != group[TAG]):
            return _BARRED
        ties += tie != UNTIED
        on_hit |= result == HIT
        may_be_sunk |= marks[SINKING, square] != QUIET
    if ties != group[TIES] or (latest != NOT_SUNK and not may_be_sunk):
        return _BARRED
    for index in range(start + length, berths.start[berth + 1]):
        if marks[RESULT, berths.squares[index]] == HIT:
            return _BARRED
    return _COVERING if on_hit else _FREE


@kernel
def _judge_all(
    berths: Berths, marks: Ints, groups: Ints, announced: bool, verdicts: Ints, free: Ints
) -> None:
    """Fill in `verdicts[group, berth]`, and the words that each group's free candidates will take."""
    covering = 0
    for group in range(len(groups)):
        length, count = groups[group, LENGTH], 0
        for berth in range(berths.first[length], berths.first[length + 1]):
            verdict = _judge(berths, berth, marks, groups[group], announced)
            verdicts[group, berth] = verdict
            covering += verdict == _COVERING
            count += verdict == _FREE
        free[group + 1] = (count + 63) // 64
    free[0] = (covering + 63) // 64
    for group in range(len(groups)):
        free[group + 1] += free[group]


@merged
def _assign_slots(berths: Berths, groups: Ints, verdicts: Ints, found: Candidates, on_square: Words) -> None:
    next_covering = 0
    for slot in range(len(found.berth)):
        found.berth[slot], found.group[slot] = -1, 0
    for group in range(len(groups)):
        length, next_free = groups[group, LENGTH], 64 * found.free[group]
        found.ships[group] = groups[group, SHIPS]
        for berth in range(berths.first[length], berths.first[length + 1]):
            verdict = verdicts[group, berth]
            if verdict == _BARRED:
                continue
            slot = next_free if verdict == _FREE else next_covering
            next_free += verdict == _FREE
            next_covering += verdict == _COVERING
            found.berth[slot], found.group[slot] = berth, group
            bits.add(found.usable, slot)
            bits.add(found.of_group[group], slot)
            for index in range(berths.start[berth], berths.start[berth] + length):
                bits.add(on_square[berths.squares[index]], slot)


@merged
def _link(berths: Berths, marks: Ints, found: Candidates, on_square: Words) -> int:
    """A candidate fits those that stay off its squares and the squares it keeps clear. Counts the hits."""
    for slot in range(len(found.berth)):
        berth = found.berth[slot]
        if berth >= 0:
            bits.intersect(found.fits[slot], found.usable, found.usable)
            for index in range(berths.start[berth], berths.start[berth + 1]):
                bits.subtract(found.fits[slot], on_square[berths.squares[index]])
    hit = 0
    for square in range(len(on_square)):
        if marks[RESULT, square] == HIT:
            bits.intersect(found.on_hit[hit], on_square[square], found.usable)
            hit += 1
    return hit


@kernel
def _fill(
    berths: Berths,
    marks: Ints,
    groups: Ints,
    verdicts: Ints,
    found: Candidates,
    on_square: Words,
    settled: Ints,
) -> tuple[int, int, int]:
    """Fill in the candidates, and return what `narrow` does. `on_square` is scratch."""
    _assign_slots(berths, groups, verdicts, found, on_square)
    hits = _link(berths, marks, found, on_square)
    return narrow(found, hits, settled, on_square[0])


@kernel
def _spread(start: Ints, length: Ints, squares: Ints, berth_of: Ints, weights: Floats, heat: Floats) -> None:
    for slot in range(len(weights)):
        if weights[slot]:
            berth = berth_of[slot]
            for index in range(start[berth], start[berth] + length[berth]):
                heat[squares[index]] += weights[slot]
