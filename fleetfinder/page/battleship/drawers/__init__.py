"""The drawers of the Battleship page. Nothing in one is worked out until it is opened."""

from fleetfinder.page import files
from fleetfinder.page.battleship.computer import starting
from fleetfinder.page.battleship.drawers import odds, rules, shapes
from fleetfinder.page.battleship.marks.repairs import all_repairs
from fleetfinder.page.battleship.players import my_fleet, opponent
from fleetfinder.page.battleship.review import drawer as review
from fleetfinder.page.battleship.salvo.drawers import one_volley, volley_list
from fleetfinder.page.battleship.state import GameState, side_of
from fleetfinder.page.state import Drawer
from fleetfinder.page.view import Action, Button, Section, drawer_links


def _more(state: GameState) -> list[Section]:
    """What cannot be used yet is left out."""
    game, side = state.document, state.document.mine
    this_game = drawer_links("Review") if side.shots_fired else []
    if not side.hidden:
        this_game += drawer_links("Opponent")
    if game.my_fleet or not side.hidden:
        this_game += drawer_links(my_fleet.DRAWER)
    if side_of(state).hit_squares() and not side_of(state).hidden:
        this_game.append(Button("Name a hit", Action("ask-ship")))
    if game.conceded:
        this_game.append(Button("I did not lose", Action("concede", {"lost": False})))
    elif side.shots_fired and not (game.is_finished or side.hidden):
        this_game.append(Button("I lost", Action("concede", {"lost": True})))
    others = [starting.OPENER, Button("How it works", Action("help"))]
    return [Section("This game", buttons=this_game), Section(buttons=others)]


DRAWERS: dict[str, Drawer[GameState]] = {
    rules.DRAWER: Drawer(rules.sections),
    "Shaped ships": Drawer(shapes.sections, rules.DRAWER),
    "Odds": Drawer(odds.sections),
    "More": Drawer(_more),
    "Review": Drawer(review.sections, "More"),
    my_fleet.DRAWER: Drawer(my_fleet.sections, "More"),
    "Opponent": Drawer(opponent.sections, "More"),
    "Earlier games": Drawer(opponent.earlier_games, "Opponent"),
    starting.DRAWER: Drawer(starting.sections, "More"),
    "Repairs": Drawer(all_repairs),
    "Volleys": Drawer(volley_list),
    "Volley": Drawer(one_volley, "Volleys"),
    files.DRAWER: files.drawer(
        "Or type your shots, or paste a board or a link", "B2 hit, B3 sunk the patrol boat, E5 miss"
    ),
}
