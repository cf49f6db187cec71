"""Marking single shots. A tap changes the square that it lands on; a button marks an unshot one only."""

from dataclasses import replace
from typing import Literal, TypeAlias

from fleetfinder.page.actions import HISTORY_KEYS
from fleetfinder.page.battleship.marks.sinking import ask_which_ship, with_wrecks_bound
from fleetfinder.page.battleship.marks.wrecks import QUESTION
from fleetfinder.page.battleship.state import GameState
from fleetfinder.page.view import Action, Button, View
from gameboard import Cell, Gap
from heatmap.game import Game, Outcome

Mark: TypeAlias = Literal["", "miss", "hit", "seen"]

_BUTTONS = {Outcome.MISS: "miss", Outcome.HIT: "hit", Outcome.SUNK: "hit single"}


def target_of(state: GameState, advised: Cell | None) -> Cell | None:
    """The square that Miss, Hit and Sunk will mark: an unshot one that the player chose, or the advised."""
    chosen = state.selected
    return chosen if chosen and not state.document.shot_at(chosen) else advised


def with_marking(state: GameState, board: View, advised: Cell | None) -> View:
    """Add the buttons and keys. Each names its square, so that it can mark no other."""
    game, target = state.document, target_of(state, advised)
    name = game.rules.naming.square
    buttons, keys = [], {**HISTORY_KEYS, "t": Action("ask-ship"), "Escape": Action("dismiss")}
    for outcome, mark in _BUTTONS.items():
        if outcome is not Outcome.SUNK or game.rules.sinkings_announced:
            press = target and Action("press", {"outcome": outcome}, target, mark.split()[0], once=True)
            buttons.append(Button(outcome.title(), press, note=name(target) if target else "", mark=mark))
            keys[outcome[0]] = Action("key", {"outcome": outcome, "shown": target}, once=True)
    if hit := _hit_in_hand(state):
        buttons = [replace(button, mark="") for button in buttons]
        buttons.append(Button(f"{name(hit)} sank it", Action("sank", cell=hit), points_at=[hit]))
    return replace(
        board,
        cycle=("", "miss", "hit", "seen") if game.rules.radar else ("", "miss", "hit"),
        right_click="hit",
        buttons=buttons,
        keys=keys | dict.fromkeys(("Delete", "Backspace"), Action("clear", paints="")),
    )


def _hit_in_hand(state: GameState) -> Cell | None:
    """A hit that was just tapped in, or that the keys have come to, and so may yet be called a sinking."""
    game, cell = state.document, state.selected or state.memory.tapped
    shot = game.shot_at(cell) if cell and game.rules.sinkings_announced else None
    return cell if shot and shot.outcome is Outcome.HIT else None


def tap(state: GameState, cell: Cell, mark: Mark) -> None:
    """Taps in a row on one square each start from the game before the first, so they are one edit."""
    state.edit(with_wrecks_bound(_marked(state.before_group(cell), cell, mark)), cell)
    state.memory.tapped = cell
    if state.selected != cell:
        state.selected = None
    if mark == "hit" and state.document.rules.hits_named:
        ask_which_ship(state, cell)


def _marked(game: Game, cell: Cell, mark: Mark) -> Game:
    others = tuple(seen for seen in game.seen if seen != cell)
    if mark == "seen":
        return replace(game.marking(cell, None), seen=(*others, cell))
    if mark == "hit":
        return game.marking(cell, Outcome.HIT)
    return replace(game.marking(cell, Outcome(mark) if mark else None), seen=others)


def clear(state: GameState, cell: Cell) -> None:
    state.end_group()
    state.edit(_marked(state.document, state.selected or state.memory.tapped or cell, ""))


def press(state: GameState, cell: Cell, outcome: Outcome) -> None:
    """A second press for the same square, as from a double tap, changes nothing."""
    if not state.document.shot_at(cell):
        _record(state, cell, outcome)


def key(state: GameState, outcome: Outcome, shown: Cell | None = None, cell: Cell | None = None) -> None:
    """The arrows may have gone on to another `cell` since the buttons were `shown`."""
    if target := cell if cell and not state.document.shot_at(cell) else shown:
        press(state, target, outcome)


def sank(state: GameState, cell: Cell) -> None:
    shot = state.document.shot_at(cell)
    if shot and shot.outcome is Outcome.HIT:
        _record(state, cell, Outcome.SUNK, shot.ship)


def _record(state: GameState, cell: Cell, outcome: Outcome, ship: int | None = None) -> None:
    game = state.document
    marked = game.sinking(cell, ship) if outcome is Outcome.SUNK else game.marking(cell, outcome)
    state.end_group()
    state.edit(with_wrecks_bound(marked), QUESTION)
    state.selected = state.memory.tapped = None
    if ship is None and _is_worth_asking(game, outcome):
        ask_which_ship(state, cell)


def _is_worth_asking(game: Game, outcome: Outcome) -> bool:
    """Where ships keep apart, the hits themselves show how large a wreck is."""
    if outcome is Outcome.MISS or game.rules.hits_named:
        return outcome is not Outcome.MISS
    return outcome is Outcome.SUNK and game.rules.sinkings_named and game.position.strictest_gap is Gap.NONE
