"""A game record as JSON. Links and saved files hold this, so every version of it must stay readable."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from gameboard import Gap, InputError, Placement, limits, placements
from gameboard.errors import listed, quoted, record, whole_number
from gameboard.fleet import read_fleet
from heatmap.game.position import read_size, read_touch_weight
from heatmap.game.record import Game, Result, Shot, Toggle
from heatmap.game.rules import Rules

KIND = "game"
_KEYS = ("kind", "rules", "touch_weight", "shots", "sunk", "copying", "copied", "hidden")
_RULE_KEYS = ("size", "fleet", "gap", "names", "sinkings_announced", "letters_on_columns", "title")


def game_to_json(game: Game) -> dict[str, Any]:
    rules = game.rules
    return {
        "kind": KIND,
        "version": 1,
        "rules": {
            "size": [rules.grid.rows, rules.grid.columns],
            "fleet": list(rules.fleet),
            "gap": rules.gap.value,
            "names": list(rules.names),
            "sinkings_announced": rules.sinkings_announced,
            "letters_on_columns": rules.letters_on_columns,
            "title": rules.title,
        },
        "touch_weight": game.touch_weight,
        "shots": [
            [cell.call, result.value, *([] if ship is None else [ship])] for cell, result, ship in game.shots
        ],
        "sunk": [{"ship": ship, "within": within} for ship, within in game.toggles],
        "copying": game.copying,
        "copied": game.copied,
        "hidden": [[berth.start.call, "across" if berth.across else "down"] for berth in game.hidden],
    }


def game_from_json(value: object) -> Game:
    """Raises `InputError`, naming the part at fault."""
    data = record(value, "The saved game", _KEYS)
    if data.get("kind") != KIND:
        raise InputError(f"This is not a saved game: its kind is {quoted(data.get('kind'))}, not 'game'.")
    rules = _rules(data.get("rules", {}))
    shots = tuple(_shot(entry, rules) for entry in listed(data.get("shots", []), "'shots'"))
    for cell, times in Counter(shot.cell for shot in shots).items():
        if times > 1:
            raise InputError(f"{cell.call} is shot more than once.")
    toggles = tuple(_toggle(entry, rules, len(shots)) for entry in listed(data.get("sunk", []), "'sunk'"))
    sinkings = [shot.ship for shot in shots if shot.result is Result.SUNK and shot.ship is not None]
    for ship, times in Counter([*sinkings, *(toggle.ship for toggle in toggles)]).items():
        if times > 1:
            raise InputError(f"Ship {ship} is sunk more than once.")
    weight = read_touch_weight(data.get("touch_weight", 1))
    copied = whole_number(data.get("copied", 0), "'copied'", 0, len(shots))
    hidden = _hidden(data.get("hidden", []), rules)
    return Game(rules, weight, shots, toggles, _flag(data, "copying", False), copied, hidden)


def _flag(data: Mapping[str, Any], key: str, default: bool) -> bool:
    value = data.get(key, default)
    if not isinstance(value, bool):
        raise InputError(f"'{key}' must be true or false, not {quoted(value)}.")
    return value


def _rules(value: object) -> Rules:
    data = record(value, "'rules'", _RULE_KEYS)
    grid, gap = read_size(data.get("size", [10, 10])), data.get("gap", "none")
    if gap not in list(Gap):
        raise InputError(f"'gap' must be 'none', 'sides' or 'corners', not {quoted(gap)}.")
    return Rules(
        grid,
        read_fleet(data.get("fleet", [5, 4, 3, 3, 2]), limits.GAME_SHIPS),
        Gap(gap),
        tuple(listed(data.get("names", []), "'names'")),
        _flag(data, "sinkings_announced", True),
        _flag(data, "letters_on_columns", False),
        data.get("title", ""),
    )


def _ship(value: object, rules: Rules) -> int:
    return whole_number(value, "A ship's number", 0, len(rules.fleet) - 1)


def _shot(value: object, rules: Rules) -> Shot:
    entry = listed(value, "A shot")
    if len(entry) not in (2, 3) or entry[1] not in list(Result) or (entry[1] == Result.MISS and entry[2:]):
        raise InputError(f'A shot looks like ["E5", "miss"] or ["E5", "sunk", 4], not {quoted(entry)}.')
    return Shot(rules.grid.called(entry[0]), Result(entry[1]), _ship(entry[2], rules) if entry[2:] else None)


def _toggle(value: object, rules: Rules, shots: int) -> Toggle:
    data = record(value, "An entry of 'sunk'", ("ship", "within"))
    within = data.get("within")
    return Toggle(
        _ship(data.get("ship"), rules), None if within is None else whole_number(within, "'within'", 0, shots)
    )


def _hidden(value: object, rules: Rules) -> tuple[Placement, ...]:
    entries = listed(value, "'hidden'")
    if entries and len(entries) != len(rules.fleet):
        raise InputError(f"'hidden' places {len(entries)} ships, but the fleet has {len(rules.fleet)}.")
    layout, taken = [], 0
    for entry, length in zip(entries, rules.fleet, strict=False):
        if listed(entry, "A hidden ship")[1:] not in (["across"], ["down"]):
            raise InputError(f'A hidden ship looks like ["B2", "across"], not {quoted(entry)}.')
        wanted = (rules.grid.called(entry[0]), length, entry[1] == "across" or length == 1)
        berth = next((berth for berth in placements(rules.grid, length) if berth[:3] == wanted), None)
        if berth is None or berth.squares & taken:
            raise InputError(f"The hidden ship at {wanted[0].call} is off the board or too near another.")
        layout.append(berth)
        taken |= berth.squares | rules.gap.keeps_clear(rules.grid, berth.squares)
    return tuple(layout)
