"""Streamlit's widgets, as the drawers under the panel use them."""

import html
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

import streamlit as st

from fleetfinder.stored import file_text
from fleetfinder.stored.progress import Progress
from fleetfinder.web.frame import link_to_guide
from fleetfinder.web.inbox import Inbox
from fleetfinder.web.panel import acting
from gameboard import Fleet, Grid, InputError
from gameboard.text import decode
from heatmap.game import Game

if TYPE_CHECKING:
    import pandas as pd


def bound(inbox: Inbox[Any], key: str, value: object, change: Callable[[Any], object]) -> dict[str, Any]:
    """The arguments for a widget that shows `value`, even after an undo, and tells `change` a new one."""
    if key not in st.session_state or st.session_state[key] != value:
        st.session_state[key] = value
    return {"key": key, "on_change": acting(inbox, lambda: change(st.session_state[key]))}


def preference(inbox: Inbox[Any], name: str) -> dict[str, Any]:
    preferences = inbox.desk.preferences
    key = f"{inbox.desk.mode.name}-{name}"
    return bound(inbox, key, preferences[name], lambda value: preferences.update({name: value}))


def show_drawer(inbox: Inbox[Any], topics: Mapping[str, Callable[[Inbox[Any]], None]]) -> None:
    """A row of topics under the panel. Only the one that is chosen is worked out and drawn."""
    if inbox.desk.preferences["topic"] not in topics:
        inbox.desk.preferences["topic"] = next(iter(topics))
    with st.container(key="drawer"):
        link_to_guide()
        choice = preference(inbox, "topic")
        chosen = st.pills("Topic", list(topics), required=True, label_visibility="collapsed", **choice)
        with st.container(key=f"topic-{chosen}"):
            try:
                topics[chosen](inbox)
            except InputError as error:
                problem(str(error))


def problem(message: str) -> None:
    """An error message. Unlike `st.error`, it does not read the user's text as Markdown."""
    st.html(f'<p class="problem" role="alert">{html.escape(message)}</p>')


def show_table(table: "pd.DataFrame", name: str) -> None:
    """A plain table that scrolls. Unlike `st.table`, it reads no cell as Markdown."""
    cells = table.to_html(index=False, escape=True, float_format="{:.4g}".format)
    st.html(f'<div class="table" role="region" aria-label="{name}" tabindex="0">{cells}</div>')


def submit(inbox: Inbox[Any], label: str, action: Callable[[], object], wait: str = "Working…") -> None:
    """A form's button. If the input is bad it stays in the form, and the message stands beside it."""
    if not st.form_submit_button(label, type="primary"):
        return
    with st.spinner(wait), inbox.guarded() as desk:
        try:
            action()
        except InputError as error:
            problem(str(error))
            return
        desk.recall()
    st.rerun()


def size_fields(key: str, grid: Grid, largest: int) -> Grid:
    with st.container(horizontal=True):
        rows = st.number_input("Rows", 1, largest, grid.rows, key=f"{key}-rows")
        return Grid(rows, st.number_input("Columns", 1, largest, grid.columns, key=f"{key}-columns"))


def opener(inbox: Inbox[Any], label: str, open_text: Callable[[str], object]) -> None:
    """One box to paste into, or a file to upload."""
    key = f"{inbox.desk.mode.name}-open"

    def open_upload() -> None:
        if upload := st.session_state[f"{key}-file"]:
            open_text(decode(upload.getvalue()))
            inbox.desk.recall()

    with st.form(key, border=False):
        text = st.text_area(label)
        submit(inbox, "Open it", lambda: open_text(text))
    st.file_uploader("Or upload a file", key=f"{key}-file", on_change=acting(inbox, open_upload))


def save_button(label: str, document: Game | Progress, name: str) -> None:
    st.download_button(label, file_text(document), name, "application/json", icon=":material/download:")


def fleet_text(fleet: Fleet) -> str:
    return ", ".join(map(str, fleet))
