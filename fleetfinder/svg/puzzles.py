"""A puzzle's board as SVG."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from fleetfinder.svg.board import Pointers, Tile, board
from gameboard import Board, Cell, Mark
from solitaire.bimaru.pieces import settled_shapes
from solitaire.bimaru.puzzle import Bimaru, sign_of
from solitaire.nurikabe.puzzle import Nurikabe, clue_text
from solitaire.puzzle import Puzzle

_OPEN, _WATER = Tile("#ffffff"), "#d9ecfb"
_LAND, _WALL = Tile("#f3efe0", "•", "#8a8570"), Tile("#2b3138")
_SHIP, _GIVEN = "#1f5fa8", "#101010"
_PIECES = {
    "o": "M3 10a7 7 0 0 1 14 0a7 7 0 0 1-14 0",
    "<": "M19 3h-9a7 7 0 0 0 0 14h9z",
    ">": "M1 3h9a7 7 0 0 1 0 14h-9z",
    "^": "M3 19v-9a7 7 0 0 1 14 0v9z",
    "v": "M3 1v9a7 7 0 0 0 14 0v-9z",
    "+": "M3 3h14v14h-14z",
    "#": "M10 3l7 7l-7 7l-7-7z",
}
_FILE_PIXELS = 44


def puzzle_board(
    puzzle: Puzzle, marks: Board, pointers: Pointers, pixels: int = 30, caption: Sequence[str] | None = None
) -> str:
    grid = puzzle.grid
    top, side = ([str(number + 1) for number in range(count)] for count in (grid.columns, grid.rows))
    draw = partial(board, grid, headings=(top, side), pointers=pointers, pixels=pixels, caption=caption)
    return BOARDS[puzzle.kind](puzzle, marks, draw)


def puzzle_file(puzzle: Puzzle, marks: Board, pointers: Pointers, caption: Sequence[str]) -> str:
    """It is ASCII, so that no terminal's encoding can spoil it."""
    paragraphs = list(filter(None, [fleet_words(puzzle), *caption]))
    drawing = puzzle_board(puzzle, marks, pointers, _FILE_PIXELS, paragraphs)
    return drawing.encode("ascii", "xmlcharrefreplace").decode()


def fleet_words(puzzle: Puzzle) -> str:
    fleet = puzzle.to_json().get("fleet")
    return f"Ships: {', '.join(map(str, fleet))}." if fleet else ""


def _nurikabe_board(puzzle: Nurikabe, marks: Board, draw: Callable[..., str]) -> str:
    def tile(cell: Cell) -> Tile:
        if clue := puzzle.clues[cell.row][cell.column]:
            return Tile(_LAND.colour, clue_text(clue))
        return {Mark.FILLED: _WALL, Mark.EMPTY: _LAND, Mark.UNDECIDED: _OPEN}[marks.mark(cell)]

    return draw(tile)


def _ship_board(puzzle: Bimaru, marks: Board, draw: Callable[..., str]) -> str:
    shapes = settled_shapes(puzzle, marks)

    def tile(cell: Cell) -> Tile:
        square = puzzle.grid.bit(cell)
        given = puzzle.pieces.get(square)
        if not marks.filled & square:
            return Tile(_WATER, "≈" if given else "") if marks.empty & square else _OPEN
        return Tile(_WATER, "", _GIVEN if given else _SHIP, _PIECES[sign_of(shapes[square])])

    totals = [
        ["" if total is None else str(total) for total in line] for line in (puzzle.columns, puzzle.rows)
    ]
    return draw(tile, totals=totals)


BOARDS: Mapping[str, Callable[[Any, Board, Callable[..., str]], str]] = {
    Bimaru.kind: _ship_board,
    Nurikabe.kind: _nurikabe_board,
}
