"""Where to fire: the strategies, the referee that they play against, the arena, and the review of a game."""

from heatmap.adviser.advice import STRATEGIES, Advice, advise, warm_up

__all__ = ["STRATEGIES", "Advice", "advise", "warm_up"]
