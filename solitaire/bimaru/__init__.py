"""Battleship solitaire, also called Bimaru: find a hidden fleet from the totals of its rows and columns."""
