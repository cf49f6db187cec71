"""Choosing a method: exact where time allows, and sampled where it does not."""

from gameboard import Budget, InputError
from gameboard.errors import quoted, whole_number
from heatmap.game.position import Position
from heatmap.odds.allowance import WORK_PER_SECOND, Allowance
from heatmap.odds.answer import Method, Odds, Status, exact_odds, sampled_odds
from heatmap.odds.evidence import Blend, blend_of
from heatmap.odds.evidence.weighting import ShipWeights
from heatmap.odds.problem import Tally
from heatmap.odds.race import count_exactly, has_layout
from heatmap.odds.rejection import Rejection
from heatmap.odds.sampler import Sampler

NO_LAYOUT = "No layout of the fleet fits all these marks."

_METHODS = ("auto", "exact", "sample", "rejection")
_EXACT_SHARE = 0.7
"""How much of its time `auto` may spend on trying for an exact answer."""
_CLOCK_SHARE = 0.9
"""A count whose work fits may run on for this share of the time, as it must on a slower machine."""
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
    weights: ShipWeights | None = None,
) -> Odds:
    """The odds of a position, within `seconds`, compiling aside. Raises `InputError` for a bad option.

    `samples` is the number of draws when sampling; without it, sampling stops at a standard error of
    about a tenth of a point. The same `seed` and `samples` give the same answer, if time does not run out.
    `rejection` samples by the textbook method, which finds few layouts once there are hits.
    `auto` is exact if that takes no more than `work`, a count of nanoseconds that is the same on every
    machine. By default it is most of `seconds`. `weights` multiply with the position's own.
    """
    _check_options(method, seconds, samples, seed)
    started = Budget(seconds)
    blend = blend_of(position, weights)
    if not blend.problems:
        return _impossible(position)
    if method in ("sample", "rejection"):
        if has_layout(blend.problems[0], Allowance(started.seconds_left / 4, _GLANCE_WORK)) is False:
            return _impossible(position)
        draw = _sampled if method == "sample" else _by_rejection
        return draw(position, blend, started.seconds_left, samples, seed)
    if method == "exact":
        hopeless = _HOPELESS * seconds * WORK_PER_SECOND
        return _counted(position, blend, Allowance(started.seconds_left, hopeless))
    if work is None:
        work = _EXACT_SHARE * seconds * WORK_PER_SECOND
    exact = _counted(position, blend, Allowance(_CLOCK_SHARE * seconds, work))
    if exact.status is not Status.UNKNOWN:
        return exact
    answer = _sampled(position, blend, max(started.seconds_left, (1 - _CLOCK_SHARE) * seconds), samples, seed)
    answer.exact_seconds = exact.exact_seconds
    return answer


def _counted(position: Position, blend: Blend, allowance: Allowance) -> Odds:
    """Tally each problem. With weights the first is also counted without them, since only a count proves."""
    loose = blend.problems[0]
    tasks = blend.problems if loose.weights is None else [*blend.problems, loose._replace(weights=None)]
    tallies: list[Tally] = []
    for problem in tasks:
        outcome = count_exactly(problem, allowance)
        if not isinstance(outcome, Tally):
            seconds = outcome * len(blend.problems) / WORK_PER_SECOND
            if seconds > _OUT_OF_REACH_SECONDS:
                return Odds(position, Status.UNKNOWN, Method.EXACT, _TOO_LARGE)
            return Odds(position, Status.UNKNOWN, Method.EXACT, _OUT_OF_TIME, exact_seconds=seconds)
        if not tallies and not outcome.total:  # No weight can round to 0, so this too is a count.
            return _impossible(position)
        tallies.append(outcome)
    count = tallies[0] if loose.weights is None else tallies.pop()
    return exact_odds(position, blend, tallies, count)


def _sampled(position: Position, blend: Blend, seconds: float, samples: int | None, seed: int | None) -> Odds:
    allowance = Allowance(seconds)
    sampler = Sampler(blend.problems, blend.shares, seed, allowance)
    sampler.run(allowance, samples)
    return sampled_odds(position, blend, sampler, samples)


def _by_rejection(
    position: Position, blend: Blend, seconds: float, samples: int | None, seed: int | None
) -> Odds:
    """It heeds a touch weight as it draws, so it needs no second problem."""
    allowance, loose = Allowance(seconds), blend.problems[0]
    rejection = Rejection(position, blend.weights, loose, seed)
    rejection.run(allowance, samples)
    return sampled_odds(position, blend._replace(problems=[loose], shares=[1.0]), rejection, samples)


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
