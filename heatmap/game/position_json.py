"""The parts of a position's JSON, as `Position.from_json` reads them."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, TypeVar

from gameboard import Cell, InputError
from gameboard.errors import listed, quoted, record
from heatmap.game.fleet_rules import FLEET_RULE_KEYS, FleetRules, check_flag
from heatmap.game.naming import Naming, is_plainly_cyrillic, read_cyrillic_square
from heatmap.game.volley import read_volley

Earlier = TypeVar("Earlier")

MOST_GAMES = 60
"""An opponent's older games than so many are not read: a change of habit since then is all but certain."""

POSITION_KEYS = (
    *FLEET_RULE_KEYS,
    *("touch_weight", "square_weights", "opponent", "cyrillic"),
    *("misses", "hits", "sunk", "owner", "sunk_by", "sunk_within", "seen", "volleys"),
)


def read_evidence(given: Mapping[str, Any], rules: FleetRules) -> dict[str, Any]:
    """The marks and the weights, as arguments for `Position`. Raises `InputError`."""
    cyrillic = naming_in(given).cyrillic
    square: Callable[[object], Cell] = (
        partial(read_cyrillic_square, rules.grid) if cyrillic else rules.grid.called
    )

    def items(key: str) -> list[Any]:
        return listed(given.get(key, ()), f"'{key}'")

    return {
        "touch_weight": given.get("touch_weight", 1.0),
        "misses": tuple(map(square, items("misses"))),
        "hits": tuple(map(square, items("hits"))),
        "sunk": frozenset(rules.check_ship(ship, "sunk") for ship in items("sunk")),
        "owner": tuple((square(hit), ship) for hit, ship in _pairs(given, "owner")),
        "sunk_by": tuple((square(hit), ship) for hit, ship in _pairs(given, "sunk_by")),
        "sunk_within": tuple((_ship_key(ship), square(hit)) for ship, hit in _pairs(given, "sunk_within")),
        "seen": tuple(map(square, items("seen"))),
        "volleys": tuple(
            read_volley(one, number, rules, square) for number, one in enumerate(items("volleys"), 1)
        ),
        "square_weights": tuple(
            tuple(listed(row, "A row of 'square_weights'")) for row in items("square_weights")
        ),
    }


def naming_in(given: Mapping[str, Any]) -> Naming:
    """How a position names its squares: in Cyrillic if it says so, or if one of them can only be that."""
    if "cyrillic" in given:
        return Naming(cyrillic=check_flag(given["cyrillic"], "cyrillic"))
    volleys = [one for one in _as_list(given.get("volleys")) if isinstance(one, Mapping)]
    lists = [*map(given.get, ("misses", "hits", "seen")), *(one.get("squares") for one in volleys)]
    return Naming(cyrillic=any(is_plainly_cyrillic(name) for names in lists for name in _as_list(names)))


def read_earlier_games(value: object, rules: FleetRules, read: Callable[[object], Earlier]) -> list[Earlier]:
    """The latest games of an `opponent` who is not `random`, under these rules unless they give their own.

    What was assumed of the opponent during an earlier game says nothing of its fleet, and is not read.
    """
    if is_word(value, "person"):
        return []
    if not isinstance(value, Mapping):
        raise InputError(
            f"""'opponent' must be "random", "person" or {{"games": [...]}}, not {quoted(value)}."""
        )
    games = listed(record(value, "'opponent'", ("games",)).get("games", ()), "The opponent's 'games'")
    usual = {key: rule for key, rule in rules.to_json().items() if key in ("size", "fleet", "gap")}
    found = []
    for number, game in enumerate(games[-MOST_GAMES:], max(len(games) - MOST_GAMES, 0) + 1):
        try:
            found.append(read({**usual, **record(game, "A position", POSITION_KEYS), "opponent": "random"}))
        except InputError as error:
            raise InputError(f"In the opponent's game {number}: {error}") from None
    return found


def is_word(value: object, word: str) -> bool:
    return isinstance(value, str) and value.strip().lower() == word


def _as_list(value: object) -> Iterable[object]:
    return value if isinstance(value, list | tuple) else ()


def _pairs(given: Mapping[str, Any], key: str) -> Iterable[tuple[Any, Any]]:
    pairs = given.get(key, {})
    if not isinstance(pairs, Mapping):
        raise InputError(f"'{key}' must be a JSON object, not {quoted(pairs)}.")
    return pairs.items()


def _ship_key(key: Any) -> Any:
    """JSON keys are strings, so a ship's index arrives as one. Anything else is left to be refused."""
    digits = key.strip() if isinstance(key, str) else ""
    return int(digits) if digits.isascii() and digits.isdigit() and len(digits) < 10 else key
