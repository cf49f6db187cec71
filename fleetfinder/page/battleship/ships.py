"""What the page calls the ships of a fleet."""

from collections.abc import Sequence

from gameboard import Placement
from gameboard.words import capitalised, joined
from heatmap.game import Rules
from heatmap.game.fleet_rules import CLASSIC_FLEET


def has_name(rules: Rules, ship: int) -> bool:
    return (rules.fleet == CLASSIC_FLEET and not rules.shapes) or bool(
        rules.names and rules.names[ship].strip()
    )


def ship_name(rules: Rules, ship: int) -> str:
    """For use after "the"."""
    return rules.naming.ship(rules, ship)


def ship_label(rules: Rules, ship: int) -> str:
    """`Carrier (5)`, or for a ship with no name `3 long` or `L ship`."""
    hull, name = rules.hulls[ship], capitalised(ship_name(rules, ship))
    if has_name(rules, ship):
        return f"{name} ({hull.size})"
    return f"{hull.size} long" if hull.is_straight else name


def ship_groups(rules: Rules) -> list[list[int]]:
    """Ships that nothing tells apart stand together."""
    groups: dict[object, list[int]] = {}
    for ship in range(len(rules.fleet)):
        groups.setdefault((ship_label(rules, ship), rules.hulls[ship]), []).append(ship)
    return list(groups.values())


def numbered_labels(rules: Rules) -> list[str]:
    """A different label for every ship."""
    labels = {
        ship: ship_label(rules, ship) + (f", no. {number}" if len(group) > 1 else "")
        for group in ship_groups(rules)
        for number, ship in enumerate(group, 1)
    }
    return [labels[ship] for ship in sorted(labels)]


def placement_name(rules: Rules, placement: Placement) -> str:
    if not placement.is_straight:
        return " ".join(map(rules.naming.square, placement.cells))
    first, last = (rules.naming.square(cell) for cell in (placement.cells[0], placement.cells[-1]))
    return first if placement.length == 1 else f"{first}–{last}"


def ships_in_words(rules: Rules, ships: Sequence[int]) -> str:
    """`the carrier and one 3-long ship`."""
    has_twins = {ship for group in ship_groups(rules) if len(group) > 1 for ship in group}
    names = [f"{'one' if ship in has_twins else 'the'} {ship_name(rules, ship)}" for ship in ships]
    return joined(names, most=len(names))
