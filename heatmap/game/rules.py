"""All the rules that a game is played under, and what its players call things."""

import unicodedata
from dataclasses import dataclass
from typing import Any, Self

from gameboard import InputError, limits
from gameboard.errors import listed, quoted, record
from heatmap.game.fleet_rules import FLEET_RULE_KEYS, FleetRules, check_flag, read_fleet_rules
from heatmap.game.naming import Naming

_KEYS = (*FLEET_RULE_KEYS, "names", "letters_on_columns", "title")


@dataclass(frozen=True)
class Rules(FleetRules):
    """Raises `InputError` past the limits."""

    names: tuple[str, ...] = ()
    """Empty, or a name or "" for each ship."""
    letters_on_columns: bool = False
    title: str = ""
    """The preset that these rules came from, since two presets may be the same rules."""

    def __post_init__(self) -> None:
        super().__post_init__()
        check_flag(self.letters_on_columns, "letters_on_columns")
        if not isinstance(self.title, str) or len(self.title) > limits.SHIP_NAME_LENGTH:
            raise InputError(f"The rules' title must be a short text, not {quoted(self.title)}.")
        if self.names and len(self.names) != len(self.fleet):
            raise InputError(f"There are {len(self.fleet)} ships but {len(self.names)} names.")
        for name in self.names:
            _check_name(name)

    @property
    def naming(self) -> Naming:
        return Naming(self.names, self.letters_on_columns)

    @classmethod
    def from_json(cls, value: object) -> Self:
        """Every key is optional. Raises `InputError`."""
        given = record(value, "'rules'", _KEYS)
        return cls(
            **read_fleet_rules(given).fleet_rules(),
            names=tuple(listed(given.get("names", ()), "'names'")),
            letters_on_columns=given.get("letters_on_columns", False),
            title=given.get("title", ""),
        )

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | {
            "names": list(self.names),
            "letters_on_columns": self.letters_on_columns,
            "title": self.title,
        }


def _check_name(name: object) -> None:
    most = limits.SHIP_NAME_LENGTH
    if not isinstance(name, str) or len(name) > most:
        raise InputError(f"A ship's name must be text of up to {most} characters, not {quoted(name)}.")
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise InputError(f"The ship's name {quoted(name)} holds a control character.")
