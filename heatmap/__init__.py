"""The two-player game: positions, their odds, and where to fire."""
