"""The More drawer. Nothing here is worked out until its topic is opened."""

from collections.abc import Callable, Sequence

import streamlit as st

from fleetfinder.stored import read_document
from fleetfinder.web.battleship import charts, practice
from fleetfinder.web.battleship.analysis import analyse
from fleetfinder.web.battleship.ranking import as_csv, ranked_shots
from fleetfinder.web.battleship.review import show_review
from fleetfinder.web.battleship.ships import numbered_labels
from fleetfinder.web.battleship.squares import board_view, marks, with_hulls
from fleetfinder.web.battleship.state import GameState
from fleetfinder.web.panel import show_picture
from fleetfinder.web.widgets import acting, opener, save_button, setting, show_table, submit
from gameboard import InputError, Placement
from heatmap.game import Game
from heatmap.odds import Odds, draw_layouts

_LAYOUTS_SHOWN = 3
_LAYOUT_SECONDS = 3


def _odds(state: GameState) -> Odds:
    odds = analyse(state).odds
    if odds.status != "ok":
        raise InputError("There is no map for this position, so there is nothing to show here.")
    return odds


def _each_ship(state: GameState) -> None:
    rules, odds = state.document.rules, _odds(state)
    labels = numbered_labels(rules)
    ship = st.selectbox("Ship", range(len(labels)), format_func=labels.__getitem__)
    with st.container(width=480):
        charts.show_chart(charts.ship_map(rules, odds.ship_map(ship)))
    st.caption(
        f"The {'exact' if odds.method == 'exact' else 'estimated'} chance that this ship lies on each square."
    )


def _ranked(state: GameState) -> None:
    odds = _odds(state)
    table = ranked_shots(state.document, odds)
    show_table(table.drop(columns="Standard error") if odds.method == "exact" else table, "Ranked shots")
    st.download_button(
        "Download CSV", as_csv(table), "ranked-shots.csv", "text/csv", icon=":material/download:"
    )


def _show_layout(game: Game, layout: Sequence[Placement], key: str) -> None:
    show_picture(board_view(game.rules, with_hulls(game, marks(game), layout)), key)


def _layouts(state: GameState) -> None:
    game = state.document
    _odds(state)
    st.caption("Fleets drawn at random from all that fit your marks.")
    row = st.container(horizontal=True)
    seed = st.session_state["layout-seed"] = st.session_state.get("layout-seed", 0) + st.button("Draw others")
    layouts = draw_layouts(game.position, _LAYOUTS_SHOWN, seed, _LAYOUT_SECONDS)
    if not layouts:
        raise InputError("Time ran out before a fleet was drawn.")
    for number, layout in enumerate(layouts):
        with row.container(width=280):
            _show_layout(game, layout, f"layout-{number}")


def _name_a_hit(state: GameState) -> None:
    game = state.document
    if not game.position.hits or game.hidden:
        st.caption("In a live game, once there is a hit, you can say here which ship it is part of.")
        return
    labels = {**dict(enumerate(numbered_labels(game.rules))), -1: "Not known"}

    with st.form("tie", border=False):
        hit = st.selectbox("The hit at", game.position.hits[::-1], format_func=game.rules.naming.square)
        ship = st.selectbox("is part of", labels, format_func=labels.__getitem__)
        submit(
            state, "Assign", lambda: state.edit(state.document.with_owner(hit, None if ship < 0 else ship))
        )


def _practice(state: GameState) -> None:
    st.markdown("The app hides a fleet under the present rules, and answers your shots.")
    st.toggle("Show the map while I practise", **setting(state, "map"))
    st.button("Start a practice game", type="primary", on_click=acting(state, lambda: practice.start(state)))


def _hide_my_fleet(state: GameState) -> None:
    game = state.document.cleared()
    st.markdown("A legal layout for your own fleet, drawn at random, so it has no habits to read.")
    picture = st.container()
    held = state.memory.my_fleet
    if st.button("Draw another") or not held or held[0] != game:
        held = state.memory.my_fleet = (game, practice.random_fleet(game))
    with picture:
        _show_layout(game, held[1], "my-fleet")


def _files(state: GameState) -> None:
    def open_game(text: str) -> None:
        game = read_document(text)
        if not isinstance(game, Game):
            raise InputError("That is not a saved game, nor a link to one. Puzzles open on their own tabs.")
        state.start(game)

    st.caption("The address of this page holds the whole game, so copying it shares the game.")
    save_button("Save this game", state.document, "battleship.json")
    opener(state, "Paste a saved game or its link", open_game)


TOPICS: dict[str, Callable[[GameState], None]] = {
    "Each ship": _each_ship,
    "Ranked shots": _ranked,
    "Sample fleets": _layouts,
    "Name a hit": _name_a_hit,
    "Review": show_review,
    "Practice": _practice,
    "Hide my fleet": _hide_my_fleet,
    "Save and open": _files,
}
