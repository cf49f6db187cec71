"""The odds of a position, and everything that can be read from them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from gameboard import Cell, Placement, Squares
from gameboard.arrays import Flags, Floats, as_squares, unpacked
from gameboard.errors import whole_number
from gameboard.words import counted
from heatmap.game.position import Position
from heatmap.odds.evidence import Blend
from heatmap.odds.evidence.weighting import ShipWeights
from heatmap.odds.problem import Problem, Tally
from heatmap.odds.problem.table import spans_for
from heatmap.odds.rejection import Rejection
from heatmap.odds.sampler import FEWEST_EFFECTIVE, Sampler

_TIE = 1e-9
_ROUNDING = 1e-11
_DOUBT = 1e-12
_NO_FITS = np.empty((0, 0), np.uint64)
_SMALL_FITS = 20_000
_COUNTED_TO_THE_LAYOUT = 1e12
"""Below this many layouts, rounding in the counts cannot hide a single one."""


class Status(StrEnum):
    OK = "ok"
    IMPOSSIBLE = "impossible"
    """Proved: no layout fits."""
    UNKNOWN = "unknown"
    """Out of time, or too large for the method asked for."""


class Method(StrEnum):
    EXACT = "exact"
    SAMPLED = "sampled"


class _Part(NamedTuple):
    """The layouts under one gap rule. With a touch weight there are two parts, the looser first."""

    problem: Problem
    chances: Floats
    """By slot: the chance that a ship lies there and the layout is from this part."""


@dataclass(eq=False)
class Odds:
    """What `odds` found. Unless the status is `ok`, `reason` says why, and the maps are all zero."""

    position: Position = field(repr=False)
    status: Status
    method: Method
    reason: str = ""
    layouts: int | float = 0
    """With all ships told apart. An integer when exact and below 2**63."""
    draws: int = 0
    samples: int = 0
    """How many of the draws fitted the position."""
    effective_samples: float = 0.0
    exact_seconds: float | None = None
    """When `auto` had to sample: roughly what the exact answer would take, if it is within reach."""
    log_weight: float = -math.inf
    """The logarithm of the layouts' total weight. Without weights of any kind, that of `layouts`."""
    weights: ShipWeights | None = field(default=None, repr=False)
    _counts: Floats | None = field(default=None, init=False, repr=False)
    """When exact, by slot of the first part: the share of all layouts, weights aside, with a ship there."""
    _parts: Sequence[_Part] = field(default=(), init=False, repr=False)
    _error: Floats | None = field(default=None, init=False, repr=False)

    @property
    def probability(self) -> Floats:
        """[row, column]: the chance that a ship lies there."""
        return self._by_cell(self._heat)

    @property
    def std_error(self) -> Floats:
        """[row, column]: the standard error of `probability`, which is 0 only where that is exact."""
        if self._error is None:
            return self._by_cell(np.zeros_like(self._heat))
        return self._by_cell(np.where(self._certain | self._empty, 0.0, self._error))

    @property
    def best(self) -> list[Cell]:
        """The unshot squares tied for likeliest: when sampled, within two standard errors of the top."""
        if not self._parts:
            return []
        heat, position = self._heat.copy(), self.position
        for fired in position.hits, *(volley.squares for volley in position.volleys):
            heat[[row * position.grid.stride + column for row, column in fired]] = 0
        top = heat.argmax()
        margin = _TIE if self._error is None else max(_TIE, 2 * self._error.item(top))
        tied = ((heat >= heat.item(top) - margin) & (heat > 0)).nonzero()[0]
        return [Cell(*divmod(square, self.position.grid.stride)) for square in tied.tolist()]

    @property
    def proved_water(self) -> Squares:
        """Where no layout has a ship, the misses included. That no draw put one there is no proof."""
        return as_squares(self._empty) & self.position.grid.everything if self._parts else 0

    @property
    def proved_ship(self) -> Squares:
        """Where every layout has a ship, the hits included."""
        return as_squares(self._certain) if self._parts else 0

    @property
    def twin_groups(self) -> list[list[int]]:
        """The fleet in groups of equal ships of which the same is known, longest first. Empty with no map."""
        return self._parts[0].problem.members if self._parts else []

    def ship_map(self, ship: int) -> Floats:
        """[row, column]: the chance that this ship lies there."""
        heats = [part.problem.heat(self._chances_of(part, ship)) for part in self._parts]
        return self._by_cell(np.minimum(sum(heats, np.zeros_like(self._heat)), 1.0))

    def placements(self, ship: int) -> list[tuple[Placement, float]]:
        """Where this ship may lie, with each chance, likeliest first. When sampled: where it was drawn."""
        by_placement, every = self.by_placement(ship), self.position.placements(ship)
        ranked = np.argsort(-by_placement, kind="stable")[: np.count_nonzero(by_placement)]
        return [(every[number], min(by_placement.item(number), 1.0)) for number in ranked.tolist()]

    def by_placement(self, ship: int) -> Floats:
        """The chance that this ship lies on each of `position.placements(ship)`."""
        self._check_ship(ship)
        span = spans_for(self.position.grid, self.position.hulls)[self.position.hulls[ship]]
        by_placement = np.zeros(span.stop - span.start)
        for part in self._parts:
            chances = self._chances_of(part, ship)
            slots = chances.nonzero()[0]
            by_placement[part.problem.candidates.placement[slots] - span.start] += chances[slots]
        return by_placement

    def to_json(self) -> dict[str, Any]:
        answer: dict[str, Any] = {"status": self.status.value, "method": self.method.value}
        if self.status is not Status.OK:
            answer["reason"] = self.reason
        if self.status is not Status.UNKNOWN:
            answer["layouts"] = self.layouts
        answer["samples"] = self.samples
        if self.method is Method.SAMPLED:
            answer |= {"draws": self.draws, "effective_samples": round(self.effective_samples, 1)}
        if self.status is Status.OK:
            answer["probability"] = self.probability.tolist()
            answer["std_error"] = self.std_error.tolist()
            answer["best"] = [cell.call for cell in self.best]
        return answer

    @cached_property
    def _heat(self) -> Floats:
        """By square: the chance of a ship."""
        if not self._parts:
            return np.zeros(self.position.grid.rows * self.position.grid.stride)
        heat = self._parts[0].problem.heat(self._parts[0].chances)
        for part in self._parts[1:]:
            heat += part.problem.heat(part.chances)
        if self.weights is not None and self.method is Method.SAMPLED:  # A habit may keep every draw away.
            heat[(heat == 0) & ~self._empty] = _DOUBT
        if len(self._parts) > 1 or self._parts[0].problem.weights is not None:  # Only a proof reads 1.
            return np.where(self._certain, 1.0, np.minimum(heat, 1 - _DOUBT))
        heat[heat > 1 - _ROUNDING] = 1.0
        return heat

    @property
    def _possible(self) -> Flags:
        """By slot of the first part: it is not proved that no ship lies there."""
        problem = self._parts[0].problem
        if self._counts is not None:
            return self._counts > 0
        possible = unpacked(problem.candidates.usable)
        possible[problem.settled] = True
        return possible

    @property
    def _empty(self) -> Flags:
        """By square: no candidate that is still possible lies there."""
        return np.equal(self._parts[0].problem.heat(self._possible.astype(np.float64)), 0)

    @cached_property
    def _certain(self) -> Flags:
        """By square: the count shows a ship there, or all the ways to meet a need or place a ship agree."""
        problem = self._parts[0].problem
        if self._counts is not None and self.layouts < _COUNTED_TO_THE_LAYOUT:
            return problem.heat(self._counts) > 1 - 0.5 / self.layouts
        candidates, body = problem.candidates, problem.table.body
        certain: Flags = np.logical_or.reduce(body[candidates.placement[problem.settled]])
        needs = np.vstack((candidates.exceeds[:, 0], candidates.of_group[candidates.ships > 0]))
        for options in unpacked(needs) & self._possible:
            certain |= body[candidates.placement[options]].all(axis=0)
        return certain

    def _check_ship(self, ship: int) -> None:
        whole_number(ship, "A ship, being its index in the fleet,", 0, len(self.position.fleet) - 1)

    def _chances_of(self, part: _Part, ship: int) -> Floats:
        self._check_ship(ship)
        members = part.problem.members
        group = next(group for group, ships in enumerate(members) if ship in ships)
        chances: Floats = part.chances * (part.problem.candidates.group == group) / len(members[group])
        return chances

    def _by_cell(self, by_square: Floats) -> Floats:
        return by_square.reshape(self.position.grid.rows, -1)[:, :-1].copy()


