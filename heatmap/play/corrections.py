"""How the expert's misses compare with those of its compiled stand-in.

The stand-in fires at the likeliest square by rough odds, and plans no search. So its misses are scaled by a
factor, measured for each kind of rules by `python -m fitting.stand_in`.
"""

from typing import NamedTuple

from gameboard import Gap
from heatmap.game import Rules, Salvo


class Correction(NamedTuple):
    factor: float = 1.0
    doubt: float = 0.0
    """The standard error of the factor, for one position under rules of this kind."""


_SINGLE_SHOTS = Correction(0.965, 0.015)
_KEPT_APART = Correction(0.94, 0.03)
_SILENT = Correction(0.93, 0.03)
_VOLLEYS = {
    Salvo.WHICH_SHOTS: Correction(0.9, 0.03),
    Salvo.WHICH_SHIPS: Correction(0.87, 0.03),
    Salvo.HOW_MANY: Correction(0.87, 0.03),
}


def correction_for(rules: Rules, strategy: str) -> Correction:
    """The other strategies are compiled as they are, and need none."""
    if strategy == "density" and not (rules.sinkings_announced and rules.sinkings_named):
        return _SILENT._replace(doubt=0.05)
    if strategy != "expert":
        return Correction()
    if rules.salvo:
        return _VOLLEYS[rules.salvo]
    if not rules.sinkings_announced:
        return _SILENT
    return _SINGLE_SHOTS if rules.gap is Gap.NONE else _KEPT_APART
