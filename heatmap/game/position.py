"""A position: the rules of a game, and all that is known of the hidden fleet."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Self

from gameboard import Cell, Fleet, Gap, Grid, InputError, Squares, limits
from gameboard.errors import listed, quoted, record, whole_number
from gameboard.fleet import read_fleet

CLASSIC_GRID = Grid(10, 10)
CLASSIC_FLEET: Fleet = (5, 4, 3, 3, 2)

_KEYS = (
    *("size", "fleet", "gap", "touch_weight", "sinkings_announced"),
    *("misses", "hits", "sunk", "owner", "sunk_by", "sunk_within"),
)


@dataclass(frozen=True)
class Position:
    """The rules and the evidence. A ship is its index in `fleet`.

    Raises `InputError` if it is malformed, as with a square off the board. A position that is well formed
    may still be impossible: that is for `odds` to say.
    """

    grid: Grid = CLASSIC_GRID
    fleet: Fleet = CLASSIC_FLEET
    gap: Gap = Gap.NONE
    touch_weight: float = 1.0
    """What a layout with any contact between ships counts for, against 1 for a layout with none."""
    sinkings_announced: bool = True
    """If so, a ship that is not known to be sunk has a square that is not yet hit."""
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
        self._check_rules()
        self._check_shots()
        self._check_ties()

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

    @classmethod
    def from_json(cls, data: object) -> Self:
        """Read the JSON form, in which every key is optional. Raises `InputError`."""
        given = record(data, "A position", _KEYS)
        grid = read_size(given.get("size", (10, 10)))
        sunk = listed(given.get("sunk", ()), "'sunk'")
        fleet = read_fleet(given.get("fleet", CLASSIC_FLEET), limits.GAME_SHIPS)
        return cls(
            grid=grid,
            fleet=fleet,
            gap=_read_gap(given.get("gap", "none")),
            touch_weight=given.get("touch_weight", 1.0),
            sinkings_announced=given.get("sinkings_announced", True),
            misses=tuple(map(grid.called, listed(given.get("misses", ()), "'misses'"))),
            hits=tuple(map(grid.called, listed(given.get("hits", ()), "'hits'"))),
            sunk=frozenset(_check_ship(ship, fleet, "sunk") for ship in sunk),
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
            "size": [self.grid.rows, self.grid.columns],
            "fleet": list(self.fleet),
            "gap": self.gap.value,
            "touch_weight": self.touch_weight,
            "sinkings_announced": self.sinkings_announced,
            **{key: value for key, value in evidence.items() if value},
        }

    def _check_rules(self) -> None:
        check_size(self.grid.rows, self.grid.columns)
        read_fleet(self.fleet, limits.GAME_SHIPS)
        if not isinstance(self.gap, Gap):
            object.__setattr__(self, "gap", _read_gap(self.gap))
        read_touch_weight(self.touch_weight)
        if not isinstance(self.sinkings_announced, bool):
            raise InputError(
                f"'sinkings_announced' must be true or false, not {quoted(self.sinkings_announced)}."
            )

    def _check_shots(self) -> None:
        shots = {*self.misses, *self.hits}
        if off_board := shots.difference(_bits(self.grid)):
            raise InputError(f"{Cell(*min(off_board)).call} is off the {self.grid} board.")
        if len(shots) < len(self.misses) + len(self.hits):
            if both := set(self.misses).intersection(self.hits):
                raise InputError(f"{min(both).call} is marked as both a hit and a miss.")
            _check_once((cell.call for cell in self.misses), "misses")
            _check_once((cell.call for cell in self.hits), "hits")

    def _check_ties(self) -> None:
        for ship in self.sunk:
            _check_ship(ship, self.fleet, "sunk")
        within = [(hit, ship) for ship, hit in self.sunk_within]
        for key, ties in ("owner", self.owner), ("sunk_by", self.sunk_by), ("sunk_within", within):
            for hit, tied in ties:
                if hit not in self.hits:
                    raise InputError(f"'{key}' names {hit.call}, which is not among the hits.")
                if tied is not None or key != "sunk_by":
                    _check_ship(tied, self.fleet, key)
            if len(ties) > 1:
                _check_once((f"ship {ship}" if ties is within else hit.call for hit, ship in ties), key)


@lru_cache(maxsize=16)
def _bits(grid: Grid) -> dict[Cell, Squares]:
    return {cell: grid.bit(cell) for cell in grid.cells()}


def check_size(rows: object, columns: object) -> tuple[int, int]:
    side = limits.GAME_SIDE
    return whole_number(rows, "The number of rows", 1, side), whole_number(
        columns, "The number of columns", 1, side
    )


def _check_ship(ship: object, fleet: Fleet, key: str) -> int:
    return whole_number(ship, f"A ship in '{key}', being its index in the fleet,", 0, len(fleet) - 1)


def _check_once(names: Iterable[str], key: str) -> None:
    seen = set()
    for name in names:
        if name in seen:
            raise InputError(f"'{key}' lists {name} twice.")
        seen.add(name)


def read_size(size: object) -> Grid:
    sides = listed(size, "'size'")
    if len(sides) != 2:
        raise InputError(f"'size' must be [rows, columns], not {quoted(size)}.")
    return Grid(*check_size(*sides))


def read_touch_weight(weight: object) -> float:
    if isinstance(weight, bool) or not isinstance(weight, int | float) or not 0 <= weight <= 1:
        raise InputError(f"'touch_weight' must be a number from 0 to 1, not {quoted(weight)}.")
    return float(weight)


def _read_gap(name: object) -> Gap:
    for gap in Gap:
        if isinstance(name, str) and name.strip().lower() == gap.value:
            return gap
    raise InputError(f"'gap' must be one of {', '.join(Gap)}, not {quoted(name)}.")


def _pairs(given: Mapping[str, Any], key: str) -> Iterable[tuple[Any, Any]]:
    ties = given.get(key, {})
    if not isinstance(ties, Mapping):
        raise InputError(f"'{key}' must be a JSON object, not {quoted(ties)}.")
    return ties.items()


def _ship_key(key: Any) -> Any:
    """JSON keys are strings, so a ship's index arrives as one. Anything else is left to be refused."""
    digits = key.strip() if isinstance(key, str) else ""
    return int(digits) if digits.isascii() and digits.isdigit() and len(digits) < 10 else key
