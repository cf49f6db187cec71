"""The names that sentences give to blocks and islands, and the ways in which they end."""

from collections.abc import Sequence

from gameboard import Cell, Grid, Squares, singles
from solitaire.nurikabe.puzzle import Nurikabe, clue_name
from solitaire.reasoning.telling import by_name, listed, named, some

_MOST_ISLANDS = 2


def are(grid: Grid, squares: Squares, state: str, plainly: str = "") -> str:
    """`R1C1 is wall`. Too many squares to name are counted, or said `plainly`."""
    if plainly and not by_name(grid, squares):
        return plainly
    return f"{named(grid, squares)} {'is' if squares.bit_count() == 1 else 'are'} {state}"


def they_are(squares: Squares) -> str:
    return "it is" if squares.bit_count() == 1 else "they are"


def block_name(grid: Grid, block: Squares) -> str:
    corner = grid.cell(block)
    return f"the 2x2 block from {corner} to {Cell(corner.row + 1, corner.column + 1)}"


def few(items: Sequence[object], noun: str, last: str = "and") -> str:
    """`the 2 at R1C1 and the 3 at R4C2`, or `five islands`."""
    return listed(items, last) if len(items) <= _MOST_ISLANDS else some(len(items), noun)


def islands_named(puzzle: Nurikabe, land: Squares) -> str:
    """Those whose clues are in this land."""
    clues = singles(land & puzzle.start.empty)
    return few([clue_name(puzzle.grid, clue, puzzle.sizes[clue]) for clue in clues], "island")
