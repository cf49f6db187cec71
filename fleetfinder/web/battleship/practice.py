"""A practice game, in which the app hides a fleet and answers the player's shots."""

from dataclasses import replace

from fleetfinder.web.desk import Desk
from fleetfinder.web.view import Event
from gameboard import Cell, Placement
from heatmap.arena import referee
from heatmap.game import Game, Outcome, Shot


def random_fleet(game: Game) -> tuple[Placement, ...]:
    return referee.hide_fleet(game.cleared().position)


def start(desk: Desk[Game]) -> None:
    desk.edit(replace(desk.document.cleared(), hidden=random_fleet(desk.document)))
    desk.selected = None
    desk.preferences["drawer"] = ""
    desk.recall()


def answered(game: Game, cell: Cell) -> Game:
    """The game after a shot at the hidden fleet. A second shot at a square changes nothing."""
    if game.shot_at(cell) or game.position.is_over:
        return game
    after = referee.fire(game.position, game.hidden, cell)
    if cell in (sinkings := dict(after.sunk_by)):
        return game.recording(Shot(cell, Outcome.SUNK, sinkings[cell]))
    return game.recording(Shot(cell, Outcome.HIT if cell in after.hits else Outcome.MISS))


def switch_map(desk: Desk[Game], _event: Event) -> None:
    desk.preferences["map"] = not desk.preferences["map"]


def leave(desk: Desk[Game], _event: Event) -> None:
    desk.edit(desk.document.cleared())
    desk.selected = None
