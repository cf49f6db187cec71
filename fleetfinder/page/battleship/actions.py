"""The page's actions by name, and those that concern a whole game."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from fleetfinder.page.actions import redo, undo
from fleetfinder.page.battleship import changing
from fleetfinder.page.battleship.analysis import analyse
from fleetfinder.page.battleship.computer import playing, starting
from fleetfinder.page.battleship.drawers import odds, rules, shapes
from fleetfinder.page.battleship.marks import copying, marking, repairs, sinking, wrecks
from fleetfinder.page.battleship.players import my_fleet, opponent, painting
from fleetfinder.page.battleship.review import steps
from fleetfinder.page.battleship.salvo import actions as salvo
from fleetfinder.page.battleship.sides import calls, chance, own_sea, turn
from fleetfinder.page.battleship.sides.view import choose
from fleetfinder.page.battleship.state import GameState, side_of
from fleetfinder.stored.games import Game
from gameboard import Cell
from heatmap.game import Side


def _new_game(state: GameState) -> None:
    state.start(Game(Side(state.document.rules)))
    computer = replace(starting.OPENER, label="The computer…", say=starting.OPENER.label)
    begun = replace(copying.START, label="In mid-game…", say=copying.START.label)
    state.notice = opponent.first_question(state, [computer, begun])


def _touch(state: GameState, cell: Cell) -> None:
    """A tap on a square whose mark a tap does not change."""
    side = side_of(state)
    if state.settings.painting:
        return
    if calls.is_answering(state):
        calls.call(state, cell)
        return
    needs_repair = not side.hidden and analyse(state).odds.status == "impossible"
    if needs_repair and not salvo.is_busy(state) and repairs.flip(state, cell):
        return
    if side.rules.salvo:
        salvo.touch(state, cell)
    elif side.hidden:
        playing.fire(state, cell)
    elif not choose(state, cell):
        wrecks.offer_wreck(state, cell)


def _tap(state: GameState, cell: Cell, mark: marking.Mark | Literal["ship"]) -> None:
    if state.settings.painting:
        painting.paint(state, cell, mark)
    elif side_of(state).copying:
        copying.paint(state, cell, mark, goes_on=False)
    elif mark != "ship":
        marking.tap(state, cell, mark)


def _drag(state: GameState, cell: Cell, mark: marking.Mark | Literal["ship"]) -> None:
    if state.settings.painting:
        painting.paint(state, cell, mark)
    elif side_of(state).copying:
        copying.paint(state, cell, mark, goes_on=True)


def _sink(state: GameState, ship: int) -> None:
    if not salvo.sink_with_answer(state, ship):
        sinking.sink_or_refloat(state, ship)


def _undo(state: GameState) -> None:
    undone = side_of(state)
    undo(state)
    state.selected = state.memory.tapped = None
    salvo.aim_again(state, undone)


def _redo(state: GameState) -> None:
    redo(state)
    state.selected = state.memory.tapped = None


def _dismiss(state: GameState) -> None:
    if not state.notice:
        salvo.cancel(state)
        state.memory.wants_guidance = False
    state.notice = None


ACTIONS: dict[str, Callable[..., None]] = {
    "new": _new_game,
    "go-back": changing.go_back,
    "undo": _undo,
    "redo": _redo,
    "dismiss": _dismiss,
    "touch": _touch,
    "tap": _tap,
    "put": _tap,
    "drag": _drag,
    "press": marking.press,
    "key": marking.key,
    "clear": marking.clear,
    "sank": marking.sank,
    "repair": repairs.repair,
    "sink": _sink,
    "they-sank": sinking.they_sank,
    "let-touch": repairs.let_touch,
    "ask-ship": sinking.ask_about_hit,
    "name-ship": sinking.answer_which_ship,
    "last-hit": sinking.last_hit,
    "place": wrecks.place,
    "refloat": wrecks.refloat,
    **starting.ACTIONS,
    **playing.ACTIONS,
    **turn.ACTIONS,
    **calls.ACTIONS,
    **chance.ACTIONS,
    **own_sea.ACTIONS,
    **copying.ACTIONS,
    **salvo.ACTIONS,
    **rules.ACTIONS,
    **shapes.ACTIONS,
    **odds.ACTIONS,
    **steps.ACTIONS,
    **opponent.ACTIONS,
    **painting.ACTIONS,
    **my_fleet.ACTIONS,
}
