"""The Battleship page."""

from fleetfinder.web.battleship.spec import BATTLESHIP
from fleetfinder.web.panel import show_panel


def show() -> None:
    show_panel(BATTLESHIP)
