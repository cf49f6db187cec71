"""A ship puzzle on the panel: pieces in their real shapes, totals that show when met, and the fleet."""

from collections import Counter
from dataclasses import replace

from fleetfinder.page.view import Action, Hull, Label, ShipGroup, Square
from gameboard import Board, Line, Squares, singles
from gameboard.words import capitalised
from solitaire.bimaru.pieces import finished_ships, piece_shapes
from solitaire.bimaru.puzzle import GIVEN_NAMES, Bimaru


def ship_squares(puzzle: Bimaru, board: Board) -> dict[Squares, Square]:
    squares = {square: Square("water", "water") for square in singles(board.empty)}
    for square, shape in piece_shapes(puzzle, board).items():
        squares[square] = Square("ship", "ship", shape=shape)
    for square, sign in puzzle.pieces.items():
        squares[square] = replace(
            squares[square], say=f"given {GIVEN_NAMES[sign]}", style="given", locked=True
        )
    return squares


def fleet_list(puzzle: Bimaru, board: Board) -> list[ShipGroup]:
    found = Counter(ship.bit_count() for ship in finished_ships(puzzle, board))
    return [
        ShipGroup(
            "",
            [Hull(length, n < found[length], _hull_words(length, n < found[length])) for n in range(ships)],
        )
        for length, ships in Counter(puzzle.fleet).items()
    ]


def total_label(puzzle: Bimaru, board: Board, line: Line) -> Label:
    total, name = puzzle.totals.get(line), capitalised(str(line))
    if total is None:
        return Label("", say=f"{name}, no total")
    ships, undecided = (board.filled & line.squares).bit_count(), (board.undecided & line.squares).bit_count()
    if not ships <= total <= ships + undecided:
        return Label(
            str(total),
            "total broken",
            f"{name}, total {total}, {'exceeded' if ships > total else 'out of reach'}",
        )
    if ships < total:
        return Label(str(total), "total", f"{name}, total {total}")
    if not undecided:
        return Label(str(total), "total met", f"{name}, total {total}, met")
    fill = Action("fill-line", {"line": board.grid.lines.index(line)})
    return Label(str(total), "total met open", f"{name}, total {total}, met. Fill the rest with water", fill)


def _hull_words(length: int, found: bool) -> str:
    return f"Ship of {length}, {'found' if found else 'missing'}"
