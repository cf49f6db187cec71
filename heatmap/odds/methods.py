"""Choosing a method: exact where time allows, and sampled where it does not."""

import math
from collections.abc import Sequence
from functools import cache

import numpy as np

from gameboard import Budget, Cell, Grid, InputError
from gameboard.compiled import collector_paused
from gameboard.errors import quoted, whole_number
from heatmap.game.position import Position
from heatmap.odds.allowance import WORK_PER_SECOND, Allowance
from heatmap.odds.answer import Method, Odds, Status, exact_odds, sampled_odds
from heatmap.odds.counter import Counter
from heatmap.odds.evidence import weighted_problems
from heatmap.odds.problem import Problem, Tally
from heatmap.odds.race import count_exactly, has_layout
from heatmap.odds.sampler import Sampler
from heatmap.odds.sampler.trials import Trials
from heatmap.odds.sweep import Sweep

NO_LAYOUT = "No layout of the fleet fits all these marks."

_METHODS = ("auto", "exact", "sample")
_EXACT_SHARE = 0.7
"""How much of its time `auto` may spend on trying for an exact answer."""
_HOPELESS = 20
"""`exact` gives up early only on a forecast of this many times its limit."""
_GLANCE_WORK = 3_000_000
"""Spent before sampling, on a proof that there is nothing to sample."""
_OUT_OF_REACH_SECONDS = 3600
_TOO_LARGE = "This position is too large to count exactly. Sampling may still answer it."
_OUT_OF_TIME = "Out of time: this position takes longer to count exactly. Sampling may still answer it."


def odds(
    position: Position,
    *,
    method: str = "auto",
    seconds: float = 10.0,
    samples: int | None = None,
    seed: int | None = None,
    work: float | None = None,
) -> Odds:
    """The odds of a position, within `seconds`, compiling aside. Raises `InputError` for a bad option.

    `samples` is the number of draws when sampling; without it, sampling stops at a standard error of
    about a tenth of a point. The same `seed` and `samples` give the same answer, if time does not run out.
    `auto` is exact if that takes no more than `work`, a count of nanoseconds that is the same on every
    machine. By default it is most of `seconds`.
    """
    _check_options(method, seconds, samples, seed)
    warm_up()
    started = Budget(seconds)
    problems, shares = weighted_problems(position)
    if not problems:
        return _impossible(position)
    if method == "sample":
        if has_layout(problems[0], Allowance(started.seconds_left / 4, _GLANCE_WORK)) is False:
            return _impossible(position)
        return _sampled(position, Sampler(problems, shares, seed), started.seconds_left, samples)
    if method == "exact":
        hopeless = _HOPELESS * seconds * WORK_PER_SECOND
        return _counted(position, problems, shares, Allowance(started.seconds_left, hopeless))
    if work is None:
        work = _EXACT_SHARE * seconds * WORK_PER_SECOND
    exact = _counted(position, problems, shares, Allowance(_EXACT_SHARE * seconds, work))
    if exact.status is not Status.UNKNOWN:
        return exact
    sampler = Sampler(problems, shares, seed)
    answer = _sampled(position, sampler, max(started.seconds_left, (1 - _EXACT_SHARE) * seconds), samples)
    answer.exact_seconds = exact.exact_seconds
    return answer


@cache
@collector_paused()
def warm_up() -> None:
    """Compile every kernel, or load it from the disk, so that no time limit pays for that."""
    [problem], shares = weighted_problems(Position(Grid(7, 7), (3, 2, 2, 1), hits=(Cell(1, 1),)))
    Counter(problem).advance(10**9)
    Sweep(problem).advance(10**9)
    Trials(problem).draw(1, np.random.default_rng(0))
    Sampler([problem], shares, 0).run(Allowance(math.inf), 1)
    problem.heat(np.zeros(0))


def _counted(
    position: Position, problems: Sequence[Problem], shares: Sequence[float], allowance: Allowance
) -> Odds:
    tallies: list[Tally] = []
    for problem in problems:
        outcome = count_exactly(problem, allowance)
        if not isinstance(outcome, Tally):
            seconds = outcome * len(problems) / WORK_PER_SECOND
            if seconds > _OUT_OF_REACH_SECONDS:
                return Odds(position, Status.UNKNOWN, Method.EXACT, _TOO_LARGE)
            return Odds(position, Status.UNKNOWN, Method.EXACT, _OUT_OF_TIME, exact_seconds=seconds)
        if not tallies and not outcome.layouts:
            return _impossible(position)
        tallies.append(outcome)
    return exact_odds(position, problems, shares, tallies)


def _sampled(position: Position, sampler: Sampler, seconds: float, samples: int | None) -> Odds:
    sampler.run(Allowance(seconds), samples)
    return sampled_odds(position, sampler, samples)


def _impossible(position: Position) -> Odds:
    return Odds(position, Status.IMPOSSIBLE, Method.EXACT, NO_LAYOUT)


def _check_options(method: str, seconds: float, samples: int | None, seed: int | None) -> None:
    if method not in _METHODS:
        raise InputError(f"The method must be one of {', '.join(_METHODS)}, not {quoted(method)}.")
    if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not seconds >= 0:
        raise InputError(f"The time limit must be a number of seconds, 0 or more, not {quoted(seconds)}.")
    if samples is not None:
        whole_number(samples, "The number of samples", 1, 10**12)
    if seed is not None:
        whole_number(seed, "The seed", 0, 2**128)
