"""What the player calls squares and ships. It changes the wording of messages and nothing else."""

from dataclasses import dataclass

from gameboard import Cell, Fleet
from heatmap.game.fleet_rules import CLASSIC_FLEET

CLASSIC_NAMES = ("carrier", "battleship", "destroyer", "submarine", "patrol boat")


@dataclass(frozen=True)
class Naming:
    ships: tuple[str, ...] = ()
    """The player's own names, by ship. A blank or missing one gets the usual name."""
    letters_on_columns: bool = False

    def square(self, cell: Cell) -> str:
        """`B3`: always a letter, then a number."""
        return Cell(cell.column, cell.row).call if self.letters_on_columns else cell.call

    def ship(self, fleet: Fleet, index: int) -> str:
        """A bare noun, for use after "the": `carrier`, `3-long ship`."""
        if index < len(self.ships) and self.ships[index].strip():
            return self.ships[index].strip()
        return CLASSIC_NAMES[index] if fleet == CLASSIC_FLEET else f"{fleet[index]}-long ship"


USUAL_NAMING = Naming()
