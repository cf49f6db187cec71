"""A position: the rules of a game, and all that is known of the hidden fleet."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Self

from gameboard import Cell, Gap, Grid, InputError, Squares
from gameboard.errors import listed, quoted, record
from heatmap.game.fleet_rules import FLEET_RULE_KEYS, FleetRules, read_fleet_rules

_KEYS = (*FLEET_RULE_KEYS, "touch_weight", "misses", "hits", "sunk", "owner", "sunk_by", "sunk_within")


@dataclass(frozen=True)
class Position(FleetRules):
    """The rules and the evidence.

    Raises `InputError` if it is malformed, as with a square off the board. A position that is well formed
    may still be impossible: that is for `odds` to say.
    """

    touch_weight: float = 1.0
    """What a layout with any contact between ships counts for, against 1 for a layout with none."""
    misses: tuple[Cell, ...] = ()
    hits: tuple[Cell, ...] = ()
    """In the order fired, which matters only to `sunk_by` and `sunk_within`."""
    sunk: frozenset[int] = frozenset()
    """Ships that lie wholly on hits."""
    owner: tuple[tuple[Cell, int], ...] = ()
    """(hit, ship): the hit is part of that ship, sunk or afloat."""
    sunk_by: tuple[tuple[Cell, int | None], ...] = ()
    """(hit, ship): the ship lies on this hit and earlier ones. `None` is whichever ship lies there."""
    sunk_within: tuple[tuple[int, Cell], ...] = ()
    """(ship, hit): the ship lies wholly on the hits up to and including this one."""

    def __post_init__(self) -> None:
        super().__post_init__()
        read_touch_weight(self.touch_weight)
        self._check_shots()
        self._check_ships()

    @property
    def hit_squares(self) -> Squares:
        return sum(map(_bits(self.grid).__getitem__, self.hits))

    @property
    def missed_squares(self) -> Squares:
        return sum(map(_bits(self.grid).__getitem__, self.misses))

    @property
    def named_sunk(self) -> frozenset[int]:
        """The ships that are said to be sunk, in any of the three ways."""
        named = [ship for _, ship in self.sunk_by if ship is not None]
        return self.sunk.union(named, [ship for ship, _ in self.sunk_within])

    @property
    def strictest_gap(self) -> Gap:
        """The gap that every layout keeps: a touch weight of 0 forbids all contact."""
        return Gap.CORNERS if self.touch_weight == 0 else self.gap

    @property
    def is_over(self) -> bool:
        """Whether every square of the fleet is hit."""
        return len(self.hits) >= sum(self.fleet)

    @classmethod
    def from_json(cls, data: object) -> Self:
        """Read the JSON form, in which every key is optional. Raises `InputError`."""
        given = record(data, "A position", _KEYS)
        rules = read_fleet_rules(given)
        grid = rules.grid
        return cls(
            **rules.fleet_rules(),
            touch_weight=given.get("touch_weight", 1.0),
            misses=tuple(map(grid.called, listed(given.get("misses", ()), "'misses'"))),
            hits=tuple(map(grid.called, listed(given.get("hits", ()), "'hits'"))),
            sunk=frozenset(
                rules.check_ship(ship, "sunk") for ship in listed(given.get("sunk", ()), "'sunk'")
            ),
            owner=tuple((grid.called(hit), ship) for hit, ship in _pairs(given, "owner")),
            sunk_by=tuple((grid.called(hit), ship) for hit, ship in _pairs(given, "sunk_by")),
            sunk_within=tuple(
                (_ship_key(ship), grid.called(hit)) for ship, hit in _pairs(given, "sunk_within")
            ),
        )

    def to_json(self) -> dict[str, Any]:
        """The JSON form: all the rules, and whatever evidence there is."""
        evidence = {
            "misses": [cell.call for cell in self.misses],
            "hits": [cell.call for cell in self.hits],
            "sunk": sorted(self.sunk),
            "owner": {hit.call: ship for hit, ship in self.owner},
            "sunk_by": {hit.call: ship for hit, ship in self.sunk_by},
            "sunk_within": {str(ship): hit.call for ship, hit in self.sunk_within},
        }
        return {
            **super().to_json(),
            "touch_weight": self.touch_weight,
            **{key: value for key, value in evidence.items() if value},
        }

    def _check_shots(self) -> None:
        shots = {*self.misses, *self.hits}
        if off_board := shots.difference(_bits(self.grid)):
            raise InputError(f"{Cell(*min(off_board)).call} is off the {self.grid} board.")
        if len(shots) < len(self.misses) + len(self.hits):
            if both := set(self.misses).intersection(self.hits):
                raise InputError(f"{min(both).call} is marked as both a hit and a miss.")
            _check_once((cell.call for cell in self.misses), "misses")
            _check_once((cell.call for cell in self.hits), "hits")

    def _check_ships(self) -> None:
        for ship in self.sunk:
            self.check_ship(ship, "sunk")
        within = [(hit, ship) for ship, hit in self.sunk_within]
        for key, pairs in ("owner", self.owner), ("sunk_by", self.sunk_by), ("sunk_within", within):
            for hit, named in pairs:
                if hit not in self.hits:
                    raise InputError(f"'{key}' names {hit.call}, which is not among the hits.")
                if named is not None or key != "sunk_by":
                    self.check_ship(named, key)
            if len(pairs) > 1:
                _check_once((f"ship {ship}" if pairs is within else hit.call for hit, ship in pairs), key)


@lru_cache(maxsize=16)
def _bits(grid: Grid) -> dict[Cell, Squares]:
    return {cell: grid.bit(cell) for cell in grid.cells()}


def _check_once(names: Iterable[str], key: str) -> None:
    seen = set()
    for name in names:
        if name in seen:
            raise InputError(f"'{key}' lists {name} twice.")
        seen.add(name)


def read_touch_weight(weight: object) -> float:
    if isinstance(weight, bool) or not isinstance(weight, int | float) or not 0 <= weight <= 1:
        raise InputError(f"'touch_weight' must be a number from 0 to 1, not {quoted(weight)}.")
    return float(weight)


def _pairs(given: Mapping[str, Any], key: str) -> Iterable[tuple[Any, Any]]:
    pairs = given.get(key, {})
    if not isinstance(pairs, Mapping):
        raise InputError(f"'{key}' must be a JSON object, not {quoted(pairs)}.")
    return pairs.items()


def _ship_key(key: Any) -> Any:
    """JSON keys are strings, so a ship's index arrives as one. Anything else is left to be refused."""
    digits = key.strip() if isinstance(key, str) else ""
    return int(digits) if digits.isascii() and digits.isdigit() and len(digits) < 10 else key
