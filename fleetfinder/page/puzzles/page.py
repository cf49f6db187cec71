"""A puzzle's page."""

from fleetfinder.hosts.streamlit.panel import show_panel
from fleetfinder.page.puzzles.spec import SPECS


def show(kind: str) -> None:
    show_panel(SPECS[kind])
