"""The opponent's part: given the hidden fleet, answer each shot or volley as the rules require."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeAlias

from gameboard import Cell, InputError, Placement
from heatmap.game import LocatedVolley, Outcome, Position, Rules, Salvo, Shot, Volley
from heatmap.game.salvo import after_volley

Answer: TypeAlias = Shot | Volley | LocatedVolley
"""What was fired at in one turn, and all that was said of it."""


def answer_shot(rules: Rules, layout: Sequence[Placement], position: Position, cell: Cell) -> Shot:
    """Raises `InputError` if the square is off the board or was fired at before."""
    _check_unshot(position, [cell])
    square = position.grid.bit(cell)
    ship = next((ship for ship, placement in enumerate(layout) if placement.squares & square), None)
    if ship is None:
        return Shot(cell, Outcome.MISS)
    if rules.sinkings_announced and layout[ship].squares & ~position.fired_squares == square:
        return Shot(cell, Outcome.SUNK, ship if rules.sinkings_named or rules.hits_named else None)
    return Shot(cell, Outcome.HIT, ship if rules.hits_named else None)


def answer_volley(
    told: Salvo, layout: Sequence[Placement], position: Position, cells: Sequence[Cell]
) -> Volley | LocatedVolley:
    """Raises `InputError` for a square that is off the board or is fired at twice."""
    _check_unshot(position, cells)
    fired = position.fired_squares | position.grid.squares(cells)
    owners = {cell: ship for ship, placement in enumerate(layout) for cell in placement.cells}
    struck = tuple(cell for cell in cells if cell in owners)
    ships = tuple(sorted(owners[cell] for cell in struck))
    sunk = (ship for ship in sorted(set(ships)) if not layout[ship].squares & ~fired)
    sank = tuple(sunk) if position.sinkings_announced else ()
    if told is Salvo.WHICH_SHOTS:
        return LocatedVolley(tuple(cells), struck, sank)
    return Volley(tuple(cells), len(struck), ships if told is Salvo.WHICH_SHIPS else None, sank)


def answer_turn(
    rules: Rules, layout: Sequence[Placement], position: Position, cells: Sequence[Cell]
) -> Answer:
    """A volley under Salvo, and otherwise the one shot."""
    if rules.salvo:
        return answer_volley(rules.salvo, layout, position, cells)
    if position.volleys:  # A plain hit would count as earlier than the volleys.
        told = Salvo.WHICH_SHIPS if rules.hits_named else Salvo.HOW_MANY
        return answer_volley(told, layout, position, cells)
    return answer_shot(rules, layout, position, cells[0])


def after(position: Position, answer: Answer) -> Position:
    """What the shooter knows once they have this answer."""
    if not isinstance(answer, Shot):
        return after_volley(position, answer)
    cell, outcome, ship = answer
    if outcome is Outcome.MISS:
        return replace(position, misses=(*position.misses, cell))
    sunk_by, owner = position.sunk_by, position.owner
    if outcome is Outcome.SUNK:
        sunk_by += ((cell, ship),)
    elif ship is not None:
        owner += ((cell, ship),)
    seen = tuple(other for other in position.seen if other != cell)
    return replace(position, hits=(*position.hits, cell), sunk_by=sunk_by, owner=owner, seen=seen)


def fire(position: Position, layout: Sequence[Placement], cell: Cell) -> Position:
    """The position after one shot, where a ship is named only by the shot that sinks it."""
    return after(position, answer_turn(Rules(**position.fleet_rules()), layout, position, [cell]))


def _check_unshot(position: Position, cells: Sequence[Cell]) -> None:
    fired = position.fired_squares
    for cell in cells:
        if cell not in position.grid:
            raise InputError(f"{cell} is off the {position.grid} board.")
        if fired & position.grid.bit(cell):
            raise InputError(f"{cell.call} has been fired at already.")
        fired |= position.grid.bit(cell)
