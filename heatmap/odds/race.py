"""Exact counting, by whichever of the counter and the sweep suits the problem.

No formula tells which that is, so they race. Each does a slice of work and forecasts the rest, and the
next slice goes to the one that is nearer its end. All of this goes by counted work, never by the clock.
"""

import math

import numpy as np

from heatmap.odds.allowance import Allowance
from heatmap.odds.counter import Counter, Finder
from heatmap.odds.problem import Problem, Tally
from heatmap.odds.sweep import Sweep

_FIRST_SLICE = 500_000
_LONGEST_SLICE = 30_000_000
"""Between slices, the time limit and Ctrl-C are seen."""
_LEAST_SHARE = 0.04
_FAR_BEHIND = 1000
"""No forecast is wrong by this factor, so an engine that far behind gets no share."""
_FEW_SHIPS = 5
_COUNTER_ALONE = 200_000_000
"""With few ships, the sweep is not worth starting unless the counter needs more work than this."""


def count_exactly(problem: Problem, allowance: Allowance) -> Tally | float:
    """The tally, or else a forecast of all the work that it would take: infinite if memory would not do."""
    if not problem.ships:
        return Tally(1, np.zeros(len(problem.candidates.placement)))
    try:
        return _race(problem, allowance)
    except MemoryError:
        return math.inf


def _race(problem: Problem, allowance: Allowance) -> Tally | float:
    counter, work = Counter(problem), allowance.work_left
    engines: list[Counter | Sweep] = [counter]
    engine = engines[0]
    while not (tally := _advance(engine, allowance)):
        if (
            len(engines) == 1
            and not problem.has_areas
            and (problem.ships > _FEW_SHIPS or _whole_work(counter) > _COUNTER_ALONE)
        ):
            engines.append(Sweep(problem))
        # An early forecast is rough, so it must be far beyond the allowance to be a reason to stop.
        trust = min(4 * sum(engine.work_done for engine in engines) / (work + 1), 1)
        nearest = min(engine.work_left for engine in engines)
        if allowance.exhausted or nearest == math.inf or trust * nearest > allowance.work_left:
            return min((_whole_work(engine) for engine in engines if engine.work_done), default=math.inf)
        engine = _next_to_run(engines)
    return tally


def has_layout(problem: Problem, allowance: Allowance) -> bool | None:
    """Whether any layout fits, or None if the allowance was too small to tell."""
    if not problem.ways or not problem.ships:
        return bool(problem.ways)
    engines: list[Finder | Sweep] = [Finder(problem)]
    if not problem.has_areas:
        engines.append(Sweep(problem, any_will_do=True))
    engine = engines[0]
    while not (tally := _advance(engine, allowance)):
        if allowance.exhausted:
            return None
        engine = min(engines, key=lambda engine: (engine.work_left == math.inf, engine.work_done))
    return bool(tally.total)


def _next_to_run(engines: list[Counter | Sweep]) -> Counter | Sweep:
    """The one nearest its end; but the other keeps a small share, lest a wrong forecast stand for ever."""
    forecasts = {engine: engine.work_left for engine in engines}
    bound = _FAR_BEHIND * min(_whole_work(engine) for engine in engines)
    running = [engine for engine in engines if forecasts[engine] < bound or not engine.work_done]
    spent = sum(engine.work_done for engine in running)
    return min(running, key=lambda engine: (engine.work_done >= _LEAST_SHARE * spent, forecasts[engine]))


def _advance(engine: Counter | Finder | Sweep, allowance: Allowance) -> Tally | None:
    before = engine.work_done
    engine.advance(min(_FIRST_SLICE + before // 2, _LONGEST_SLICE))
    allowance.spend(engine.work_done - before)
    return engine.tally


def _whole_work(engine: Counter | Sweep) -> float:
    return engine.work_done + engine.work_left
