"""What a strategy is."""

from collections.abc import Callable
from dataclasses import dataclass

from gameboard import Cell
from heatmap.adviser.situation import Situation


@dataclass(frozen=True)
class Strategy:
    """Called with a game that is not over, it chooses an unshot square."""

    choose: Callable[[Situation], Cell]
    is_random: bool
    """If so it gets a new seed for each game. If not, a position has one answer, which may be kept."""
    remark: str = ""
    """What advice adds to its reason, for a strategy that does not go by the odds."""

    def __call__(self, situation: Situation) -> Cell:
        return self.choose(situation)


def strategy(*, is_random: bool, remark: str = "") -> Callable[[Callable[[Situation], Cell]], Strategy]:
    """Declare a function to be a strategy."""
    return lambda choose: Strategy(choose, is_random, remark)
