"""Nurikabe by trying every wall, with sets of cells and none of the product's geometry."""

from functools import cache
from itertools import product
from random import Random

from gameboard import Board, Cell, Grid
from solitaire.nurikabe.puzzle import Nurikabe

GRIDS = [
    Grid(1, 1),
    Grid(1, 5),
    Grid(6, 1),
    Grid(2, 5),
    Grid(3, 3),
    Grid(3, 4),
    *[Grid(3, 5), Grid(4, 4)] * 4,
]


def parts(cells):
    left, found = set(cells), []
    while left:
        part = [min(left)]
        left.remove(part[0])
        for row, column in part:
            beside = left & {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}
            part += sorted(beside)
            left -= beside
        found.append(part)
    return found


@cache
def legal_walls(grid):
    """Every connected wall with no pool, as a full board and its islands."""
    cells, found = list(product(range(grid.rows), range(grid.columns))), []
    for choice in product((False, True), repeat=len(cells)):
        wall = {cell for cell, is_wall in zip(cells, choice, strict=True) if is_wall}
        if (
            not any({(r + 1, c), (r, c + 1), (r + 1, c + 1)} <= wall for r, c in wall)
            and len(parts(wall)) < 2
        ):
            filled = grid.squares(Cell(*cell) for cell in wall)
            found.append((Board(grid, filled, grid.everything ^ filled), parts(set(cells) - wall)))
    return found


@cache
def solutions(puzzle):
    def fits(island):
        return [puzzle.clues[r][c] for r, c in island if puzzle.clues[r][c]] in ([len(island)], [-1])

    clues = puzzle.start.empty
    return [
        board
        for board, islands in legal_walls(puzzle.grid)
        if not board.filled & clues and all(map(fits, islands))
    ]


def agreeing(puzzle, marks):
    return [solution for solution in solutions(puzzle) if not solution.disagreement(marks)]


def random_puzzle(random: Random):
    """The clues of a legal wall, some of them hidden, and now and then one spoilt."""
    grid = random.choice(GRIDS)
    _, islands = random.choice(legal_walls(grid))
    clues = [[0] * grid.columns for _ in range(grid.rows)]
    for island in islands:
        row, column = random.choice(island)
        clues[row][column] = -1 if random.random() < 0.12 else len(island)
    if random.random() < 0.3:
        clues[random.randrange(grid.rows)][random.randrange(grid.columns)] = random.randint(-1, 5)
    return Nurikabe(clues)


def random_marks(puzzle, random: Random):
    """Some marks of a solution, if there is one, and now and then a mark at random."""
    grid, board = puzzle.grid, puzzle.start
    source, share = random.choice(solutions(puzzle) or [board]), random.choice([0, 0.15, 0.4])
    shown = grid.squares(cell for cell in grid.cells() if random.random() < share)
    board = board.adding(source.filled & shown, source.empty & shown)
    if board.undecided and random.random() < 0.3:
        square = grid.bit(random.choice(grid.cells(board.undecided)))
        board = board.adding(filled=square) if random.random() < 0.5 else board.adding(empty=square)
    return board
