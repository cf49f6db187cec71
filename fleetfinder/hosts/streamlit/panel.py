"""The component that holds the panel on a Streamlit page, and the files that it fetches."""

import hashlib
import threading
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any, NamedTuple

import streamlit as st
from streamlit.components.v1 import declare_component

from fleetfinder.hosts.streamlit.background import ThreadedJobs
from fleetfinder.hosts.streamlit.scheduler import answering_a_click
from fleetfinder.page.connection import Connection, is_poll
from fleetfinder.page.state import AnyState, PageSpec
from fleetfinder.page.values import as_json
from fleetfinder.page.view import Section
from fleetfinder.stored import PARAMETERS, games

HOST_FILES = Path(__file__).parent / "static"
PAGE_FILES = Path(str(files("fleetfinder.page") / "static"))
PLOTLY_SCRIPT = Path(str(files("plotly") / "package_data" / "plotly.min.js"))

_component = st.components.v2.component(
    "fleetfinder_panel", html="<div></div>", js=(HOST_FILES / "loader.js").read_text(encoding="utf-8")
)


def show_panel(spec: PageSpec[Any, Any, Any]) -> None:
    """Apply what the browser sent, and draw the result."""
    key = f"panel-{spec.name}"
    message = st.session_state.get(key, {}).get("message")
    connection, jobs, lock = _tab_for(spec)
    if is_poll(message):
        with answering_a_click():
            jobs.wait_for_quick_job()
    with lock, answering_a_click():
        connection.receive(message)
        if connection.state.wants_help:
            connection.state.wants_help = False
            st.switch_page(st.session_state["help-page"], query_params=_for_help(connection.state))
        reply = connection.reply()
    _component(key=key, data=_addresses() | {"reply": reply}, on_message_change=lambda: None)


def show_sections(sections: Sequence[Section]) -> None:
    """A page to read, with boards to look at."""
    _component(key="sections", data=_addresses() | {"sections": as_json(sections)})


def _for_help(state: AnyState) -> dict[str, str]:
    """How it works runs on the player's own game. The puzzles' help needs nothing."""
    spec = state.spec
    return {PARAMETERS[spec.name]: spec.link(spec.public(state.document))} if spec.name == games.KIND else {}


class _Tab(NamedTuple):
    """What one page keeps for one browser tab."""

    connection: Connection
    jobs: ThreadedJobs
    lock: threading.Lock
    """Streamlit may start a run while the last is still going."""


def _tab_for(spec: PageSpec[Any, Any, Any]) -> _Tab:
    key = f"connection-{spec.name}"
    if key not in st.session_state:
        jobs = ThreadedJobs()
        st.session_state[key] = _Tab(Connection(spec, jobs), jobs, threading.Lock())
    held: _Tab = st.session_state[key]
    return held


def _addresses() -> dict[str, Any]:
    return {
        "host": _served(HOST_FILES),
        "folder": _served(PAGE_FILES),
        "plotly": _served(PLOTLY_SCRIPT.parent) + PLOTLY_SCRIPT.name,
    }


def _served(folder: Path) -> str:
    """Have Streamlit serve a folder, and give its address from the app's root.

    Streamlit serves any folder that is declared as a component of its first kind. The address changes
    with the files, so no cache mixes two releases.
    """
    return f"component/{declare_component(_fingerprint(folder), path=folder).name}/"


@cache
def _fingerprint(folder: Path) -> str:
    contents = (path.read_bytes() for path in sorted(folder.rglob("*")) if path.is_file())
    return hashlib.sha256(b"".join(contents)).hexdigest()[:10]
