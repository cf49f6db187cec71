"""Learning one technique: puzzles that call for it, and drills on it."""
