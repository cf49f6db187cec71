"""Playing a sample of layouts to the end in volleys, to see how many turns a first volley leads to.

A volley splits the sample by its answer, and each part plays on by firing at its likeliest squares.
"""

from typing import NamedTuple

import numpy as np

from gameboard.arrays import Floats, Ints
from gameboard.compiled import inlined, kernel
from heatmap.adviser.expert.answers import Sample, said_of_hit

_WON = -1


class _Play(NamedTuple):
    unshot: Ints
    """The sample's candidates, with -1 for each that has been fired at."""
    left: Ints
    order: Ints
    """The layouts. Each part of the sample is a run of this."""
    answers: Ints
    """By layout: the hash of its last answer."""
    parts: Ints
    """A stack of the parts still to play: a start and an end for each."""
    heat: Floats
    aimed: Ints
    """By candidate: 1 if it is in the volley."""


def mean_turns(sample: Sample, first: list[int]) -> float:
    """To the end of the game, this volley included. Every unshot ship square must be a candidate."""
    layouts, count = len(sample.weights), len(sample.square_codes)
    aimed = np.zeros(count, np.int64)
    aimed[first] = 1
    scratch = np.empty(layouts, np.int64), np.empty((layouts, 2), np.int64), np.empty(count)
    order = np.arange(layouts, dtype=np.int64)
    play = _Play(sample.candidates.copy(), sample.left.copy(), order, *scratch, aimed)
    return _play_out(sample, play, len(first))


@inlined
def _aim(sample: Sample, play: _Play, start: int, end: int, shots: int) -> None:
    for candidate in range(len(play.heat)):
        play.heat[candidate], play.aimed[candidate] = 0.0, 0
    for index in range(start, end):
        layout = play.order[index]
        for square in range(len(sample.ships)):
            if play.unshot[layout, square] >= 0:
                play.heat[play.unshot[layout, square]] += sample.weights[layout]
    for _ in range(shots):
        best = 0
        for candidate in range(len(play.heat)):
            if play.heat[candidate] > play.heat[best]:
                best = candidate
        play.heat[best], play.aimed[best] = -1.0, 1


@inlined
def _fire(sample: Sample, play: _Play, layout: int) -> int:
    """The hash of the answer, or `_WON`."""
    answer, unshot = 0, 0
    for square in range(len(sample.ships)):
        candidate, ship = play.unshot[layout, square], sample.ships[square]
        if candidate >= 0 and play.aimed[candidate]:
            answer += said_of_hit(sample, candidate, ship, play.left[layout])
            play.left[layout, ship] -= 1
            play.unshot[layout, square] = -1
        elif candidate >= 0:
            unshot += 1
    return answer if unshot else _WON


@inlined
def _gather(play: _Play, start: int, end: int) -> int:
    """Bring to the front the layouts that answered as the first did. Returns their end."""
    answer = play.answers[play.order[start]]
    for index in range(start, end):
        layout = play.order[index]
        if play.answers[layout] == answer:
            play.order[index], play.order[start] = play.order[start], layout
            start += 1
    return start


@kernel
def _play_out(sample: Sample, play: _Play, shots: int) -> float:
    turns, waiting, start, end = 0.0, 0, 0, len(play.order)
    while True:
        for index in range(start, end):
            layout = play.order[index]
            turns += sample.weights[layout]
            play.answers[layout] = _fire(sample, play, layout)
        while start < end:
            last = _gather(play, start, end)
            if play.answers[play.order[start]] != _WON:
                play.parts[waiting, 0], play.parts[waiting, 1] = start, last
                waiting += 1
            start = last
        if not waiting:
            return turns
        waiting -= 1
        start, end = play.parts[waiting, 0], play.parts[waiting, 1]
        _aim(sample, play, start, end, shots)
