"""Placing, moving and refloating a wreck."""

from fleetfinder.page.battleship.analysis import wrecks_of
from fleetfinder.page.battleship.ships import placement_name, ship_name
from fleetfinder.page.battleship.state import GameState, edit_side, side_of
from fleetfinder.page.view import Action, Button, Notice
from gameboard import Cell, InputError, Placement, Shape
from gameboard.errors import whole_number
from gameboard.words import capitalised
from heatmap.diagnosis.sinkings import fits
from heatmap.game import Outcome, Shot, Side
from heatmap.game.naming import shape_name
from heatmap.game.wrecks import Wreck

QUESTION = "question"
"""The group of edits that a sinking and the answers about it share, so that one undo takes back all of it."""

_MOST_CHOICES = 12


def ask_where(state: GameState, ship: int) -> None:
    """If the wreck of this ship could lie in several places, offer them."""
    side = side_of(state)
    wreck = next((wreck for wreck in wrecks_of(side) if wreck.ship == ship), None)
    if not wreck or len(wreck.placements) < 2 or side.volleys or not fits(side):
        return
    last = side.position.hits[-1]
    at_last_hit = [placement for placement in wreck.placements if last in placement.cells]
    offered = list(dict.fromkeys((*at_last_hit, *wreck.placements)))[:_MOST_CHOICES]
    choices = [_placement_button(side, ship, placement) for placement in offered]
    if at_last_hit and not wreck.sinking and side.copied < side.moves:
        choices.insert(
            0, Button("The last hit sank it", Action("last-hit", {"ship": ship}), "main", points_at=[last])
        )
    title = f"Where does the {ship_name(side.rules, ship)} lie?"
    state.notice = Notice(title, choices=(*choices, Button("Skip", Action("dismiss"))))


def place(state: GameState, ship: int, number: int) -> None:
    """Put a wreck on the placement with this number."""
    side = side_of(state)
    placements = side.rules.placements(side.rules.check_ship(ship, "ship"))
    placement = placements[whole_number(number, "A placement's number", 0, len(placements) - 1)]
    if placement.squares & ~side.hit_squares():
        raise InputError(f"{placement_name(side.rules, placement)} is not all hits.")
    side = side.without_owner(ship)
    if not any(wreck.ship == ship and placement in wreck.placements for wreck in wrecks_of(side)):
        side = side.marking_sunk(ship, len(side.shots))
    for cell in placement.cells:
        side = side.with_owner(cell, ship)
    edit_side(state, side, QUESTION)


def offer_wreck(state: GameState, cell: Cell) -> None:
    """After a tap on a wreck: move it or refloat it."""
    side = side_of(state)
    wreck = _wreck_at(side, cell)
    if not wreck or not wreck.placement:
        return
    state.end_group()
    if wreck.ship is None:
        name, choices = shape_name(Shape.from_cells(wreck.placement.cells)), []
    else:
        name = ship_name(side.rules, wreck.ship)
        loose = side.without_owner(wreck.ship).marking_sunk(wreck.ship, len(side.shots))
        free = (other.placements for other in wrecks_of(loose) if other.ship == wreck.ship)
        elsewhere = [placement for placement in next(free, ()) if placement != wreck.placement]
        choices = [_placement_button(side, wreck.ship, one, "Move to ") for one in elsewhere[:_MOST_CHOICES]]
    state.notice = Notice(
        f"{capitalised(name)}, sunk at {placement_name(side.rules, wreck.placement)}",
        choices=(*choices, Button("Un-sink", Action("refloat", cell=cell))),
        outlines={"changed": wreck.squares},
    )


def refloat(state: GameState, cell: Cell) -> None:
    if wreck := _wreck_at(side_of(state), cell):
        edit_side(state, refloated(side_of(state), wreck))


def refloated(side: Side, wreck: Wreck) -> Side:
    """An unnamed sinking on the same placement goes too, since it would sink the ship again."""
    for cell, outcome, ship in side.shots:
        on_wreck = cell == wreck.sinking or side.rules.grid.bit(cell) & wreck.squares
        if outcome is Outcome.SUNK and ship is None and on_wreck:
            side = side.recording(Shot(cell, Outcome.HIT))
    return side if wreck.ship is None else side.refloating(wreck.ship)


def _wreck_at(side: Side, cell: Cell) -> Wreck | None:
    return next((wreck for wreck in wrecks_of(side) if wreck.squares & side.rules.grid.bit(cell)), None)


def _placement_button(side: Side, ship: int, placement: Placement, verb: str = "") -> Button:
    action = Action("place", {"ship": ship, "number": side.rules.placements(ship).index(placement)})
    return Button(verb + placement_name(side.rules, placement), action, points_at=placement.cells)
