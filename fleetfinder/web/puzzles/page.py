"""A puzzle's page: the panel, and under it the drawer if that is open."""

import streamlit as st

from fleetfinder.web.frame import link_to_guide
from fleetfinder.web.panel import show_panel
from fleetfinder.web.puzzles.mode import MODES
from fleetfinder.web.puzzles.more import ENTRY_TOPICS, TOPICS
from fleetfinder.web.widgets import topics


def show(kind: str) -> None:
    inbox = show_panel(MODES[kind])
    if inbox.desk.preferences["drawer"]:
        with st.container(key="drawer"):
            topics(inbox, TOPICS if inbox.desk.document.stage == "play" else ENTRY_TOPICS)
            link_to_guide()