def exact_odds(position: Position, blend: Blend, tallies: Sequence[Tally], count: Tally) -> Odds:
    """`count` is the first problem's tally with no weights."""
    loose, answer = blend.problems[0], Odds(position, Status.OK, Method.EXACT, weights=blend.weights)
    layouts = count.total * loose.ways
    answer.layouts = layouts if layouts < 2**63 else float(layouts)
    answer._counts = count.by_slot / float(count.total)
    answer._counts[loose.settled] = 1
    answer._parts, answer.log_weight = _mixed(blend, tallies)
    return answer


def sampled_odds(
    position: Position, blend: Blend, sampler: Sampler | Rejection, draws_wanted: int | None
) -> Odds:
    answer = Odds(position, Status.UNKNOWN, Method.SAMPLED, weights=blend.weights)
    answer.draws, answer.samples, answer.effective_samples = sampler.draws, sampler.fitted, sampler.effective
    if sampler.trustworthy:
        answer.status, answer.layouts = Status.OK, sampler.layouts
        answer._parts, answer.log_weight = _mixed(blend, sampler.tallies())
        answer._error = sampler.std_error()
        return answer
    shortfall, all_made = _shortfall(answer), sampler.draws == draws_wanted
    answer.reason = f"{shortfall}. More draws may do better." if all_made else f"Out of time: {shortfall}."
    return answer


