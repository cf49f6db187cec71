"""Streamlit's widgets, as the drawers use them."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import streamlit as st

from fleetfinder.hosts.streamlit.panel import problem
from fleetfinder.page.state import AnyState
from fleetfinder.stored import file_text
from fleetfinder.stored.progress import Progress
from gameboard import Fleet, Grid, InputError
from gameboard.text import decode
from heatmap.game import Game

if TYPE_CHECKING:
    import pandas as pd


def acting(state: AnyState, action: Callable[[], object]) -> Callable[[], None]:
    """A widget's callback, with the same guard as the panel's own actions."""

    def callback() -> None:
        with state.guarded():
            action()

    return callback


def bound(state: AnyState, key: str, value: object, change: Callable[[Any], object]) -> dict[str, Any]:
    """The arguments for a widget that shows `value`, even after an undo, and tells `change` a new one."""
    if key not in st.session_state or st.session_state[key] != value:
        st.session_state[key] = value
    return {"key": key, "on_change": acting(state, lambda: change(st.session_state[key]))}


def setting(state: AnyState, name: str) -> dict[str, Any]:
    """The arguments for a widget that shows and changes this field of the settings."""
    key = f"{state.spec.name}-{name}"
    return bound(
        state, key, getattr(state.settings, name), lambda value: setattr(state.settings, name, value)
    )


def show_table(table: "pd.DataFrame", name: str) -> None:
    """A plain table that scrolls. Unlike `st.table`, it reads no cell as Markdown."""
    cells = table.to_html(index=False, escape=True, float_format="{:.4g}".format)
    st.html(f'<div class="table" role="region" aria-label="{name}" tabindex="0">{cells}</div>')


def submit(state: AnyState, label: str, action: Callable[[], object], wait: str = "Working…") -> None:
    """A form's button. If the input is bad it stays in the form, and the message stands beside it."""
    if not st.form_submit_button(label, type="primary"):
        return
    with st.spinner(wait), state.guarded():
        try:
            action()
        except InputError as error:
            problem(str(error))
            return
        state.show_board()
    st.rerun()


def size_fields(key: str, grid: Grid, largest: int) -> Grid:
    with st.container(horizontal=True):
        rows = st.number_input("Rows", 1, largest, grid.rows, key=f"{key}-rows")
        return Grid(rows, st.number_input("Columns", 1, largest, grid.columns, key=f"{key}-columns"))


def opener(state: AnyState, label: str, open_text: Callable[[str], object], example: str = "") -> None:
    """One box to paste into, or a file to upload."""
    key = f"{state.spec.name}-open"

    def open_upload() -> None:
        if upload := st.session_state[f"{key}-file"]:
            open_text(decode(upload.getvalue()))
            state.show_board()

    with st.form(key, border=False):
        text = st.text_area(label, placeholder=example)
        submit(state, "Open it", lambda: open_text(text))
    st.file_uploader("Or upload a file", key=f"{key}-file", on_change=acting(state, open_upload))


def save_button(label: str, document: Game | Progress, name: str) -> None:
    st.download_button(label, file_text(document), name, "application/json", icon=":material/download:")


def fleet_text(fleet: Fleet) -> str:
    return ", ".join(map(str, fleet))
