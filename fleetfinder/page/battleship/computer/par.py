"""Firing alone is measured against par: the shots that the expert needs on average."""

from dataclasses import replace
from functools import partial

from fleetfinder.page.battleship.state import GameState, is_two_sided, shows_map
from fleetfinder.page.view import Notice, View
from gameboard.words import counted
from heatmap.game import Side


def _whole_shots(empty: Side) -> int:
    """0 if par cannot be had."""
    from heatmap.play.lengths import par

    found = par(empty.position, empty.rules, empty.volley_size)
    return round(found.mean) if found else 0


def with_par(state: GameState, shown: View) -> View:
    game, side = state.document, state.document.mine
    if not side.hidden or is_two_sided(state):
        return shown
    empty = Side(side.rules, side.touch_weight, volley_size=side.volley_size, seen=side.seen)
    par = state.jobs.when_ready("par", empty, partial(_whole_shots, empty))
    if not par:
        return replace(shown, pending=shown.pending or par is None)
    if side.is_won and shown.notice and shown.notice.tone == "win":
        return replace(shown, notice=replace(shown.notice, text=_against_par(side.shots_fired, par)))
    if game.is_finished:
        return shown
    detail = shown.detail if shows_map(state) else f"{shown.detail}, par {par}"
    opening = (
        None if side.moves else Notice(f"Par is {counted(par, 'shot')}", "That is the expert's average.")
    )
    return replace(shown, detail=detail, notice=shown.notice or opening)


def _against_par(shots: int, par: int) -> str:
    if shots == par:
        return "That is par, the expert's average."
    return f"{abs(shots - par)} {'under' if shots < par else 'over'} par. The expert averages {par} shots."
