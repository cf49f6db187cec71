"""How much each placement counts. A layout's weight is the product of its placements'."""

import math
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import numpy as np

from gameboard import InputError
from gameboard.arrays import Floats
from heatmap.odds.evidence.marks import END, FIRST, HIT, RESULT, UNKNOWN, Evidence
from heatmap.odds.problem.table import PlacementTable

ShipWeights: TypeAlias = Sequence[Floats]
"""For each ship, a positive weight for each of `position.placements(ship)`. Twins go by the first of them."""

_WIDEST_LOG = 180 * math.log(10)
"""A layout's scaled weight stays between 1e-180 and 1e180, so that sums neither overflow nor reach 0."""


class Weighting(NamedTuple):
    scaled: Floats
    """[group, placement]."""
    log_scale: float
    """What turns the logarithm of a layout's scaled weight into that of its true weight."""


def weighting_of(evidence: Evidence, table: PlacementTable, weights: ShipWeights | None) -> Weighting | None:
    """None if all placements count alike."""
    position = evidence.position
    if weights is None and not position.square_weights:
        return None
    by_squares, log_scale = _logs_by_squares(evidence, table)
    scaled, widest = np.ones((len(evidence.groups), len(table.length))), _WIDEST_LOG / len(position.fleet)
    for group, ships in enumerate(evidence.members):
        span = slice(evidence.groups.item(group, FIRST), evidence.groups.item(group, END))
        logs = by_squares[span]
        if weights is not None:
            logs = logs + _checked_logs(weights[ships[0]], len(logs))
        if len(logs):
            middle = max((logs.max() + logs.min()) / 2, logs.max() - widest)
            scaled[group, span] = np.exp(np.maximum(logs - middle, -widest))
            log_scale += len(ships) * middle
    return Weighting(scaled, float(log_scale))


def _logs_by_squares(evidence: Evidence, table: PlacementTable) -> tuple[Floats, float]:
    """By placement, from `square_weights`; and the part that all layouts share, such as that of the hits."""
    position = evidence.position
    if not position.square_weights:
        return np.zeros(len(table.length)), 0.0
    logs = np.log(np.array(position.square_weights, np.float64))
    usual = np.median(logs)
    by_square = np.pad(logs - usual, ((0, 0), (0, 1))).ravel()
    shared = usual * sum(position.fleet) + by_square[evidence.marks[RESULT] == HIT].sum()
    return table.body @ (by_square * (evidence.marks[RESULT] == UNKNOWN)), float(shared)


def _checked_logs(weights: Floats, placements: int) -> Floats:
    if np.shape(weights) != (placements,) or not (np.isfinite(weights) & (weights > 0)).all():
        raise InputError(f"A ship with {placements} placements needs as many positive weights.")
    return np.log(weights)
