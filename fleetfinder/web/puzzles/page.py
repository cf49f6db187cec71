"""A puzzle's page."""

from fleetfinder.web.panel import show_panel
from fleetfinder.web.puzzles.spec import SPECS


def show(kind: str) -> None:
    show_panel(SPECS[kind])
