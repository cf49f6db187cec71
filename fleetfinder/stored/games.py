"""A saved game, and its JSON. Links and files hold this, so every version of it must stay readable."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, NamedTuple

from fleetfinder.stored.versions import read_versioned
from gameboard import Cell, InputError, Placement, limits, union
from gameboard.errors import listed, quoted, record, whole_number
from gameboard.text import plain
from gameboard.words import joined
from heatmap.game import (
    LocatedVolley,
    Match,
    Opponent,
    Outcome,
    Player,
    Position,
    Rules,
    Salvo,
    Shot,
    Side,
    Sighting,
    SunkShip,
    Volley,
    preset_of,
)
from heatmap.game.fleet_rules import check_flag
from heatmap.game.position import read_touch_weight
from heatmap.game.position_json import read_earlier_games
from heatmap.game.volley import check_volley, read_ships, read_volley

KIND = "game"
_WHAT = "The saved game"
_VERSION_1_KEYS = ("kind", "rules", "touch_weight", "shots", "sunk", "copying", "copied", "hidden")
_SIDE_KEYS = (
    *("touch_weight", "shots", "sunk", "copying", "copied", "hidden"),
    *("volleys", "volley_size", "seen", "opponent", "revealed"),
)
_RIVAL_KEYS = ("left_out", "earlier_entries", "left_out_entries")
_VERSION_2_KEYS = ("kind", "rules", *_SIDE_KEYS, "my_fleet", "opponent_name", *_RIVAL_KEYS)
_KEYS = ("kind", "rules", "mine", "theirs", "order", "conceded", "rival")


class Level(StrEnum):
    """How well the computer plays."""

    BEGINNER = "beginner"
    ORDINARY = "ordinary"
    EXPERT = "expert"
    LEARNER = "learner"
    """The expert, who also learns from the earlier games how the player hides."""


class Rival(NamedTuple):
    """Who a game is against, and its ties to the browser's other games against them."""

    name: str = ""
    left_out: bool = False
    """This game is not to teach anything about them."""
    earlier_entries: tuple[str, ...] = ()
    """For each earlier game that the map learns from, the id of the saved entry that it was copied from."""
    left_out_entries: tuple[str, ...] = ()
    """The ids of the saved entries that the player has left out of those."""
    computer: Level | None = None
    """The computer is the opponent, and fires back."""


@dataclass(frozen=True)
class Game(Match):
    """A match as the app keeps it."""

    rival: Rival = Rival()  # noqa: RUF009 (it is immutable)

    @property
    def their_strategy(self) -> str:
        """How the opponent fires. A person is taken for an ordinary player.

        `parity` makes little of hits that are not located, and has no pattern for a ship of one square.
        There an ordinary player counts placements.
        """
        level = self.rival.computer or Level.ORDINARY
        if level is Level.ORDINARY:
            are_hits_located = self.rules.salvo in (None, Salvo.WHICH_SHOTS)
            return "parity" if are_hits_located and min(self.rules.fleet) > 1 else "density"
        return "hunt" if level is Level.BEGINNER else "expert"


def without_fleets(game: Game) -> Game:
    """Every shot and answer, but nothing of a ship that is still hidden. The computer cannot play on in it.

    What the computer has learned goes too, since that is the player's earlier fleets.
    """
    mine = replace(game.mine, hidden=())
    if game.mine.hidden and game.is_finished:
        unshot = union(ship.squares for ship in game.mine.hidden) & ~mine.position.fired_squares
        mine = replace(mine, revealed=tuple(game.rules.grid.cells(unshot)))
    theirs = game.theirs and replace(game.theirs, hidden=(), opponent=None)
    return replace(game, mine=mine, theirs=theirs, rival=game.rival._replace(computer=None))


def game_to_json(game: Game) -> dict[str, Any]:
    """The latest version. A part that is empty is left out, which keeps a link short."""
    rival = {
        key: list(part) if isinstance(part, tuple) else part for key, part in game.rival._asdict().items()
    }
    head = {"kind": KIND, "version": 3, "rules": game.rules.to_json(), "mine": _side_to_json(game.mine)}
    theirs = {"theirs": _side_to_json(game.theirs)} if game.theirs else {}
    order = [player.value for player in game.order]
    return head | theirs | _not_empty({"order": order, "conceded": game.conceded, "rival": _not_empty(rival)})


def _side_to_json(side: Side) -> dict[str, Any]:
    parts = {
        "shots": [
            [cell.call, outcome.value, *([] if ship is None else [ship])]
            for cell, outcome, ship in side.shots
        ],
        "sunk": [{"ship": ship, "within": within} for ship, within in side.sunk_ships],
        "inferred": list(side.inferred),
        "copying": side.copying,
        "copied": side.copied,
        "volleys": [volley.to_json() for volley in side.volleys],
        "volley_size": side.volley_size,
        "seen": [[cell.call, after] for cell, after in side.seen],
        "hidden": [_names(placement.cells) for placement in side.hidden],
        "opponent": side.opponent and _opponent_to_json(side.opponent),
        "revealed": _names(side.revealed),
    }
    return ({} if side.touch_weight == 1 else {"touch_weight": side.touch_weight}) | _not_empty(parts)


