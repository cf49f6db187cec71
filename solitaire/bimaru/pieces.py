"""What the marks on a board show of its ships: which are finished, and the shape of each ship square.

The page, the terminal and the notebook all draw from this. A shape is one that `hull_shape` names,
or `middle` for a given middle piece that may still lie either way, or `unknown`.
"""

from gameboard import Board, Squares, singles, union
from gameboard.shape import hull_shape
from solitaire.bimaru.givens import ends
from solitaire.bimaru.puzzle import GIVEN_SHAPES, Bimaru
from solitaire.bimaru.techniques.facts import Facts, constants_of


def finished_ships(puzzle: Bimaru, board: Board) -> list[Squares]:
    """The pieces that the solver takes for whole ships. A bent piece is a mistake, and no ship."""
    grid, constants = board.grid, constants_of(puzzle)
    bent = union(piece for piece in grid.groups(board.filled) if grid.corners(piece) & piece)
    facts = Facts(constants, Board(grid, board.filled & ~bent, _water(puzzle, board) | bent))
    while whole := next(filter(facts.is_whole, facts.unfinished), None):
        facts = Facts(constants, facts.board.adding(0, whole.tips), facts)
    return [piece.squares for piece in facts.finished]


def piece_shapes(puzzle: Bimaru, board: Board) -> dict[Squares, str]:
    """As much of each ship square's shape as is known. It is cut square where its ship may go on.

    A lone square that may still grow has the shape "", unless it is a given.
    """
    finished, water = union(finished_ships(puzzle, board)), _water(puzzle, board)
    shapes = {}
    for square in singles(board.filled):
        if square & finished:
            shape = hull_shape(board.grid, board.filled, square)
        else:
            shape = _shape_so_far(board, water, square)
        shapes[square] = _as_given(puzzle.pieces.get(square), shape)
    return shapes


def settled_shapes(puzzle: Bimaru, board: Board) -> dict[Squares, str]:
    """For drawings where a square cut means a middle: `unknown` until a square's neighbours are decided."""
    undecided = board.grid.sides(board.undecided)
    return {
        square: "unknown" if square & undecided and puzzle.pieces.get(square, "#") == "#" else shape
        for square, shape in piece_shapes(puzzle, board).items()
    }


def _water(puzzle: Bimaru, board: Board) -> Squares:
    """Water that is marked, or plain from the shape of a given."""
    return board.empty | union(end.water for end in ends(puzzle)) & ~board.filled


def _shape_so_far(board: Board, water: Squares, square: Squares) -> str:
    """The shape that the square would have if its ship went on along its line wherever it can."""
    grid = board.grid
    for step in 1, grid.stride:
        neighbours = (square >> step | square << step) & grid.everything
        if neighbours & board.filled:
            return hull_shape(grid, neighbours & ~water, square)
    return ""


def _as_given(sign: str | None, shape: str) -> str:
    """A given keeps its printed shape, unless the marks say more than the print does."""
    says_more = (sign == "#" and shape) or (sign == "+" and shape in ("across", "down"))
    return shape if sign is None or says_more else GIVEN_SHAPES.get(sign, shape)
