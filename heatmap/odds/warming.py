"""Compiling kernels ahead, or loading them from the disk. Any that is not ready is compiled on first use."""

import math
import os
import subprocess
import sys
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np

from gameboard import Cell, Grid
from gameboard.compiled import collector_paused
from gameboard.compiled.cache import has_saved
from heatmap.game.position import Position
from heatmap.game.volley import Volley
from heatmap.odds.allowance import Allowance
from heatmap.odds.counter import Counter, Finder
from heatmap.odds.counter.last_ships import EndingCounter
from heatmap.odds.counter.search import PLACED, Endings
from heatmap.odds.evidence import blend_of
from heatmap.odds.problem import Candidates
from heatmap.odds.problem.table import spread
from heatmap.odds.sampler import Sampler
from heatmap.odds.sampler.trials import Trials
from heatmap.odds.sweep import Sweep

_PLAIN = Position(Grid(7, 7), (3, 2, 2, 1), hits=(Cell(1, 1),))
_HELPER = "from heatmap.odds.warming import warm_up_last_ships; warm_up_last_ships()"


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


@cache
@collector_paused()
def warm_up_counter() -> None:
    """All that a classic game's first map needs. On the first start, a second process compiles half of it."""
    nothing = np.zeros(0, np.int64)
    spread(
        nothing, nothing, nothing, nothing, np.zeros(0), np.zeros(0)
    )  # Shows whether the disk has kernels.
    with ExitStack() as wait_for_helper:
        if has_saved() and (os.cpu_count() or 1) > 1:
            with suppress(OSError):
                command, root = [sys.executable, "-c", _HELPER], Path(__file__).parents[2]
                quiet = subprocess.DEVNULL
                wait_for_helper.enter_context(
                    subprocess.Popen(command, cwd=root, stdin=quiet, stdout=quiet, stderr=quiet)
                )
        Finder(blend_of(_PLAIN).problems[0]).advance(1)
    warm_up_last_ships()


@collector_paused()
def warm_up_last_ships() -> None:
    """The counter's closed forms, on a problem with no candidates, so that no other kernel is needed."""
    slots, sets = np.zeros(64, np.int64), np.zeros((64, 1), np.uint64)
    candidates = Candidates(
        slots, slots, slots[:1], np.array([0, 1]), sets[:1], slots[:0], sets[None], sets, sets[0]
    )
    endings = Endings(np.zeros((1, PLACED), np.int64), sets, paired=np.ones((1, 1), np.int64))
    EndingCounter(candidates, many=False).add(endings, listed=0)
