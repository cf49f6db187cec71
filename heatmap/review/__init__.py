"""A game looked back on: shots taken = par + luck + what the choices cost.

`moves` judges each move, and `costs` says what a shot wastes. `account` adds them up, and sets them against
par. `winning` follows the chance of winning through a match.
"""

from heatmap.review.account import Review, review
from heatmap.review.moves import Move, Options, match_after, moves_of, position_after, side_after
from heatmap.review.winning import chances_of_winning

__all__ = [
    "Move",
    "Options",
    "Review",
    "chances_of_winning",
    "match_after",
    "moves_of",
    "position_after",
    "review",
    "side_after",
]
