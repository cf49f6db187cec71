"""Help with a puzzle: hints, explained steps, checks, the answer, and the way to a typo."""
