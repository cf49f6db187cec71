"""From a position to the problems that the engines take. Only here do marks and sinkings mean anything."""

from gameboard import Gap
from gameboard.arrays import Flags
from heatmap.game.position import Position
from heatmap.odds.evidence.judging import verdicts_of
from heatmap.odds.evidence.marks import HIT, RESULT, Evidence, evidence_of
from heatmap.odds.problem import Problem
from heatmap.odds.problem.building import BARRED, build_problem
from heatmap.odds.problem.table import table_for

_LEAST_WEIGHT = 1e-100
"""A smaller touch weight gives the same odds to the last digit, but its square would underflow."""


def weighted_problems(position: Position) -> tuple[list[Problem], list[float]]:
    """The problems whose counts add up to the position's, each with its share. Refuted ones are left out.

    A touch weight w counts w times the layouts under the rule, and 1 - w times those with no contact.
    """
    evidence, gap, weight = evidence_of(position), position.strictest_gap, position.touch_weight
    loose = problem_of(evidence, gap)
    if not loose.ways:
        return [], []
    if gap is Gap.CORNERS or weight == 1:
        return [loose], [1.0]
    apart = problem_of(evidence, Gap.CORNERS)
    return ([loose, apart], [max(weight, _LEAST_WEIGHT), 1 - weight]) if apart.ways else ([loose], [1.0])


def problem_of(evidence: Evidence, gap: Gap) -> Problem:
    grid = evidence.position.grid
    table = table_for(grid, evidence.position.fleet, gap)
    to_cover = evidence.marks[RESULT] == HIT
    return build_problem(grid, table, evidence.members, verdicts_of(evidence, table), to_cover)


def not_barred(evidence: Evidence, gap: Gap) -> Flags:
    """[group, placement]: the evidence leaves it open, whatever the other ships do."""
    table = table_for(evidence.position.grid, evidence.position.fleet, gap)
    return verdicts_of(evidence, table).by_placement > BARRED
