"""A game with two sides: whose turn it is, their shots at my fleet, the second board, and who is ahead."""
