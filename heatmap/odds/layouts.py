"""Random layouts that fit a position, each exactly as likely as the rules make it."""

import math
from collections.abc import Sequence

import numpy as np

from gameboard import Placement
from gameboard.arrays import Ints
from heatmap.game.position import Position
from heatmap.odds.allowance import Allowance
from heatmap.odds.evidence import weighted_problems
from heatmap.odds.methods import warm_up
from heatmap.odds.problem import Problem
from heatmap.odds.problem.table import listed_placements, touching
from heatmap.odds.race import has_layout
from heatmap.odds.sampler.trials import CHOICE_WORK, Trials
from heatmap.odds.sweep import Sweep

_MOST_CHOICES = 200_000
_HEAD_START = 3_000_000
"""The work that trials may do before the sweep joins in."""


def draw_layouts(
    position: Position, count: int = 1, seed: int | None = None, seconds: float = 10.0
) -> list[tuple[Placement, ...]]:
    """Independent layouts, each with a placement for every ship. The same `seed` gives the same ones.

    There are fewer than `count` only if time ran out, and none if the position is impossible.
    """
    warm_up()
    allowance, random = Allowance(seconds), np.random.default_rng(seed)
    problems, shares = weighted_problems(position)
    if not problems or count < 1 or has_layout(problems[0], Allowance(seconds, _HEAD_START)) is False:
        return []
    every = listed_placements(position.grid, position.fleet)
    drawn = _draw(position, problems, shares, count, random, allowance)
    return [tuple(every[placement] for placement in layout) for layout in drawn[:count].tolist()]


def _draw(
    position: Position,
    problems: Sequence[Problem],
    shares: Sequence[float],
    count: int,
    random: np.random.Generator,
    allowance: Allowance,
) -> Ints:
    """Rows of placements, by ship. Trials and the sweep take turns until either has enough."""
    loose = problems[0]
    trials = Trials(loose)
    sweeps = [Sweep(problem, share_of_memory=1 / len(problems)) for problem in problems]
    found, have, work, choices = [], 0, 0, 1000
    while True:
        layouts = _dealt(loose, trials.draw(choices, random), random)
        if len(problems) > 1:
            apart = ~touching(position.grid, position.fleet, layouts)
            layouts = layouts[(random.random(len(layouts)) < shares[0]) | apart]
        found.append(layouts)
        have, work = have + len(layouts), work + choices * CHOICE_WORK
        if have >= count or allowance.exhausted:
            return np.concatenate(found)
        sweep = next(sweep for sweep in sweeps if not sweep.tally)
        trials_left = work * (count - have) / max(have, 1e-9)
        if work > _HEAD_START and sweep.work_left < trials_left:
            sweep.advance(2 * choices * CHOICE_WORK)
        if all(sweep.tally for sweep in sweeps):
            return np.concatenate([*found, _walked(problems, shares, sweeps, count - have, random)])
        choices = min(2 * choices, _MOST_CHOICES)


def _walked(
    problems: Sequence[Problem],
    shares: Sequence[float],
    sweeps: Sequence[Sweep],
    count: int,
    random: np.random.Generator,
) -> Ints:
    """Layouts from finished sweeps, each of which is chosen in proportion to its weighted count."""
    counts = [float(sweep.tally.layouts if sweep.tally else 0) for sweep in sweeps]
    weights = np.array(counts) * shares * [float(problem.ways) for problem in problems]
    if not weights.any():
        return np.empty((0, problems[0].ships + len(problems[0].settled)), np.int64)
    numbers = random.multinomial(count, weights / math.fsum(weights))
    parts = [
        _dealt(problem, sweep.draw(number, random), random)
        for problem, sweep, number in zip(problems, sweeps, numbers.tolist(), strict=True)
        if number
    ]
    return random.permutation(np.concatenate(parts))


def _dealt(problem: Problem, slots: Ints, random: np.random.Generator) -> Ints:
    """Add the settled ships, and deal each group's placements to its ships at random."""
    slots = np.hstack((slots, np.tile(problem.settled, (len(slots), 1))))
    by_group = np.argsort(problem.candidates.group[slots] + random.random(slots.shape) / 2, axis=1)
    by_ship = by_group[:, np.argsort(np.concatenate(problem.members))]
    return problem.candidates.placement[np.take_along_axis(slots, by_ship, axis=1)]
