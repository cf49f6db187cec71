"""A practice game, in which the app hides a fleet and answers the player's shots."""

from dataclasses import replace

from fleetfinder.page.actions import HISTORY_KEYS
from fleetfinder.page.battleship.state import GameState
from fleetfinder.page.view import Action, Button, View
from gameboard import Cell
from heatmap.arena import referee
from heatmap.game import Game, Outcome, Shot


def start(state: GameState) -> None:
    state.start(with_new_fleet(state.document))


def with_new_fleet(game: Game) -> Game:
    """The fleet is hidden at random, so the map assumes nothing of whoever the last opponent was."""
    empty = Game(game.rules, game.touch_weight)
    return replace(empty, hidden=referee.hide_fleet(empty.position))


def fire(state: GameState, cell: Cell) -> None:
    """A second shot at a square changes nothing."""
    game = state.document
    state.selected = None
    if game.hidden and not game.shot_at(cell) and not game.is_finished:
        state.edit(game.recording(_answer(game, cell)))


def _answer(game: Game, cell: Cell) -> Shot:
    after = referee.fire(game.position, game.hidden, cell)
    if cell not in after.hits:
        return Shot(cell, Outcome.MISS)
    ship = next(ship for ship, placement in enumerate(game.hidden) if cell in placement.cells)
    if cell in dict(after.sunk_by):
        return Shot(cell, Outcome.SUNK, ship if game.rules.sinkings_named else None)
    return Shot(cell, Outcome.HIT, ship if game.rules.hits_named else None)


def with_practice(state: GameState, board: View, fire_button: Button | None) -> View:
    switch = Button("Hide map" if state.settings.map else "Show map", Action("map"))
    return replace(
        board,
        buttons=(*filter(None, [fire_button]), switch, Button("Leave", Action("leave"))),
        keys={**HISTORY_KEYS, "f": fire_button.action if fire_button else None},
    )


def switch_map(state: GameState) -> None:
    state.settings.map = not state.settings.map
    state.settings.draft = None


def leave(state: GameState) -> None:
    state.start(state.document.cleared())
