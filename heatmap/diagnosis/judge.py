"""Whether positions are possible, and in how many ways, asked many times within one time limit."""

from collections.abc import Collection
from dataclasses import replace

from gameboard import Cell
from heatmap.game import Position
from heatmap.odds import WORK_PER_SECOND, Allowance, has_layout, odds

_SHARE_FOR_ONE_QUESTION = 0.1
_WORK_FOR_A_COUNT = 0.02 * WORK_PER_SECOND
_DRAWS_FOR_A_COUNT = 2000
_SHARES_TO_ONE_COUNT = 3
"""Most counts take far less than an equal share of the time, so a slow one may take this many."""


class Judge:
    """Answers many questions in one allowance, and lets no single hard one use it up."""

    def __init__(self, seconds: float) -> None:
        self.allowance = Allowance(seconds)
        self._work = _SHARE_FOR_ONE_QUESTION * seconds * WORK_PER_SECOND

    def possible(self, position: Position, doubted: Collection[Cell] = ()) -> bool | None:
        """None if there was no time to tell. A `doubted` shot may have been a hit or a miss."""
        if self.allowance.exhausted:
            return None
        return has_layout(position, Allowance(self.allowance.seconds_left, self._work), doubted)

    def layouts(self, position: Position, questions_left: int) -> float:
        """Roughly how many layouts fit, or 0 if this question's share of the time was too short to tell."""
        seconds = self.allowance.seconds_left * min(1, _SHARES_TO_ONE_COUNT / questions_left)
        if not seconds:
            return 0
        plain = replace(
            position, gap=position.strictest_gap, touch_weight=1.0, square_weights=(), opponent=None
        )
        return odds(
            plain, seconds=seconds, work=_WORK_FOR_A_COUNT, samples=_DRAWS_FOR_A_COUNT, seed=0
        ).layouts
