"""Where to fire: the strategies, and the advice that words their choice."""

from heatmap.adviser.advice import Advice, advise
from heatmap.adviser.strategies import STRATEGIES, warm_up

__all__ = ["STRATEGIES", "Advice", "advise", "warm_up"]
