"""A game record as JSON. Links and saved files hold this, so every version of it must stay readable."""

from collections import Counter
from typing import Any

from fleetfinder.stored.versions import read_versioned
from gameboard import InputError, Placement
from gameboard.errors import listed, quoted, record, whole_number
from heatmap.game import Game, Outcome, Rules, Shot, SunkShip
from heatmap.game.fleet_rules import check_flag
from heatmap.game.position import read_touch_weight

KIND = "game"
_KEYS = ("kind", "rules", "touch_weight", "shots", "sunk", "copying", "copied", "hidden")


def game_to_json(game: Game) -> dict[str, Any]:
    return {
        "kind": KIND,
        "version": 1,
        "rules": game.rules.to_json(),
        "touch_weight": game.touch_weight,
        "shots": [
            [cell.call, outcome.value, *([] if ship is None else [ship])]
            for cell, outcome, ship in game.shots
        ],
        "sunk": [{"ship": ship, "within": within} for ship, within in game.sunk_ships],
        "copying": game.copying,
        "copied": game.copied,
        "hidden": [
            [placement.start.call, "across" if placement.across else "down"] for placement in game.hidden
        ],
    }


def game_from_json(value: object) -> Game:
    """Raises `InputError`, naming the part at fault."""
    return read_versioned(value, "The saved game", {1: _read_version_1})


def _read_version_1(value: dict[str, Any]) -> Game:
    data = record(value, "The saved game", _KEYS)
    if data.get("kind") != KIND:
        raise InputError(f"This is not a saved game: its kind is {quoted(data.get('kind'))}, not 'game'.")
    rules = Rules.from_json(data.get("rules", {}))
    shots = tuple(_shot(entry, rules) for entry in listed(data.get("shots", []), "'shots'"))
    for cell, times in Counter(shot.cell for shot in shots).items():
        if times > 1:
            raise InputError(f"{cell.call} is shot more than once.")
    sunk_ships = tuple(
        _sunk_ship(entry, rules, len(shots)) for entry in listed(data.get("sunk", []), "'sunk'")
    )
    sinkings = [shot.ship for shot in shots if shot.outcome is Outcome.SUNK and shot.ship is not None]
    for ship, times in Counter([*sinkings, *(sunk.ship for sunk in sunk_ships)]).items():
        if times > 1:
            raise InputError(f"Ship {ship} is sunk more than once.")
    weight = read_touch_weight(data.get("touch_weight", 1))
    copied = whole_number(data.get("copied", 0), "'copied'", 0, len(shots))
    hidden = _hidden(data.get("hidden", []), rules)
    return Game(
        rules, weight, shots, sunk_ships, check_flag(data.get("copying", False), "copying"), copied, hidden
    )


def _ship(value: object, rules: Rules) -> int:
    return whole_number(value, "A ship's number", 0, len(rules.fleet) - 1)


def _shot(value: object, rules: Rules) -> Shot:
    entry = listed(value, "A shot")
    if len(entry) not in (2, 3) or entry[1] not in list(Outcome) or (entry[1] == Outcome.MISS and entry[2:]):
        raise InputError(f'A shot looks like ["E5", "miss"] or ["E5", "sunk", 4], not {quoted(entry)}.')
    return Shot(rules.grid.called(entry[0]), Outcome(entry[1]), _ship(entry[2], rules) if entry[2:] else None)


def _sunk_ship(value: object, rules: Rules, shots: int) -> SunkShip:
    data = record(value, "An entry of 'sunk'", ("ship", "within"))
    within = data.get("within")
    return SunkShip(
        _ship(data.get("ship"), rules), None if within is None else whole_number(within, "'within'", 0, shots)
    )


def _hidden(value: object, rules: Rules) -> tuple[Placement, ...]:
    entries = listed(value, "'hidden'")
    if entries and len(entries) != len(rules.fleet):
        raise InputError(f"'hidden' places {len(entries)} ships, but the fleet has {len(rules.fleet)}.")
    layout, taken = [], 0
    for ship, entry in enumerate(entries):
        length = rules.fleet[ship]
        if listed(entry, "A hidden ship")[1:] not in (["across"], ["down"]):
            raise InputError(f'A hidden ship looks like ["B2", "across"], not {quoted(entry)}.')
        wanted = (rules.grid.called(entry[0]), length, entry[1] == "across" or length == 1)
        placement = next((placement for placement in rules.placements(ship) if placement[:3] == wanted), None)
        if placement is None or placement.squares & taken:
            raise InputError(f"The hidden ship at {wanted[0].call} is off the board or too near another.")
        layout.append(placement)
        taken |= placement.squares | rules.gap.keeps_clear(rules.grid, placement.squares)
    return tuple(layout)
