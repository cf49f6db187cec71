"""Solving, explaining, making and reading puzzles."""
