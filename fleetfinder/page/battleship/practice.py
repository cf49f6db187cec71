"""A practice game, in which the app hides a fleet and answers the player's shots."""

from dataclasses import replace

from fleetfinder.page.actions import HISTORY_KEYS
from fleetfinder.page.battleship.state import GameState, edit_side, side_of
from fleetfinder.page.view import Action, Button, View
from fleetfinder.stored.games import Game
from gameboard import Cell
from heatmap.game import Side
from heatmap.play.habits import hide_fleet
from heatmap.play.referee import answer_shot


def start(state: GameState) -> None:
    state.start(Game(with_new_fleet(state.document.mine)))


def with_new_fleet(side: Side) -> Side:
    """The fleet is hidden at random, so the map assumes nothing of whoever the last opponent was."""
    empty = Side(side.rules, side.touch_weight)
    return replace(empty, hidden=hide_fleet(empty.position))


def fire(state: GameState, cell: Cell) -> None:
    """A second shot at a square changes nothing."""
    side = side_of(state)
    state.selected = None
    if side.hidden and not side.shot_at(cell) and not side.is_finished:
        edit_side(state, side.recording(answer_shot(side.rules, side.hidden, side.position, cell)))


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
    state.start(Game(state.document.mine.cleared()))
