"""The chance of winning. It is worked out beside the page, so the map never waits for it."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from fleetfinder.page.battleship.state import GameState
from fleetfinder.page.view import Action, Balance, Notice, View
from fleetfinder.stored.games import Game
from gameboard.words import percent
from heatmap.game import Match, Player

if TYPE_CHECKING:
    from heatmap.play.race import Race

_WAITING = Balance("You win about…", note="estimate")


class _Outcome(NamedTuple):
    race: "Race | None"


def _race(match: Match, their_strategy: str) -> _Outcome:
    from heatmap.play.race import chance_of_winning

    return _Outcome(chance_of_winning(match, their_strategy))


def _outcome(state: GameState) -> _Outcome | None:
    game = state.document
    about = (Match(game.mine, game.theirs, game.order), game.their_strategy)
    return state.jobs.when_ready("race", about, partial(_race, *about))


def with_chance(state: GameState, shown: View) -> View:
    game = state.document
    if game.is_finished or _lacks_their_shots(game):
        return shown
    is_settled = not (game.rival.computer and game.turn is Player.THEM)
    if not (outcome := is_settled and _outcome(state)):
        return replace(shown, balance=_WAITING, pending=True)
    if not outcome.race:
        return replace(shown, balance=Balance("No chance is known"))
    label = f"You win about {percent(outcome.race.win, proved=False)}%"
    return replace(shown, balance=Balance(label, outcome.race.win, "estimate", Action("explain-chance")))


def _lacks_their_shots(game: Game) -> bool:
    """They must have had a turn by now. Against an opponent who seems not to fire, any lead is false."""
    return game.mine.turns_ended() > 1 and not game.side(Player.THEM).moves


def _explain(state: GameState) -> None:
    outcome = _outcome(state) if state.document.theirs else None
    if not outcome or not (race := outcome.race):
        return
    they = "the computer at its level" if state.document.rival.computer else "an ordinary player"
    mine, theirs = (round(shots) for shots in race.shots_left)
    error = f" ±{math.ceil(100 * race.std_error)}" if race.std_error else ""
    state.notice = Notice(
        f"About {percent(race.win, proved=False)}%{error} to win",
        f"If you follow the odds, against {they}. You need about {mine} more shots, and they {theirs}.",
    )


ACTIONS: dict[str, Callable[..., None]] = {"explain-chance": _explain}
