"""The drawers of the Battleship page."""

from collections.abc import Callable

from fleetfinder.web.battleship import settings
from fleetfinder.web.battleship.state import GameState
from fleetfinder.web.state import Drawer
from fleetfinder.web.view import Action, Button, Section, open_drawer

_MORE = {
    "Study this game": ("Review", "Each ship", "Ranked shots", "Sample fleets"),
    "Play": ("Practice", "Hide my fleet", "Name a hit", "Save and open"),
}


def _menu(_state: GameState) -> list[Section]:
    sections = [
        Section(title, [Button(name, open_drawer(name)) for name in names]) for title, names in _MORE.items()
    ]
    return [*sections, Section("", [Button("How it works", Action("help"))])]


def _topic(name: str) -> Callable[[GameState], None]:
    def show(state: GameState) -> None:
        from fleetfinder.web.battleship.more import TOPICS  # pandas and Plotly are slow to load.

        TOPICS[name](state)

    return show


DRAWERS: dict[str, Drawer[GameState]] = {
    "Settings": Drawer(
        lambda _state: [Section("", [Button("Custom rules", open_drawer("Rules"))])], settings.show_settings
    ),
    "Rules": Drawer(widgets=settings.show_rules, parent="Settings"),
    "More": Drawer(_menu),
    **{name: Drawer(widgets=_topic(name), parent="More") for names in _MORE.values() for name in names},
}
