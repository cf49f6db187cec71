"""Compiling kernels ahead, or loading them from the disk. Any that is not ready is compiled on first use."""

import math
import os
from contextlib import nullcontext
from dataclasses import replace
from functools import cache

import numpy as np

from gameboard import Cell, Grid
from gameboard.compiled import collector_paused
from gameboard.compiled.second_process import in_second_process
from heatmap.game.position import Position
from heatmap.game.volley import Volley
from heatmap.odds.allowance import Allowance
from heatmap.odds.counter import Counter, Finder
from heatmap.odds.counter.last_ships import EndingCounter
from heatmap.odds.counter.search import PLACED, Endings
from heatmap.odds.evidence import blend_of
from heatmap.odds.problem import Candidates
from heatmap.odds.problem.table import spread
from heatmap.odds.rejection import blind_fleets
from heatmap.odds.sampler import Sampler
from heatmap.odds.sampler.trials import Trials
from heatmap.odds.sweep import Sweep

_PLAIN = Position(Grid(7, 7), (3, 2, 2, 1), hits=(Cell(1, 1),))


@cache
@collector_paused()
def warm_up() -> None:
    """Every kernel."""
    warm_up_counter()
    [problem] = blend_of(_PLAIN).problems
    [salvo] = blend_of(replace(_PLAIN, volleys=(Volley((Cell(3, 3), Cell(5, 5)), 1),))).problems
    Sampler([problem, salvo], [1.0, 1.0], 0).run(Allowance(math.inf), 2)
    Sweep(problem).advance(10**9)
    Counter(problem._replace(weights=np.ones(len(problem.candidates.placement)))).advance(10**9)
    Trials(problem).draw(1, np.random.default_rng(0))
    blind_fleets(_PLAIN, 1)


@cache
@collector_paused()
def warm_up_counter() -> None:
    """All that a classic game's first map needs. On the first start, a second process compiles half of it."""
    nothing = np.zeros(0, np.int64)
    # This small kernel comes first, to show whether the disk has kernels.
    spread(nothing, nothing, nothing, nothing, np.zeros(0), np.zeros(0))
    with in_second_process(_count_last_ships, urgent=True) if (os.cpu_count() or 1) > 1 else nullcontext():
        Finder(blend_of(_PLAIN).problems[0]).advance(1)
    _count_last_ships()


def _count_last_ships() -> None:
    """The counter's closed forms, on a problem with no candidates, so that no other kernel is needed."""
    slots, sets = np.zeros(64, np.int64), np.zeros((64, 1), np.uint64)
    candidates = Candidates(
        slots, slots, slots[:1], np.array([0, 1], np.int64), sets[:1], slots[:0], sets[None], sets, sets[0]
    )
    endings = Endings(np.zeros((1, PLACED), np.int64), sets, paired=np.ones((1, 1), np.int64))
    EndingCounter(candidates, many=False).add(endings, listed=0)
