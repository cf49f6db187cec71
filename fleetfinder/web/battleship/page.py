"""The Battleship page: the panel, and under it whichever drawer is open."""

from fleetfinder.web.battleship.mode import BATTLESHIP
from fleetfinder.web.panel import show_panel
from fleetfinder.web.widgets import show_drawer


def show() -> None:
    inbox = show_panel(BATTLESHIP)
    drawer = inbox.desk.preferences["drawer"]
    if drawer == "Settings":
        from fleetfinder.web.battleship.settings import TOPICS
    elif drawer == "More":
        from fleetfinder.web.battleship.more import TOPICS
    else:
        return
    show_drawer(inbox, TOPICS)
