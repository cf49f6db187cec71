"""Puzzles for one: Battleship solitaire and Nurikabe, solved, explained and generated."""
