"""The advice line, and the notice that goes with it."""

import math
from dataclasses import dataclass, replace

from fleetfinder.web.battleship.analysis import Analysis, diagnosis_of, expert_advice
from fleetfinder.web.battleship.state import GameState
from fleetfinder.web.view import Action, Button, Notice, open_drawer
from gameboard import Cell
from gameboard.words import counted, percent
from heatmap.diagnosis import Diagnosis
from heatmap.game import Game
from heatmap.odds import Odds

_LONGEST_COUNT = 10**18


@dataclass(frozen=True)
class AdviceLine:
    headline: str
    detail: str = ""
    on_demand: str = ""
    shot: Cell | None = None
    is_expert: bool = False
    notice: Notice | None = None
    pending: bool = False


def advice_line(state: GameState, analysis: Analysis) -> AdviceLine:
    odds = analysis.odds
    if odds.status == "impossible":
        diagnosis = diagnosis_of(state)
        notice = _impossible(state, diagnosis) if diagnosis else Notice("Looking for the cause…", tone="bad")
        return AdviceLine("No fleet fits these marks", notice=notice, pending=not diagnosis)
    if odds.status == "unknown" and analysis.counting:
        return AdviceLine("Still working…", pending=True)
    if odds.status == "unknown":
        return AdviceLine("Out of time", notice=Notice("There is no map for this position", odds.reason))
    if analysis.likeliest is None:
        return game_over(state.document)
    line = _fire_at(state.document, analysis, analysis.likeliest)
    return _expert_line(state, analysis, line) if state.settings.expert else line


def game_over(game: Game) -> AdviceLine:
    choices = (
        Button("New game", Action("new"), "main"),
        Button("Review this game", open_drawer("Review")),
    )
    hits = counted(len(game.position.hits), "hit")
    text = f"{hits} and {counted(len(game.position.misses), 'miss', 'misses')}."
    return AdviceLine(
        f"All sunk in {counted(len(game.shots), 'shot')}", notice=Notice("You won!", text, choices, "win")
    )


def _fire_at(game: Game, analysis: Analysis, shot: Cell) -> AdviceLine:
    odds = analysis.odds
    chance = percent(odds.probability[shot], bool(odds.proved_ship & game.rules.grid.bit(shot)))
    headline = f"Fire at {game.rules.naming.square(shot)}: {chance}%"
    return AdviceLine(headline, *_grounds(odds), shot, pending=analysis.counting)


def _grounds(odds: Odds) -> tuple[str, str]:
    """What the map rests on, in brief and on demand."""
    if odds.method == "exact":
        count = (
            counted(int(odds.layouts), "layout")
            if odds.layouts < _LONGEST_COUNT
            else f"{odds.layouts:.3g} layouts"
        )
        return "exact", count
    error = math.ceil(1000 * odds.std_error.max()) / 10
    return f"{odds.draws:,} iterations, ±{error:.1f}", f"an estimate: standard error up to {error:.1f} points"


def _expert_line(state: GameState, analysis: Analysis, plain: AdviceLine) -> AdviceLine:
    advice = expert_advice(state)
    if advice is None:
        return replace(plain, headline="The expert is thinking…", shot=None, pending=True)
    if advice.status != "ok" or advice.shot is None:
        return replace(
            plain, notice=Notice("The expert has no shot, so this is the likeliest square", advice.reason)
        )
    why = None if advice.shot in analysis.odds.best else Notice("Why not a yellow square?", advice.reason)
    return replace(_fire_at(state.document, analysis, advice.shot), is_expert=True, notice=why)


def _impossible(state: GameState, diagnosis: Diagnosis) -> Notice:
    choices = [
        Button(
            repair.label,
            Action("repair", {"number": number}),
            points_at=[repair.cell] if repair.cell else (),
        )
        for number, repair in enumerate(diagnosis.likeliest)
    ]
    text = "Any one of these would make it possible:" if choices else "Undo, or correct the marks."
    return Notice(diagnosis.reason, text, choices, "bad", {"wrong": diagnosis.conflict})
