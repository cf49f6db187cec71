"""The chance of winning through a match of two sides."""

import math

from gameboard import Budget
from heatmap.game import Match
from heatmap.play.lengths import Effort
from heatmap.play.race import Race, chance_of_winning
from heatmap.review.moves import match_after, moves_of

_EFFORT = Effort(games=200, exact_layouts=4)
"""A line has dozens of points, so each gets a quarter of the usual playouts, and has twice the error."""


def chances_of_winning(match: Match, their_strategy: str, seconds: float = math.inf) -> list[Race | None]:
    """After each of my reviewed moves and their reply. None where it is not known."""
    budget = Budget(seconds)
    stages = (match_after(match, move.number + 1) for move in moves_of(match.mine))
    return [
        None if budget.out_of_time else chance_of_winning(stage, their_strategy, effort=_EFFORT)
        for stage in stages
    ]
