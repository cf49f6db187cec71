"""A layout for the player's own fleet. It is part of the game's record, so a reload keeps it."""

from dataclasses import replace

import streamlit as st

from fleetfinder.web.battleship.squares import board_view, with_hulls
from fleetfinder.web.battleship.state import GameState
from fleetfinder.web.panel import show_picture
from fleetfinder.web.widgets import acting
from heatmap.arena import referee
from heatmap.game import Game


def show_my_fleet(state: GameState) -> None:
    def draw() -> None:
        state.edit(replace(state.document, my_fleet=referee.hide_fleet(Game(state.document.rules).position)))

    game = state.document
    st.markdown("A legal layout for your own fleet, drawn at random, so it has no habits to read.")
    if game.my_fleet:
        show_picture(board_view(game.rules, with_hulls(game.cleared(), {}, game.my_fleet)), "my-fleet")
    st.button("Draw another" if game.my_fleet else "Draw one", on_click=acting(state, draw))
