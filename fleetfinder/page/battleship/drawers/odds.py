"""A closer look at the odds: each ship's own map, how they are worked out, and every shot in order."""

import csv
import io
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple, get_args

import numpy as np

from fleetfinder.page.battleship.analysis import analyse
from fleetfinder.page.battleship.looking import paged, shown
from fleetfinder.page.battleship.ships import numbered_labels, ship_name
from fleetfinder.page.battleship.squares import marks, shaded, with_hulls
from fleetfinder.page.battleship.state import GameState, Method, hides_odds, side_of
from fleetfinder.page.forms import Answers, choice, switch
from fleetfinder.page.view import Action, Button, Form, Progress, Row, Section, Table, View, look_at
from gameboard import Cell, InputError
from gameboard.errors import whole_number
from gameboard.words import percent
from heatmap.game import Side
from heatmap.odds import Odds, draw_layouts
from heatmap.opponent import expectation_of

_METHODS: dict[str, Method] = {method: method for method in get_args(Method)}
_LAYOUT_SECONDS = 3
_FORMULA_SIGNS = tuple("=+-@")


def sections(state: GameState) -> list[Section]:
    if hides_odds(state):
        return [Section(text="The odds are hidden until you show the map.")]
    side, settings, analysis = side_of(state), state.settings, analyse(state)
    method_hint = "Automatic counts exactly where it can, and draws random fleets where it cannot."
    expert_hint = "Looks ahead to win sooner on average, so it may pass over the likeliest square."
    fields = [
        switch("expert", "Expert advice", settings.expert, expert_hint),
        choice("method", "Method", _METHODS, settings.method, method_hint),
    ]
    how = Section(form=Form(Action("work-out"), fields[1:] if side.rules.salvo else fields))
    if analysis.odds.status != "ok":
        waiting = Progress("Still working…") if analysis.counting else None
        return [how, Section(text="There is no map for this position.", progress=waiting)]
    looks = [
        Button("Each ship's map", look_at("ship", ship=0)),
        Button("A fleet that fits", look_at("fleet")),
    ]
    download = Button("Download CSV", Action("download-ranking"))
    ranking = Section("Ranked shots", table=_table(side, analysis.odds))
    return [Section(buttons=looks), how, ranking, Section(buttons=[download], stays=True)]


def _work_out(state: GameState, answers: Answers) -> None:
    state.settings.method = answers.choice("method", _METHODS)
    if "expert" in answers:
        state.settings.expert = answers.is_on("expert")


def _odds(state: GameState) -> Odds:
    odds = analyse(state).odds
    if odds.status != "ok":
        raise InputError("There is no map for this position.")
    return odds


class _Ranked(NamedTuple):
    cell: Cell
    chance: float
    error: float
    likeliest_ship: str


def _ranked(side: Side, odds: Odds) -> list[_Ranked]:
    """The unshot squares, likeliest first."""
    rules = side.rules
    likeliest = np.argmax([odds.ship_map(ship) for ship in range(len(rules.fleet))], axis=0)
    shots = [
        _Ranked(
            cell,
            float(odds.probability[cell]),
            float(odds.std_error[cell]),
            ship_name(rules, int(likeliest[cell])) if odds.probability[cell] else "",
        )
        for cell in rules.grid.cells(rules.grid.everything & ~side.position.fired_squares)
    ]
    return sorted(shots, key=lambda shot: -round(shot.chance, 11))


def _table(side: Side, odds: Odds) -> Table:
    proved = odds.proved_ship | odds.proved_water

    def in_words(shot: _Ranked) -> str:
        is_proved = bool(proved & side.rules.grid.bit(shot.cell))
        is_extreme = not 0.01 <= shot.chance <= 0.99
        chance = percent(shot.chance, is_proved) if is_extreme else f"{100 * shot.chance:.1f}"
        return f"{chance}%" if is_proved or odds.method == "exact" else f"{chance}% ±{100 * shot.error:.2f}"

    name = side.rules.naming.square
    rows = [Row([name(shot.cell), in_words(shot), shot.likeliest_ship]) for shot in _ranked(side, odds)]
    return Table(["Square", "Chance", "Likeliest ship"], rows)


def _download_ranking(state: GameState) -> None:
    """A name that a spreadsheet would run as a formula gets an apostrophe, which keeps it text."""
    side, text = side_of(state), io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["Square", "Chance (%)", "Standard error", "Likeliest ship"])
    for cell, chance, error, ship in _ranked(side, _odds(state)):
        name = "'" + ship if ship.startswith(_FORMULA_SIGNS) else ship
        writer.writerow([side.rules.naming.square(cell), f"{100 * chance:.6g}", f"{100 * error:.6g}", name])
    state.hand_over("ranked-shots.csv", "text/csv", text.getvalue().encode("utf-8-sig"))


def _ship_view(state: GameState, ship: int) -> View:
    """The chance that one ship lies on each square, hits included."""
    side, odds = side_of(state), _odds(state)
    labels = numbered_labels(side.rules)
    chances = odds.ship_map(side.rules.check_ship(ship, "ship"))
    is_exact = odds.method == "exact"
    misses = {cell: square for cell, square in marks(side, odds).items() if square.mark == "miss"}
    grounds = "by habits" if side.opponent else "exact" if is_exact else "estimated"
    view = shown(state, "One ship's map", shaded(chances, is_exact) | misses, labels[ship], grounds)
    before, after = (look_at("ship", ship=(ship + step) % len(labels)) for step in (-1, 1))
    return paged(view, before, after)


def _fleet_view(state: GameState, seed: int = 0) -> View:
    """One fleet, drawn at random from all that fit the marks."""
    side, odds = side_of(state), _odds(state)
    seed = whole_number(seed, "The draw's number", 0, 2**31)
    weights = expectation_of(side.position).weights
    layouts = draw_layouts(odds.position, 1, seed, _LAYOUT_SECONDS, weights=weights)
    if not layouts:
        raise InputError("Time ran out before a fleet was drawn.")
    squares = with_hulls(side, marks(side, odds), layouts[0])
    view = shown(state, "A fleet that fits", squares, "One way it could lie", "drawn at random")
    return replace(view, buttons=[Button("Draw another", look_at("fleet", seed=seed + 1), "main")])


ACTIONS: dict[str, Callable[..., None]] = {"work-out": _work_out, "download-ranking": _download_ranking}
VIEWS: dict[str, Callable[..., View]] = {"ship": _ship_view, "fleet": _fleet_view}
