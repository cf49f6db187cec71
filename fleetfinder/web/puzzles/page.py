"""A puzzle's page: the panel, and under it the drawer if that is open."""

from fleetfinder.web.panel import show_panel
from fleetfinder.web.puzzles.mode import MODES
from fleetfinder.web.puzzles.more import ENTRY_TOPICS, TOPICS
from fleetfinder.web.widgets import show_drawer


def show(kind: str) -> None:
    inbox = show_panel(MODES[kind])
    if inbox.desk.preferences["drawer"]:
        show_drawer(inbox, TOPICS if inbox.desk.document.stage == "play" else ENTRY_TOPICS)
