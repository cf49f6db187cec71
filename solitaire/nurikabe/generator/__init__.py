"""Make puzzles: draw a candidate, refine it to a grade, and check it."""

from solitaire.nurikabe.generator.levels import LARGEST_SIDE, LEVELS, SMALLEST_SIDE, Level, daily, generate

__all__ = ["LARGEST_SIDE", "LEVELS", "SMALLEST_SIDE", "Level", "daily", "generate"]
