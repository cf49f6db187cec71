"""The board of a game, square by square: its marks, its wrecks and its odds."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from fleetfinder.web.battleship.ships import ship_name
from fleetfinder.web.view import Label, Square, View, heat, hull_shape
from gameboard import Cell, Placement
from gameboard.words import percent
from heatmap.game import Game, Outcome, Rules, Shot
from heatmap.odds import Odds


def board_view(rules: Rules, squares: Mapping[Cell, Square]) -> View:
    cells = rules.grid.cells()
    letters = [Label(chr(ord("A") + n)) for n in range(max(rules.grid.rows, rules.grid.columns))]
    numbers = [Label(str(n + 1)) for n in range(len(letters))]
    top, side = (letters, numbers) if rules.letters_on_columns else (numbers, letters)
    return View(
        "game",
        [squares.get(cell, Square()) for cell in cells],
        top[: rules.grid.columns],
        side[: rules.grid.rows],
        list(map(rules.naming.square, cells)),
    )


def marks(game: Game) -> dict[Cell, Square]:
    return {shot.cell: _shot_square(game.rules, shot) for shot in game.shots}


def _shot_square(rules: Rules, shot: Shot) -> Square:
    if not shot.is_hit:
        return Square("miss", "miss")
    name = "" if shot.ship is None else ship_name(rules, shot.ship)
    if shot.outcome is Outcome.SUNK:
        return Square("hit", f"hit, sank {'the ' + name if name else 'a ship'}", style="sinking")
    return Square("hit", f"hit on the {name}" if name else "hit", name[:1].upper())


def with_hulls(
    game: Game, squares: Mapping[Cell, Square], placements: Iterable[Placement]
) -> dict[Cell, Square]:
    """Draw whole ships: as wrecks where they are hit, and as plain hulls elsewhere."""
    drawn = dict(squares)
    for placement in placements:
        for cell in placement.cells:
            shape = hull_shape(game.rules.grid, placement.squares, game.rules.grid.bit(cell))
            if game.shot_at(cell):
                drawn[cell] = replace(squares[cell], shape=shape, text="", say=f"{squares[cell].say}, wreck")
            else:
                drawn[cell] = Square("ship", "ship", shape=shape)
    return drawn


def chances(game: Game, odds: Odds, cells: Sequence[Cell]) -> dict[Cell, Square]:
    """The heat map over these squares. Darkest green is the likeliest of them."""
    by_row, best = odds.probability.tolist(), set(odds.best)
    water, proved = odds.proved_water, odds.proved_water | odds.proved_ship
    open_chances = [by_row[cell.row][cell.column] for cell in cells if not game.rules.grid.bit(cell) & water]
    low, top = min(open_chances, default=0), max(open_chances, default=0)
    squares = {}
    for cell in cells:
        chance, bit = by_row[cell.row][cell.column], game.rules.grid.bit(cell)
        text = percent(chance, bool(bit & proved))
        say = f"{text.replace('<', 'under ').replace('>', 'over ')} percent"
        if bit & water:
            squares[cell] = Square(say=f"{say}, proved water", text=text, style="proved-water")
        elif cell in best:
            squares[cell] = Square(say=f"{say}, best shot", text=text, style="best")
        else:
            squares[cell] = Square(say=say, text=text, style=heat(chance, low, top))
    return squares


def greyed(squares: Mapping[Cell, Square]) -> dict[Cell, Square]:
    return {cell: Square(say="no odds", text=square.text, style="stale") for cell, square in squares.items()}
