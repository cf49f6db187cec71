"""Marking single shots. A tap changes the square that it lands on; a button marks an unshot one only."""

from dataclasses import replace
from typing import Literal, TypeAlias

from fleetfinder.page.actions import HISTORY_KEYS
from fleetfinder.page.battleship.marks.sinking import name_or_ask
from fleetfinder.page.battleship.marks.wrecks import QUESTION
from fleetfinder.page.battleship.state import GameState, edit_side, in_hand, side_of
from fleetfinder.page.view import Action, Button, View
from fleetfinder.stored.games import Game
from gameboard import Cell, Gap
from heatmap.diagnosis.sinkings import fits
from heatmap.game import Outcome, Side

Mark: TypeAlias = Literal["", "miss", "hit", "seen"]

_BUTTONS = {Outcome.MISS: "miss", Outcome.HIT: "hit", Outcome.SUNK: "hit single"}


def target_of(state: GameState, advised: Cell | None) -> Cell | None:
    """The square that Miss, Hit and Sunk will mark: an unshot one that the player chose, or the advised."""
    chosen = state.selected
    if takes_no_more(state.document, side_of(state)):
        return None
    return chosen if chosen and not side_of(state).shot_at(chosen) else advised


def with_marking(state: GameState, board: View, advised: Cell | None) -> View:
    """Add the buttons and keys. Each names its square, so that it can mark no other."""
    side, target = side_of(state), target_of(state, advised)
    name = side.rules.naming.square
    buttons, keys = [], {**HISTORY_KEYS, "t": Action("ask-ship"), "Escape": Action("dismiss")}
    for outcome, mark in _BUTTONS.items():
        if outcome is not Outcome.SUNK or side.rules.sinkings_announced:
            press = target and Action("press", {"outcome": outcome}, target, mark.split()[0], once=True)
            buttons.append(Button(outcome.title(), press, note=name(target) if target else "", mark=mark))
            keys[outcome[0]] = Action("key", {"outcome": outcome, "shown": target}, once=True)
    if hit := _hit_in_hand(state):
        buttons = [replace(button, mark="") for button in buttons]
        buttons.append(Button(f"{name(hit)} sank it", Action("sank", cell=hit), points_at=[hit]))
    return replace(
        board,
        cycle=("", "miss", "hit", "seen") if side.rules.radar else ("", "miss", "hit"),
        right_click="hit",
        buttons=buttons,
        keys=keys | dict.fromkeys(("Delete", "Backspace"), Action("clear", paints="")),
    )


def _hit_in_hand(state: GameState) -> Cell | None:
    """A hit that was just tapped in, or that the keys have come to, and so may yet be called a sinking."""
    side, cell = side_of(state), state.selected or state.memory.tapped
    shot = side.shot_at(cell) if cell and side.rules.sinkings_announced else None
    return cell if shot and shot.outcome is Outcome.HIT else None


def tap(state: GameState, cell: Cell, mark: Mark) -> None:
    """Taps in a row on one square each start from the game before the first, so they are one edit."""
    before = state.before_group(cell)
    side = before.side(in_hand(state))
    if takes_no_more(before, side) and not side.shot_at(cell):
        return
    edit_side(state, _marked(side, cell, mark), cell)
    state.memory.tapped = cell
    if state.selected != cell:
        state.selected = None
    if mark == "hit" and state.document.rules.hits_named:
        name_or_ask(state, cell, cell)


def takes_no_more(game: Game, side: Side) -> bool:
    """A game that is over takes no further shot, though its marks can be corrected."""
    winners = (each for each in (game.mine, game.theirs) if each and each.is_won)
    return game.conceded or any(fits(each) for each in (side, *winners) if each.is_finished)


def _marked(side: Side, cell: Cell, mark: Mark) -> Side:
    others = tuple(seen for seen in side.seen_cells if seen != cell)
    if mark == "seen":
        return side.marking(cell, None).with_seen((*others, cell))
    if mark == "hit":
        return side.marking(cell, Outcome.HIT)
    return side.marking(cell, Outcome(mark) if mark else None).with_seen(others)


def clear(state: GameState, cell: Cell) -> None:
    state.end_group()
    edit_side(state, _marked(side_of(state), state.selected or state.memory.tapped or cell, ""))


def press(state: GameState, cell: Cell, outcome: Outcome) -> None:
    """A second press for the same square, as from a double tap, changes nothing."""
    side = side_of(state)
    if not side.shot_at(cell) and not takes_no_more(state.document, side):
        _record(state, cell, outcome)


def key(state: GameState, outcome: Outcome, shown: Cell | None = None, cell: Cell | None = None) -> None:
    """The arrows may have gone on to another `cell` since the buttons were `shown`."""
    if target := cell if cell and not side_of(state).shot_at(cell) else shown:
        press(state, target, outcome)


def sank(state: GameState, cell: Cell) -> None:
    shot = side_of(state).shot_at(cell)
    if shot and shot.outcome is Outcome.HIT:
        _record(state, cell, Outcome.SUNK, shot.ship)


def _record(state: GameState, cell: Cell, outcome: Outcome, ship: int | None = None) -> None:
    side = side_of(state)
    marked = side.sinking(cell, ship) if outcome is Outcome.SUNK else side.marking(cell, outcome)
    state.end_group()
    edit_side(state, marked, QUESTION)
    state.selected = state.memory.tapped = None
    if ship is None and _is_worth_asking(side, outcome):
        name_or_ask(state, cell)


def _is_worth_asking(side: Side, outcome: Outcome) -> bool:
    """Where ships keep apart, the hits themselves show how large a wreck is."""
    if outcome is Outcome.MISS or side.rules.hits_named:
        return outcome is not Outcome.MISS
    return outcome is Outcome.SUNK and side.rules.sinkings_named and side.position.strictest_gap is Gap.NONE
