"""The names that sentences give to squares, blocks and islands."""

from collections.abc import Iterator

from gameboard import Cell, Grid, Squares, singles
from gameboard.words import joined
from solitaire.nurikabe.geometry import first
from solitaire.nurikabe.puzzle import Nurikabe, clue_name

_MOST_BY_NAME = 8
_MOST_RUNS = 14


def squares_named(grid: Grid, squares: Squares, last: str = "and") -> str:
    """Each by name, unless there are many: then three or more in a row read `R1C2 to R1C5`."""
    if squares.bit_count() <= _MOST_BY_NAME:
        return joined(grid.cells(squares), last, _MOST_BY_NAME)
    runs = list(_runs(squares))
    names = [_run_name(grid, run) for run in runs]
    if len(runs) > _MOST_RUNS:
        names[_MOST_RUNS - 1 :] = [f"{sum(runs[_MOST_RUNS - 1 :]).bit_count()} more"]
    return joined(names, last, _MOST_RUNS)


def _runs(squares: Squares) -> Iterator[Squares]:
    while squares:
        run = squares & ~(squares + first(squares))
        yield from [run] if run.bit_count() > 2 else singles(run)
        squares ^= run


def _run_name(grid: Grid, run: Squares) -> str:
    cells = grid.cells(run)
    return f"{cells[0]} to {cells[-1]}" if len(cells) > 1 else str(cells[0])


def are(grid: Grid, squares: Squares, state: str) -> str:
    return f"{squares_named(grid, squares)} {'is' if squares.bit_count() == 1 else 'are'} {state}"


def they_are(squares: Squares) -> str:
    return "it is" if squares.bit_count() == 1 else "they are"


def block_name(grid: Grid, block: Squares) -> str:
    corner = grid.cell(block)
    return f"the 2x2 block from {corner} to {Cell(corner.row + 1, corner.column + 1)}"


def islands_named(puzzle: Nurikabe, land: Squares, last: str = "and") -> str:
    """The clues in this land: `the 2 at R1C1 and the 3 at R4C2`."""
    clues = singles(land & puzzle.start.empty)
    return joined((clue_name(puzzle.grid, clue, puzzle.sizes[clue]) for clue in clues), last, _MOST_BY_NAME)
