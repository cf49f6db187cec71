"""Bitboard geometry that only Nurikabe needs: 2x2 blocks, distances and narrow places."""

from gameboard import Grid, Squares


def full_blocks(grid: Grid, squares: Squares) -> Squares:
    """The top left corner of every 2x2 block that lies wholly in `squares`."""
    pairs = squares & squares >> 1
    return pairs & pairs >> grid.stride
