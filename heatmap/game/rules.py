"""All the rules that a game is played under, and what its players call things."""

import unicodedata
from dataclasses import dataclass, fields
from typing import Any, Self

from gameboard import InputError, limits
from gameboard.errors import listed, quoted, record, whole_number
from heatmap.game.fleet_rules import FLEET_RULE_KEYS, FleetRules, check_flag, read_fleet_rules
from heatmap.game.naming import Naming
from heatmap.game.volley import Salvo

_FLAGS = (
    *("letters_on_columns", "cyrillic", "hits_named", "sinkings_named", "radar"),
    *("hit_shoots_again", "salvo_follows_ships"),
)
_KEYS = (*FLEET_RULE_KEYS, *_FLAGS, "names", "title", "salvo", "shot_limit")
_MOST_SHOTS = limits.GAME_SIDE**2


@dataclass(frozen=True)
class Rules(FleetRules):
    """Raises `InputError` past the limits."""

    names: tuple[str, ...] = ()
    """Empty, or a name or "" for each ship."""
    letters_on_columns: bool = False
    title: str = ""
    """The preset that these rules came from, since two presets may be the same rules."""
    cyrillic: bool = False
    """The columns are lettered in Cyrillic."""
    hits_named: bool = False
    """The opponent names the ship at every hit."""
    sinkings_named: bool = True
    """The opponent says which ship sank, and not only that one did."""
    radar: bool = False
    """A square can be seen to hold a ship without a shot."""
    salvo: Salvo | None = None
    shot_limit: int | None = None
    """The game is lost if this many shots do not sink the fleet."""
    hit_shoots_again: bool = False
    salvo_follows_ships: bool = False
    """A volley has a shot for each ship that its player has afloat."""

    def __post_init__(self) -> None:
        super().__post_init__()
        for flag in _FLAGS:
            check_flag(getattr(self, flag), flag)
        if self.shot_limit is not None:
            whole_number(self.shot_limit, "The limit on shots", 1, _MOST_SHOTS)
        if not isinstance(self.title, str) or len(self.title) > limits.SHIP_NAME_LENGTH:
            raise InputError(f"The rules' title must be a short text, not {quoted(self.title)}.")
        if self.names and len(self.names) != len(self.fleet):
            raise InputError(f"There are {len(self.fleet)} ships but {len(self.names)} names.")
        for name in self.names:
            _check_name(name)

    @property
    def naming(self) -> Naming:
        return Naming(self.names, self.letters_on_columns, self.cyrillic)

    def matching_ships(self, other: "Rules") -> dict[int | None, int]:
        """For as many of these ships as have one, a ship of the same shape in the other fleet.

        Ships of the same name are matched first.
        """
        pairs = [
            (self.naming.ship(self, ship) != other.naming.ship(other, twin), ship, twin)
            for ship, hull in enumerate(self.hulls)
            for twin, other_hull in enumerate(other.hulls)
            if hull == other_hull
        ]
        match: dict[int | None, int] = {}
        for _, ship, twin in sorted(pairs):
            if ship not in match and twin not in match.values():
                match[ship] = twin
        return match

    @classmethod
    def from_json(cls, value: object) -> Self:
        """Every key is optional. Raises `InputError`."""
        given = record(value, "'rules'", _KEYS)
        return cls(
            **read_fleet_rules(given).fleet_rules(),
            names=tuple(listed(given.get("names", ()), "'names'")),
            salvo=_read_salvo(given.get("salvo")),
            **{key: given[key] for key in (*_FLAGS, "title", "shot_limit") if key in given},
        )

    def to_json(self) -> dict[str, Any]:
        """The fleet's rules, and whichever others are not the usual ones."""
        changed = {key: getattr(self, key) for key in (*_FLAGS, "title", "salvo", "shot_limit")}
        usual = {one.name: one.default for one in fields(self)}
        names = {"names": list(self.names)} if self.names else {}
        return (
            super().to_json() | names | {key: value for key, value in changed.items() if value != usual[key]}
        )


def _read_salvo(name: object) -> Salvo | None:
    if name is not None and name not in list(Salvo):
        raise InputError(
            f"'salvo' must be one of {', '.join(map(quoted, map(str, Salvo)))}, not {quoted(name)}."
        )
    return None if name is None else Salvo(str(name))


def _check_name(name: object) -> None:
    most = limits.SHIP_NAME_LENGTH
    if not isinstance(name, str) or len(name) > most:
        raise InputError(f"A ship's name must be text of up to {most} characters, not {quoted(name)}.")
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise InputError(f"The ship's name {quoted(name)} holds a control character.")
