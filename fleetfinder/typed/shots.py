"""From a board and statements to a side's shots, sinkings and all."""

from collections.abc import Iterator
from dataclasses import replace

from fleetfinder.typed.board import PastedBoard
from fleetfinder.typed.ships import Roll
from fleetfinder.typed.statements import Statement
from gameboard import Cell, InputError, Placement, Squares
from gameboard.words import joined
from heatmap.game import Outcome, Rules, Shot, Side
from heatmap.game.naming import read_cyrillic_square

_MOST_SHIPS_IN_A_HEAP = 3


def with_board(board: PastedBoard, rules: Rules, *, size_is_stated: bool) -> Side:
    if size_is_stated and board.grid != rules.grid:
        raise InputError(f"The size is given as {rules.grid}, but the board is {board.grid}.")
    rules = replace(rules, grid=board.grid, **board.lettering)
    shots = [Shot(cell, Outcome.MISS if mark is Outcome.MISS else Outcome.HIT) for cell, mark in board.marks]
    sunk = [cell for cell, mark in board.marks if mark is Outcome.SUNK]
    return _with_wrecks(Side(rules, shots=tuple(shots), copying=True), sunk)


def with_statements(side: Side, statements: list[Statement]) -> tuple[Side, list[str]]:
    """The side after these shots too, and what was assumed about the ships' names."""
    if any(one.answer_leads and (one.is_heading or len(one.squares) > 1) for one in statements):
        side = side.with_copying(True)
    roll = Roll([name for statement in statements for name in statement.ships])
    sinkings_last = sorted(statements, key=lambda one: side.copying and one.outcome is Outcome.SUNK)
    for statement in sinkings_last if all(one.squares or one.ships for one in statements) else statements:
        try:
            side = _after(side, statement, roll)
        except InputError as error:
            raise statement.line.error(str(error)) from None
    return side, roll.assumptions


def _after(side: Side, statement: Statement, roll: Roll) -> Side:
    cells = [cell for run in statement.squares for cell in _cells(run, side.rules)]
    if statement.outcome is Outcome.MISS and statement.ships:
        raise InputError(f"a miss has no ship, so what is '{statement.ships[0]}'?")
    if not cells:
        return _after_a_remark(side, statement, roll)
    for cell in cells:
        side = _fired(side, cell, statement.outcome or Outcome.HIT)
    if statement.outcome is not Outcome.SUNK:
        if statement.ships:
            ship = roll.one_ship(side, statement.ships, sunk_at=None)
            for cell in cells:
                side = side.with_owner(cell, ship)
        return side
    if not statement.ships:
        return _with_wrecks(side, cells)
    return _sunk_on(side, cells, roll.one_ship(side, statement.ships, sunk_at=cells[-1]))


def _after_a_remark(side: Side, statement: Statement, roll: Roll) -> Side:
    """`sunk the cruiser`, with no square, is said of the shot before it, if that can be so."""
    last = side.shots[-1] if side.shots else None
    follows_a_hit = last and last.outcome is Outcome.HIT and not statement.is_heading
    if statement.outcome is Outcome.SUNK and statement.ships:
        for names in roll.by_ship(statement.ships):
            cell = last.cell if last and follows_a_hit and not side.copying else None
            ship = roll.one_ship(side, names, sunk_at=cell, is_sinking=True)
            if cell and any(cell in one.cells for one in side.placements_on_hits(ship)):
                side, follows_a_hit = side.sinking(cell, ship), False
            else:
                side = side.marking_sunk(ship, None if side.copying else len(side.shots))
        return side
    if statement.outcome is Outcome.SUNK and last and follows_a_hit and not side.copying:
        return side.sinking(last.cell, last.ship)
    if statement.is_heading and not statement.ships:
        return side
    raise InputError(f"'{statement.outcome or statement.ships[0]}' has no square. Write it as 'B2 hit'.")


def _cells(run: str, rules: Rules) -> list[Cell]:
    ends = [_cell(name, rules) for name in run.split("..")]
    (top, left), (bottom, right) = min(ends), max(ends)
    if top != bottom and left != right:
        raise InputError(f"{run.replace('..', ' to ')} is neither along a row nor down a column.")
    cells = [Cell(row, column) for row in range(top, bottom + 1) for column in range(left, right + 1)]
    return cells if cells[0] == ends[0] else cells[::-1]


def _cell(name: str, rules: Rules) -> Cell:
    if rules.cyrillic:
        return read_cyrillic_square(rules.grid, name)
    if not rules.letters_on_columns:
        return rules.grid.called(name)
    turned = replace(rules.grid, rows=rules.grid.columns, columns=rules.grid.rows)
    column, row = turned.called(name)
    return Cell(row, column)


def _fired(side: Side, cell: Cell, outcome: Outcome) -> Side:
    """A square may be named again, as when a list of hits is followed by one of sinkings."""
    old = side.shot_at(cell)
    if old and old.is_hit != (outcome is not Outcome.MISS):
        raise InputError(f"{side.rules.naming.square(cell)} is given as both a hit and a miss.")
    return (
        side if old else side.recording(Shot(cell, Outcome.MISS if outcome is Outcome.MISS else Outcome.HIT))
    )


def _sunk_on(side: Side, cells: list[Cell], ship: int) -> Side:
    """The ship lies on all these hits, and the one that was fired last sank it."""
    *others, last = [shot.cell for shot in side.shots if shot.cell in cells]
    for cell in others:
        side = side.with_owner(cell, ship)
    return side.sinking(last, ship)


def _with_wrecks(side: Side, cells: list[Cell]) -> Side:
    """A lone square that is called sunk is the shot that sank a ship. Several together are whole ships."""
    grid = side.rules.grid
    for heap in grid.groups(grid.squares(cells)):
        if heap.bit_count() == 1:
            shot = side.shot_at(grid.cell(heap))
            side = side.sinking(grid.cell(heap), shot.ship if shot else None)
            continue
        for ship, placement in _ships_that_fill(side, heap):
            side = _sunk_on(side, list(placement.cells), ship)
    return side


def _ships_that_fill(side: Side, heap: Squares) -> list[tuple[int, Placement]]:
    """The fewest ships afloat that cover just these squares. Raises `InputError` unless there is one way."""
    afloat = [ship for ship in range(len(side.rules.fleet)) if not side.is_sunk(ship)]
    for count in range(1, _MOST_SHIPS_IN_A_HEAP + 1):
        ways = list(_fillings(side.rules, heap, afloat, count))
        if len(ways) == 1:
            return ways[0]
        if ways:
            break
    squares = joined(map(side.rules.naming.square, side.rules.grid.cells(heap)))
    raise InputError(
        f"{squares} are marked as sunk, but it is not clear which ships they are. "
        "Mark them as hits, and name the ships in a line such as 'sunk: carrier, patrol boat'."
    )


def _fillings(
    rules: Rules, heap: Squares, ships: list[int], count: int
) -> Iterator[list[tuple[int, Placement]]]:
    if not heap or not count:
        yield from [] if heap or count else [[]]
        return
    one_of_each_shape = {rules.hulls[ship]: ship for ship in reversed(ships)}
    for ship in one_of_each_shape.values():
        others = [other for other in ships if other != ship]
        for placement in rules.placements(ship):
            if placement.squares & heap & -heap and not placement.squares & ~heap:
                for rest in _fillings(rules, heap ^ placement.squares, others, count - 1):
                    yield [(ship, placement), *rest]
