"""What each tap, key and button does to a game. With no square selected, the selection follows the advice."""

from collections.abc import Callable
from dataclasses import replace

from fleetfinder.web.battleship import practice, sinking
from fleetfinder.web.battleship.analysis import advised_square, diagnosis_of, quick_odds
from fleetfinder.web.desk import Desk, cell_of, redo, undo
from fleetfinder.web.view import Event
from gameboard import Cell, Gap, InputError
from gameboard.errors import quoted, whole_number
from heatmap.diagnosis import Fix
from heatmap.game import PRESETS, Game, Result, Shot

CUSTOM = "Custom…"

_RESULTS: dict[object, Result | None] = {
    "": None,
    "miss": Result.MISS,
    "hit": Result.HIT,
    "sunk": Result.SUNK,
}


def _mark(desk: Desk[Game], cell: Cell, value: object) -> None:
    """Marks in a row on one square each start from the game before the first, so they are one edit."""
    if desk.document.hidden:
        desk.edit(practice.answered(desk.document, cell))
        return
    if value not in _RESULTS:
        raise InputError(f"{quoted(value)} is not a mark.")
    game, result = desk.before_run(cell), _RESULTS[value]
    if result is Result.SUNK:
        old = game.shot_at(cell)
        desk.edit(game.sinking(cell, old.ship if old else None), cell)
    else:
        desk.edit(game.marking(cell, result), cell)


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
    if old and (old.result, event.value) == (Result.SUNK, "hit") and not desk.document.hidden:
        desk.edit(desk.document.recording(old._replace(result=Result.HIT)))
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


def _fix(desk: Desk[Game], event: Event) -> None:
    if diagnosis := diagnosis_of(desk):
        fix = diagnosis.fixes[whole_number(event.value, "A fix's number", 0, len(diagnosis.fixes) - 1)]
        desk.edit(_fixed(desk.document, fix))
        desk.selected = None


def _fixed(game: Game, fix: Fix) -> Game:
    if fix.kind == "sink" and fix.ship is not None:
        return game.toggling(fix.ship, None)
    if fix.kind == "unsink" and fix.ship is not None:
        return game.unsinking(fix.ship)
    assert fix.cell
    if fix.kind in ("unsink", "untie"):
        return game.recording(Shot(fix.cell, Result.HIT))
    marked = game.marking(fix.cell, None if fix.kind == "clear" else Result(fix.kind))
    came_earlier = fix.kind == "hit" and quick_odds(marked.position).status == "impossible"
    return game.with_first_hit(fix.cell) if came_earlier else marked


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
    "fix": _fix,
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
