"""The rules that decide which layouts are legal. A game's `Rules` and a `Position` both start from them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any

from gameboard import Cell, Fleet, Gap, Grid, InputError, Placement, Shape, limits, shape_placements
from gameboard.errors import listed, quoted, whole_number
from gameboard.fleet import read_fleet

CLASSIC_GRID = Grid(10, 10)
CLASSIC_FLEET: Fleet = (5, 4, 3, 3, 2)
FLEET_RULE_KEYS = ("size", "fleet", "gap", "sinkings_announced")


@dataclass(frozen=True)
class FleetRules:
    """A ship is its index in `fleet`. Raises `InputError` past the limits."""

    grid: Grid = CLASSIC_GRID
    fleet: Fleet = CLASSIC_FLEET
    """How many squares each ship has."""
    gap: Gap = Gap.NONE
    sinkings_announced: bool = field(default=True, kw_only=True)
    """If so, a ship that is not known to be sunk has a square that is not yet hit."""
    shapes: tuple[Shape | None, ...] = field(default=(), kw_only=True)
    """Empty if every ship is straight. Otherwise each ship's shape, or None for a straight one."""

    def __post_init__(self) -> None:
        _check_sides(self.grid.rows, self.grid.columns)
        read_fleet(self.fleet, limits.GAME_SHIPS)
        if not isinstance(self.gap, Gap):
            object.__setattr__(self, "gap", _read_gap(self.gap))
        check_flag(self.sinkings_announced, "sinkings_announced")
        if self.shapes:
            self._settle_shapes()

    def _settle_shapes(self) -> None:
        """A straight ship is never held as a shape, so that equal rules are equal."""
        if len(self.shapes) != len(self.fleet) or self.fleet != tuple(hull.size for hull in self.hulls):
            raise InputError("The shapes do not match the ships of the fleet.")
        shapes = tuple(None if hull.is_straight else hull for hull in self.hulls)
        object.__setattr__(self, "shapes", shapes if any(shapes) else ())

    @cached_property
    def hulls(self) -> tuple[Shape, ...]:
        """Every ship's shape, straight or not. Two ships are alike if these are equal."""
        shapes = self.shapes or (None,) * len(self.fleet)
        return tuple(shape or Shape.straight(size) for size, shape in zip(self.fleet, shapes, strict=True))

    def placements(self, ship: int) -> tuple[Placement, ...]:
        """Everywhere that this ship could lie on the empty board."""
        return shape_placements(self.grid, self.hulls[ship])

    def layout_of(self, ships: Sequence[Sequence[Cell]]) -> tuple[Placement, ...]:
        """From the squares of each ship. Raises `InputError` unless they are a legal layout."""
        layout, taken = [], 0
        for ship, cells in enumerate(ships):
            squares = self.grid.squares(cells) if all(cell in self.grid for cell in cells) else 0
            placement = next((one for one in self.placements(ship) if one.squares == squares), None)
            if placement is None or placement.squares & taken:
                raise InputError(f"Ship {ship} has the wrong shape, or is too near another.")
            layout.append(placement)
            taken |= placement.squares | self.gap.keeps_clear(self.grid, placement.squares)
        return tuple(layout)

    def check_ship(self, ship: object, key: str) -> int:
        """Return `ship` if it is an index in the fleet. `key` says where it was given."""
        return whole_number(ship, f"A ship in '{key}', being its index in the fleet,", 0, len(self.fleet) - 1)

    def fleet_rules(self) -> dict[str, Any]:
        """These fields alone, as arguments: `Position(**rules.fleet_rules())` is the empty board."""
        return {name: getattr(self, name) for name in _FIELDS}

    def to_json(self) -> dict[str, Any]:
        return {
            "size": [self.grid.rows, self.grid.columns],
            "fleet": [hull.size if hull.is_straight else list(hull.rows) for hull in self.hulls],
            "gap": self.gap.value,
            "sinkings_announced": self.sinkings_announced,
        }


_FIELDS = tuple(one.name for one in fields(FleetRules))


def read_fleet_rules(given: Mapping[str, Any]) -> FleetRules:
    """Read the `FLEET_RULE_KEYS` of a JSON object, each of which is optional. Raises `InputError`."""
    ships = listed(given.get("fleet", CLASSIC_FLEET), "The fleet")
    shapes = [_read_shape(ship, number) for number, ship in enumerate(ships)]
    sizes = [shape.size if shape else ship for ship, shape in zip(ships, shapes, strict=True)]
    return FleetRules(
        _read_size(given["size"]) if "size" in given else CLASSIC_GRID,
        read_fleet(sizes, limits.GAME_SHIPS),
        _read_gap(given.get("gap", Gap.NONE)),
        sinkings_announced=given.get("sinkings_announced", True),
        shapes=tuple(shapes) if any(shapes) else (),
    )


def _read_shape(ship: object, number: int) -> Shape | None:
    """None for a ship that is given by its length."""
    try:
        return Shape.from_rows(ship) if isinstance(ship, list | tuple) else None
    except InputError as error:
        raise InputError(f"Ship {number} of the fleet: {error}") from None


def check_flag(value: object, key: str) -> bool:
    if not isinstance(value, bool):
        raise InputError(f"'{key}' must be true or false, not {quoted(value)}.")
    return value


def _read_size(size: object) -> Grid:
    sides = listed(size, "'size'")
    if len(sides) != 2:
        raise InputError(f"'size' must be [rows, columns], not {quoted(size)}.")
    _check_sides(*sides)
    return Grid(*sides)


def _check_sides(rows: object, columns: object) -> None:
    whole_number(rows, "The number of rows", 1, limits.GAME_SIDE)
    whole_number(columns, "The number of columns", 1, limits.GAME_SIDE)


def _read_gap(name: object) -> Gap:
    for gap in Gap:
        if isinstance(name, str) and name.strip().lower() == gap.value:
            return gap
    raise InputError(f"'gap' must be one of {', '.join(Gap)}, not {quoted(name)}.")
