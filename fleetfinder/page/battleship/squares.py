"""The board of a game, square by square: its marks, its wrecks and its odds."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from fleetfinder.page.battleship.ships import ship_name
from fleetfinder.page.view import Label, Square, View, heat, hull_shape
from gameboard import Cell, Placement, union
from gameboard.arrays import Floats
from gameboard.words import percent
from heatmap.game import LocatedVolley, Outcome, Rules, Shot, Side, Volley
from heatmap.game.wrecks import Wreck
from heatmap.odds import Odds

_HIT, _MISS = Square("hit", "hit"), Square("miss", "miss")


def board_view(rules: Rules, squares: Mapping[Cell, Square]) -> View:
    cells, naming = rules.grid.cells(), rules.naming
    top, left = (list(map(Label, headings)) for headings in naming.headings(rules.grid))
    return View(
        "game", [squares.get(cell, Square()) for cell in cells], top, left, list(map(naming.square, cells))
    )


def marks(side: Side, odds: Odds | None = None) -> dict[Cell, Square]:
    """The squares that were seen or fired at. `odds` may settle what a volley left open."""
    squares = dict.fromkeys(side.seen_cells, Square("seen", "ship seen, not fired at"))
    for volley in side.volleys:
        squares |= {cell: _volley_square(side, volley, cell, odds) for cell in volley.squares}
    return squares | {shot.cell: _shot_square(side.rules, shot) for shot in side.shots}


def _volley_square(side: Side, volley: Volley | LocatedVolley, cell: Cell, odds: Odds | None) -> Square:
    bit = side.rules.grid.bit(cell)
    if isinstance(volley, LocatedVolley):
        return _HIT if cell in volley.struck else _MISS
    if volley.hits in (0, len(volley.squares)):
        return _HIT if volley.hits else _MISS
    if not odds or odds.status != "ok":
        return Square(say="fired at", text="?", style="fired")
    if bit & (odds.proved_ship | odds.proved_water):
        return _HIT if bit & odds.proved_ship else _MISS
    text = percent(odds.probability[cell], proved=False)
    return Square(say=f"fired at, {_spoken(text)} that it hit", text=text, style="fired")


def _spoken(percentage: str) -> str:
    return f"{percentage.replace('<', 'under ').replace('>', 'over ')} percent"


def _shot_square(rules: Rules, shot: Shot) -> Square:
    if not shot.is_hit:
        return _MISS
    name = "" if shot.ship is None else ship_name(rules, shot.ship)
    if shot.outcome is Outcome.SUNK:
        return Square("hit", f"hit, sank {'the ' + name if name else 'a ship'}", style="sinking")
    return Square("hit", f"hit on the {name}" if name else "hit", name[:1].upper())


def with_hulls(
    side: Side, squares: Mapping[Cell, Square], placements: Iterable[Placement]
) -> dict[Cell, Square]:
    """Draw whole ships: as wrecks where they are hit, and as plain hulls elsewhere."""
    drawn, fired = dict(squares), side.position.fired_squares
    for placement in placements:
        for cell in placement.cells:
            shape = hull_shape(side.rules.grid, placement.squares, side.rules.grid.bit(cell))
            if fired & side.rules.grid.bit(cell):
                hit = squares[cell] if squares[cell].mark == "hit" else _HIT
                drawn[cell] = replace(hit, shape=shape, text="", say=f"{hit.say}, wreck")
            else:
                drawn[cell] = Square("ship", "ship", shape=shape)
    return drawn


def water_around(side: Side, wrecks: Iterable[Wreck]) -> dict[Cell, Square]:
    """Where ships may not touch: the ring that a player would mark off around each wreck."""
    grid = side.rules.grid
    ring = union(side.rules.gap.keeps_clear(grid, wreck.squares) for wreck in wrecks)
    return dict.fromkeys(grid.cells(ring), Square(say="proved water", style="proved-water"))


def chances(side: Side, odds: Odds) -> dict[Cell, Square]:
    """The heat map over the unshot squares. Darkest green is the likeliest. In Salvo, yellow is the aim."""
    grid = side.rules.grid
    cells = grid.cells(grid.everything & ~side.position.fired_squares)
    by_row, best = odds.probability.tolist(), set() if side.rules.salvo else set(odds.best)
    water, proved = odds.proved_water, odds.proved_water | odds.proved_ship
    open_chances = [by_row[cell.row][cell.column] for cell in cells if not side.rules.grid.bit(cell) & water]
    low, top = min(open_chances, default=0), max(open_chances, default=0)
    squares = {}
    for cell in cells:
        chance, bit = by_row[cell.row][cell.column], side.rules.grid.bit(cell)
        text = percent(chance, bool(bit & proved))
        say = _spoken(text)
        if bit & water:
            squares[cell] = Square(say=f"{say}, proved water", text=text, style="proved-water")
        elif cell in best:
            squares[cell] = Square(say=f"{say}, best shot", text=text, style="best")
        else:
            squares[cell] = Square(say=say, text=text, style=heat(chance, low, top))
    return squares


def shaded(shares: Floats, is_exact: bool) -> dict[Cell, Square]:
    """A heat map of any shares by row and column, such as the chances of one ship."""
    top, squares = float(shares.max()), {}
    for row, in_row in enumerate(shares.tolist()):
        for column, share in enumerate(in_row):
            text = percent(share, is_exact and share in (0, 1))
            style = "proved-water" if text == "0" else heat(share, 0, top)
            squares[Cell(row, column)] = Square(say=_spoken(text), text=text, style=style)
    return squares


def greyed(squares: Mapping[Cell, Square]) -> dict[Cell, Square]:
    return {cell: Square(say="no odds", text=square.text, style="stale") for cell, square in squares.items()}
