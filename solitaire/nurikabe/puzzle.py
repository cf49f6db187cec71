"""A Nurikabe puzzle: its clues and its rules."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, ClassVar, Self

from gameboard import Board, Cell, Grid, InputError, Squares, limits
from gameboard.errors import listed, quoted, record, whole_number
from gameboard.words import counted
from solitaire.nurikabe.geometry import full_blocks

ANY_SIZE = -1
"""The clue `?`."""
LARGEST_CLUE = 9999
"""More than any board holds. A clue that is merely too large for its board is a puzzle with no solution."""

_shared_grid = lru_cache(maxsize=64)(Grid)
"""A grid keeps what it has worked out, and the generator makes thousands of puzzles of one size."""


@dataclass(frozen=True)
class Nurikabe:
    """The clues by row: 0 for none, `ANY_SIZE` for `?`. Raises `InputError` if they are malformed."""

    kind: ClassVar[str] = "nurikabe"
    clues: tuple[tuple[int, ...], ...]

    def __post_init__(self) -> None:
        object.__setattr__(self, "clues", _checked(self.clues))

    @classmethod
    def from_json(cls, data: object) -> Self:
        fields = record(data, "A Nurikabe puzzle", ("kind", "clues"))
        if fields.get("kind", cls.kind) != cls.kind:
            raise InputError(f"The kind must be 'nurikabe', not {quoted(fields['kind'])}.")
        if "clues" not in fields:
            raise InputError("A Nurikabe puzzle needs 'clues': a list of rows, with 0 for an empty square.")
        return cls(fields["clues"])

    def to_json(self) -> dict[str, Any]:
        return {"kind": self.kind, "clues": [list(row) for row in self.clues]}

    @classmethod
    def from_sizes(cls, grid: Grid, sizes: dict[Squares, int]) -> Self:
        clues = [[0] * grid.columns for _ in range(grid.rows)]
        for square, size in sizes.items():
            row, column = grid.cell(square)
            clues[row][column] = size
        return cls(tuple(map(tuple, clues)))

    @cached_property
    def grid(self) -> Grid:
        return _shared_grid(len(self.clues), len(self.clues[0]))

    @cached_property
    def sizes(self) -> dict[Squares, int]:
        """Each clue's square, in reading order, and its number."""
        return {
            self.grid.bit(Cell(row, column)): clue
            for row, line in enumerate(self.clues)
            for column, clue in enumerate(line)
            if clue
        }

    @cached_property
    def start(self) -> Board:
        """The board before any step: the clues are land."""
        return Board(self.grid, empty=sum(self.sizes))

    def is_solution(self, board: Board) -> bool:
        """Whether this wall obeys every rule. Undecided squares count as land."""
        grid, wall, clues = self.grid, board.filled, self.start.empty
        if wall & clues or full_blocks(grid, wall) or grid.flood(wall & -wall, wall) != wall:
            return False
        islands = grid.groups(grid.everything & ~wall)
        return all(self.sizes.get(island & clues) in (island.bit_count(), ANY_SIZE) for island in islands)


def clue_text(clue: int) -> str:
    return "?" if clue == ANY_SIZE else str(clue)


def clue_name(grid: Grid, clue: Squares, size: int) -> str:
    return f"the {clue_text(size)} at {grid.cell(clue)}"


def _checked(clues: object) -> tuple[tuple[int, ...], ...]:
    rows = [listed(row, f"Row {n} of the clues") for n, row in enumerate(listed(clues, "The clues"), 1)]
    whole_number(len(rows), "The number of rows", 1, limits.NURIKABE_SIDE)
    width = whole_number(len(rows[0]), "The number of columns", 1, limits.NURIKABE_SIDE)
    for row, line in enumerate(rows):
        if len(line) != width:
            raise InputError(f"Row {row + 1} has {counted(len(line), 'square')}, but row 1 has {width}.")
        for column, clue in enumerate(line):
            if type(clue) is not int or not ANY_SIZE <= clue <= LARGEST_CLUE:
                raise InputError(
                    f"{Cell(row, column)} holds {quoted(clue)}. A square must hold a clue from 1 to "
                    f"{LARGEST_CLUE}, 0 for no clue, or -1 for a clue of unknown size."
                )
    return tuple(map(tuple, rows))
