"""A ship puzzle on the panel: pieces in their real shapes, totals that show when met, and the fleet."""

from collections import Counter

from fleetfinder.page.view import Action, Hull, Label, ShipGroup, Square, hull_shape
from gameboard import Board, Line, Squares, singles
from gameboard.words import capitalised
from solitaire.bimaru.givens import ends
from solitaire.bimaru.puzzle import GIVEN_NAMES, Bimaru, tips_of

GIVEN_SHAPES = {
    "o": "single",
    "<": "left",
    ">": "right",
    "^": "top",
    "v": "bottom",
    "+": "middle",
    "#": "unknown",
}


def ship_squares(puzzle: Bimaru, board: Board) -> dict[Squares, Square]:
    closed = _closed(puzzle, board)
    whole = {square: ship for ship in finished_ships(puzzle, board) for square in singles(ship)}
    squares = {square: Square("water", "water") for square in singles(board.empty)}
    for square in singles(board.filled):
        shape = (
            hull_shape(board.grid, whole[square], square)
            if square in whole
            else _shape(board, closed, square)
        )
        squares[square] = Square("ship", "ship", shape=shape)
    for square, sign in puzzle.pieces.items():
        drawn = squares[square]
        takes_its_own = sign in "#+" and drawn.shape in (("across", "down") if sign == "+" else _ALL_SHAPES)
        shape = drawn.shape if takes_its_own else GIVEN_SHAPES.get(sign, "")
        squares[square] = Square(
            drawn.mark, f"given {GIVEN_NAMES[sign]}", shape=shape, style="given", locked=True
        )
    return squares


_ALL_SHAPES = ("single", "left", "right", "top", "bottom", "across", "down")


def finished_ships(puzzle: Bimaru, board: Board) -> list[Squares]:
    """The straight runs that cannot grow: closed at both ends, or as long as the longest ship missing."""
    grid, closed = board.grid, _closed(puzzle, board)
    runs = [run for run in grid.groups(board.filled) if not grid.corners(run) & run]
    finished = [run for run in runs if not tips_of(grid, run) & ~closed]
    missing = Counter(puzzle.fleet) - Counter(run.bit_count() for run in finished)
    for run in sorted(set(runs) - set(finished), key=int.bit_count, reverse=True):
        if run.bit_count() == max(+missing, default=0):
            finished.append(run)
            missing[run.bit_count()] -= 1
    return finished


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


def _closed(puzzle: Bimaru, board: Board) -> Squares:
    """Water, marked or plain from the shape of a given."""
    closed = board.empty
    for end in ends(puzzle):
        closed |= end.water & ~board.filled
    return closed


def _shape(board: Board, closed: Squares, square: Squares) -> str:
    """As much of a piece's shape as its neighbours show."""
    still_open = board.grid.everything & ~closed
    for step, (first, middle, last) in (
        (1, ("left", "across", "right")),
        (board.grid.stride, ("top", "down", "bottom")),
    ):
        before, after = square >> step, square << step
        if (before | after) & board.filled:
            return first if not before & still_open else last if not after & still_open else middle
    return ""
