"""The chance of a ship on every square: exact where time allows, and sampled where it does not."""

import math
from collections.abc import Sequence
from functools import cache

from gameboard import Cell, Grid, InputError
from gameboard.errors import quoted, whole_number
from heatmap.answer import Method, Odds, Part, Status
from heatmap.engines.allowance import WORK_PER_SECOND, Allowance
from heatmap.engines.candidates import Tally
from heatmap.engines.exact import count_exactly
from heatmap.engines.problem import Problem, weighted_problems
from heatmap.engines.sampler import FEWEST_EFFECTIVE, Sampler
from heatmap.position import Position

__all__ = ["METHODS", "Method", "Odds", "Status", "odds", "warm_up"]

METHODS = ("auto", "exact", "sample")
_EXACT_SHARE = 0.7
"""How much of its time `auto` may spend on trying for an exact answer."""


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
    return _odds(position, method, seconds, samples, seed, work)


@cache
def warm_up() -> None:
    """Compile every kernel, or load it from the disk, so that no time limit pays for that."""
    position = Position(Grid(4, 4), (3, 2, 1), hits=(Cell(1, 1),))
    for method in METHODS:
        _odds(position, method, math.inf, 1000, 0, None).to_json()


def _odds(
    position: Position, method: str, seconds: float, samples: int | None, seed: int | None, work: float | None
) -> Odds:
    share = _EXACT_SHARE if method == "auto" else 1
    if work is None:
        work = share * seconds * WORK_PER_SECOND
    allowance = Allowance(share * seconds, work if method == "auto" else math.inf)
    problems, shares = weighted_problems(position)
    if not problems:
        return _impossible(position)
    if method == "sample":
        return _sampled(position, problems, shares, allowance, samples, seed)
    tallies = []
    for problem in problems:
        outcome = count_exactly(problem, allowance)
        if not isinstance(outcome, Tally):
            break
        if not tallies and not outcome.layouts:
            return _impossible(position)
        tallies.append(outcome)
    else:
        layouts = tallies[0].layouts * problems[0].ways
        parts = _parts(problems, shares, tallies)
        return Odds(
            position,
            Status.OK,
            Method.EXACT,
            "",
            layouts if layouts < 2**63 else float(layouts),
            _parts=parts,
        )
    if method == "exact":
        cause = (
            "is too large to count exactly" if outcome == math.inf else "could not be counted exactly in time"
        )
        return Odds(
            position, Status.UNKNOWN, Method.EXACT, f"This position {cause}. Sampling may still answer it."
        )
    rest = Allowance(allowance.seconds_left + (1 - share) * seconds)
    answer = _sampled(position, problems, shares, rest, samples, seed)
    answer.exact_seconds = None if outcome == math.inf else outcome / WORK_PER_SECOND
    return answer


def _sampled(
    position: Position,
    problems: Sequence[Problem],
    shares: Sequence[float],
    allowance: Allowance,
    samples: int | None,
    seed: int | None,
) -> Odds:
    sampler = Sampler(problems, shares, seed)
    sampler.run(allowance, samples)
    answer = Odds(
        position, Status.UNKNOWN, Method.SAMPLED, "", 0, sampler.draws, sampler.fitted, sampler.effective
    )
    if not sampler.trustworthy:
        answer.reason = f"Too few draws: {FEWEST_EFFECTIVE}."
        return answer
    tallies = sampler.tallies()
    answer.status, answer.layouts = Status.OK, tallies[0].layouts * problems[0].ways
    answer._parts, answer._error = _parts(problems, shares, tallies), sampler.std_error()
    return answer


def _parts(problems: Sequence[Problem], shares: Sequence[float], tallies: Sequence[Tally]) -> list[Part]:
    """Mix the problems on their counts, not on their probabilities."""
    scales = [share * problem.ways for share, problem in zip(shares, problems, strict=True)]
    total = sum(scale * tally.layouts for scale, tally in zip(scales, tallies, strict=True))
    for problem, tally in zip(problems, tallies, strict=True):
        tally.weights[problem.settled] = tally.layouts
    return [
        Part(problem, tally.weights * (scale / total))
        for problem, scale, tally in zip(problems, scales, tallies, strict=True)
    ]


def _impossible(position: Position) -> Odds:
    return Odds(position, Status.IMPOSSIBLE, Method.EXACT, "No layout of the fleet fits all these marks.")


def _check_options(method: str, seconds: float, samples: int | None, seed: int | None) -> None:
    if method not in METHODS:
        raise InputError(f"The method must be one of {', '.join(METHODS)}, not {quoted(method)}.")
    if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not seconds >= 0:
        raise InputError(f"The time limit must be a number of seconds, 0 or more, not {quoted(seconds)}.")
    if samples is not None:
        whole_number(samples, "The number of samples", 1, 10**12)
    if seed is not None:
        whole_number(seed, "The seed", 0, 2**128)
