"""The Battleship page."""

from fleetfinder.hosts.streamlit.panel import show_panel
from fleetfinder.page.battleship.spec import BATTLESHIP


def show() -> None:
    show_panel(BATTLESHIP)
