"""How each kind of puzzle looks in a terminal."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from itertools import groupby
from typing import Any

from fleetfinder.cli.show.screen import Face, Margins, has_graphics
from gameboard import Board, Cell, Mark, singles
from solitaire.bimaru.pieces import settled_shapes
from solitaire.bimaru.puzzle import Bimaru, sign_of
from solitaire.nurikabe.puzzle import Nurikabe, clue_text
from solitaire.puzzle import Puzzle

_SHAPES = {
    "single": " ● ",
    "left": " ◀█",
    "right": "█▶ ",
    "top": " ▲ ",
    "bottom": " ▼ ",
    "across": "███",
    "down": " █ ",
    "middle": " ■ ",
    "unknown": " ◆ ",
}
_OPEN, _WATER, _LAND = "#9a9a9a on #ffffff", "#5b93c4 on #d9ecfb", "#4a4a4a on #f3efe0"
_SHIP, _GIVEN, _WALL = "#1f5fa8 on #d9ecfb", "bold #101010 on #b5d5f0", "#55606b on #2b3138"


class Faces(ABC):
    """One puzzle's squares, and what is printed around them."""

    @abstractmethod
    def faces(self, board: Board) -> dict[Cell, Face]: ...

    def width(self, *, brackets: bool) -> int:
        """How many characters a square takes."""
        return 3

    def in_brackets(self, text: str) -> str:
        return f"[{text}]"

    def with_totals(self, margins: Margins) -> Margins:
        return margins

    def fleet(self) -> str:
        return ""


class _NurikabeFaces(Faces):
    def __init__(self, puzzle: Nurikabe) -> None:
        self._puzzle = puzzle

    def faces(self, board: Board) -> dict[Cell, Face]:
        return {cell: self._face(board, cell) for cell in board.grid.cells()}

    def _face(self, board: Board, cell: Cell) -> Face:
        if clue := self._puzzle.clues[cell.row][cell.column]:
            return Face(clue_text(clue), f"{_LAND} bold #101010")
        faces = {
            Mark.FILLED: Face("#", _WALL),
            Mark.EMPTY: Face(".", _LAND),
            Mark.UNDECIDED: Face("-", _OPEN),
        }
        return faces[board.mark(cell)]

    def width(self, *, brackets: bool) -> int:
        return max(3, len(str(max(map(max, self._puzzle.clues)))) + 1 + brackets)


class _ShipFaces(Faces):
    def __init__(self, puzzle: Bimaru) -> None:
        self._puzzle = puzzle
        self._graphics = has_graphics()

    def faces(self, board: Board) -> dict[Cell, Face]:
        grid, givens = board.grid, self._puzzle.pieces
        faces = dict.fromkeys(grid.cells(), Face("-", _OPEN))
        for square in singles(board.empty):
            faces[grid.cell(square)] = Face("~", _GIVEN if square in givens else _WATER)
        for square, shape in settled_shapes(self._puzzle, board).items():
            text = _SHAPES.get(shape, "███") if self._graphics else sign_of(shape)
            faces[grid.cell(square)] = Face(text, _GIVEN if square in givens else _SHIP)
        return faces

    def in_brackets(self, text: str) -> str:
        return f"[{text[len(text) // 2]}]"

    def with_totals(self, margins: Margins) -> Margins:
        right, bottom = (
            ["?" if total is None else str(total) for total in totals]
            for totals in (self._puzzle.rows, self._puzzle.columns)
        )
        return margins._replace(right=right, bottom=bottom)

    def fleet(self) -> str:
        single, left, middle, right = "●◀■▶" if self._graphics else "o<+>"
        pictures = []
        for length, equals in groupby(self._puzzle.fleet):
            ship, number = single if length == 1 else left + middle * (length - 2) + right, len(list(equals))
            pictures.append(" ".join([ship] * number) if number <= 4 else f"{ship} x{number}")
        return "   ".join(pictures)


FACES: Mapping[str, Callable[[Any], Faces]] = {Bimaru.kind: _ShipFaces, Nurikabe.kind: _NurikabeFaces}


def faces_of(puzzle: Puzzle) -> Faces:
    return FACES[puzzle.kind](puzzle)
