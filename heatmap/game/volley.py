"""Salvo: several shots are fired together, and answered together."""

from collections import Counter
from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import Any, NamedTuple, TypeVar

from gameboard import Cell, InputError
from gameboard.errors import listed, record, whole_number
from gameboard.words import counted
from heatmap.game.fleet_rules import FleetRules


class Salvo(StrEnum):
    """What the opponent says of a volley, besides the ships that it sank."""

    WHICH_SHOTS = "which shots"
    WHICH_SHIPS = "which ships"
    HOW_MANY = "how many"


class Volley(NamedTuple):
    """A turn whose hits were not located."""

    squares: tuple[Cell, ...]
    hits: int
    ships: tuple[int, ...] | None = None
    """The ship of each hit, in the fleet's order, if the opponent named them."""
    sank: tuple[int, ...] = ()
    """Each of these ships lies wholly on squares fired by now, one or more of them in this volley."""

    def to_json(self) -> dict[str, Any]:
        told = {"hits": self.hits} if self.ships is None else {"ships": list(self.ships)}
        return _with_squares(self, told)


class LocatedVolley(NamedTuple):
    """A turn in which the opponent said which shots hit. Only a game's record holds these."""

    squares: tuple[Cell, ...]
    struck: tuple[Cell, ...]
    sank: tuple[int, ...] = ()

    @property
    def hits(self) -> int:
        return len(self.struck)

    def to_json(self) -> dict[str, Any]:
        return _with_squares(self, {"struck": [cell.call for cell in self.struck]})


AnyVolley = TypeVar("AnyVolley", bound=Volley | LocatedVolley)


def _with_squares(volley: Volley | LocatedVolley, told: dict[str, Any]) -> dict[str, Any]:
    sank = {"sank": list(volley.sank)} if volley.sank else {}
    return {"squares": [cell.call for cell in volley.squares], **told, **sank}


def read_volley(value: object, number: int, rules: FleetRules, square: Callable[[object], Cell]) -> Volley:
    """Read the volley with this number, counted from 1. Raises `InputError`."""
    name = f"Volley {number}"
    given = record(value, name, ("squares", "hits", "ships", "sank"))
    if "hits" not in given and "ships" not in given:
        raise InputError(f"{name} needs 'hits' (how many shots hit) or 'ships' (the ship of each hit).")
    squares = tuple(map(square, listed(given.get("squares", ()), f"{name}'s 'squares'")))
    ships = read_ships(given["ships"], "ships", rules) if "ships" in given else None
    hits = whole_number(given.get("hits", len(ships or ())), f"{name}'s 'hits'", 0, 10**6)
    return Volley(squares, hits, ships, read_ships(given.get("sank", ()), "sank", rules))


def read_ships(value: object, key: str, rules: FleetRules) -> tuple[int, ...]:
    return tuple(sorted(rules.check_ship(ship, key) for ship in listed(value, f"A volley's '{key}'")))


def check_volley(volley: Volley, number: int, rules: FleetRules) -> None:
    """Raise `InputError` if the volley makes no sense by itself."""
    name = f"Volley {number}"
    if not volley.squares:
        raise InputError(f"{name} has no squares.")
    if not 0 <= volley.hits <= len(volley.squares):
        squares = counted(len(volley.squares), "square")
        raise InputError(f"{name} has {counted(volley.hits, 'hit')}, but only {squares}.")
    if volley.ships is not None and len(volley.ships) != volley.hits:
        named = counted(len(volley.ships), "ship")
        raise InputError(
            f"{name} has {counted(volley.hits, 'hit')}, but names {named}: give one for each hit."
        )
    for ship in volley.ships or ():
        rules.check_ship(ship, "ships")
    for ship in volley.sank:
        if volley.sank.count(rules.check_ship(ship, "sank")) > 1:
            raise InputError(f"{name}'s 'sank' lists ship {ship} twice.")


def with_implied_sinkings(volleys: Sequence[AnyVolley], rules: FleetRules) -> tuple[AnyVolley | Volley, ...]:
    """Where every hit of a game is named, a ship sinks in the volley that brings its hits to its size."""
    named = [volley for volley in volleys if isinstance(volley, Volley) and volley.ships is not None]
    if len(named) < len(volleys) or not rules.sinkings_announced:
        return tuple(volleys)
    hits, found = Counter[int](), []
    for volley in named:
        hits.update(volley.ships)
        sank = sorted(ship for ship in set(volley.ships or ()) if hits[ship] == rules.fleet[ship])
        found.append(volley._replace(sank=tuple(sank)))
    return tuple(found)
