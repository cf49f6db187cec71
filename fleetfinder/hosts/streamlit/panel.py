"""Put the panel on a Streamlit page, and the open drawer's widgets beside it."""

import hashlib
import html
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

import streamlit as st
from streamlit.components.v1 import declare_component

from fleetfinder.hosts.streamlit.background import taking_turns
from fleetfinder.page.connection import Connection
from fleetfinder.page.state import PageSpec
from fleetfinder.page.values import as_json
from fleetfinder.page.view import View
from gameboard import InputError

STATIC = Path(str(files("fleetfinder.page") / "static"))

_component = st.components.v2.component(
    "fleetfinder_panel", html="<div></div>", js=(STATIC / "loader.js").read_text(encoding="utf-8")
)


@cache
def _fingerprint() -> str:
    contents = (path.read_bytes() for path in sorted(STATIC.rglob("*")) if path.is_file())
    return hashlib.sha256(b"".join(contents)).hexdigest()[:10]


def static_folder() -> str:
    """Have Streamlit serve static/, and give its address from the app's root.

    Streamlit serves any folder that is declared as a component of its first kind. The address changes
    with the files, so no cache mixes two releases.
    """
    return f"component/{declare_component(_fingerprint(), path=STATIC).name}/"


def show_panel(spec: PageSpec[Any, Any, Any]) -> None:
    """Apply what the browser sent, and draw the result."""
    connection: Connection | None = st.session_state.get(f"connection-{spec.name}")
    if connection is None:
        connection = st.session_state[f"connection-{spec.name}"] = Connection(spec)
    key, state = f"panel-{spec.name}", connection.state
    connection.receive(st.session_state.get(key, {}).get("message"))
    if state.wants_help:
        state.wants_help = False
        st.switch_page(st.session_state["help-page"])
    data = {"folder": static_folder(), "reply": connection.reply()}
    _component(key=key, data=data, on_message_change=lambda: None)
    if (drawer := spec.drawers.get(state.drawer)) and drawer.widgets:
        with st.container(key="drawer"), st.container(key=f"drawer-{state.drawer}"), taking_turns():
            try:
                drawer.widgets(state)
            except InputError as error:
                problem(str(error))


def show_picture(view: View, key: str) -> None:
    """A board to look at, not to play on."""
    _component(key=key, data={"folder": static_folder(), "picture": as_json(view)})


def problem(message: str) -> None:
    """An error message. Unlike `st.error`, it does not read the user's text as Markdown."""
    st.html(f'<p class="problem" role="alert">{html.escape(message)}</p>')
