"""A practice game, in which the app hides a fleet and answers the player's shots."""

from dataclasses import replace

from fleetfinder.web.battleship.state import GameState
from gameboard import Cell, Placement
from heatmap.arena import referee
from heatmap.game import Game, Outcome, Shot


def random_fleet(game: Game) -> tuple[Placement, ...]:
    return referee.hide_fleet(game.cleared().position)


def start(state: GameState) -> None:
    state.start(replace(state.document.cleared(), hidden=random_fleet(state.document)))


def answered(game: Game, cell: Cell) -> Game:
    """The game after a shot at the hidden fleet. A second shot at a square changes nothing."""
    if game.shot_at(cell) or game.position.is_over:
        return game
    after = referee.fire(game.position, game.hidden, cell)
    if cell in (sinkings := dict(after.sunk_by)):
        return game.recording(Shot(cell, Outcome.SUNK, sinkings[cell]))
    return game.recording(Shot(cell, Outcome.HIT if cell in after.hits else Outcome.MISS))


def switch_map(state: GameState) -> None:
    state.settings.map = not state.settings.map


def leave(state: GameState) -> None:
    state.start(state.document.cleared())
