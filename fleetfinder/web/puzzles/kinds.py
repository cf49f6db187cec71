"""What the page needs to know of each kind of puzzle."""

from collections.abc import Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import NamedTuple

from gameboard import Fleet, Grid, limits
from solitaire.formats import AnyPuzzle
from solitaire.reasoning.lesson import Lesson


class Size(NamedTuple):
    grid: Grid
    fleet: Fleet = ()


@dataclass(frozen=True)
class Kind:
    name: str
    filled: str
    empty: str
    """The two marks, as the panel names them."""
    cycle: tuple[str, ...]
    """What taps go through. A right click goes straight to the last."""
    sizes: Mapping[str, Size]
    """The usual sizes, a tap away while a puzzle is entered."""
    largest_side: int
    formats: str
    missing_clue: str
    """What to ask when a puzzle that was just entered has several solutions."""

    def example(self) -> AnyPuzzle:
        puzzle: AnyPuzzle = import_module(f"solitaire.{self.name}.lessons").EXAMPLE
        return puzzle

    def lessons(self) -> tuple[Lesson, ...]:
        return tuple(import_module(f"solitaire.{self.name}.lessons").LESSONS)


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

KINDS = {
    "bimaru": Kind(
        name="bimaru",
        filled="ship",
        empty="water",
        cycle=("", "water", "ship"),
        sizes={f"{size.grid}, {len(size.fleet)} ships": size for size in _SHIP_SIZES},
        largest_side=limits.BIMARU_SIDE,
        formats="a puzz.link address, a Boats ID, a text grid, janko text, ROW/COLUMN/HINT lines or JSON",
        missing_clue="did you miss a printed piece?",
    ),
    "nurikabe": Kind(
        name="nurikabe",
        filled="wall",
        empty="island",
        cycle=("", "wall", "island"),
        sizes={str(size.grid): size for size in _NURIKABE_SIZES},
        largest_side=limits.NURIKABE_SIDE,
        formats="a puzz.link address, a text grid or JSON",
        missing_clue="did you miss a number?",
    ),
}
