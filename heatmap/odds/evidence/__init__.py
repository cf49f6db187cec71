"""From a position to the problems that the engines take. Only here do marks and sinkings mean anything."""

from typing import NamedTuple

import numpy as np

from gameboard import Gap
from heatmap.game.position import Position
from heatmap.odds.evidence.judging import allowed_placements
from heatmap.odds.evidence.marks import HIT, RESULT, Evidence, evidence_of
from heatmap.odds.evidence.weighting import ShipWeights, Weighting, weighting_of
from heatmap.odds.problem import Problem
from heatmap.odds.problem.building import build_problem
from heatmap.odds.problem.table import table_for

_LEAST_TOUCH_WEIGHT = 1e-100
"""A smaller one gives the same odds to the last digit, but could underflow."""


class Blend(NamedTuple):
    """Problems whose weights, each times its share, add up to a position's. None of them is refuted.

    A touch weight w counts w times the layouts under the rule, and 1 - w times those with no contact.
    """

    problems: list[Problem]
    """The loosest first. There are none if narrowing finds the position impossible."""
    shares: list[float]
    log_scale: float = 0.0
    """As in `Weighting`."""
    weights: ShipWeights | None = None
    """Those that it was made with."""


def blend_of(position: Position, weights: ShipWeights | None = None) -> Blend:
    evidence, gap = evidence_of(position), position.strictest_gap
    weighting = weighting_of(evidence, table_for(position.grid, position.hulls, gap), weights)
    log_scale = weighting.log_scale if weighting else 0.0
    loose = problem_of(evidence, gap, weighting)
    if not loose.ways:
        return Blend([], [])
    if gap is Gap.CORNERS or position.touch_weight == 1:
        return Blend([loose], [1.0], log_scale, weights)
    apart, touch = (
        problem_of(evidence, Gap.CORNERS, weighting),
        max(position.touch_weight, _LEAST_TOUCH_WEIGHT),
    )
    if not apart.ways:
        return Blend([loose], [touch], log_scale, weights)
    return Blend([loose, apart], [touch, 1 - touch], log_scale, weights)


def problem_of(evidence: Evidence, gap: Gap, weighting: Weighting | None = None) -> Problem:
    position = evidence.position
    table = table_for(position.grid, position.hulls, gap)
    allowed, hits = allowed_placements(evidence, table), np.equal(evidence.marks[RESULT], HIT)
    problem = build_problem(position.grid, table, evidence.members, allowed, hits, evidence.areas)
    if weighting is None:
        return problem
    return problem._replace(weights=weighting.scaled[problem.candidates.group, problem.candidates.placement])
