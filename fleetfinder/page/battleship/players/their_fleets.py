"""The chart of where an opponent's ships have lain."""

import streamlit as st

from fleetfinder.page.battleship import charts
from fleetfinder.page.battleship.state import GameState
from gameboard.words import counted
from heatmap.opponent.portrait import portrait_of


def show_their_fleets(state: GameState) -> None:
    game = state.document
    portrait = portrait_of(game.position)
    if games := portrait.on_this_board:
        with st.container(width=480):
            charts.show_chart(charts.ship_map(game.rules, portrait.heat / games))
        st.caption(f"How often a ship was found on each square, in {counted(games, 'game')} on this board.")
