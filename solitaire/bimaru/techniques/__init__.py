"""The techniques of Battleship solitaire: in words for readers, and compiled for searches."""
