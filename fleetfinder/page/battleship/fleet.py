"""The fleet under the board, with the sunk ships ticked off."""

from fleetfinder.page.battleship.analysis import position_of
from fleetfinder.page.battleship.salvo.drawers import sinkings_are_entered
from fleetfinder.page.battleship.ships import has_name, ship_groups, ship_label
from fleetfinder.page.view import Action, Hull, ShipGroup
from heatmap.game import Side
from heatmap.game.wrecks import Wreck, sunk_ships


def fleet_view(side: Side, wrecks: list[Wreck], is_won: bool) -> list[ShipGroup]:
    """A game that is won has sunk every ship, whatever was said of them."""
    sunk, groups = sunk_ships(position_of(side), wrecks), []
    for ships in ship_groups(side.rules):
        label = ship_label(side.rules, ships[0])
        hulls = [_hull(side, ship, label, is_won or ship in sunk or side.is_sunk(ship)) for ship in ships]
        if not is_won and has_name(side.rules, ships[0]) and _twin_may_be_sunk(side, ships[0], sunk):
            label += " or its twin"
        groups.append(ShipGroup(label + f" × {len(ships)}" * (len(ships) > 1), hulls))
    return groups


def _hull(side: Side, ship: int, label: str, is_sunk: bool) -> Hull:
    shape = side.rules.hulls[ship]
    if side.rules.salvo:
        action = Action("sink", {"ship": ship}) if sinkings_are_entered(side) else None
    else:
        action = None if side.hidden else Action("sink", {"ship": ship})
    say = f"{label}, {'sunk' if is_sunk else 'afloat'}"
    return Hull(shape.size, is_sunk, say, action, () if shape.is_straight else shape.rows)


def _twin_may_be_sunk(side: Side, ship: int, sunk: dict[int, Wreck]) -> bool:
    """Whether this ship is ticked off for an unnamed wreck that could as well be another of its shape."""
    hulls = side.rules.hulls
    twin_afloat = any(hull == hulls[ship] and other not in sunk for other, hull in enumerate(hulls))
    return ship in sunk and sunk[ship].ship is None and twin_afloat
