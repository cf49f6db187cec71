"""The two-player page: marking a game, and the heat map that follows from it."""
