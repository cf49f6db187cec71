"""What a compiled player believes: a weight on each placement of each ship, with every ship taken alone.

An answer rules placements out, ship by ship. What ties the ships together is that each hit needs one of them,
and `fit_to_answers` restores that by iterative proportional fitting.
"""

from typing import NamedTuple

from gameboard.arrays import Floats, Ints
from gameboard.compiled import inlined

UNSHOT, EARLIER = 0, -1
"""In `Belief.shot`. The squares beside the board count as fired at earlier."""
ANSWERS, OPEN_HITS = range(2)
"""In `Belief.counts`: the answers that had hits, and the hits beyond those of the ships named as sunk."""
NOTHING = 1e-6
"""A chance below this is rounding."""

_CLOSE_ENOUGH = 0.05
_LONGEST_STEP = 50.0
_MOST_EAGER = 4.0


class Lists(NamedTuple):
    """`placements[start[square] : start[square + 1]]` is that square's list."""

    start: Ints
    placements: Ints


class Board(NamedTuple):
    """Every placement of every ship, numbered ship by ship."""

    sizes: Ints
    first: Ints
    """By ship: its first placement. One more entry ends the last ship's."""
    ship: Ints
    body: Ints
    """[placement]: its squares, and then padding."""
    on: Lists
    near: Lists
    """The placements that would touch another ship on this square. Empty if touching is of no account."""


class Belief(NamedTuple):
    weight: Floats
    fading: Floats
    """By placement: what its weight is scaled by when another ship sinks, and so crowds it no more."""
    heat: Floats
    """[ship, square]: the weight of its placements there."""
    total: Floats
    sunk: Ints
    """By ship: 1 once it is named as sunk."""
    shot: Ints
    """By square: the number of the shot at it, from 1."""
    share: Floats
    """By square: its even share of the hits of the answer that it was part of."""
    wreck: Floats
    """By square: the chance that a sunk ship lies there."""
    asked: Ints
    ends: Ints
    hits: Ints
    """Answer n told of `hits[n]` among the squares `asked[ends[n] : ends[n + 1]]`."""
    counts: Ints


@inlined
def scale(board: Board, belief: Belief, placement: int, factor: float) -> None:
    ship, change = board.ship[placement], belief.weight[placement] * (factor - 1)
    belief.weight[placement] *= factor
    belief.total[ship] += change
    for index in range(board.sizes[ship]):
        belief.heat[ship, board.body[placement, index]] += change


@inlined
def scale_afloat(board: Board, belief: Belief, lists: Lists, square: int, factor: float) -> None:
    """Scale the placements on this square's list, but for those of sunk ships."""
    for index in range(lists.start[square], lists.start[square + 1]):
        placement = lists.placements[index]
        if belief.weight[placement] and not belief.sunk[board.ship[placement]]:
            scale(board, belief, placement, factor)


@inlined
def make_room(board: Board, belief: Belief) -> None:
    """One more ship has sunk."""
    for placement in range(len(belief.weight)):
        is_open = belief.weight[placement] > 0 and not belief.sunk[board.ship[placement]]
        if is_open and belief.fading[placement] != 1:
            scale(board, belief, placement, belief.fading[placement])


@inlined
def note_hits(belief: Belief, squares: Ints, start: int, end: int, hits: int) -> None:
    """Keep the answer that so many of `squares[start:end]` are hits."""
    answer = belief.counts[ANSWERS]
    for index in range(start, end):
        belief.asked[belief.ends[answer] + index - start] = squares[index]
        belief.share[squares[index]] = hits / (end - start)
    belief.ends[answer + 1], belief.hits[answer] = belief.ends[answer] + end - start, hits
    belief.counts[ANSWERS] += 1
    belief.counts[OPEN_HITS] += hits


@inlined
def place_wrecks(board: Board, belief: Belief) -> None:
    """Work out where the sunk ships lie. No other ship lies on a square that one of them must have."""
    for square in range(len(belief.wreck)):
        belief.wreck[square] = 0.0
    for ship in range(len(board.sizes)):
        if belief.sunk[ship] and belief.total[ship] > 0:
            for square in range(len(belief.wreck)):
                chance = belief.heat[ship, square] / belief.total[ship]
                belief.wreck[square] += chance
                if chance > 1 - NOTHING:
                    _reserve(board, belief, square, ship)


@inlined
def _reserve(board: Board, belief: Belief, square: int, ship: int) -> None:
    for index in range(board.on.start[square], board.on.start[square + 1]):
        placement = board.on.placements[index]
        if belief.weight[placement] and board.ship[placement] != ship:
            scale(board, belief, placement, 0.0)


@inlined
def fit_to_answers(board: Board, belief: Belief) -> None:
    """Scale the placements on each answer's squares, so that they expect the hits that no wreck explains."""
    for answer in range(belief.counts[ANSWERS]):
        if not belief.hits[answer]:
            continue
        start, end = belief.ends[answer], belief.ends[answer + 1]
        wanted = float(belief.hits[answer])
        for index in range(start, end):
            wanted -= belief.wreck[belief.asked[index]]
        if wanted < NOTHING:
            belief.hits[answer], factor = 0, 0.0
        else:
            factor = _step_towards(belief, start, end, wanted)
        if factor != 1:
            for index in range(start, end):
                scale_afloat(board, belief, board.on, belief.asked[index], factor)


@inlined
def _step_towards(belief: Belief, start: int, end: int, wanted: float) -> float:
    """The factor that should bring the hits expected on these squares to `wanted`.

    A ship that is likely to be there already gains little from more weight, so then the step is longer.
    """
    expected = variance = 0.0
    for ship in range(len(belief.total)):
        if not belief.sunk[ship] and belief.total[ship] > 0:
            for index in range(start, end):
                chance = belief.heat[ship, belief.asked[index]] / belief.total[ship]
                expected += chance
                variance += chance * (1 - chance)
    if abs(wanted - expected) < _CLOSE_ENOUGH or variance < NOTHING:
        return 1.0
    eagerness = min(expected / variance, _MOST_EAGER) if end - start == 1 else 1.0
    step: float = (wanted / expected) ** eagerness
    return min(max(step, 1 / _LONGEST_STEP), _LONGEST_STEP)
