"""Where to fire: the strategies, the advice that words their choice, and the review of a game."""

from heatmap.adviser.advice import Advice, advise
from heatmap.adviser.strategies import STRATEGIES, warm_up

__all__ = ["STRATEGIES", "Advice", "advise", "warm_up"]
