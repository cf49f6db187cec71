"""Placing, moving and refloating a wreck."""

from fleetfinder.page.battleship.analysis import quick_odds, wrecks_of
from fleetfinder.page.battleship.ships import placement_name, ship_name
from fleetfinder.page.battleship.state import GameState
from fleetfinder.page.view import Action, Button, Notice
from gameboard import Cell, InputError, Placement, Shape
from gameboard.errors import whole_number
from gameboard.words import capitalised
from heatmap.game import Game, Outcome, Shot
from heatmap.game.naming import shape_name
from heatmap.game.wrecks import Wreck

QUESTION = "question"
"""The group of edits that a sinking and the answers about it share, so that one undo takes back all of it."""

_MOST_CHOICES = 12


def ask_where(state: GameState, ship: int) -> None:
    """If the wreck of this ship could lie in several places, offer them."""
    game = state.document
    [wreck] = [wreck for wreck in wrecks_of(game) if wreck.ship == ship]
    if len(wreck.placements) < 2 or quick_odds(game.position).status == "impossible":
        return
    last = game.position.hits[-1]
    at_last_hit = [placement for placement in wreck.placements if last in placement.cells]
    offered = list(dict.fromkeys((*at_last_hit, *wreck.placements)))[:_MOST_CHOICES]
    choices = [_placement_button(game, ship, placement) for placement in offered]
    if at_last_hit and not wreck.sinking and not game.copying:
        choices.insert(
            0, Button("The last hit sank it", Action("last-hit", {"ship": ship}), "main", points_at=[last])
        )
    title = f"Where does the {ship_name(game.rules, ship)} lie?"
    state.notice = Notice(title, choices=(*choices, Button("Skip", Action("dismiss"))))


def place(state: GameState, ship: int, number: int) -> None:
    """Put a wreck on the placement with this number."""
    game = state.document
    placements = game.rules.placements(game.rules.check_ship(ship, "ship"))
    placement = placements[whole_number(number, "A placement's number", 0, len(placements) - 1)]
    if placement.squares & ~game.hit_squares():
        raise InputError(f"{placement_name(game.rules, placement)} is not all hits.")
    game = game.without_owner(ship)
    if not any(wreck.ship == ship and placement in wreck.placements for wreck in wrecks_of(game)):
        game = game.marking_sunk(ship, len(game.shots))
    for cell in placement.cells:
        game = game.with_owner(cell, ship)
    state.edit(game, QUESTION)


def offer_wreck(state: GameState, cell: Cell) -> None:
    """After a tap on a wreck: move it or refloat it."""
    game = state.document
    wreck = _wreck_at(game, cell)
    if not wreck or not wreck.placement:
        return
    state.end_group()
    if wreck.ship is None:
        name, choices = shape_name(Shape.from_cells(wreck.placement.cells)), []
    else:
        name = ship_name(game.rules, wreck.ship)
        loose = game.without_owner(wreck.ship).marking_sunk(wreck.ship, None)
        [free] = [other for other in wrecks_of(loose) if other.ship == wreck.ship]
        elsewhere = [placement for placement in free.placements if placement != wreck.placement]
        choices = [_placement_button(game, wreck.ship, one, "Move to ") for one in elsewhere[:_MOST_CHOICES]]
    state.notice = Notice(
        f"{capitalised(name)}, sunk at {placement_name(game.rules, wreck.placement)}",
        choices=(*choices, Button("Un-sink", Action("refloat", cell=cell))),
        outlines={"changed": wreck.squares},
    )


def refloat(state: GameState, cell: Cell) -> None:
    if wreck := _wreck_at(state.document, cell):
        state.edit(refloated(state.document, wreck))


def refloated(game: Game, wreck: Wreck) -> Game:
    """An unnamed sinking on the same placement goes too, since it would sink the ship again."""
    for cell, outcome, ship in game.shots:
        on_wreck = cell == wreck.sinking or game.rules.grid.bit(cell) & wreck.squares
        if outcome is Outcome.SUNK and ship is None and on_wreck:
            game = game.recording(Shot(cell, Outcome.HIT))
    return game if wreck.ship is None else game.refloating(wreck.ship)


def _wreck_at(game: Game, cell: Cell) -> Wreck | None:
    return next((wreck for wreck in wrecks_of(game) if wreck.squares & game.rules.grid.bit(cell)), None)


def _placement_button(game: Game, ship: int, placement: Placement, verb: str = "") -> Button:
    action = Action("place", {"ship": ship, "number": game.rules.placements(ship).index(placement)})
    return Button(verb + placement_name(game.rules, placement), action, points_at=placement.cells)
