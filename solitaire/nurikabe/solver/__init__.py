"""Find the solutions of a puzzle, and prove that there are no others."""

from solitaire.nurikabe.solver.answers import solve, solve_by_sat, solve_within

__all__ = ["solve", "solve_by_sat", "solve_within"]
