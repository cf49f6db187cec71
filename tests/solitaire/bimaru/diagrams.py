"""Positions written as diagrams."""

from gameboard import Board
from solitaire.bimaru.puzzle import Bimaru


def position(fleet, diagram):
    """A puzzle and the marks on it, from a line for each row and a last line of column totals.

    A row ends in its total, or `-` if hidden. `#` and `.` are a player's marks; other signs are givens.
    """
    *rows, [columns] = [line.split() for line in diagram.strip().splitlines()]
    down, across = (
        [None if sign == "-" else int(sign) for sign in side] for side in ([r[1] for r in rows], columns)
    )
    givens = [squares.translate(str.maketrans("#.", "??")) for squares, _ in rows]
    marks = [squares.translate(str.maketrans("o<>^v+", "######")) for squares, _ in rows]
    return Bimaru(fleet, down, across, givens), Board.from_rows(marks)


def squares(grid, names):
    """The set of squares that are named in a string: `R1C2 R3C4`."""
    return grid.squares(cell for cell in grid.cells() if str(cell) in names.split())


ONE_GIVEN = Bimaru((3, 2, 2, 1, 1, 1), (2, 2, 3, 0, 3, 0), (3, 0, 4, 1, 2, 0), ("????o?",) + ("??????",) * 5)
"""Basic techniques finish it."""
TWO_SOLUTIONS = Bimaru(ONE_GIVEN.fleet, ONE_GIVEN.rows, ONE_GIVEN.columns)
TOO_LONG = Bimaru(
    (3, 2, 2, 1, 1, 1),
    (1, 1, 4, 1, 2, 1),
    (1, 3, 1, 2, 0, 3),
    ("??????", "???~??", "??#???", "??????", "??????", "??~???"),
)
"""It turns on a run that would be too long."""
