"""Choose the givens that turn a layout into a puzzle of some grade."""

from random import Random

from gameboard import Board, Budget, Squares, singles
from solitaire.bimaru.decide import by_search
from solitaire.bimaru.puzzle import Bimaru
from solitaire.generation import finishes
from solitaire.ladder import advance
from solitaire.logic import BASIC, DIRECT

_WORK_A_TRIAL = 20_000


def carve(layout: Board, grade: int, fewest_givens: int, rng: Random, clock: Budget) -> Bimaru | None:
    """Add givens until the grade finishes the puzzle, then take away each that it can do without."""
    shown, board = 0, Board(layout.grid)
    while board.undecided and not clock.out_of_time:
        puzzle = Bimaru.of_layout(layout, shown)
        board = (
            advance(puzzle.logic(), board.adding(*puzzle.start[1:]), clock, layout, min(grade, DIRECT))
            or board
        )
        if board.undecided:
            shown |= _pick(board.undecided, layout, rng)
    while shown.bit_count() < min(fewest_givens, layout.filled.bit_count()):
        shown |= _pick(layout.grid.everything & ~shown, layout, rng)
    for square in rng.sample(list(singles(shown)), shown.bit_count()):
        if shown.bit_count() > fewest_givens and _finishes(layout, shown ^ square, grade, clock):
            shown ^= square
    if grade > BASIC and _finishes(layout, shown, grade - 1, clock):
        return None
    return Bimaru.of_layout(layout, shown)


def _pick(squares: Squares, layout: Board, rng: Random) -> Squares:
    ships = squares & layout.filled
    return rng.choice(list(singles(ships if ships and rng.random() < 0.8 else squares)))


def _finishes(layout: Board, shown: Squares, grade: int, clock: Budget) -> bool:
    puzzle = Bimaru.of_layout(layout, shown)
    if grade > BASIC and by_search(puzzle, puzzle.start, Budget(work=1)).status == "multiple":
        return False
    return finishes(puzzle, layout, grade, Budget(clock.seconds_left, _WORK_A_TRIAL))