def _not_empty(parts: Mapping[str, Any]) -> dict[str, Any]:
    return {key: part for key, part in parts.items() if part}


def game_from_json(value: object) -> Game:
    """Raises `InputError`, naming the part at fault."""
    return read_versioned(value, _WHAT, {1: _read_version_1, 2: _read_version_2, 3: _read_version_3})


def _read_version_1(value: dict[str, Any]) -> Game:
    """Version 1 has fewer keys, and gives a hidden ship by its first square and its direction."""
    data = record(value, _WHAT, _VERSION_1_KEYS)
    rules = Rules.from_json(data.get("rules", {}))
    entries = listed(data.get("hidden", []), "'hidden'")
    _check_fleet_size(entries, rules, "hidden")
    hidden = [
        _run_of_squares(entry, length, rules) for entry, length in zip(entries, rules.fleet, strict=False)
    ]
    return _read_version_2({**data, "hidden": hidden})


def _run_of_squares(entry: object, length: int, rules: Rules) -> list[str]:
    parts = listed(entry, "A hidden ship")
    if parts[1:] not in (["across"], ["down"]):
        raise InputError(f'A hidden ship looks like ["B2", "across"], not {quoted(entry)}.')
    return _names(Placement(rules.grid.called(parts[0]), length, parts[1] == "across", 0).cells)


def _read_version_2(value: dict[str, Any]) -> Game:
    """Version 2 has one side, whose keys stand beside all the others. It knows nothing of turns."""
    data = record(value, _WHAT, _VERSION_2_KEYS)
    mine = {key: data[key] for key in _SIDE_KEYS if key in data}
    mine["seen"] = [[square, None] for square in listed(data.get("seen", []), "'seen'")]
    rival = {"name": data.get("opponent_name", "")} | {key: data[key] for key in _RIVAL_KEYS if key in data}
    game = _read_version_3(
        {"kind": data.get("kind"), "rules": data.get("rules", {}), "mine": mine, "rival": rival}
    )
    if preset_of(shooting_again := replace(game.rules, hit_shoots_again=True)):
        game = replace(game, mine=replace(game.mine, rules=shooting_again))
    my_fleet = _layout(data, "my_fleet", game.rules)
    return game.with_my_fleet(my_fleet) if my_fleet else game


def _read_version_3(value: dict[str, Any]) -> Game:
    data = record(value, _WHAT, _KEYS)
    if data.get("kind") != KIND:
        raise InputError(f"This is not a saved game: its kind is {quoted(data.get('kind'))}, not 'game'.")
    rules = Rules.from_json(data.get("rules", {}))
    mine = _side(data.get("mine", {}), "'mine'", rules)
    theirs = _side(data["theirs"], "'theirs'", rules) if "theirs" in data else None
    conceded = check_flag(data.get("conceded", False), "conceded")
    rival = _rival(data.get("rival", {}))
    if rival.computer and not (mine.hidden and theirs and theirs.hidden):
        raise InputError("A game against the computer needs a 'hidden' fleet on both sides.")
    return Game(mine, theirs, _order(data.get("order", []), mine, theirs), conceded, rival)


def _order(value: object, mine: Side, theirs: Side | None) -> tuple[Player, ...]:
    order = listed(value, "'order'")
    moves = [Player.ME] * mine.moves + [Player.THEM] * theirs.moves if theirs else []
    if sorted(map(str, order)) != moves:
        raise InputError('\'order\' must have a "me" or a "them" for each move of the two sides.')
    return tuple(map(Player, order))


def _rival(value: object) -> Rival:
    data = record(value, "'rival'", Rival._fields)
    earlier, left_out = (
        tuple(map(_entry, listed(data.get(key, []), f"'{key}'")))
        for key in ("earlier_entries", "left_out_entries")
    )
    is_left_out = check_flag(data.get("left_out", False), "left_out")
    name = _opponent_name(data.get("name", ""))
    return Rival(name, is_left_out, earlier, left_out, _level(data.get("computer")))


def _level(value: object) -> Level | None:
    if value is not None and value not in list(Level):
        raise InputError(f"'computer' must be {joined(Level, 'or')}, not {quoted(value)}.")
    return None if value is None else Level(str(value))


