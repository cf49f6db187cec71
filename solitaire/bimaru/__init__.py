"""Battleship solitaire: the puzzle, its techniques, its solvers and its generator."""
