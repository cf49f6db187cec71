"""What a strategy is."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from gameboard import Cell
from heatmap.adviser.situation import Situation
from heatmap.game.volley import Salvo

Chooser: TypeAlias = Callable[[Situation], Cell]
Planner: TypeAlias = Callable[[Situation, int, Salvo], list[Cell]]


@dataclass(frozen=True)
class Strategy:
    """Called with a game that is not over, it chooses an unshot square."""

    choose: Chooser
    is_random: bool
    """If so it gets a new seed for each game. If not, a position has one answer, which may be kept."""
    remark: str = ""
    """What advice adds to its reason, for a strategy that does not go by the odds."""
    plan: Planner | None = None
    """Chooses up to so many squares of a volley as a whole."""

    def __call__(self, situation: Situation) -> Cell:
        return self.choose(situation)

    def volley(self, situation: Situation, shots: int, told: Salvo) -> tuple[Cell, ...]:
        """So many unshot squares, or all that are left. Those not planned are chosen one after another."""
        shots = min(shots, situation.unshot.bit_count())
        cells = self.plan(situation, shots, told) if self.plan and shots > 1 and situation.has_chances else []
        while len(cells) < shots:
            cells.append(self.choose(situation.without(cells) if cells else situation))
        return tuple(cells)


def strategy(
    *, is_random: bool, remark: str = "", plan: Planner | None = None
) -> Callable[[Chooser], Strategy]:
    """Declare a function to be a strategy."""
    return lambda choose: Strategy(choose, is_random, remark, plan)
