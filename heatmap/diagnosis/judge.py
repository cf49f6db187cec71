"""Whether positions are possible, asked many times within one time limit."""

from collections.abc import Collection

from gameboard import Cell
from heatmap.game import Position
from heatmap.odds import WORK_PER_SECOND, Allowance, has_layout

_SHARE_FOR_ONE_QUESTION = 0.1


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
