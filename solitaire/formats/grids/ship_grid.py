"""Our own text for a ship puzzle: a fleet line, and the grid with its totals as it is printed.

fleet: 2 1
  1 0 2
2 o . ^
? . . .
"""

from gameboard import Fleet, InputError, limits
from solitaire.bimaru.puzzle import Bimaru
from solitaire.formats.grids.ship_sheet import read_sheet
from solitaire.formats.grids.ship_table import Table, read_table, with_water_settled
from solitaire.formats.reader import Confidence, Lines, Reader, Reading, checked_reading
from solitaire.formats.text.fleets import fleet_lines, triangular_fleet, typed_fleet
from solitaire.formats.text.lines import TextLine, with_words
from solitaire.formats.text.prose import is_prose, without_prose

_USUAL_FLEETS = {sum(fleet): fleet for fleet in map(triangular_fleet, (3, 4, 5))}
"""By the number of their squares."""


def write(puzzle: Bimaru) -> str:
    top, side = (
        ["?" if total is None else str(total) for total in line] for line in (puzzle.columns, puzzle.rows)
    )
    width, margin = max(map(len, top)), max(map(len, side))
    rows = [("", top), *zip(side, (list(row.replace("?", ".")) for row in puzzle.givens), strict=True)]
    lines = [f"{label:>{margin}}  {' '.join(sign.rjust(width) for sign in signs)}" for label, signs in rows]
    return "\n".join([f"fleet: {_lengths(puzzle.fleet)}", *lines])


def _confidence(lines: Lines) -> Confidence:
    fleets = [line for line, _ in fleet_lines(lines)]
    others = [line for line in with_words(lines) if line not in fleets]
    if not fleets:
        return Confidence.NONE
    is_grid = sum(not is_prose(line) for line in others) > 1
    return Confidence.SURE if is_grid or not others else Confidence.POSSIBLE


def _read(lines: Lines) -> Reading:
    typed = typed_fleet(lines)
    assert typed
    fleet_line, fleet = typed
    body = without_prose([line for line in lines if line is not fleet_line])
    worded = with_words(body)
    if len(worded) < 2:
        raise fleet_line.error("a fleet needs a line of column totals and a line for each row.")
    if fleet_line.number < worded[0].number:
        body = [line for line in body if line.number > fleet_line.number]
    elif fleet_line.number > worded[-1].number:
        body = [line for line in body if line.number < fleet_line.number]
    return _with_fleet(_table(body, sum(fleet), lines), fleet)


def _with_fleet(table: Table, fleet: Fleet) -> Reading:
    givens, warnings = with_water_settled(table.givens)
    return checked_reading(Bimaru(fleet, table.rows, table.columns, givens), table.warnings + warnings)


def _table(body: Lines, ship_squares: int | None, whole_text: Lines) -> Table:
    worded = with_words(body)
    if len(worded) > limits.BIMARU_SIDE + 1:
        raise InputError(f"A puzzle must have 1 to {limits.BIMARU_SIDE} rows, not {len(worded) - 1}.")
    try:
        return read_table(worded, ship_squares)
    except InputError:
        if not _is_spreadsheet(worded):
            raise
    sheet = [line for line in body if line.words or len(line.fields) > 1]
    wider_lines = max(map(_reach, whole_text)) > max(map(_reach, worded))
    return read_sheet(sheet, ship_squares, wider_lines=wider_lines)


def _is_spreadsheet(lines: Lines) -> bool:
    """Whether some field is blank, and none holds several squares."""
    fields = [field for line in lines for field in line.fields]
    return "" in fields and len(fields) - fields.count("") == sum(len(line.words) for line in lines)


def _reach(line: TextLine) -> int:
    return max((index for index, field in enumerate(line.fields) if field), default=0)


def _table_with_no_fleet(lines: Lines) -> Table | None:
    """The grid, if most of its totals are shown. The clues on a Nurikabe's edge never stand so close."""
    body = without_prose(lines)
    if fleet_lines(lines) or len(with_words(body)) < 3:
        return None
    try:
        table = _table(body, None, lines)
    except InputError:
        return None
    numbers = [total for total in table.rows + table.columns if total is not None]
    most_shown = 4 * len(numbers) >= 3 * len(table.rows + table.columns)
    return table if most_shown and any(numbers) and len(table.columns) > 1 else None


def _confidence_with_no_fleet(lines: Lines) -> Confidence:
    return Confidence.LIKELY if _table_with_no_fleet(lines) else Confidence.NONE


def _usual_fleet(table: Table) -> Fleet | None:
    if None in table.rows + table.columns:
        return None
    sums = {sum(filter(None, totals)) for totals in (table.rows, table.columns)}
    return _USUAL_FLEETS.get(sums.pop()) if len(sums) == 1 else None


def _ask_for_fleet(lines: Lines) -> Reading:
    table = _table_with_no_fleet(lines)
    fleet = table and _usual_fleet(table)
    example = (
        f"The totals would suit 'fleet: {_lengths(fleet)}'." if fleet else "For example: 'fleet: 3 2 1'."
    )
    raise InputError(f"The grid has totals but no fleet. Add a line with the length of every ship. {example}")


def _assume_fleet(lines: Lines) -> Reading:
    table = _table_with_no_fleet(lines)
    if not table or not (fleet := _usual_fleet(table)):
        return _ask_for_fleet(lines)
    warning = (
        f"No fleet is given, so the usual one of {sum(fleet)} squares was assumed. "
        f"To set it, add a line such as 'fleet: {_lengths(fleet)}'."
    )
    return _with_fleet(table._replace(warnings=(*table.warnings, warning)), fleet)


def _lengths(fleet: Fleet) -> str:
    return " ".join(map(str, fleet))


_NAME = "a ship puzzle's grid with its totals"
READER = Reader(_NAME, _confidence, _read, Bimaru.kind)
ASKING_FOR_A_FLEET = Reader(_NAME, _confidence_with_no_fleet, _ask_for_fleet, Bimaru.kind)
ASSUMING_A_FLEET = Reader(_NAME, _confidence_with_no_fleet, _assume_fleet, Bimaru.kind)
"""For where a ship puzzle is expected."""
