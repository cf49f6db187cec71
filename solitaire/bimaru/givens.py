"""What the shape of a printed piece says about the squares around it."""

from typing import NamedTuple

from gameboard import Board, Grid, Squares
from solitaire.bimaru.puzzle import Bimaru


class End(NamedTuple):
    """A single, or the end of a longer ship."""

    square: Squares
    sign: str
    onward: Squares
    """Where its ship goes on. Nowhere for a single, or for an end that points off the board."""
    water: Squares

    @property
    def leaves_board(self) -> bool:
        return self.sign != "o" and not self.onward


def ends(puzzle: Bimaru) -> list[End]:
    return [_end(puzzle.grid, square, sign) for square, sign in puzzle.pieces.items() if sign in "o<>^v"]


def middles(puzzle: Bimaru) -> Squares:
    return sum(square for square, sign in puzzle.pieces.items() if sign == "+")


def ways_through(grid: Grid, middle: Squares) -> list[Squares]:
    """A middle piece's neighbours across and its neighbours down. A pair that leaves the board is empty."""
    pairs = ((middle << step | middle >> step) & grid.everything for step in (1, grid.stride))
    return [pair if pair.bit_count() == 2 else 0 for pair in pairs]


def marks_of_ends(puzzle: Bimaru) -> Board:
    """The givens, with all that the ends and singles force. A clash leaves a square marked both ways."""
    board = puzzle.start
    for end in ends(puzzle):
        board = board.adding(end.onward, end.water | (end.square if end.leaves_board else 0))
    return board


def _end(grid: Grid, square: Squares, sign: str) -> End:
    ways = {
        "o": 0,
        "<": square << 1,
        ">": square >> 1,
        "^": square << grid.stride,
        "v": square >> grid.stride,
    }
    onward = ways[sign] & grid.everything
    return End(square, sign, onward, grid.ring(square) & ~onward)
