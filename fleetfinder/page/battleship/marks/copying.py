"""Starting in mid-game: the marks so far are painted in any order, and the wrecks are then worked out."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from fleetfinder.page import files
from fleetfinder.page.actions import HISTORY_KEYS
from fleetfinder.page.battleship.analysis import wrecks_of
from fleetfinder.page.battleship.ships import placement_name, ship_label
from fleetfinder.page.battleship.squares import board_view, marks
from fleetfinder.page.battleship.state import GameState, edit_side, side_of
from fleetfinder.page.view import Action, Button, Notice, View, open_drawer
from fleetfinder.stored.games import Game
from gameboard import Cell, Gap, Squares, union
from gameboard.words import counted
from heatmap.diagnosis.sinkings import distinct_ships, fits
from heatmap.game import Outcome, Side

START = Button("Copy a game in progress", Action("copy-game"))

_STROKE = "stroke"


def _start(state: GameState) -> None:
    """A game with no marks yet becomes the copy, so that its rules and its opponent stay."""
    game = state.document
    if game.mine.moves or game.mine.hidden or game.conceded:
        state.start(Game(Side(game.rules, copying=True)))
    else:
        state.edit(replace(game, mine=game.mine.with_copying(True)))
    state.memory.brush, state.drawer = "miss", ""


def paint(state: GameState, cell: Cell, mark: str, goes_on: bool) -> None:
    """A tap, and the stroke that `goes_on` from it, are one edit."""
    if mark in ("", "miss", "hit"):
        if not goes_on:
            state.end_group()
        edit_side(state, side_of(state).marking(cell, Outcome(mark) if mark else None), _STROKE)


def _choose_brush(state: GameState, brush: Literal["miss", "hit"]) -> None:
    state.memory.brush = brush


def _finish(state: GameState) -> None:
    state.end_group()
    state.selected, state.memory.knows_wrecks = None, False
    edit_side(state, side_of(state).with_copying(False))
    if wreck_question(state):
        state.notice = None


def copying_view(state: GameState) -> View:
    side, brush = side_of(state), state.memory.brush
    hits = side.position.hit_count
    brushes = [
        Button(label, Action("brush", {"brush": mark}), mark=mark, pressed=mark == brush)
        for label, mark in (("Misses", "miss"), ("Hits", "hit"))
    ]
    paste = Button("Paste them as text", open_drawer(files.DRAWER))
    guide = Notice("Tap or drag over the marks so far", "Any order will do.", [] if side.moves else [paste])
    return replace(
        board_view(side.rules, marks(side)),
        headline="Copying a game",
        detail=f"{counted(side.shots_fired - hits, 'miss', 'misses')}, {counted(hits, 'hit')}",
        cycle=("", brush),
        right_click="hit" if brush == "miss" else "miss",
        drags=True,
        selected=state.selected,
        buttons=[*brushes, Button("Done", Action("copied"), "main")],
        notice=state.notice or guide,
        keys={**HISTORY_KEYS, "m": brushes[0].action, "h": brushes[1].action},
    )


def wreck_question(state: GameState) -> Notice | None:
    """Just after the copying: the hits that may be a wreck, or part of a ship afloat."""
    side = side_of(state)
    if state.memory.knows_wrecks or not 0 < side.copied == side.moves or not side.rules.sinkings_announced:
        return None
    open_hits = side.hit_squares() & ~union(wreck.squares for wreck in wrecks_of(side))
    may_touch = side.position.strictest_gap is Gap.NONE
    choices = _by_ship(side) if may_touch else _by_place(side, open_hits)
    if not choices:
        return None
    is_one = len(choices) == 1
    title = "Is this ship sunk?" if is_one else "Are any of these sunk?"
    return Notice(title, choices=[*choices, Button("No", Action("no-more-wrecks"))])


def _by_ship(side: Side) -> list[Button]:
    candidates = (ships[0] for ships in distinct_ships(side.position, side.rules.naming))
    return [
        Button(ship_label(side.rules, ship), Action("they-sank", {"ships": [ship]}, once=True))
        for ship in candidates
        if not side.is_sunk(ship) and fits(side.with_inferred_as_told().marking_sunk(ship, None))
    ]


def _by_place(side: Side, open_hits: Squares) -> list[Button]:
    """Where ships may not share a side, a group of hits is one ship."""
    groups = set(side.rules.grid.groups(open_hits))
    whole = {one for ship in range(len(side.rules.fleet)) for one in side.placements_on_hits(ship)}
    return [
        Button(placement_name(side.rules, one), Action("sank", cell=one.cells[-1]), points_at=one.cells)
        for one in sorted(whole)
        if one.squares in groups and fits(side.sinking(one.cells[-1], None))
    ]


def _no_more_wrecks(state: GameState) -> None:
    state.memory.knows_wrecks = True


ACTIONS: dict[str, Callable[..., None]] = {
    "copy-game": _start,
    "brush": _choose_brush,
    "copied": _finish,
    "no-more-wrecks": _no_more_wrecks,
}
