"""The two-player game: the engines, the adviser and the model of an opponent."""
