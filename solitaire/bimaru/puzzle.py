"""A Battleship solitaire puzzle and its rules."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Self

from gameboard import Board, Cell, Fleet, Grid, InputError, Line, Placement, Squares, limits
from gameboard.errors import listed, quoted, record, whole_number
from gameboard.fleet import read_fleet
from gameboard.shape import hull_shape
from gameboard.words import counted

GIVEN_NAMES = {
    "~": "water",
    "#": "ship square",
    "o": "single",
    "<": "left end",
    ">": "right end",
    "^": "top end",
    "v": "bottom end",
    "+": "middle",
}
"""The sign of each given. `?` is a square with none."""

GIVEN_SHAPES = {
    "o": "single",
    "<": "left",
    ">": "right",
    "^": "top",
    "v": "bottom",
    "+": "middle",
    "#": "unknown",
}
_SIGNS = {shape: sign for sign, shape in GIVEN_SHAPES.items()}

_LARGEST_TOTAL = 999
"""A total that its line cannot hold makes a puzzle with no solution, not an error."""


def sign_of(shape: str) -> str:
    """The sign for a piece of this shape. Every piece that goes on at two sides is a middle."""
    return _SIGNS.get(shape, "+")


def piece_at(grid: Grid, ships: Squares, square: Squares) -> str:
    """The sign that shows this square of a finished layout: `~`, `o`, an end or `+`."""
    return sign_of(hull_shape(grid, ships, square)) if ships & square else "~"


def signs_of(ship: Placement) -> str:
    """The signs of a ship's squares, from its start: `o`, `<>`, `^+v`."""
    first, last = "<>" if ship.across else "^v"
    return "o" if ship.length == 1 else first + "+" * (ship.length - 2) + last


def tips_of(grid: Grid, run: Squares) -> Squares:
    """The squares just beyond the ends of a straight run."""
    across = (run << 1 | run >> 1) & grid.everything
    down = (run << grid.stride | run >> grid.stride) & grid.everything
    return (across if across & run else down if down & run else across | down) & ~run


@dataclass(frozen=True)
class Bimaru:
    """A fleet, the totals (`None` where hidden) and a string of givens for each row. Raises `InputError`."""

    kind: ClassVar[str] = "bimaru"

    fleet: Fleet
    """Longest first, whatever order it was given in."""
    rows: tuple[int | None, ...]
    columns: tuple[int | None, ...]
    givens: tuple[str, ...] = ()
    """Left out, there are none."""

    def __post_init__(self) -> None:
        fleet = tuple(sorted(read_fleet(self.fleet, limits.BIMARU_SHIPS), reverse=True))
        object.__setattr__(self, "fleet", fleet)
        object.__setattr__(self, "rows", _read_totals(self.rows, "row"))
        object.__setattr__(self, "columns", _read_totals(self.columns, "column"))
        object.__setattr__(self, "givens", _read_givens(self.givens, self.grid))

    @classmethod
    def from_json(cls, data: object) -> Self:
        fields = record(data, "A Battleship puzzle", ("kind", "fleet", "rows", "columns", "grid"))
        if fields.get("kind", cls.kind) != cls.kind:
            raise InputError(f"A Battleship puzzle's kind is 'bimaru', not {quoted(fields['kind'])}.")
        for key in ("fleet", "rows", "columns"):
            if key not in fields:
                raise InputError(f"A Battleship puzzle needs the key '{key}'.")
        givens = () if fields.get("grid") is None else fields["grid"]
        return cls(fields["fleet"], fields["rows"], fields["columns"], givens)

    @classmethod
    def of_layout(cls, layout: Board, shown: Squares = 0) -> Self:
        """The puzzle that a layout of ships answers, with every total and with these squares given."""
        grid, ships = layout.grid, layout.filled
        totals = tuple((ships & line.squares).bit_count() for line in grid.lines)
        signs = {cell: piece_at(grid, ships, grid.bit(cell)) for cell in grid.cells(shown)}
        givens = tuple(
            "".join(signs.get(Cell(row, column), "?") for column in range(grid.columns))
            for row in range(grid.rows)
        )
        fleet = tuple(ship.bit_count() for ship in grid.groups(ships))
        return cls(fleet, totals[: grid.rows], totals[grid.rows :], givens)

    @classmethod
    def blank(cls, grid: Grid, fleet: Fleet) -> Self:
        """A fleet on a board with no totals and no givens."""
        return cls(fleet, (None,) * grid.rows, (None,) * grid.columns)

    def to_json(self) -> dict[str, Any]:
        return {
            "kind": self.kind,
            "fleet": list(self.fleet),
            "rows": list(self.rows),
            "columns": list(self.columns),
            "grid": list(self.givens),
        }

    @cached_property
    def grid(self) -> Grid:
        return Grid(len(self.rows), len(self.columns))

    @cached_property
    def pieces(self) -> dict[Squares, str]:
        """The sign of each given square, water included, in reading order."""
        return {
            self.grid.bit(Cell(row, column)): sign
            for row, signs in enumerate(self.givens)
            for column, sign in enumerate(signs)
            if sign != "?"
        }

    @cached_property
    def totals(self) -> dict[Line, int]:
        """The totals that are shown, rows first."""
        both = zip(self.grid.lines, self.rows + self.columns, strict=True)
        return {line: total for line, total in both if total is not None}

    @cached_property
    def start(self) -> Board:
        water = sum(square for square, sign in self.pieces.items() if sign == "~")
        return Board(self.grid, sum(self.pieces) - water, water)

    def is_solution(self, board: Board) -> bool:
        """Whether the board keeps every rule, with its undecided squares taken as water."""
        grid, ships = self.grid, board.filled
        return (
            board.grid == grid
            and not grid.corners(ships) & ships  # With no diagonal contact, every group is straight.
            and Counter(ship.bit_count() for ship in grid.groups(ships)) == Counter(self.fleet)
            and all((ships & line.squares).bit_count() == total for line, total in self.totals.items())
            and all(
                square & ships if sign == "#" else piece_at(grid, ships, square) == sign
                for square, sign in self.pieces.items()
            )
        )


def _read_totals(values: object, line: str) -> tuple[int | None, ...]:
    totals = listed(values, f"The {line} totals")
    if not 1 <= len(totals) <= limits.BIMARU_SIDE:
        raise InputError(f"A puzzle must have 1 to {limits.BIMARU_SIDE} {line}s, not {len(totals)}.")
    return tuple(
        None if total is None else whole_number(total, f"The total of {line} {number}", 0, _LARGEST_TOTAL)
        for number, total in enumerate(totals, 1)
    )


def _read_givens(values: object, grid: Grid) -> tuple[str, ...]:
    rows = listed(values, "The grid") or ["?" * grid.columns] * grid.rows
    if len(rows) != grid.rows:
        raise InputError(f"The grid has {counted(len(rows), 'row')}, but there are totals for {grid.rows}.")
    for row, signs in enumerate(rows):
        if not isinstance(signs, str):
            raise InputError(f"Row {row + 1} of the grid must be a string, not {quoted(signs)}.")
        if len(signs) != grid.columns:
            raise InputError(
                f"Row {row + 1} of the grid has {counted(len(signs), 'square')}, "
                f"but there are totals for {counted(grid.columns, 'column')}."
            )
        for column, sign in enumerate(signs):
            if sign != "?" and sign not in GIVEN_NAMES:
                known = " ".join(["?", *GIVEN_NAMES])
                raise InputError(f"{Cell(row, column)} holds {quoted(sign)}; a square is one of {known}")
    return tuple(rows)
