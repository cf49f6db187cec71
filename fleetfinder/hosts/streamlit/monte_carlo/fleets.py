"""Fleets as rejection draws them: a small board for each, and why it is kept or thrown away."""

from collections.abc import Sequence
from itertools import permutations

from fleetfinder.notebook.drawing import figure
from fleetfinder.svg.board import Pointers, Tile, board
from gameboard import Cell, Placement, Squares
from gameboard.grid import union
from gameboard.words import counted
from heatmap.game import Naming, Position
from heatmap.odds import DrawnFleet, Fate

_SHIP_COLOURS = ("#4d5560", "#3d6fb4", "#7a5ab5", "#237f7f", "#8a6d3b")
_WATER, _HIT, _MISS, _WHITE = "#f4f8fb", "#b3261e", "#b5d5f0", "#ffffff"


def gallery(position: Position, naming: Naming, drawn: Sequence[DrawnFleet]) -> str:
    """As HTML, in which all text is escaped."""
    return f'<div class="drawn-fleets">{"".join(_figure(position, naming, one) for one in drawn)}</div>'


def _figure(position: Position, naming: Naming, fleet: DrawnFleet) -> str:
    grid = position.grid
    colours = {
        cell: _SHIP_COLOURS[number % len(_SHIP_COLOURS)]
        for number, ship in enumerate(fleet.ships)
        for cell in ship.cells
    }
    signs = dict.fromkeys(grid.cells(position.volley_squares), "?") | dict.fromkeys(position.seen, "o")
    signs |= dict.fromkeys(position.hits, "×")

    def tile(cell: Cell) -> Tile:
        if cell in colours:
            return Tile(colours[cell], signs.get(cell, ""), _WHITE)
        if cell in position.hits or cell in position.seen:
            return Tile(_HIT, signs[cell], _WHITE)
        return Tile(_MISS, "•") if cell in position.misses else Tile(_WATER, signs.get(cell, ""))

    reason, at_fault = verdict(position, naming, fleet)
    drawing = board(grid, tile, naming.headings(grid), pointers=Pointers(at_fault))
    return figure(drawing, "Kept." if fleet.fate is Fate.KEPT else "Thrown away.", reason)


def verdict(position: Position, naming: Naming, fleet: DrawnFleet) -> tuple[str, Squares]:
    """The reason for its fate, and the squares at fault."""
    if fleet.fate is Fate.KEPT:
        return "It fits.", 0
    if fleet.fate is Fate.TOUCHES:
        return f"Ships touch, and only {100 * position.touch_weight:.2g}% of such fleets are kept.", 0
    if fleet.fate is Fate.COLLIDES:
        return _collision(position, naming, fleet.ships)
    return _misfit(position, naming, union(ship.squares for ship in fleet.ships))


def _collision(position: Position, naming: Naming, ships: Sequence[Placement]) -> tuple[str, Squares]:
    grid, pairs = position.grid, list(permutations((ship.squares for ship in ships), 2))
    if shared := union(one & other for one, other in pairs):
        return f"Ships overlap at {naming.square(grid.cells(shared)[0])}.", shared
    close = union(position.strictest_gap.keeps_clear(grid, one) & other for one, other in pairs)
    return f"Ships touch at {naming.square(grid.cells(close)[0])}.", close


def _misfit(position: Position, naming: Naming, taken: Squares) -> tuple[str, Squares]:
    grid = position.grid
    if bare := grid.squares([*position.hits, *position.seen]) & ~taken:
        first, *others = grid.cells(bare)
        where = f"{len(others) + 1} of the hits" if others else naming.square(first)
        return f"No ship lies on {where}.", bare
    number, volley, struck = next(
        (number, volley, struck)
        for number, volley in enumerate(position.volleys, 1)
        if (struck := (grid.squares(volley.squares) & taken).bit_count()) != volley.hits
    )
    reason = f"Volley {number} would have had {counted(struck, 'hit')}, not {volley.hits}."
    return reason, grid.squares(volley.squares)
