"""What the player calls squares and ships. It changes the wording of messages and nothing else."""

import re
from dataclasses import dataclass
from string import ascii_uppercase

from gameboard import Cell, Grid, InputError, Shape
from gameboard.errors import quoted
from heatmap.game.fleet_rules import CLASSIC_FLEET, FleetRules

CLASSIC_NAMES = ("carrier", "battleship", "destroyer", "submarine", "patrol boat")
CYRILLIC = "АБВГДЕЖЗИКЛМНОПРСТУФ"
"""The Russian alphabet without Ё and Й, as Sea Battle letters its columns."""

NAMED_SHAPES = {
    "L": Shape.from_rows(["###", "#.."]),
    "T": Shape.from_rows(["###", ".#."]),
    "S": Shape.from_rows([".##", "##."]),
    "U": Shape.from_rows(["###", "#.#"]),
    "corner": Shape.from_rows(["##", "#."]),
    "cross": Shape.from_rows([".#.", "###", ".#."]),
}

_CYRILLIC_CALL = re.compile(f"([{CYRILLIC}])[ -]?([0-9]{{1,3}})")
_UNLIKE_LATIN = re.compile(r"\s*[БГДЖЗИЛПФ]", re.IGNORECASE)


@dataclass(frozen=True)
class Naming:
    ships: tuple[str, ...] = ()
    """The player's own names, by ship. A blank or missing one gets the usual name."""
    letters_on_columns: bool = False
    cyrillic: bool = False
    """The letters are Cyrillic, which puts them on the columns."""

    def square(self, cell: Cell) -> str:
        """`B3`: always a letter, then a number."""
        letter, number = (cell.column, cell.row) if self._is_turned else cell
        return f"{self._letters[letter]}{number + 1}"

    def headings(self, grid: Grid) -> tuple[list[str], list[str]]:
        """Those of the columns, then those of the rows."""
        letters, numbers = list(self._letters), [str(n + 1) for n in range(len(self._letters))]
        top, side = (letters, numbers) if self._is_turned else (numbers, letters)
        return top[: grid.columns], side[: grid.rows]

    def ship(self, rules: FleetRules, index: int) -> str:
        """A bare noun, for use after "the": `carrier`, `3-long ship`, `2x2 block`."""
        if index < len(self.ships) and self.ships[index].strip():
            return self.ships[index].strip()
        if rules.fleet == CLASSIC_FLEET and not rules.shapes:
            return CLASSIC_NAMES[index]
        hull = rules.hulls[index]
        alike = sorted({other for other in rules.hulls if shape_name(other) == shape_name(hull)})
        return shape_name(hull) + (f" {ascii_uppercase[alike.index(hull)]}" if len(alike) > 1 else "")

    def for_json(self) -> "Naming":
        """In JSON the letter is always Latin and the row, whatever the player sees."""
        return Naming(self.ships)

    @property
    def _is_turned(self) -> bool:
        return self.letters_on_columns or self.cyrillic

    @property
    def _letters(self) -> str:
        return CYRILLIC if self.cyrillic else ascii_uppercase


USUAL_NAMING = Naming()


def shape_name(shape: Shape) -> str:
    if shape.is_straight:
        return f"{shape.size}-long ship"
    if all("." not in row for row in shape.rows):
        return f"{len(shape.rows)}x{len(shape.rows[0])} block"
    name = next((name for name, named in NAMED_SHAPES.items() if named == shape), f"{shape.size}-square")
    return f"{name} ship"


def is_plainly_cyrillic(name: object) -> bool:
    """Whether a square's name begins with a Cyrillic letter that nobody could have meant as a Latin one."""
    return isinstance(name, str) and bool(_UNLIKE_LATIN.match(name))


def read_cyrillic_square(grid: Grid, name: object) -> Cell:
    """`Б7` is column 2, row 7. A pair of numbers is read as anywhere else. Raises `InputError`."""
    if not isinstance(name, str):
        return grid.called(name)
    naming = Naming(cyrillic=True)
    corners = f"{naming.square(Cell(0, 0))} to {naming.square(Cell(grid.rows - 1, grid.columns - 1))}"
    match = _CYRILLIC_CALL.fullmatch(name.strip().upper())
    if not match:
        cause = (
            "has a Latin letter" if name.strip()[:1].upper() in tuple(ascii_uppercase) else "is not a square"
        )
        raise InputError(
            f"{quoted(name)} {cause}. These columns are lettered in Cyrillic, without Ё and Й: {corners}."
        )
    cell = Cell(int(match[2]) - 1, CYRILLIC.index(match[1]))
    if cell not in grid:
        raise InputError(f"{match[1]}{match[2]} is off the board, which runs from {corners}.")
    return cell
