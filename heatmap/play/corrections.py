"""How the expert's misses compare with those of its compiled stand-in.

The stand-in fires at the likeliest square by rough odds, and plans no search. So its misses are scaled by a
factor, measured for each kind of rules by `python -m fitting.stand_in`.
"""

import math
from typing import NamedTuple

from gameboard import Gap
from heatmap.game import Rules, Salvo


class Correction(NamedTuple):
    factor: float = 1.0
    doubt: float = 0.0
    """What the factor may be out by, for one position under rules of this kind. It is a standard error."""
    most_saved: float = math.inf
    """In shots, however long the game."""

    def for_misses(self, misses: float) -> "Correction":
        """In games with so many misses on average."""
        saved = (1 - self.factor) * misses
        share = self.most_saved / saved if saved > self.most_saved else 1.0
        return Correction(1 - share * (1 - self.factor), share * self.doubt)


_SINGLE_SHOTS = Correction(0.94, 0.02, most_saved=1.0)
"""The expert's lead comes from its search for the last ships, so it does not grow with the board."""
_CROWDING, _MOST_CROWDED = 3.8, Correction(0.8, 0.04)
_SILENT = Correction(0.865, 0.02)
_DENSITY_UNTOLD = Correction(0.85, 0.03)
"""Where sinkings are not named, the compiled `density` is a weaker player than the strategy."""
_VOLLEYS = {
    Salvo.WHICH_SHOTS: Correction(0.91, 0.02),
    Salvo.WHICH_SHIPS: Correction(0.9, 0.02),
    Salvo.HOW_MANY: Correction(0.86, 0.02),
}
_LIKELIEST_VOLLEYS = {
    Salvo.WHICH_SHOTS: Correction(1.0, 0.03),
    Salvo.WHICH_SHIPS: Correction(1.0, 0.03),
    Salvo.HOW_MANY: Correction(0.96, 0.04),
}
"""Where a volley follows the ships afloat, the expert aims as its stand-in does."""


def correction_for(rules: Rules, strategy: str) -> Correction:
    """The other strategies are compiled as they are, and need none."""
    if strategy == "density" and not (rules.sinkings_announced and rules.sinkings_named):
        return _DENSITY_UNTOLD
    if strategy != "expert":
        return Correction()
    if rules.salvo:
        return (_LIKELIEST_VOLLEYS if rules.salvo_follows_ships else _VOLLEYS)[rules.salvo]
    if not rules.sinkings_announced:
        return _SILENT
    crowded = _for_crowding(rules)
    return crowded if crowded.factor < _SINGLE_SHOTS.factor else _SINGLE_SHOTS


def _for_crowding(rules: Rules) -> Correction:
    """Ships that may not touch pin each other down, which the stand-in does not see.

    What that costs it grows about as the cube of the share of the board that the fleet covers.
    """
    covered = sum(rules.fleet) / (rules.grid.rows * rules.grid.columns)
    factor = 1 - _CROWDING * covered**3 if rules.gap is Gap.CORNERS else 1.0
    return Correction(factor, _SINGLE_SHOTS.doubt) if factor > _MOST_CROWDED.factor else _MOST_CROWDED
