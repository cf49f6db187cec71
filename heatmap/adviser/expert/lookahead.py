"""Playing a list of layouts to the end, all at once, to see how many misses a shot leads to.

A shot splits the list by what the opponent would answer, and each part is played on. Play follows a simple
rule, the likeliest square, but may depart from it so many times on the way to each end, and keeps
whichever does best. With no departures that is a playout. With no limit on them it is perfect play.
"""

from typing import NamedTuple

import numpy as np

from gameboard.arrays import ONE, ZERO, Floats, Ints, Words, as_ints
from gameboard.compiled import inlined, kernel, lowest_bit
from heatmap.adviser.expert.endgame import Endgame

ANY_NUMBER = 64
"""No game on a list has more shots than this, so as many departures, or as wide a choice, is no limit."""

_MEMORY = 1 << 15
_MISS = -1
_WORK_LEFT, _WIDTH = range(2)
_NODE_WORK, _LAYOUT_WORK = 60, 14
_MIXER = np.uint64(0x9E3779B97F4A7C15)


class _Tables(NamedTuple):
    ships: Words
    names: Ints
    weights: Ints
    fleets: Words
    """By layout: the unshot squares of all its ships."""
    order: Ints
    """The layouts. Each part of the list is a run of this, shuffled in place."""
    appeal: Floats
    """[depth, square]: how much the simple rule likes each square."""
    favour: Floats
    keys: Words
    misses: Ints
    """With `keys`: the parts already played."""
    limits: Ints


class Lookahead:
    """Searches of one list, which share `work`: about so many nanoseconds, counted and not timed.

    The simple rule multiplies each square's chance by its `favour`.
    """

    def __init__(self, endgame: Endgame, favour: Floats, work: int) -> None:
        self._tables = _Tables(
            *endgame[1:],
            np.bitwise_or.reduce(endgame.ships, axis=1),
            np.arange(len(endgame.weights), dtype=np.int64),
            np.empty((ANY_NUMBER + 1, 64)),
            favour,
            np.zeros(_MEMORY, np.uint64),
            np.empty(_MEMORY, np.int64),
            np.array([work, 0], np.int64),
        )

    @property
    def work_left(self) -> int:
        return int(self._tables.limits[_WORK_LEFT])

    def misses(self, shots: Ints, departures: int = 0, width: int = 1) -> Floats | None:
        """The mean misses from each first shot on, or None if the work runs out.

        A departure may be to any of the `width` squares that the simple rule likes best.
        """
        self._tables.limits[_WIDTH] = width
        totals = np.empty(len(shots))
        _try_each(self._tables, as_ints(shots), departures, totals)
        return totals / self._tables.weights.sum() if self.work_left > 0 else None


@inlined
def _mixed(word: np.uint64) -> np.uint64:
    word = (word + _MIXER) * _MIXER
    word = (word ^ word >> np.uint64(31)) * _MIXER
    return word ^ word >> np.uint64(29)


@inlined
def _outcome(tables: _Tables, layout: int, fired: np.uint64, shot: np.uint64) -> int:
    """A miss, 0 for a plain hit, or the name of the ship sunk."""
    if not tables.fleets[layout] & shot:
        return _MISS
    name = 0
    for ship in range(len(tables.names)):
        name += tables.names[ship] * (tables.ships[layout, ship] & ~fired == shot)
    return name


@inlined
def _gather(tables: _Tables, start: int, end: int, fired: np.uint64, shot: np.uint64) -> tuple[int, int]:
    """Bring to the front the layouts that answer as the first does. Returns their end, and their misses."""
    order, misses = tables.order, 0
    outcome = _outcome(tables, order[start], fired, shot)
    for index in range(start, end):
        layout = order[index]
        if _outcome(tables, layout, fired, shot) == outcome:
            order[index], order[start] = order[start], layout
            start += 1
            misses += tables.weights[layout]
    return start, misses if outcome == _MISS else 0


@inlined
def _survey(
    tables: _Tables, start: int, end: int, fired: np.uint64
) -> tuple[np.uint64, np.uint64, np.uint64]:
    """The unshot squares that some layout has, those that all have, and a key that stands for this part."""
    some, every, key = ZERO, ~ZERO, ZERO
    for index in range(start, end):
        layout = tables.order[index]
        some |= tables.fleets[layout]
        every &= tables.fleets[layout]
        key += _mixed(np.uint64(layout))
    return some & ~fired, every & ~fired, _mixed(_mixed(key) ^ some & fired)


@inlined
def _weigh(tables: _Tables, start: int, end: int, squares: np.uint64, depth: int) -> None:
    """Sum the weights of the layouts on each square."""
    appeal = tables.appeal[depth]
    for square in range(64):
        appeal[square] = 0.0
    for index in range(start, end):
        layout = tables.order[index]
        fleet, weight = tables.fleets[layout] & squares, tables.weights[layout]
        while fleet:
            appeal[lowest_bit(fleet)] += weight
            fleet &= fleet - ONE


@inlined
def _favourite(tables: _Tables, squares: np.uint64, depth: int) -> np.uint64:
    """The one of these squares that the simple rule likes best."""
    best, most = 0, -1.0
    while squares:
        square = lowest_bit(squares)
        squares &= squares - ONE
        appeal = tables.appeal[depth, square] * tables.favour[square]
        if appeal > most:
            best, most = square, appeal
    return ONE << np.uint64(best)


@inlined
def _play(tables: _Tables, start: int, end: int, fired: np.uint64, departures: int, depth: int) -> int:
    """The misses, summed by weight, that one part of the list has still to come."""
    if end - start == 1 or tables.limits[_WORK_LEFT] <= 0:
        return 0
    untried, certain, key = _survey(tables, start, end, fired)
    if untried == certain:
        return 0
    key += np.uint64(departures)
    place = key % np.uint64(_MEMORY)
    tables.limits[_WORK_LEFT] -= _NODE_WORK + _LAYOUT_WORK * (end - start)
    if tables.keys[place] == key:
        return tables.misses[place]  # type: ignore[no-any-return]
    _weigh(tables, start, end, untried, depth)
    fewest = 1 << 62
    for choice in range(tables.limits[_WIDTH] if departures else 1):
        shot = _favourite(tables, untried, depth)
        departs = choice > 0 and departures < ANY_NUMBER
        left, misses, first = departures - departs, 0, start
        while first < end and misses < fewest:
            last, missed = _gather(tables, first, end, fired, shot)
            misses += missed + _play(tables, first, last, fired | shot, left, depth + 1)
            first = last
        fewest, untried = min(fewest, misses), untried ^ shot
        if not untried:
            break
    tables.keys[place], tables.misses[place] = key, fewest
    return fewest


@kernel
def _try_each(tables: _Tables, shots: Ints, departures: int, totals: Floats) -> None:
    end = len(tables.order)
    top = int(np.int64(0))  # With a literal 0, numba would compile a second `_play`.
    for index in range(len(shots)):
        shot, misses, first = ONE << np.uint64(shots[index]), 0, top
        while first < end:
            last, missed = _gather(tables, first, end, ZERO, shot)
            misses += missed + _play(tables, first, last, shot, departures, top)
            first = last
        totals[index] = misses
