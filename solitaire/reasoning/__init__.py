"""Explaining a puzzle, written once for every kind: steps, the ladder, what-ifs and the coach."""
