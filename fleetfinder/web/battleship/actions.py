"""What each tap, key and button does to a game. With no square selected, the selection follows the advice."""

from collections.abc import Callable
from dataclasses import replace

from fleetfinder.web.battleship import practice, sinking
from fleetfinder.web.battleship.analysis import advised_square, diagnosis_of
from fleetfinder.web.desk import Desk, cell_of, redo, undo
from fleetfinder.web.view import Event
from gameboard import Cell, Gap, InputError
from gameboard.errors import quoted, whole_number
from heatmap.game import PRESETS, Game, Outcome

CUSTOM = "Custom…"

_OUTCOMES: dict[object, Outcome | None] = {
    "": None,
    "miss": Outcome.MISS,
    "hit": Outcome.HIT,
    "sunk": Outcome.SUNK,
}


def _mark(desk: Desk[Game], cell: Cell, value: object) -> None:
    """Marks in a row on one square each start from the game before the first, so they are one edit."""
    if desk.document.hidden:
        desk.edit(practice.answered(desk.document, cell))
        return
    if value not in _OUTCOMES:
        raise InputError(f"{quoted(value)} is not a mark.")
    game, outcome = desk.before_run(cell), _OUTCOMES[value]
    if outcome is Outcome.SUNK:
        old = game.shot_at(cell)
        desk.edit(game.sinking(cell, old.ship if old else None), cell)
    else:
        desk.edit(game.marking(cell, outcome), cell)


def _tap(desk: Desk[Game], event: Event) -> None:
    desk.selected = cell_of(event)
    _mark(desk, desk.selected, event.value)


def _touch(desk: Desk[Game], event: Event) -> None:
    desk.selected = cell_of(event)
    if desk.document.hidden:
        _mark(desk, desk.selected, None)
    else:
        sinking.offer_wreck(desk, desk.selected)


def _key(desk: Desk[Game], event: Event) -> None:
    """Mark the selected square, and leave the selection as it is. Unlike a tap, Hit takes back a sinking."""
    cell = event.cell or advised_square(desk)
    if cell is None:
        raise InputError("Tap a square first.")
    old = desk.document.shot_at(cell)
    if old and (old.outcome, event.value) == (Outcome.SUNK, "hit") and not desk.document.hidden:
        desk.edit(desk.document.recording(old._replace(outcome=Outcome.HIT)))
    else:
        _mark(desk, cell, event.value)
    desk.rename_run(cell, sinking.QUESTION)
    game = desk.document
    length_is_open = event.value == "sunk" and game.position.strictest_gap is Gap.NONE
    if length_is_open or (event.value == "hit" and desk.preferences["ask_ship"]):
        sinking.ask_which_ship(desk, cell)


def _press(desk: Desk[Game], event: Event) -> None:
    _key(desk, event)
    desk.selected = None


def _ask_ship(desk: Desk[Game], event: Event) -> None:
    desk.end_run()
    sinking.ask_which_ship(desk, cell_of(event))


def _new(desk: Desk[Game], _event: Event) -> None:
    if desk.document.hidden:
        practice.start(desk)
    else:
        desk.edit(desk.document.cleared())
    desk.selected = None


def _preset(desk: Desk[Game], event: Event) -> None:
    game = desk.document
    if event.value in PRESETS:
        rules = replace(PRESETS[str(event.value)], letters_on_columns=game.rules.letters_on_columns)
        desk.edit(game.with_rules(rules))
    else:
        desk.open_drawer("Settings", "Rules")


def _repair(desk: Desk[Game], event: Event) -> None:
    if diagnosis := diagnosis_of(desk):
        number = whole_number(event.value, "A repair's number", 0, len(diagnosis.repairs) - 1)
        game = desk.document
        desk.edit(game.amended(diagnosis.repairs[number].applied_to(game.position)))
        desk.selected = None


def _then_follow(action: Callable[[Desk[Game], Event], None]) -> Callable[[Desk[Game], Event], None]:
    def act(desk: Desk[Game], event: Event) -> None:
        action(desk, event)
        desk.selected = None

    return act


ACTIONS: dict[str, Callable[[Desk[Game], Event], None]] = {
    "tap": _tap,
    "put": _tap,
    "touch": _touch,
    "key": _key,
    "press": _press,
    "ask-ship": _ask_ship,
    "new": _new,
    "preset": _preset,
    "repair": _repair,
    "undo": _then_follow(undo),
    "redo": _then_follow(redo),
    "toggle": _then_follow(sinking.toggle),
    "tie": sinking.tie,
    "last-hit": sinking.last_hit,
    "place": sinking.place,
    "refloat": sinking.refloat,
    "map": practice.switch_map,
    "leave": practice.leave,
}
