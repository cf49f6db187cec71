"""Every solution of a small puzzle, by plain enumeration that shares no code with the solvers."""

from collections import Counter
from functools import cache
from random import Random

from gameboard import Board, Budget, Cell, Grid, singles
from solitaire.bimaru.puzzle import Bimaru
from solitaire.kinds import solver_for
from solitaire.reasoning.logic import BASIC

SETUPS = (
    (Grid(5, 5), (3, 2, 1, 1)),
    (Grid(4, 6), (2, 2, 2, 1)),
    (Grid(6, 5), (4, 3, 3)),
    (Grid(5, 6), (4, 2, 2)),
    (Grid(5, 5), (3, 3, 2, 2)),
    (Grid(4, 4), (1, 1, 1)),
    (Grid(1, 9), (3, 2, 1)),
    (Grid(7, 2), (3, 1, 1)),
)


def _placements(grid, length):
    """The sign that a ship shows on each of its cells, for every place it can lie."""
    for row in range(grid.rows):
        for column in range(grid.columns):
            if length == 1:
                yield {(row, column): "o"}
                continue
            if column + length <= grid.columns:
                yield {(row, column + i): sign for i, sign in enumerate("<" + "+" * (length - 2) + ">")}
            if row + length <= grid.rows:
                yield {(row + i, column): sign for i, sign in enumerate("^" + "+" * (length - 2) + "v")}


@cache
def layouts(grid, fleet):
    """Each distinct layout, as its board, the signs of its ship squares, and its totals."""
    partial = {frozenset()}
    for length in fleet:
        placements = [
            (
                placement.items(),
                {(r + i, c + j) for r, c in placement for i in (-1, 0, 1) for j in (-1, 0, 1)},
            )
            for placement in _placements(grid, length)
        ]
        partial = {
            laid.union(placement)
            for laid in partial
            for placement, reach in placements
            if reach.isdisjoint(cell for cell, _ in laid)
        }
    return [_described(grid, dict(laid)) for laid in sorted(map(sorted, partial))]


def _described(grid, signs):
    ships = grid.squares(Cell(*cell) for cell in signs)
    rows, columns = Counter(row for row, _ in signs), Counter(column for _, column in signs)
    totals = [rows[row] for row in range(grid.rows)] + [columns[column] for column in range(grid.columns)]
    return Board(grid, ships, grid.everything & ~ships), signs, totals


def solutions(puzzle):
    shown = [(line, total) for line, total in enumerate(puzzle.rows + puzzle.columns) if total is not None]
    givens = [
        ((r, c), sign) for r, row in enumerate(puzzle.givens) for c, sign in enumerate(row) if sign != "?"
    ]
    return [
        board
        for board, signs, totals in layouts(puzzle.grid, puzzle.fleet)
        if all(totals[line] == total for line, total in shown)
        and all(cell in signs if sign == "#" else signs.get(cell, "~") == sign for cell, sign in givens)
    ]


def random_puzzle(seed, spoilt=False):
    """A puzzle with any number of solutions. A spoilt one has a given that was picked blindly."""
    rng = Random(seed)
    grid, fleet = rng.choice(SETUPS)
    _, signs, totals = rng.choice(layouts(grid, fleet))
    hidden = rng.choice((0, 0, 0.3, 0.7))
    totals = [None if rng.random() < hidden else total for total in totals]
    givens = [["?"] * grid.columns for _ in range(grid.rows)]
    for row, column in rng.sample(sorted(signs), rng.randrange(3)):
        givens[row][column] = rng.choice((signs[row, column], signs[row, column], "#"))
    for row, column in rng.sample(grid.cells(), rng.randrange(3)):
        givens[row][column] = signs.get((row, column), "~")
    if spoilt:
        givens[rng.randrange(grid.rows)][rng.randrange(grid.columns)] = rng.choice("~#o<>^v+")
    return Bimaru(fleet, totals[: grid.rows], totals[grid.rows :], ["".join(row) for row in givens])


def random_marks(puzzle, solution, rng):
    """Some of a solution's marks, and now and then a wrong one."""
    share = rng.choice((0, 0.2, 0.5, 0.8))
    shown = sum(square for square in singles(puzzle.start.undecided) if rng.random() < share)
    board = puzzle.start.adding(solution.filled & shown, solution.empty & shown)
    if board.undecided and rng.random() < 0.4:
        slip = rng.choice(list(singles(board.undecided)))
        board = board.adding(solution.empty & slip, solution.filled & slip)
    return board


def positions(seeds):
    """Random marks on random puzzles, and the same marks once the basic techniques have stalled."""
    for seed in seeds:
        puzzle, rng = random_puzzle(seed), Random(seed)
        logic, answers = solver_for(puzzle).logic(), solutions(puzzle)
        for _ in range(4):
            board = random_marks(puzzle, rng.choice(answers), rng)
            yield logic, board, answers
            if settled := logic.settle(board, logic.rungs(BASIC), Budget()):
                yield logic, settled, answers
