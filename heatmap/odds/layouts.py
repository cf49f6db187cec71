"""Random layouts that fit a position, each exactly as likely as the rules and the weights make it."""

import math
from collections.abc import Sequence

import numpy as np

from gameboard import Placement, machine
from gameboard.arrays import Ints
from heatmap.game.position import Position
from heatmap.odds.allowance import Allowance
from heatmap.odds.counter.lister import Lister
from heatmap.odds.evidence import Blend, blend_of
from heatmap.odds.evidence.weighting import ShipWeights
from heatmap.odds.problem import Problem
from heatmap.odds.problem.table import listed_placements, touching
from heatmap.odds.race import has_layout
from heatmap.odds.sampler.trials import CHOICE_WORK, Trials
from heatmap.odds.sweep import Sweep

_MOST_CHOICES = 200_000
_LISTED_BYTES = 240
"""For a layout in a list, with the copies that drawing from it makes."""
_HEAD_START = 3_000_000
"""The work that trials may do before an exact engine joins in."""


def draw_layouts(
    position: Position,
    count: int = 1,
    seed: int | None = None,
    seconds: float = 10.0,
    weights: ShipWeights | None = None,
) -> list[tuple[Placement, ...]]:
    """Independent layouts, each with a placement for every ship. The same `seed` gives the same ones.

    There are fewer than `count` only if time ran out, and none if the position is impossible.
    """
    allowance, random = Allowance(seconds), np.random.default_rng(seed)
    blend = blend_of(position, weights)
    if (
        not blend.problems
        or count < 1
        or has_layout(blend.problems[0], Allowance(seconds, _HEAD_START)) is False
    ):
        return []
    every = listed_placements(position.grid, position.hulls)
    drawn = _draw(position, blend, count, random, allowance)
    return [tuple(every[placement] for placement in layout) for layout in drawn[:count].tolist()]


def _draw(
    position: Position, blend: Blend, count: int, random: np.random.Generator, allowance: Allowance
) -> Ints:
    """Rows of placements, by ship. Trials and the exact engines take turns until either has enough."""
    loose = blend.problems[0]
    trials = Trials(loose)
    engines = [
        Lister(problem, int(machine.search_bytes / _LISTED_BYTES))
        if problem.has_areas
        else Sweep(problem, share_of_memory=1 / len(blend.problems))
        for problem in blend.problems
    ]
    found, have, work, choices = [], 0, 0, 1000
    while True:
        layouts = _dealt(loose, trials.draw(choices, random), random)
        if len(blend.problems) > 1:
            apart = ~touching(position.grid, position.hulls, layouts)
            layouts = layouts[(random.random(len(layouts)) < blend.shares[0]) | apart]
        found.append(layouts)
        have, work = have + len(layouts), work + choices * CHOICE_WORK
        if have >= count or allowance.exhausted:
            return np.concatenate(found)
        engine = next(engine for engine in engines if not engine.tally)
        trials_left = work * (count - have) / max(have, 1e-9)
        if work > _HEAD_START and engine.work_left < trials_left:
            engine.advance(2 * choices * CHOICE_WORK)
        if all(engine.tally for engine in engines):
            return np.concatenate([*found, _from_finished(blend, engines, count - have, random)])
        choices = min(2 * choices, _MOST_CHOICES)


def _from_finished(
    blend: Blend, engines: Sequence[Lister | Sweep], count: int, random: np.random.Generator
) -> Ints:
    """Each engine is chosen in proportion to its problem's part of the whole weight."""
    totals = np.array([float(engine.tally.total if engine.tally else 0) for engine in engines])
    totals *= np.array([float(problem.settled_weight) for problem in blend.problems]) * blend.shares
    if not totals.any():
        return np.empty((0, sum(map(len, blend.problems[0].members))), np.int64)
    numbers = random.multinomial(count, totals / math.fsum(totals))
    parts = [
        _dealt(problem, engine.draw(number, random), random)
        for problem, engine, number in zip(blend.problems, engines, numbers.tolist(), strict=True)
        if number
    ]
    return random.permutation(np.concatenate(parts))


def _dealt(problem: Problem, slots: Ints, random: np.random.Generator) -> Ints:
    """Add the settled ships, and deal each group's placements to its ships at random."""
    shuffle = random.random((len(slots), problem.ships + len(problem.settled))) / 2
    return problem.placements_by_group(slots, shuffle)[:, np.argsort(np.concatenate(problem.members))]