def _shortfall(found: Odds) -> str:
    """Why these draws make no map."""
    draws, needs = counted(found.draws, "draw"), f"a map needs {FEWEST_EFFECTIVE}"
    if not found.samples:
        return f"{draws} found no layout"
    if found.samples < FEWEST_EFFECTIVE:
        return f"{found.samples} of {draws} fitted, and {needs}"
    if found.effective_samples < FEWEST_EFFECTIVE:
        worth = counted(int(found.effective_samples), "sample")
        return f"{found.samples:,} of {draws} fitted, but after weighting they are worth {worth}, and {needs}"
    return f"{draws} came in too few batches to give error bars"


def _mixed(blend: Blend, tallies: Sequence[Tally]) -> tuple[list[_Part], float]:
    """Mix the problems on their totals, not on their probabilities. Also gives the whole weight's log."""
    scales = [
        share * problem.settled_weight for share, problem in zip(blend.shares, blend.problems, strict=True)
    ]
    whole = sum(scale * tally.total for scale, tally in zip(scales, tallies, strict=True))
    parts = []
    for problem, scale, (total, by_slot) in zip(blend.problems, scales, tallies, strict=True):
        by_slot[problem.settled] = total
        # Odds are kept for long, and have no more use for what may be megabytes of `fits`.
        slim = problem
        if problem.candidates.fits.nbytes > _SMALL_FITS:
            slim = problem._replace(candidates=problem.candidates._replace(fits=_NO_FITS))
        parts.append(_Part(slim, by_slot * (scale / whole)))
    return parts, math.log(whole) + blend.log_scale
