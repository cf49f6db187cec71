"""The actions that every page has, with their buttons and keys, and how any action is called."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from fleetfinder.page import files
from fleetfinder.page.state import AnyState, PageState
from fleetfinder.page.values import arguments, as_json, checked, parameters
from fleetfinder.page.view import Action, Button, Cursor, View, open_drawer
from gameboard import Cell, InputError
from gameboard.errors import quoted

HISTORY_KEYS = {"u": Action("undo"), "ctrl+z": Action("undo"), "y": Action("redo"), "ctrl+y": Action("redo")}
LEAVE_VIEW = Action("leave-view")

_ON_THE_BOARD = ("tap", "put", "drag", "touch", "select")
_BESIDE_A_VIEW = ("pick", "drawer", "close-drawer", "export", "export-drawing", "cancel-work", "help")
"""Any other action leaves the view that is on the board."""


def perform(state: AnyState, do: object, args: object, cell: object = None) -> None:
    """Carry out one action. Raises `InputError` for one that makes no sense here."""
    action = state.spec.actions.get(str(do)) or _SHARED.get(str(do))
    if action is None:
        raise InputError(f"{quoted(do)} is not an action on this page.")
    if state.cursor and do in _ON_THE_BOARD:
        return  # It was on its way when the view opened, and was not meant for the real board.
    if do not in _BESIDE_A_VIEW:
        state.cursor = None
    if cell is not None and "cell" in parameters(action) and isinstance(args, Mapping):
        args = {"cell": cell, **args}
    action(state, **arguments(action, args, state.grid, skip=1))


def take_up_board(state: AnyState, do: object, board: object) -> None:
    """Of two boards, an action is about the one that was on show when it was made."""
    if state.spec.turn_to and board is not None and do not in _BESIDE_A_VIEW:
        state.spec.turn_to(state, checked(str, board))


def view_at(state: AnyState, cursor: Cursor) -> View:
    """The view that the cursor names, with the way back in place of all that could mark the board."""
    if not (draw := state.spec.views.get(cursor.view)):
        raise InputError(f"{quoted(cursor.view)} is not a view of this page.")
    view = draw(state, **arguments(draw, cursor.args, state.grid, skip=1))
    tools, keys = [Button(state.spec.way_back, LEAVE_VIEW)], {**view.keys, "Escape": LEAVE_VIEW}
    return replace(view, tools=tools, keys=keys, cycle=(), right_click="", drags=False)


def paging(before: Action | None, after: Action | None) -> dict[str, Action | None]:
    """The keys that step through a view."""
    return {"ArrowLeft": before, "ArrowRight": after}


def history_buttons(state: AnyState) -> list[Button]:
    at, last = state.history.at, len(state.history.moments) - 1
    return [
        Button("", Action("undo"), "icon undo" + " idle" * (at == 0), say="Undo"),
        Button("", Action("redo"), "icon redo" + " idle" * (at == last), say="Redo"),
    ]


def drawer_button(state: AnyState, name: str) -> Button:
    """It opens the drawer, or closes it and any that it led to."""
    drawer = state.spec.drawers.get(state.drawer)
    is_open = drawer is not None and name in (state.drawer, drawer.parent)
    return Button(name, open_drawer("" if is_open else name), "drawer", pressed=is_open)


def undo(state: AnyState) -> None:
    state.go_to(state.history.at - 1)


def redo(state: AnyState) -> None:
    state.go_to(state.history.at + 1)


def _select(state: AnyState, cell: Cell) -> None:
    state.selected = cell
    state.end_group()


def _look(state: AnyState, view: str, args: Mapping[str, object]) -> None:
    state.look_at(view, **args)


def _pick(state: AnyState, cell: Cell) -> None:
    """A tap on a view that asks for squares. One that comes when it has them all is dropped."""
    if (cursor := state.cursor) and view_at(state, cursor).picking:
        picked = checked(list[Cell], cursor.args.get("picked", []))
        picked = [other for other in picked if other != cell] if cell in picked else [*picked, cell]
        state.cursor = Cursor(cursor.view, {**cursor.args, "picked": as_json(picked)})


def _leave_view(state: AnyState) -> None:
    state.cursor = None


def _dismiss(state: AnyState) -> None:
    state.notice = None


def _drawer(state: AnyState, name: str) -> None:
    if name and name not in state.spec.drawers:
        raise InputError(f"{quoted(name)} is not a drawer of this page.")
    state.drawer = name


def _open_link(state: AnyState, link: str) -> None:
    state.start(state.spec.opened(link))


def _help(state: AnyState) -> None:
    """Go to the page that explains this one."""
    state.wants_help, state.drawer = True, ""


def _close_drawer(state: AnyState, name: str) -> None:
    """Unless the action just before has opened another."""
    if state.drawer == name:
        state.drawer = ""


_SHARED: dict[str, Callable[..., object]] = {
    "undo": undo,
    "redo": redo,
    "select": _select,
    "look": _look,
    "pick": _pick,
    "leave-view": _leave_view,
    "dismiss": _dismiss,
    "drawer": _drawer,
    "close-drawer": _close_drawer,
    "help": _help,
    "cancel-work": PageState.cancel_work,
    "export": files.export,
    "open-link": _open_link,
    "open-text": files.open_text,
    "open-file": files.open_file,
}
