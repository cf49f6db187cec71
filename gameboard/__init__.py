"""The one board model, shared by the two-player game and the solitaire puzzles.

Glossary:
    cell, square  one place on the grid
    squares       a set of cells, held as an integer bitboard (see `Grid`)
    line          a row or a column
    ship          a straight run of squares or, in a game, any `Shape`; a fleet lists the ships' lengths
    placement     one place where a ship could lie
    layout        a placement for every ship of a fleet
    step          one explained deduction in a puzzle
"""

from gameboard.board import Board, Mark
from gameboard.budget import Budget
from gameboard.errors import InputError
from gameboard.fleet import Fleet
from gameboard.grid import Cell, Grid, Line, Squares, common, singles, union
from gameboard.placement import Gap, Placement, placements
from gameboard.shape import Shape, shape_placements

__all__ = [
    "Board",
    "Budget",
    "Cell",
    "Fleet",
    "Gap",
    "Grid",
    "InputError",
    "Line",
    "Mark",
    "Placement",
    "Shape",
    "Squares",
    "common",
    "placements",
    "shape_placements",
    "singles",
    "union",
]
