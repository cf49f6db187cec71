"""The rules that a game is played under, and the popular sets of them."""

import unicodedata
from dataclasses import dataclass, replace

from gameboard import Fleet, Gap, Grid, InputError, limits
from gameboard.errors import quoted
from gameboard.fleet import read_fleet
from heatmap.game.naming import Naming
from heatmap.game.position import CLASSIC_FLEET, check_size


@dataclass(frozen=True)
class Rules:
    """Raises `InputError` past the limits. `names` is empty, or has a name or "" for each ship."""

    grid: Grid
    fleet: Fleet
    gap: Gap = Gap.NONE
    names: tuple[str, ...] = ()
    sinkings_announced: bool = True
    letters_on_columns: bool = False
    title: str = ""
    """The preset that these rules came from, since two presets may be the same rules."""

    def __post_init__(self) -> None:
        check_size(self.grid.rows, self.grid.columns)
        read_fleet(self.fleet, limits.GAME_SHIPS)
        if self.names and len(self.names) != len(self.fleet):
            raise InputError(f"There are {len(self.fleet)} ships but {len(self.names)} names.")
        if not isinstance(self.title, str) or len(self.title) > limits.SHIP_NAME_LENGTH:
            raise InputError(f"The rules' title must be a short text, not {quoted(self.title)}.")
        for name in self.names:
            if not isinstance(name, str) or len(name) > limits.SHIP_NAME_LENGTH:
                most = limits.SHIP_NAME_LENGTH
                raise InputError(
                    f"A ship's name must be text of up to {most} characters, not {quoted(name)}."
                )
            if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
                raise InputError(f"The ship's name {quoted(name)} holds a control character.")

    @property
    def naming(self) -> Naming:
        return Naming(self.names, self.letters_on_columns)

    @property
    def preset(self) -> str | None:
        """The name of these rules, if they are a preset. Where the letters go does not matter."""
        plain = replace(self, letters_on_columns=False)
        titles = (self.title, *PRESETS)
        return next((title for title in titles if PRESETS.get(title) == replace(plain, title=title)), None)


_RUSSIAN = (4, 3, 3, 2, 2, 2, 1, 1, 1, 1)

_PRESETS = {
    "Classic": Rules(Grid(10, 10), CLASSIC_FLEET, Gap.NONE),
    "Classic without touching": Rules(Grid(10, 10), CLASSIC_FLEET, Gap.CORNERS),
    "Russian Sea Battle": Rules(Grid(10, 10), _RUSSIAN, Gap.CORNERS),
    "GamePigeon 8x8": Rules(Grid(8, 8), (4, 3, 3, 3, 2, 2, 2), Gap.CORNERS),
    "GamePigeon 9x9": Rules(Grid(9, 9), (4, 4, 4, 3, 3, 3, 3, 3), Gap.CORNERS),
    "GamePigeon 10x10": Rules(Grid(10, 10), _RUSSIAN, Gap.CORNERS),
    "German": Rules(Grid(10, 10), (5, 4, 4, 3, 3, 3, 2, 2, 2, 2), Gap.CORNERS),
}
PRESETS = {title: replace(rules, title=title) for title, rules in _PRESETS.items()}

TOUCH_WEIGHTS = {"Doesn't care": 1.0, "Sometimes": 0.098, "Rarely": 0.02, "Never": 0.0}
"""How freely an opponent lets ships touch: in 87%, 40%, 12% and 0% of classic fleets."""
