"""What each tap, key and button does to a game. With no square selected, the selection follows the advice."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal, TypeAlias

from fleetfinder.web.actions import redo, undo
from fleetfinder.web.battleship import practice, sinking
from fleetfinder.web.battleship.analysis import diagnosis_of
from fleetfinder.web.battleship.state import GameState
from gameboard import Cell, Gap
from gameboard.errors import whole_number
from heatmap.game import PRESETS, Outcome

CUSTOM = "Custom…"

Mark: TypeAlias = Literal["", "miss", "hit", "sunk"]

_OUTCOMES: dict[Mark, Outcome | None] = {
    "": None,
    "miss": Outcome.MISS,
    "hit": Outcome.HIT,
    "sunk": Outcome.SUNK,
}


def _mark(state: GameState, cell: Cell, mark: Mark) -> None:
    """Marks in a row on one square each start from the game before the first, so they are one edit."""
    if state.document.hidden:
        state.edit(practice.answered(state.document, cell))
        return
    game, outcome = state.before_group(cell), _OUTCOMES[mark]
    if outcome is Outcome.SUNK:
        old = game.shot_at(cell)
        state.edit(game.sinking(cell, old.ship if old else None), cell)
    else:
        state.edit(game.marking(cell, outcome), cell)


def _tap(state: GameState, cell: Cell, mark: Mark) -> None:
    state.selected = cell
    _mark(state, state.selected, mark)


def _touch(state: GameState, cell: Cell) -> None:
    state.selected = cell
    if state.document.hidden:
        _mark(state, cell, "")
    else:
        sinking.offer_wreck(state, state.selected)


def _key(state: GameState, cell: Cell, mark: Mark) -> None:
    """Mark the selected square, and leave the selection as it is. Unlike a tap, Hit takes back a sinking."""
    old = state.document.shot_at(cell)
    if old and (old.outcome, mark) == (Outcome.SUNK, "hit") and not state.document.hidden:
        state.edit(state.document.recording(old._replace(outcome=Outcome.HIT)))
    else:
        _mark(state, cell, mark)
    state.rename_group(cell, sinking.QUESTION)
    game = state.document
    length_is_open = mark == "sunk" and game.position.strictest_gap is Gap.NONE
    if length_is_open or (mark == "hit" and state.settings.ask_ship):
        sinking.ask_which_ship(state, cell)


def _press(state: GameState, cell: Cell, mark: Mark = "") -> None:
    _key(state, cell, mark)
    state.selected = None


def _ask_ship(state: GameState, cell: Cell) -> None:
    state.end_group()
    sinking.ask_which_ship(state, cell)


def _new(state: GameState) -> None:
    if state.document.hidden:
        practice.start(state)
    else:
        state.start(state.document.cleared())


def _preset(state: GameState, option: str) -> None:
    game = state.document
    if option in PRESETS:
        rules = replace(PRESETS[option], letters_on_columns=game.rules.letters_on_columns)
        if game.shots and game.position.is_over:
            state.start(game.cleared().with_rules(rules))
        else:
            state.edit(game.with_rules(rules))
    else:
        state.drawer = "Rules"


def _repair(state: GameState, number: int) -> None:
    if diagnosis := diagnosis_of(state):
        number = whole_number(number, "A repair's number", 0, len(diagnosis.repairs) - 1)
        state.edit(diagnosis.repairs[number].made_in(state.document))
        state.selected = None


def _undo(state: GameState) -> None:
    undo(state)
    state.selected = None


def _redo(state: GameState) -> None:
    redo(state)
    state.selected = None


ACTIONS: dict[str, Callable[..., None]] = {
    "tap": _tap,
    "put": _tap,
    "touch": _touch,
    "key": _key,
    "press": _press,
    "ask-ship": _ask_ship,
    "new": _new,
    "preset": _preset,
    "repair": _repair,
    "undo": _undo,
    "redo": _redo,
    "toggle": sinking.toggle,
    "tie": sinking.tie,
    "last-hit": sinking.last_hit,
    "place": sinking.place,
    "refloat": sinking.refloat,
    "practice": practice.start,
    "map": practice.switch_map,
    "leave": practice.leave,
}