def _side(value: object, what: str, rules: Rules) -> Side:
    data = record(value, what, (*_SIDE_KEYS, "inferred"))

    def each(key: str, read: Callable[[Any], Any]) -> tuple[Any, ...]:
        return tuple(map(read, listed(data.get(key, []), f"'{key}'")))

    shots = each("shots", lambda entry: _shot(entry, rules))
    volleys = enumerate(listed(data.get("volleys", []), "'volleys'"), 1)
    side = Side(
        rules,
        read_touch_weight(data.get("touch_weight", 1)),
        shots,
        sunk_ships=each("sunk", lambda entry: _sunk_ship(entry, rules, len(shots))),
        copying=check_flag(data.get("copying", False), "copying"),
        copied=whole_number(data.get("copied", 0), "'copied'", 0, len(shots)),
        hidden=_layout(data, "hidden", rules),
        volleys=tuple(_volley(entry, number, rules) for number, entry in volleys),
        volley_size=whole_number(data.get("volley_size", 0), "'volley_size'", 0, limits.GAME_SIDE**2),
        seen=each("seen", lambda entry: _sighting(entry, rules)),
        opponent=_opponent(data["opponent"], rules) if "opponent" in data else None,
        revealed=each("revealed", rules.grid.called),
        inferred=each("inferred", lambda entry: _ship(entry, rules)),
    )
    _check_nothing_twice(side)
    return side


def _sighting(value: object, rules: Rules) -> Sighting:
    entry = listed(value, "A sighting")
    if len(entry) != 2:
        raise InputError(f'A sighting looks like ["E5", 12], not {quoted(entry)}.')
    after = None if entry[1] is None else whole_number(entry[1], "A sighting's move", 0, limits.GAME_SIDE**2)
    return Sighting(rules.grid.called(entry[0]), after)


def _check_nothing_twice(side: Side) -> None:
    fired = [
        *(shot.cell for shot in side.shots),
        *(cell for volley in side.volleys for cell in volley.squares),
    ]
    sinkings = [
        *(shot.ship for shot in side.shots if shot.outcome is Outcome.SUNK and shot.ship is not None),
        *(sunk.ship for sunk in side.sunk_ships),
        *(ship for volley in side.volleys for ship in volley.sank),
    ]
    ships = [f"Ship {ship}" for ship in sinkings]
    for names, verb in (_names(fired), "shot"), (_names(side.seen_cells), "seen"), (ships, "sunk"):
        for name, times in Counter(names).items():
            if times > 1:
                raise InputError(f"{name} is {verb} more than once.")


def _names(cells: Sequence[Cell]) -> list[str]:
    return [cell.call for cell in cells]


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


def _volley(value: object, number: int, rules: Rules) -> Volley | LocatedVolley:
    if not isinstance(value, Mapping) or "struck" not in value:
        volley = read_volley(value, number, rules, rules.grid.called)
        check_volley(volley, number, rules)
        return volley
    data = record(value, f"Volley {number}", ("squares", "struck", "sank"))
    squares, struck = (
        tuple(map(rules.grid.called, listed(data.get(key, []), f"A volley's '{key}'")))
        for key in ("squares", "struck")
    )
    sank = read_ships(data.get("sank", []), "sank", rules)
    check_volley(Volley(squares, len(struck), None, sank), number, rules)
    if len(set(struck).intersection(squares)) < len(struck):
        raise InputError(f"Volley {number}'s 'struck' must be some of its squares, each once.")
    if sank and not struck:
        raise InputError(f"Volley {number} sinks a ship, but has no hit.")
    return LocatedVolley(squares, struck, sank)


def _check_fleet_size(entries: Sequence[object], rules: Rules, key: str) -> None:
    if entries and len(entries) != len(rules.fleet):
        raise InputError(f"'{key}' places {len(entries)} ships, but the fleet has {len(rules.fleet)}.")


def _layout(data: Mapping[str, Any], key: str, rules: Rules) -> tuple[Placement, ...]:
    entries = listed(data.get(key, []), f"'{key}'")
    _check_fleet_size(entries, rules, key)
    ships = [list(map(rules.grid.called, listed(entry, f"A ship in '{key}'"))) for entry in entries]
    try:
        return rules.layout_of(ships)
    except InputError as error:
        raise InputError(f"In '{key}': {error}") from None


def _opponent_to_json(opponent: Opponent) -> dict[str, Any]:
    return {"games": [game.to_json() for game in opponent.games], "learns_touch": opponent.learns_touch}


def _opponent(value: object, rules: Rules) -> Opponent:
    data = record(value, "'opponent'", ("games", "learns_touch"))
    games = read_earlier_games({"games": data.get("games", [])}, rules, Position.from_json)
    return Opponent(tuple(games), check_flag(data.get("learns_touch", True), "learns_touch"))


def _entry(value: object) -> str:
    if not isinstance(value, str) or not 0 < len(value) <= limits.TITLE_LENGTH:
        raise InputError(f"A saved game's id must be a short text, not {quoted(value)}.")
    return value


def _opponent_name(name: object) -> str:
    if not isinstance(name, str) or len(name) > limits.TITLE_LENGTH or plain(name) != name:
        raise InputError(f"The opponent's name must be one short line of text, not {quoted(name)}.")
    return name
