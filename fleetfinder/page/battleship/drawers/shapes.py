"""The drawer in which shaped ships are added to the fleet."""

from collections.abc import Callable

from fleetfinder.page.battleship.drawers.rules import use_rules, with_fleet
from fleetfinder.page.battleship.ships import has_name, numbered_labels, ship_name
from fleetfinder.page.battleship.state import GameState
from fleetfinder.page.view import Action, Button, Section
from gameboard import Grid, InputError, Shape, limits
from gameboard.errors import whole_number
from gameboard.words import capitalised
from heatmap.game.naming import NAMED_SHAPES, shape_name

_PAD = Grid(5, 9)
"""Every shape of up to ten squares that is not straight fits on it, in some turn."""
_READY = (Shape.from_rows(["##"] * 2), Shape.from_rows(["###"] * 2), NAMED_SHAPES["L"], NAMED_SHAPES["T"])


def sections(state: GameState) -> list[Section]:
    rules, drawing = state.document.rules, state.memory.drawing
    has_room = len(rules.fleet) < limits.GAME_SHIPS
    ready = [Button(capitalised(shape_name(shape)), _adding(shape) if has_room else None) for shape in _READY]
    pad = [
        Button("", Action("draw-shape", {"number": number}), say=f"Pad {cell}", pressed=cell in drawing)
        for number, cell in enumerate(_PAD.cells())
    ]
    try:
        add, fault = _adding(Shape.from_cells(drawing)), ""
    except InputError as error:
        add, fault = None, str(error) if drawing else ""
    if not has_room:
        add, fault = None, f"A fleet can have {limits.GAME_SHIPS} ships at most."
    fleet = [
        Button(
            f"✕ {label}",
            Action("remove-ship", {"ship": ship}, once=True) if len(rules.fleet) > 1 else None,
            say=f"Remove {label}",
        )
        for ship, label in enumerate(numbered_labels(rules))
    ]
    return [
        Section("Add a shape", buttons=ready, stays=True),
        Section("Or draw one", buttons=pad, columns=_PAD.columns),
        Section(text=fault, buttons=[Button("Add this shape", add, "main")], stays=True),
        Section("The fleet", buttons=fleet, stays=True),
    ]


def _adding(shape: Shape) -> Action:
    return Action("add-shape", {"rows": shape.rows}, once=True)


def _draw(state: GameState, number: int) -> None:
    cells = _PAD.cells()
    state.memory.drawing ^= {cells[whole_number(number, "A square's number", 0, len(cells) - 1)]}


def _add(state: GameState, rows: tuple[str, ...]) -> None:
    _change_fleet(state, [*_fleet(state), (Shape.from_rows(rows), "")])
    state.memory.drawing = frozenset()


def _remove(state: GameState, ship: int) -> None:
    fleet = _fleet(state)
    del fleet[state.document.rules.check_ship(ship, "ship")]
    _change_fleet(state, fleet)


def _fleet(state: GameState) -> list[tuple[Shape, str]]:
    """The classic ships have their names only as a fleet, so here those are written down."""
    rules = state.document.rules
    return [
        (hull, ship_name(rules, ship) if has_name(rules, ship) else "")
        for ship, hull in enumerate(rules.hulls)
    ]


def _change_fleet(state: GameState, fleet: list[tuple[Shape, str]]) -> None:
    use_rules(
        state, with_fleet(state.document.rules, [hull for hull, _ in fleet], [name for _, name in fleet])
    )
    if not state.notice:
        state.drawer = "Shaped ships"


ACTIONS: dict[str, Callable[..., None]] = {"draw-shape": _draw, "add-shape": _add, "remove-ship": _remove}
