"""A closer look at the odds: where each ship may lie, and every shot in order."""

import streamlit as st

from fleetfinder.hosts.streamlit.panel import show_picture
from fleetfinder.page.battleship import charts
from fleetfinder.page.battleship.analysis import analyse
from fleetfinder.page.battleship.drawers.ranking import as_csv, ranked_shots
from fleetfinder.page.battleship.ships import numbered_labels
from fleetfinder.page.battleship.squares import board_view, marks, with_hulls
from fleetfinder.page.battleship.state import GameState
from fleetfinder.page.widgets import show_table
from gameboard import InputError
from heatmap.game import Game
from heatmap.odds import Odds, draw_layouts
from heatmap.opponent import expectation_of

_LAYOUT_SECONDS = 3


def _odds(state: GameState) -> Odds:
    odds = analyse(state).odds
    if odds.status != "ok":
        raise InputError("There is no map for this position, so there is nothing to show here.")
    return odds


def show_each_ship(state: GameState) -> None:
    rules, odds = state.document.rules, _odds(state)
    labels = numbered_labels(rules)
    ship = st.selectbox("Ship", range(len(labels)), format_func=labels.__getitem__)
    with st.container(width=480):
        charts.show_chart(charts.ship_map(rules, odds.ship_map(ship)))
    kind = "modelled" if state.document.opponent else "exact" if odds.method == "exact" else "estimated"
    st.caption(f"The {kind} chance that this ship lies on each square.")
    _show_a_layout(state.document, odds)


def _show_a_layout(game: Game, odds: Odds) -> None:
    st.caption("One fleet, drawn at random from all that fit your marks:")
    picture = st.container(width=320)
    seed = st.session_state["layout-seed"] = st.session_state.get("layout-seed", 0) + st.button(
        "Draw another"
    )
    layouts = draw_layouts(
        odds.position, 1, seed, _LAYOUT_SECONDS, weights=expectation_of(game.position).weights
    )
    if not layouts:
        raise InputError("Time ran out before a fleet was drawn.")
    with picture:
        show_picture(board_view(game.rules, with_hulls(game, marks(game, odds), layouts[0])), "layout")


def show_ranked_shots(state: GameState) -> None:
    odds = _odds(state)
    table = ranked_shots(state.document, odds)
    show_table(table.drop(columns="Standard error") if odds.method == "exact" else table, "Ranked shots")
    st.download_button(
        "Download CSV", as_csv(table), "ranked-shots.csv", "text/csv", icon=":material/download:"
    )
