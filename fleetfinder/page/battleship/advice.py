"""The advice line, and the notice that goes with it."""

import math
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from fleetfinder.page.battleship.analysis import Analysis, diagnosis_of, expert_advice, finishing_chance
from fleetfinder.page.battleship.marks.questions import half_made_hit, open_question
from fleetfinder.page.battleship.marks.repairs import impossible_notice
from fleetfinder.page.battleship.state import GameState, side_of
from fleetfinder.page.view import Action, Button, Notice, open_drawer
from fleetfinder.stored.games import Game
from gameboard import Cell
from gameboard.words import counted, percent
from heatmap.game import Side
from heatmap.odds import Odds

if TYPE_CHECKING:
    from heatmap.play.lengths import Chance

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
    if state.document.conceded:
        return game_over(state.document)
    if odds.status == "impossible" and (question := half_made_hit(state)):
        return AdviceLine("A miss does not fit there", notice=question)
    if odds.status == "impossible":
        diagnosis = diagnosis_of(state)
        notice = (
            impossible_notice(state, diagnosis) if diagnosis else Notice("Looking for the cause…", tone="bad")
        )
        return AdviceLine("No fleet fits these marks", notice=notice, pending=not diagnosis)
    if odds.status == "unknown" and analysis.counting:
        return AdviceLine("Still working…", pending=True)
    if odds.status == "unknown":
        return AdviceLine("Out of time", notice=Notice("There is no map for this position", odds.reason))
    if analysis.likeliest is None or side_of(state).is_finished:
        return game_over(state.document, _fleets_left(odds))
    line = _fire_at(side_of(state), analysis, analysis.likeliest)
    asks_expert = state.settings.expert and not state.document.rules.salvo
    line = _with_limit(state, _expert_line(state, analysis, line) if asks_expert else line)
    return replace(line, notice=open_question(state) or line.notice)


def _fleets_left(odds: Odds) -> str:
    """Why a game that is won may still show no fleet."""
    if not odds.position.is_over or not odds.position.volley_squares & ~(
        odds.proved_ship | odds.proved_water
    ):
        return ""
    return "More than one fleet fits what you were told. Each disc shows the chance that its shot hit."


def game_over(game: Game, remark: str = "") -> AdviceLine:
    side = game.mine
    choices = [*_next_games(game), Button("Review this game", open_drawer("Review"))]
    hits, shots = side.position.hit_count, side.shots_fired
    text = f"{counted(hits, 'hit')} and {counted(shots - hits, 'miss', 'misses')}."
    if game.conceded:
        return AdviceLine(
            f"Lost after {counted(shots, 'shot')}", notice=Notice("They won", _noted(game), choices)
        )
    if not side.is_won:
        return AdviceLine("Out of shots", notice=Notice("The fleet got away", text, choices))
    turns = counted(len(side.shots) + len(side.volleys), "turn") if side.volleys else counted(shots, "shot")
    return AdviceLine(f"All sunk in {turns}", notice=Notice("You won!", remark or text, choices, "win"))


def _noted(game: Game) -> str:
    side = game.mine
    if not side.revealed:
        return ""
    known = len({*side.as_earlier_game.seen}) + side.position.hit_count
    squares = "Their whole fleet is" if known >= sum(side.rules.fleet) else "The squares that you marked are"
    return f"{squares} noted" + (" for the next game against them." if game.rival.name else ".")


def _next_games(game: Game) -> list[Button]:
    again = Button(f"Play {game.rival.name} again", Action("rematch"), "main")
    first = again if game.rival.name else Button("New game", Action("new"), "main")
    mark = Button("Mark their fleet", Action("paint", {"whose": "theirs"}))
    return [first] if game.mine.position.is_over or game.mine.hidden else [first, mark]


def _fire_at(side: Side, analysis: Analysis, shot: Cell) -> AdviceLine:
    odds = analysis.odds
    chance = percent(odds.probability[shot], bool(odds.proved_ship & side.rules.grid.bit(shot)))
    headline = f"Fire at {side.rules.naming.square(shot)}: {chance}%"
    return AdviceLine(headline, *_labels(side, odds), shot, pending=analysis.counting)


def _labels(side: Side, odds: Odds) -> tuple[str, str]:
    """Odds that rest on a model are never called exact, however they were worked out."""
    if not side.opponent:
        return _grounds(odds)
    games = len(side.opponent.games)
    model = f"a model of {counted(games, 'earlier game')}" if games else "a model of how people hide"
    sampled = "" if odds.method == "exact" else f", sampled to ±{_error(odds):.1f}"
    return "by habits", model + sampled


def _error(odds: Odds) -> float:
    return math.ceil(1000 * float(odds.std_error.max())) / 10


def _grounds(odds: Odds) -> tuple[str, str]:
    """What the map rests on, in brief and on demand."""
    if odds.method == "exact":
        count = (
            counted(int(odds.layouts), "layout")
            if odds.layouts < _LONGEST_COUNT
            else f"{odds.layouts:.3g} layouts"
        )
        return "exact", count
    error = _error(odds)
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
    return replace(_fire_at(side_of(state), analysis, advice.shot), is_expert=True, notice=why)


def _with_limit(state: GameState, line: AdviceLine) -> AdviceLine:
    """Add the shots that are left, and the chance that they are enough."""
    left = side_of(state).shots_left
    if left is None:
        return line
    estimate = finishing_chance(state)
    title = f"{counted(left, 'shot')} left{_finishing_in_words(estimate.found) if estimate else '…'}"
    notice = Notice(title, line.notice.text if line.notice else "")
    return replace(line, notice=notice, pending=line.pending or not estimate)


def _finishing_in_words(found: "Chance | None") -> str:
    """Short enough for one line of a phone, which leaves room for the fleet."""
    if found is None:
        return ": no estimate"
    if not found.std_error and 0 < found.chance < 1:
        return f": {percent(found.chance, proved=False)}% to finish"
    if not found.std_error:
        return ": sure to be enough" if found.chance else ": too few to finish"
    return f": about {percent(found.chance, proved=False)}% ±{math.ceil(100 * found.std_error)} to finish"
