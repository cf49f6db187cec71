"""A ship puzzle on paper: its pieces, its totals and the fleet to tick off."""

from collections.abc import Sequence
from typing import NamedTuple

from fleetfinder.printing.diagrams.frame import Frame, draw_grid, fitted
from fleetfinder.printing.pen import BOLD, Box, Pen, width_of
from gameboard import Board, Cell, Fleet
from solitaire.bimaru.puzzle import GIVEN_NAMES, Bimaru

# In squares: the room for the totals, one square of a ship in the fleet list, and the pitch of that list.
_TOTALS, _FLEET_SQUARE, _FLEET_PITCH = 0.85, 0.5, 0.75
_FLEET_GAP = 0.4
_PIECE_MARGIN = 0.12
_KEY = {"o": "single", "<": "end", "+": "middle", "#": "some part of a ship", "~": GIVEN_NAMES["~"]}


def draw_puzzle(pen: Pen, box: Box, puzzle: Bimaru) -> Box:
    ships = max(_fleet_arrangements(puzzle), key=lambda ships: _framed(puzzle, ships, box).square)
    frame = _framed(puzzle, ships, box)
    _draw_totals(pen, frame, puzzle)
    _draw_fleet(pen, frame, ships)
    for square, sign in puzzle.pieces.items():
        _draw_piece(pen, frame.at(puzzle.grid.cell(square)), sign)
    draw_grid(pen, frame)
    return frame.box


def draw_answer(pen: Pen, box: Box, puzzle: Bimaru, solution: Board) -> Box:
    grid = puzzle.grid
    frame = fitted(grid, box)
    for ship in grid.groups(solution.filled):
        first, *_, last = [grid.cell(ship), *grid.cells(ship)]
        hull = frame.at(first, last.row - first.row + 1, last.column - first.column + 1)
        pen.fill(hull.inset(_PIECE_MARGIN * frame.square), (0.5 - _PIECE_MARGIN) * frame.square)
    draw_grid(pen, frame)
    return frame.box


def draw_key(pen: Pen, room: Box, puzzles: Sequence[Bimaru], text_size: float) -> Box:
    """What the printed pieces mean."""
    shapeless = any("#" in puzzle.pieces.values() for puzzle in puzzles)
    x, side = room.left, 13.0
    for sign, meaning in _KEY.items():
        if sign != "#" or shapeless:
            square = Box(x, room.top, side, side)
            pen.outline(square, 0.4)
            _draw_piece(pen, square, sign)
            pen.text((square.right + 4, square.centre[1]), meaning, text_size)
            x = square.right + width_of(meaning, text_size) + 20
    return room.below(side + 12)


def _draw_piece(pen: Pen, square: Box, sign: str) -> None:
    """A given. An end is a disc with one half squared off, towards the rest of its ship."""
    box = square.inset(_PIECE_MARGIN * square.width)
    half = box.width / 2
    if sign == "~":
        for band in box.inset(0.06 * square.width).divided(3, 1, 0):
            pen.wave(band, 0.045 * square.width)
    elif sign == "#":
        pen.fill(box.inset(half / 2))
    else:
        pen.fill(box, 0 if sign == "+" else half)
        flat_halves = {
            "<": box._replace(left=box.left + half, width=half),
            ">": box._replace(width=half),
            "^": box.below(half),
            "v": box._replace(height=half),
        }
        if sign in flat_halves:
            pen.fill(flat_halves[sign])


def _draw_totals(pen: Pen, frame: Frame, puzzle: Bimaru) -> None:
    """To the right and below, as newspapers have them."""
    for line, total in puzzle.totals.items():
        place = Cell(line.number, frame.grid.columns) if line.is_row else Cell(frame.grid.rows, line.number)
        pen.text(frame.at(place).centre, str(total), 0.54 * frame.square, BOLD, "centre")


class _FleetList(NamedTuple):
    """The ships to tick off, in rows, under the grid or beside it. It is measured in squares."""

    rows: list[Fleet]
    beside: bool

    @property
    def width(self) -> float:
        return max(map(_row_width, self.rows))

    @property
    def height(self) -> float:
        return len(self.rows) * _FLEET_PITCH


def _row_width(ships: Fleet) -> float:
    return sum(ships) * _FLEET_SQUARE + (len(ships) - 1) * (_FLEET_PITCH - _FLEET_SQUARE)


def _fleet_arrangements(puzzle: Bimaru) -> list[_FleetList]:
    narrow = max(_row_width(puzzle.fleet[:1]), _row_width((1, 1, 1, 1)))
    return [
        _FleetList(_in_rows(puzzle.fleet, puzzle.grid.columns + _TOTALS / 2, share=True), beside=False),
        _FleetList(_in_rows(puzzle.fleet, narrow, share=False), beside=True),
    ]


def _in_rows(fleet: Fleet, width: float, *, share: bool) -> list[Fleet]:
    """Equal ships stay together. With `share`, they join the row above if they all fit there."""
    rows: list[Fleet] = []
    for length in dict.fromkeys(fleet):
        equals = (length,) * fleet.count(length)
        if share and rows and _row_width(rows[-1] + equals) <= width:
            rows[-1] += equals
            continue
        in_a_row = max(1, sum(_row_width(equals[:count]) <= width for count in range(1, len(equals) + 1)))
        rows += [equals[start : start + in_a_row] for start in range(0, len(equals), in_a_row)]
    return rows


def _framed(puzzle: Bimaru, ships: _FleetList, box: Box) -> Frame:
    grid = puzzle.grid
    if ships.beside:
        return fitted(grid, box, _TOTALS + _FLEET_GAP + ships.width, max(_TOTALS, ships.height - grid.rows))
    return fitted(grid, box, max(_TOTALS, ships.width - grid.columns), _TOTALS + _FLEET_GAP + ships.height)


def _draw_fleet(pen: Pen, frame: Frame, ships: _FleetList) -> None:
    """Hollow ships, which a pencil can fill in."""
    box, square = frame.box, frame.square
    margin, side = (_TOTALS + _FLEET_GAP) * square, _FLEET_SQUARE * square
    left, top = (box.right + margin, box.top) if ships.beside else (box.left, box.bottom + margin)
    for number, row in enumerate(ships.rows):
        x, y = left, top + number * _FLEET_PITCH * square
        for length in row:
            pen.outline(Box(x, y, length * side, side), min(1.0, square / 22), side / 2)
            for joint in range(1, length):
                pen.line((x + joint * side, y), (x + joint * side, y + side), min(0.5, square / 40))
            x += length * side + (_FLEET_PITCH - _FLEET_SQUARE) * square
