"""Other puzzles: new ones, a day's, one from outside, and sets to print."""
