"""Put the panel on a Streamlit page."""

from collections.abc import Callable
from importlib.resources import files

import streamlit as st

from fleetfinder.web.desk import Document, Mode
from fleetfinder.web.inbox import Inbox
from fleetfinder.web.view import View, as_json


def static(*names: str) -> str:
    """These files of static/, joined. A component takes one script and one style sheet."""
    folder = files("fleetfinder.web") / "static"
    return "\n".join((folder / name).read_text(encoding="utf-8") for name in names)


_component = st.components.v2.component(
    "fleetfinder_panel",
    html='<div class="panel"></div>',
    css=static("panel.css", "board.css"),
    js=static("dom.js", "line.js", "board.js", "controls.js", "gestures.js", "panel.js"),
)


def show_panel(mode: Mode[Document]) -> Inbox[Document]:
    """Apply what the browser sent, and draw the result."""
    inbox: Inbox[Document] | None = st.session_state.get(f"inbox-{mode.name}")
    if inbox is None:
        inbox = st.session_state[f"inbox-{mode.name}"] = Inbox(mode)
    key = f"panel-{mode.name}"
    inbox.receive(st.session_state.get(key, {}).get("message"))
    _component(key=key, data=inbox.reply(), on_message_change=lambda: None)
    return inbox


def show_picture(view: View, key: str) -> None:
    """A board to look at, not to play on."""
    _component(key=key, data={"picture": as_json(view)})


def acting(inbox: Inbox[Document], action: Callable[[], object]) -> Callable[[], None]:
    """A widget's callback, with the same guard as the panel's own actions."""

    def callback() -> None:
        with inbox.guarded():
            action()

    return callback
