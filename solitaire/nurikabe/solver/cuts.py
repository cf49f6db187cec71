"""The faults of a full board, each as a few marks that no solution has all of."""

from collections.abc import Iterator

from gameboard import Board, Grid, Squares
from solitaire.nurikabe.geometry import first, spread
from solitaire.nurikabe.puzzle import ANY_SIZE, Nurikabe


def faults(puzzle: Nurikabe, marks: Board, board: Board) -> Iterator[Board]:
    """None at all for a solution. `board` has no pool, and every solution is known to have `marks`."""
    yield from _split_wall(marks, board)
    for piece in board.grid.groups(board.empty):
        yield from _wrong_island(puzzle, marks, piece)


def separator(grid: Grid, piece: Squares, other: Squares, space: Squares) -> Squares:
    """The squares beside `piece` that a way through `space` from `other` could arrive by."""
    rim = grid.sides(piece) & space & ~piece
    return rim & grid.sides(grid.flood(other, space & ~piece & ~rim))


def _split_wall(marks: Board, board: Board) -> Iterator[Board]:
    grid, space = board.grid, board.grid.everything & ~marks.empty
    pieces = sorted(grid.groups(board.filled), key=int.bit_count)
    for piece in pieces[:-1]:
        ends = first(piece & marks.filled or piece) | first(pieces[-1] & marks.filled or pieces[-1])
        yield Board(grid, ends, separator(grid, piece, pieces[-1], space))


def _wrong_island(puzzle: Nurikabe, marks: Board, piece: Squares) -> Iterator[Board]:
    grid, all_clues = puzzle.grid, puzzle.start.empty
    clues, rim = piece & all_clues, grid.sides(piece) & ~piece
    if not clues:
        gate = separator(grid, piece, all_clues, grid.everything & ~marks.filled)
        yield Board(grid, gate, first(piece & marks.empty or piece))
    elif clues != first(clues):
        yield Board(grid, empty=_shortest_way(grid, first(clues), clues ^ first(clues), piece))
    elif piece.bit_count() < (size := puzzle.sizes[clues]):
        yield Board(grid, filled=rim)
    elif size != ANY_SIZE and piece.bit_count() > size:
        layers = spread(grid, clues, piece, size)
        yield Board(grid, empty=next(layer for layer in layers if layer.bit_count() > size))


def _shortest_way(grid: Grid, start: Squares, targets: Squares, within: Squares) -> Squares:
    layers = spread(grid, start, within, within.bit_count())
    arrival = next(steps for steps, layer in enumerate(layers) if layer & targets)
    way = square = first(layers[arrival] & targets)
    for layer in layers[:arrival][::-1]:
        way |= (square := first(grid.sides(square) & layer))
    return way
