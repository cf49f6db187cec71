"""The review of my shots: the `drawer` sums the game up, and its `steps` are views on the board."""
