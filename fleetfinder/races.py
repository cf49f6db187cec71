"""A race as the command line and the Python API take it and answer it. Importing this loads the engines."""

import math
import secrets
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from fleetfinder.reading import Asked, Question, read_game, saved_document
from fleetfinder.settings import one_of
from fleetfinder.stored.games import Game
from gameboard import Budget, InputError
from gameboard.budget import timed_by
from gameboard.errors import quoted, record
from heatmap.adviser.situation import Situation
from heatmap.diagnosis import simple_reason
from heatmap.game import Player, Rules
from heatmap.game.fleet_rules import check_flag
from heatmap.game.naming import read_cyrillic_square
from heatmap.odds import Status, placements_left
from heatmap.play.habits import Layout, read_ships
from heatmap.play.lengths import QUICK, THOROUGH, Shooter, fits
from heatmap.play.playouts import PLAYERS
from heatmap.play.race import Race, race, shooters_of

_KEYS = ("mine", "theirs", "turn", "hit_shoots_again", "their_strategy", "my_fleet")
_EXAMPLE = '{"mine": {"hits": ["B2"]}, "theirs": {"misses": ["A1"]}}'


class RaceAsked(NamedTuple):
    mine: Shooter
    theirs: Shooter
    turn: Player


class RaceAnswer(NamedTuple):
    status: Status
    found: Race | None = None
    reason: str = ""

    def to_json(self) -> dict[str, Any]:
        if not self.found:
            return {"status": self.status.value, "reason": self.reason}
        return {
            "status": self.status.value,
            **self.found._asdict(),
            "shots_left": list(self.found.shots_left),
        }


def read_race(question: Question) -> RaceAsked:
    """A race's JSON, or a link or saved game from the app that has both sides. Raises `InputError`."""
    saved = None if isinstance(question, bytes) else saved_document(question)
    if isinstance(saved, Game):
        if saved.theirs is None:
            raise InputError("This game has only your own shots. A race needs theirs too.")
        asked = RaceAsked(*shooters_of(saved, saved.their_strategy), saved.turn)
    elif isinstance(question, Mapping) and not saved:
        asked = _from_json(record(question, "A race", _KEYS))
    else:
        raise InputError(f"A race is a game from the app, or a JSON object such as {_EXAMPLE}.")
    if asked.mine.position.is_over and asked.theirs.position.is_over:
        raise InputError("Both fleets are sunk, and a race cannot tell which went first.")
    return asked


def answer_race(asked: RaceAsked, seed: int | None, seconds: float) -> RaceAnswer:
    """A quick estimate is made first, in case the time runs out on the thorough one."""
    budget, seed = Budget(seconds), secrets.randbits(62) if seed is None else seed
    with timed_by(lambda: math.inf if budget.out_of_time else 0.0):
        found = race(*asked, seed, QUICK)
        if found and found.std_error:
            found = race(*asked, seed, THOROUGH) or found
    return RaceAnswer(Status.OK, found) if found else _why_not(asked, budget)


def _why_not(asked: RaceAsked, budget: Budget) -> RaceAnswer:
    for whose, shooter in ("Your", asked.mine), ("Their", asked.theirs):
        odds = Situation(shooter.position, seconds=budget.seconds_left).odds
        if odds.status is Status.IMPOSSIBLE:
            simple = simple_reason(shooter.position, shooter.rules.naming.for_json())
            cause = simple.text if simple else odds.reason
            return RaceAnswer(odds.status, reason=f"{whose} shots cannot have had these answers. {cause}")
        if shooter.fleet and not fits(shooter.position, shooter.fleet):
            return RaceAnswer(
                Status.IMPOSSIBLE, reason="Your fleet would have answered their shots otherwise."
            )
    late = "Out of time." if budget.out_of_time else "Too few layouts were found to play the game out."
    return RaceAnswer(Status.UNKNOWN, reason=late)


def _from_json(given: Mapping[str, Any]) -> RaceAsked:
    turn, strategy = given.get("turn", "me"), given.get("their_strategy", "expert")
    one_of(turn, "'turn'", [player.value for player in Player])
    one_of(strategy, "'their_strategy'", PLAYERS)
    again = check_flag(given.get("hit_shoots_again", False), "hit_shoots_again")
    mine = _read_side(given, "mine", {})
    shared = Rules(**mine.position.fleet_rules()).to_json() | {"gap": mine.position.strictest_gap.value}
    theirs = _read_side(given, "theirs", shared | ({"cyrillic": True} if mine.naming.cyrillic else {}))
    me, them = (
        Shooter(Rules(**side.position.fleet_rules(), hit_shoots_again=again), side.position)
        for side in (mine, theirs)
    )
    fleet = _read_fleet(given["my_fleet"], theirs) if given.get("my_fleet") is not None else ()
    return RaceAsked(me, them._replace(strategy=strategy, fleet=fleet), Player(turn))


def _read_side(given: Mapping[str, Any], key: str, usual: dict[str, Any]) -> Asked:
    side = given.get(key, {})
    if not isinstance(side, Mapping):
        raise InputError(f"'{key}' must be a position, as a JSON object, not {quoted(side)}.")
    if "grid" in side:
        usual = {name: rule for name, rule in usual.items() if name != "size"}
    try:
        return read_game({**usual, **side})
    except InputError as error:
        raise InputError(f"In '{key}': {error}") from None


def _read_fleet(value: object, theirs: Asked) -> Layout:
    """The ships may come in any order. Of two alike, each gets the place that fits what was said of it."""
    position, grid = theirs.position, theirs.position.grid
    square = partial(read_cyrillic_square, grid) if theirs.naming.cyrillic else grid.called
    try:
        spare, left, ships = read_ships(value, position, square), placements_left(position), {}
        for ship in sorted(left, key=lambda ship: len(left[ship])):
            fitting, shaped = (
                {one.squares for one in own} for own in (left[ship], position.placements(ship))
            )
            ships[ship] = max(
                spare, key=lambda cells: (grid.squares(cells) in shaped) + (grid.squares(cells) in fitting)
            )
            spare.remove(ships[ship])
        return replace(position, gap=position.strictest_gap).layout_of(
            [ships[ship] for ship in sorted(ships)]
        )
    except InputError as error:
        raise InputError(f"In 'my_fleet': {error}") from None
