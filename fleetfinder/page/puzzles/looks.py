"""How each kind of puzzle looks on the page, and the sizes in which it is entered."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, Generic, NamedTuple

from fleetfinder.page.puzzles.ships import fleet_list, ship_squares, total_label
from fleetfinder.page.view import Label, ShipGroup, Square
from gameboard import Board, Fleet, Grid, Line, Squares, limits, singles
from solitaire.bimaru.puzzle import Bimaru
from solitaire.nurikabe.puzzle import ANY_SIZE, Nurikabe, clue_text
from solitaire.reasoning.solver import PuzzleT


class Size(NamedTuple):
    grid: Grid
    fleet: Fleet = ()


class Look(ABC, Generic[PuzzleT]):
    cycle: tuple[str, ...]
    """What taps go through. A right click goes straight to the last."""
    filled: str
    empty: str
    """The two marks, as the panel names them."""
    goal: str
    sizes: Mapping[str, Size]
    """The usual sizes, a tap away while a puzzle is entered."""
    largest_side: int
    formats: str
    clue: str
    """What a clue in a square is called."""
    grade_4_grid: Grid | None = None
    """The size of a new puzzle of grade 4, if that of the hardest level does not serve."""
    has_obvious_empties: bool = False
    """Whether filling in the obvious empty squares is a chore worth a button."""

    @abstractmethod
    def blank(self) -> PuzzleT:
        """Where entering a puzzle starts."""

    @abstractmethod
    def size_of(self, puzzle: PuzzleT) -> Size: ...

    @abstractmethod
    def resized(self, puzzle: PuzzleT, size: Size) -> PuzzleT:
        """With the clues that are still on the board."""

    @abstractmethod
    def squares(self, puzzle: PuzzleT, board: Board) -> dict[Squares, Square]: ...

    def label(self, puzzle: PuzzleT, board: Board, line: Line) -> Label:
        return Label(str(line.number + 1), say=str(line))

    def fleet(self, puzzle: PuzzleT, board: Board) -> list[ShipGroup]:
        return []

    def totals(self, puzzle: PuzzleT) -> Mapping[Line, int]:
        return {}


NEWSPAPER = Size(Grid(10, 10), (4, 3, 3, 2, 2, 2, 1, 1, 1, 1))

_SHIP_SIZES = (
    Size(Grid(6, 6), (3, 2, 2, 1, 1, 1)),
    Size(Grid(7, 7), (3, 2, 2, 1, 1, 1)),
    Size(Grid(8, 8), (4, 3, 3, 2, 2, 1, 1, 1)),
    Size(Grid(8, 8), NEWSPAPER.fleet),
    Size(Grid(9, 9), (4, 3, 3, 2, 2, 2, 1, 1, 1)),
    NEWSPAPER,
    Size(Grid(12, 12), (5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1)),
    Size(Grid(15, 15), (5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1)),
)
_NURIKABE_SIZES = [Size(Grid(side, side)) for side in (5, 6, 7, 8, 9, 10, 12, 15, 20)] + [Size(Grid(10, 18))]


class _ShipsLook(Look[Bimaru]):
    cycle = ("", "water", "ship")
    filled, empty = "ship", "water"
    goal = "Find the fleet"
    sizes = MappingProxyType({f"{size.grid}, {len(size.fleet)} ships": size for size in _SHIP_SIZES})
    largest_side = limits.BIMARU_SIDE
    formats = "a puzz.link address, a Boats ID, a text grid, janko text, ROW/COLUMN/HINT lines or JSON"
    clue = "piece"
    has_obvious_empties = True

    def blank(self) -> Bimaru:
        return Bimaru.blank(*NEWSPAPER)

    def size_of(self, puzzle: Bimaru) -> Size:
        return Size(puzzle.grid, puzzle.fleet)

    def resized(self, puzzle: Bimaru, size: Size) -> Bimaru:
        grid = size.grid
        givens = [row[: grid.columns].ljust(grid.columns, "?") for row in (*puzzle.givens, *[""] * grid.rows)]
        rows, columns = (*puzzle.rows, *[None] * grid.rows), (*puzzle.columns, *[None] * grid.columns)
        return Bimaru(size.fleet, rows[: grid.rows], columns[: grid.columns], tuple(givens[: grid.rows]))

    def squares(self, puzzle: Bimaru, board: Board) -> dict[Squares, Square]:
        return ship_squares(puzzle, board)

    def label(self, puzzle: Bimaru, board: Board, line: Line) -> Label:
        return total_label(puzzle, board, line)

    def fleet(self, puzzle: Bimaru, board: Board) -> list[ShipGroup]:
        return fleet_list(puzzle, board)

    def totals(self, puzzle: Bimaru) -> Mapping[Line, int]:
        return puzzle.totals


class _NurikabeLook(Look[Nurikabe]):
    cycle = ("", "wall", "land")
    filled, empty = "wall", "land"
    goal = "Build the wall"
    sizes = MappingProxyType({str(size.grid): size for size in _NURIKABE_SIZES})
    largest_side = limits.NURIKABE_SIDE
    formats = "a puzz.link address, a text grid or JSON"
    clue = "number"
    grade_4_grid = Grid(10, 10)

    def blank(self) -> Nurikabe:
        return Nurikabe.from_sizes(NEWSPAPER.grid, {})

    def size_of(self, puzzle: Nurikabe) -> Size:
        return Size(puzzle.grid)

    def resized(self, puzzle: Nurikabe, size: Size) -> Nurikabe:
        clues = {puzzle.grid.cell(square): clue for square, clue in puzzle.sizes.items()}
        kept = {size.grid.bit(cell): clue for cell, clue in clues.items() if cell in size.grid}
        return Nurikabe.from_sizes(size.grid, kept)

    def squares(self, puzzle: Nurikabe, board: Board) -> dict[Squares, Square]:
        squares = dict.fromkeys(singles(board.filled), Square("wall", "wall"))
        squares |= dict.fromkeys(singles(board.empty), Square("land", "land"))
        for square, clue in puzzle.sizes.items():
            say = "clue of unknown size" if clue == ANY_SIZE else f"clue {clue}"
            squares[square] = Square(say=say, text=clue_text(clue), style="clue", locked=True)
        return squares


LOOKS: Mapping[str, Look[Any]] = {Bimaru.kind: _ShipsLook(), Nurikabe.kind: _NurikabeLook()}
