"""The drawers of the Battleship page. Nothing in one is worked out until it is opened."""

from fleetfinder.page.battleship.drawers import files, rules, settings, shapes
from fleetfinder.page.battleship.marks.repairs import all_repairs
from fleetfinder.page.battleship.players import my_fleet, opponent
from fleetfinder.page.battleship.salvo.drawers import one_volley, volley_list
from fleetfinder.page.battleship.state import GameState
from fleetfinder.page.state import Drawer
from fleetfinder.page.view import Action, Button, Section, open_drawer


def _opening(*names: str) -> list[Button]:
    return [Button(name, open_drawer(name)) for name in names]


def _more(state: GameState) -> list[Section]:
    """What cannot be used yet is left out."""
    game = state.document
    study = _opening("Each ship", "Ranked shots", *["Review"] * bool(game.shots_fired))
    if game.hit_squares() and not game.hidden:
        study.append(Button("Name a hit", Action("ask-ship")))
    play = _opening(*["Opponent"] * (not game.hidden), "Hide my fleet")
    if game.opponent_name and game.shots_fired and not game.position.is_over:
        play.append(Button("I lost: mark their fleet", Action("paint", {"whose": "theirs"})))
    return [
        Section("Look closer", study),
        Section("Play", [*play, Button("Practice game", Action("practice"))]),
        Section("", [*_opening("Save and open"), Button("How it works", Action("help"))]),
    ]


# pandas and Plotly are slow to load, so these import their modules when they are opened.


def _each_ship(state: GameState) -> None:
    from fleetfinder.page.battleship.drawers.study import show_each_ship

    show_each_ship(state)


def _ranked_shots(state: GameState) -> None:
    from fleetfinder.page.battleship.drawers.study import show_ranked_shots

    show_ranked_shots(state)


def _their_fleets(state: GameState) -> None:
    if state.document.opponent and state.document.opponent.games:
        from fleetfinder.page.battleship.players.their_fleets import show_their_fleets

        show_their_fleets(state)


def _review(state: GameState) -> None:
    from fleetfinder.page.battleship.drawers.review import show_review

    show_review(state)


DRAWERS: dict[str, Drawer[GameState]] = {
    "Settings": Drawer(
        lambda _: [Section("", [Button("Custom rules", open_drawer("Rules"))])], settings.show_settings
    ),
    "Rules": Drawer(lambda _: [Section("", _opening("Shaped ships"))], rules.show_rules, "Settings"),
    "Shaped ships": Drawer(shapes.sections, parent="Rules"),
    "More": Drawer(_more),
    "Each ship": Drawer(widgets=_each_ship, parent="More"),
    "Ranked shots": Drawer(widgets=_ranked_shots, parent="More"),
    "Review": Drawer(widgets=_review, parent="More"),
    "Hide my fleet": Drawer(my_fleet.sections, my_fleet.show_my_fleet, "More"),
    "Opponent": Drawer(opponent.sections, _their_fleets, "More"),
    "Earlier games": Drawer(opponent.earlier_games, parent="Opponent"),
    "Save and open": Drawer(widgets=files.show_files, parent="More"),
    "Repairs": Drawer(all_repairs),
    "Volleys": Drawer(volley_list),
    "Volley": Drawer(one_volley, parent="Volleys"),
}
