"""The strategies by name, weakest first."""

from functools import cache

from gameboard import Grid
from heatmap import odds
from heatmap.adviser import simple
from heatmap.adviser.expert import expert
from heatmap.adviser.situation import Situation
from heatmap.adviser.strategy import Strategy
from heatmap.game import Position, Salvo

STRATEGIES: dict[str, Strategy] = {
    "random": simple.random,
    "hunt": simple.hunt,
    "parity": simple.parity,
    "density": simple.density,
    "greedy": simple.greedy,
    "expert": expert,
}


@cache
def warm_up(strategy: str = "expert") -> None:
    """Compile this strategy's kernels, or load them from the disk, so that no time limit pays for that."""
    odds.warm_up()
    small = Situation(Position(Grid(2, 3), (2,)))
    STRATEGIES[strategy](small)
    STRATEGIES[strategy].volley(small, 2, Salvo.WHICH_SHOTS)
