"""Positions, their odds, advice and layouts, as HTML."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from fleetfinder.answers import Map
from fleetfinder.captions import basis, heat_colours, model
from fleetfinder.notebook.drawing import figure, side_by_side, table
from fleetfinder.svg.board import Pointers, Tile, board
from gameboard import Cell, Placement, Squares
from gameboard.words import capitalised, counted, joined, percent
from heatmap.game import USUAL_NAMING, Naming, Position

if TYPE_CHECKING:
    from gameboard.arrays import Floats
    from heatmap.adviser import Advice
    from heatmap.arena.scores import Score

_HIT, _MISS = Tile("#b3261e", "×", "#ffffff"), Tile("#b5d5f0", "•", "#1f4f7d")
_UNSHOT, _FIRED, _SEEN = Tile("#ffffff"), Tile("#f0cfa8", "?"), Tile("#4d5560", "o", "#ffffff")
_SHIP = "#4d5560"
_VERDICTS = {"impossible": "Impossible.", "unknown": "No answer."}
_MOST_LAYOUTS = 6


def odds(found: Map, naming: Naming) -> str:
    position, answer, diagnosis = found
    if diagnosis:
        repairs = joined([repair.label for repair in diagnosis.likeliest], "or")
        drawing = marks(position, naming, marked=diagnosis.conflict)
        return figure(
            drawing, "Impossible.", diagnosis.reason, repairs and f"It would be possible if: {repairs}."
        )
    if answer.status != "ok":
        return figure(marks(position, naming), _VERDICTS[answer.status], answer.reason)
    heat = _heat(position, answer.probability, answer.proved_ship | answer.proved_water)
    drawing = marks(position, naming, heat, position.grid.squares(answer.best))
    best = f"Likeliest: {joined(map(naming.square, answer.best))}." if answer.best else "Every ship is found."
    return figure(drawing, best, "The chance of a ship, in percent.", basis(answer, "±"), model(position))


def ship_odds(found: Map, naming: Naming) -> str:
    position, answer, _ = found
    if answer.status != "ok":
        return odds(found, naming)
    figures = []
    for ship in range(len(position.fleet)):
        chances = answer.ship_map(ship)
        sure = [
            cell for cell in position.grid.cells() if chances[cell] in (0, 1) and answer.method == "exact"
        ]
        heat = _heat(position, chances, position.grid.squares(sure))
        drawing = marks(position, naming, heat, pixels=24, numbered_hits=True)
        figures.append(figure(drawing, capitalised(naming.ship(position, ship)), narrow=True))
    return side_by_side(figures) + figure(
        "", "The chance of each ship, in percent.", basis(answer, "±"), model(position)
    )


def advice(position: Position, naming: Naming, given: "Advice") -> str:
    shots = given.shots or ((given.shot,) if given.shot else ())
    verb = "Fire at" if given.status == "ok" else "A guess:"
    title = (
        f"{verb} {joined(map(naming.square, shots), most=len(shots))}."
        if shots
        else _VERDICTS.get(given.status, "")
    )
    assumed = model(position) if given.status == "ok" else ""
    return figure(marks(position, naming, marked=position.grid.squares(shots)), title, given.reason, assumed)


def game_so_far(position: Position) -> str:
    shots = counted(position.fired_squares.bit_count(), "shot")
    return figure(
        marks(position, USUAL_NAMING), f"{shots}.", "Every ship is sunk." if position.is_over else ""
    )


def standings(scores: Sequence["Score"]) -> str:
    rows = [
        (score.strategy, str(score.games), score.shots.text(), f"{score.median:g}", str(len(score.forfeits)))
        for score in sorted(scores, key=lambda score: score.shots.mean)
    ]
    caption = "± is one standard error.", "The list has a row for each game, for pandas.DataFrame."
    return figure(table(("Strategy", "Games", "Mean shots", "Median", "Forfeits"), rows), "", *caption)


def layouts(position: Position, naming: Naming, drawn: Sequence[Sequence[Placement]]) -> str:
    """Each ship's squares show its index in the fleet."""
    figures = []
    for number, layout in enumerate(drawn[:_MOST_LAYOUTS], 1):
        tiles = {cell: Tile(_SHIP, str(n), "#ffffff") for n, ship in enumerate(layout) for cell in ship.cells}
        drawing = marks(position, naming, tiles.get, pixels=20)
        figures.append(figure(drawing, f"Layout {number} of {len(drawn):,}", narrow=True))
    return side_by_side(figures)


def marks(
    position: Position,
    naming: Naming,
    unshot: Callable[[Cell], Tile | None] = lambda _: None,
    marked: Squares = 0,
    pixels: int = 32,
    numbered_hits: bool = False,
) -> str:
    """The board with its hits and misses. `unshot` may draw any other square, and number the hits."""
    grid = position.grid
    shots = dict.fromkeys(position.hits, _HIT) | dict.fromkeys(position.misses, _MISS)
    known = dict.fromkeys(position.seen, _SEEN) | dict.fromkeys(grid.cells(position.volley_squares), _FIRED)

    def tile(cell: Cell) -> Tile:
        if numbered_hits and cell in position.hits and (other := unshot(cell)):
            return _HIT._replace(text=other.text)
        return shots.get(cell) or unshot(cell) or known.get(cell, _UNSHOT)

    return board(grid, tile, naming.headings(grid), pointers=Pointers(marked), pixels=pixels)


def _heat(position: Position, chances: "Floats", proved: Squares) -> Callable[[Cell], Tile]:
    grid = position.grid
    unfired = grid.cells(grid.everything & ~position.fired_squares)
    top = max((float(chances[cell]) for cell in unfired), default=0) or 1.0

    def tile(cell: Cell) -> Tile:
        text = percent(float(chances[cell]), bool(proved & grid.bit(cell)))
        if position.volley_squares & grid.bit(cell):
            return _FIRED._replace(text=text)
        ink, colour = heat_colours(min(1.0, float(chances[cell]) / top))
        return Tile(colour, text, ink)

    return tile
