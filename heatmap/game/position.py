"""A position: the rules of a game, and all that is known of the hidden fleet."""

import sys
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, Self

from gameboard import Cell, Gap, Grid, InputError, Squares
from gameboard.errors import quoted, record
from heatmap.game.fleet_rules import FleetRules, read_fleet_rules
from heatmap.game.position_json import POSITION_KEYS, is_word, read_earlier_games, read_evidence
from heatmap.game.volley import Volley, check_volley


@dataclass(frozen=True)
class Opponent:
    """A person, who does not hide a fleet as dice would."""

    games: tuple["Position", ...] = ()
    """Earlier games against them, oldest first, finished or not."""
    learns_touch: bool = True
    """Whether contact between their ships is to be judged from people's habits, not from `touch_weight`."""

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash((self.games, self.learns_touch))

    def to_json(self) -> object:
        return {"games": [game.to_json() for game in self.games]} if self.games else "person"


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
    seen: tuple[Cell, ...] = ()
    """Known to hold a ship, and not among the hits. One may have been fired at since, in a volley."""
    volleys: tuple[Volley, ...] = ()
    """In order, and all after `hits` and `misses`."""
    square_weights: tuple[tuple[float, ...], ...] = ()
    """Empty, or by row and column: a layout counts the product of these over its ships' squares."""
    opponent: Opponent | None = None
    """None if every layout is as likely as its weights say."""

    def __post_init__(self) -> None:
        super().__post_init__()
        read_touch_weight(self.touch_weight)
        self._check_shots()
        self._check_ships()
        if self.seen or self.volleys:
            self._check_house_rules()
        if self.square_weights:
            _check_weights(self.square_weights, self.grid)

    @property
    def hit_squares(self) -> Squares:
        return sum(map(_bits(self.grid).__getitem__, self.hits))

    @property
    def missed_squares(self) -> Squares:
        return sum(map(_bits(self.grid).__getitem__, self.misses))

    @property
    def seen_squares(self) -> Squares:
        return self.grid.squares(self.seen)

    @property
    def volley_squares(self) -> Squares:
        return self.grid.squares(cell for volley in self.volleys for cell in volley.squares)

    @property
    def fired_squares(self) -> Squares:
        return self.hit_squares | self.missed_squares | self.volley_squares

    @property
    def hit_count(self) -> int:
        return len(self.hits) + sum(volley.hits for volley in self.volleys)

    @property
    def named_sunk(self) -> frozenset[int]:
        """The ships that are said to be sunk, in any way."""
        named = [ship for _, ship in self.sunk_by if ship is not None]
        return self.sunk.union(
            named, [ship for ship, _ in self.sunk_within], *(volley.sank for volley in self.volleys)
        )

    @property
    def strictest_gap(self) -> Gap:
        """The gap that every layout keeps: a touch weight of 0 forbids all contact."""
        return Gap.CORNERS if self.touch_weight == 0 else self.gap

    @property
    def is_over(self) -> bool:
        """Whether every square of the fleet is hit."""
        return self.hit_count >= sum(self.fleet)

    @classmethod
    def from_json(cls, data: object) -> Self:
        """Read the JSON form, in which every key is optional. Raises `InputError`."""
        given = record(data, "A position", POSITION_KEYS)
        rules, opponent = read_fleet_rules(given), None
        if not is_word(given.get("opponent", "random"), "random"):
            games = read_earlier_games(given["opponent"], rules, Position.from_json)
            opponent = Opponent(tuple(games), learns_touch="touch_weight" not in given)
        return cls(**rules.fleet_rules(), **read_evidence(given, rules), opponent=opponent)

    def to_json(self) -> dict[str, Any]:
        """The JSON form: all the rules, and whatever evidence there is."""
        evidence = {
            "misses": [cell.call for cell in self.misses],
            "hits": [cell.call for cell in self.hits],
            "sunk": sorted(self.sunk),
            "owner": {hit.call: ship for hit, ship in self.owner},
            "sunk_by": {hit.call: ship for hit, ship in self.sunk_by},
            "sunk_within": {str(ship): hit.call for ship, hit in self.sunk_within},
            "seen": [cell.call for cell in self.seen],
            "volleys": [volley.to_json() for volley in self.volleys],
            "square_weights": [list(row) for row in self.square_weights],
            "opponent": self.opponent and self.opponent.to_json(),
        }
        learns_touch = self.opponent and self.opponent.learns_touch
        return {
            **super().to_json(),
            **({} if learns_touch else {"touch_weight": self.touch_weight}),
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

    def _check_house_rules(self) -> None:
        fired = {*self.misses, *self.hits}
        _check_once((cell.call for cell in self.seen), "seen")
        if both := fired.intersection(self.seen):
            raise InputError(
                f"{min(both).call} is both seen and fired at. Once it is hit, list it only as a hit."
            )
        for number, volley in enumerate(self.volleys, 1):
            check_volley(volley, number, self)
            for cell in volley.squares:
                if cell in fired:
                    raise InputError(f"{cell.call} is fired at twice, the second time in volley {number}.")
                fired.add(cell)
        if off_board := fired.union(self.seen).difference(_bits(self.grid)):
            raise InputError(f"{Cell(*min(off_board)).call} is off the {self.grid} board.")


def _check_weights(rows: tuple[tuple[float, ...], ...], grid: Grid) -> None:
    if [len(row) for row in rows] != [grid.columns] * grid.rows:
        raise InputError(
            f"'square_weights' must have {grid.rows} rows of {grid.columns} numbers, as the board has."
        )
    for cell in grid.cells():
        weight = rows[cell.row][cell.column]
        if (
            isinstance(weight, bool)
            or not isinstance(weight, int | float)
            or not 0 < weight <= sys.float_info.max
        ):
            raise InputError(
                f"'square_weights' must be numbers above 0, but {cell.call} has {quoted(weight)}."
            )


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
