"""The review's slow work, which its drawer and its views share."""

from functools import partial

from fleetfinder.page import hosted
from fleetfinder.page.battleship.state import GameState
from gameboard import InputError
from heatmap.game import Player, Side
from heatmap.play.race import Race
from heatmap.review import Move, Review, chances_of_winning, moves_of, review

_SECONDS = 30
_GLANCE_SECONDS = 0.1


def reviewed_moves(side: Side) -> list[Move]:
    """Raises `InputError` if there are none."""
    if not (moves := moves_of(side)):
        raise InputError("There is nothing to review yet. A review needs shots that were entered in order.")
    return moves


def review_of(state: GameState) -> Review | None:
    """Once it is ready."""
    side = state.document.mine
    reviewed_moves(side)
    hosted.check_fleet(side.rules.shapes)
    return state.jobs.when_ready("review", side, partial(review, side, _SECONDS), _GLANCE_SECONDS)


def winning_chances(state: GameState) -> list[Race | None] | None:
    """After each reviewed move, once they are ready. Empty if the other side's shots are not in the game."""
    if not state.document.side(Player.THEM).moves:
        return []
    about = state.document, state.document.their_strategy
    return state.jobs.when_ready("review-chart", about, partial(chances_of_winning, *about, _SECONDS))
