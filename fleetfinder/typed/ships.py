"""Which ship a name or a length means."""

from fleetfinder.typed.words import SHIP_NAMES
from gameboard import Cell, InputError
from gameboard.errors import quoted
from heatmap.game import Side
from heatmap.game.fleet_rules import CLASSIC_FLEET
from heatmap.game.naming import CLASSIC_NAMES

_OLDER_NAMES = ("carrier", "battleship", "cruiser", "submarine", "destroyer")
"""Those of the boxed game before 2002, whose destroyer is 2 long."""


class Roll:
    """The ships that one text names, and what had to be assumed about them."""

    def __init__(self, names: list[str]) -> None:
        self._named = {SHIP_NAMES.get(name, name) for name in names}
        self._meanings: dict[str, int] = {}
        self.assumptions: list[str] = []

    @staticmethod
    def by_ship(words: list[str]) -> list[list[str]]:
        """`cruiser (3), destroyer (2)` is two ships, and so is `3, 2`."""
        ships: list[list[str]] = []
        for word in words:
            if ships and word.isdigit() and not ships[-1][-1].isdigit():
                ships[-1].append(word)
            else:
                ships.append([word])
        return ships

    def one_ship(self, side: Side, words: list[str], sunk_at: Cell | None, is_sinking: bool = False) -> int:
        """The ship of this name, or length, or both. Raises `InputError`."""
        names = {SHIP_NAMES.get(word, word) for word in words if not word.isdigit()}
        lengths = {word for word in words if word.isdigit()}
        if len(names) > 1 or len(lengths) > 1:
            raise InputError("several ships are named for the same squares. Give each ship its own.")
        length = int(lengths.pop()[:9]) if lengths else None
        if not names:
            return _of_length(side, length or 0, is_sinking=is_sinking or sunk_at is not None)
        name = names.pop()
        if name not in self._meanings:
            self._meanings[name] = self._called(side, name, length, sunk_at, is_sinking)
        ship = self._meanings[name]
        if length not in (None, side.rules.fleet[ship]):
            raise InputError(f"the {name} is {side.rules.fleet[ship]} long, not {length}.")
        if (is_sinking or sunk_at) and side.is_sunk(ship):
            raise InputError(f"the {name} is sunk twice.")
        return ship

    def _called(
        self, side: Side, name: str, length: int | None, sunk_at: Cell | None, is_sinking: bool
    ) -> int:
        own = [SHIP_NAMES.get(one.strip().lower(), one.strip().lower()) for one in side.rules.names]
        if name in own:
            return own.index(name)
        if side.rules.fleet != CLASSIC_FLEET or side.rules.shapes:
            if length:
                return _of_length(side, length, is_sinking=True)
            raise InputError(f"this fleet has no {quoted(name)}. Give the ship's length: 'B3 sunk the 2'.")
        if name != "destroyer":
            return (CLASSIC_NAMES if name in CLASSIC_NAMES else _OLDER_NAMES).index(name)
        long, short = CLASSIC_NAMES.index(name), _OLDER_NAMES.index(name)
        if length or self._named & {"cruiser", "patrol boat"}:
            ship = short if length == 2 or (not length and "cruiser" in self._named) else long
        else:
            fitting = [one for one in side.placements_on_hits(long) if sunk_at in (None, *one.cells)]
            ship = short if (sunk_at or is_sinking) and not fitting else long
        alias = ", which is the patrol boat here" if ship == short else ""
        self.assumptions.append(f"The destroyer was taken to be the ship of {CLASSIC_FLEET[ship]}{alias}.")
        return ship


def _of_length(side: Side, length: int, *, is_sinking: bool) -> int:
    alike = [ship for ship, size in enumerate(side.rules.fleet) if size == length]
    afloat = [ship for ship in alike if not side.is_sunk(ship)]
    if not afloat:
        raise InputError(f"the fleet has no {'more ships' if alike else 'ship'} of {length}.")
    if len({side.rules.hulls[ship] for ship in afloat}) > 1 or (len(afloat) > 1 and not is_sinking):
        raise InputError(f"there are several ships of {length}. Give this one's name, or leave it out.")
    return afloat[0]
