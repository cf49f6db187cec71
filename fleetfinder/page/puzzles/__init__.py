"""The two solitaire pages. They share everything but what `kinds` lists, and how a board is drawn."""
