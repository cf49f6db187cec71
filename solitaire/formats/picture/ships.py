"""A ship puzzle from the totals and pieces of a straightened grid. The totals' sum names the fleet."""

import statistics
from collections.abc import Sequence

from gameboard import Board, Cell, Fleet, Grid, InputError, Line
from gameboard.words import joined
from solitaire.bimaru.puzzle import GIVEN_NAMES, Bimaru
from solitaire.formats.picture.draft import Doubt, Draft, marks_note
from solitaire.formats.picture.marks.numbers import LEGIBLE, SURE, UNKNOWN, Number
from solitaire.formats.picture.marks.pieces import Piece, pieces_in
from solitaire.formats.picture.marks.totals import Totals
from solitaire.formats.picture.pixels import Straightened
from solitaire.formats.text.fleets import fleet_of, triangular_fleet

_OTHER_FLEETS = (fleet_of([6, 5, 4, 3, 2]), (4, 3, 3, 2, 2, 1, 1, 1), (4, 3, 3, 2, 2, 2, 1, 1, 1))
"""The last two are those of our own medium and hard sheets."""
_USUAL_FLEETS = {sum(fleet): fleet for fleet in (*map(triangular_fleet, range(2, 8)), *_OTHER_FLEETS)}
_LOOK_ALIKE = "So many squares look printed that your own marks may be among the clues."


def read_ships(picture: Straightened, totals: Totals) -> Draft:
    grid = picture.grid
    if totals.legibility < 0.15:
        raise InputError(
            f"The picture shows a {grid} grid, but no totals that can be read beside both its rows and its "
            "columns. Take it again with the totals in view."
        )
    numbers = {line: n for line, n in zip(grid.lines, totals.rows + totals.columns, strict=True) if n}
    values, doubts = _totals(grid, numbers)
    fleet, fleet_note = _fleet(grid, values)

    pieces = pieces_in(picture, statistics.median(number.ink.contrast for number in numbers.values()))
    doubts += [_doubt(cell, piece) for cell, piece in pieces.items() if not piece.is_sure]
    pieces = {cell: piece for cell, piece in pieces.items() if piece.sign != "?"}
    printed = {cell: piece for cell, piece in pieces.items() if piece.is_printed}
    drawn = grid.squares(pieces) & ~grid.squares(printed)
    water = grid.squares(cell for cell, piece in pieces.items() if piece.sign == "~")
    marks = Board(grid, drawn & ~water, drawn & water)
    long_shots = [Doubt(cell, "", (piece.runner_up,)) for cell, piece in printed.items() if piece.is_sure]
    long_shots += [Doubt(cell, "", ("#",)) for cell, piece in printed.items() if piece.sign in "o+"]
    long_shots += [Doubt(cell, "", (pieces[cell].sign,)) for cell in grid.cells(marks.filled)]

    ship_squares = sum(piece.sign != "~" for piece in printed.values())
    may_hold_marks = len(printed) > 0.35 * grid.rows * grid.columns or ship_squares > 0.5 * sum(fleet)
    notes = [*marks_note(marks), *[_LOOK_ALIKE] * may_hold_marks, fleet_note]
    if ship_squares > 2 and {piece.sign for piece in printed.values()} <= set("o~"):
        notes.append(
            "Every piece is a disc, and was read as a single. Some sources mean any ship square by it."
        )
    shown = [values.get(line) for line in grid.lines]
    return Draft(
        Bimaru(fleet, tuple(shown[: grid.rows]), tuple(shown[grid.rows :]), _signs(grid, printed)),
        tuple(doubts),
        tuple(notes),
        long_shots=tuple(long_shots),
        marks=marks,
        signs=_signs(grid, pieces),
        may_hold_marks=may_hold_marks,
    )


def _signs(grid: Grid, pieces: dict[Cell, Piece]) -> tuple[str, ...]:
    signs = "".join(pieces[cell].sign if cell in pieces else "?" for cell in grid.cells())
    return tuple(signs[start : start + grid.columns] for start in range(0, len(signs), grid.columns))


def _doubt(cell: Cell, piece: Piece) -> Doubt:
    if piece.is_printed:
        name = {"?": "blank", "~": "water"}.get(piece.sign) or f"a {GIVEN_NAMES[piece.sign]}"
        return Doubt(cell, f"{cell} was read as {name}, but is unclear.", (piece.runner_up,))
    name = "water" if piece.sign == "~" else "a ship"
    return Doubt(cell, f"{cell} was read as your own mark for {name}, but is unclear.", (piece.sign,))


def _totals(grid: Grid, numbers: dict[Line, Number]) -> tuple[dict[Line, int], list[Doubt]]:
    """The totals that can be read. One that cannot is worked out if all the others are there."""
    legible = {
        line: n for line, n in numbers.items() if n.chance >= LEGIBLE and n.value <= line.squares.bit_count()
    }
    values = {line: number.value for line, number in legible.items() if number.value != UNKNOWN}
    doubts = []
    for line in [line for line in numbers if line not in legible]:
        if len(values) == len(grid.lines) - 1 and (needed := _balancing(line, values)) is not None:
            values[line] = needed
            doubts.append(Doubt(line, f"The total of {line} cannot be read; the others make it {needed}."))
        else:
            doubts.append(Doubt(line, f"The total of {line} cannot be read, and is left out."))
    for line, total in values.items():
        number = legible.get(line)
        needed = _balancing(line, values) if len(values) == len(grid.lines) else None
        if number and needed != total and needed in number.runners_up:
            reason = f"The total of {line} was read as {total}, but rows and columns agree if it is {needed}."
            doubts.append(Doubt(line, reason, (needed,)))
        elif number and number.chance < SURE and needed != total:
            others = tuple(other for other in number.runners_up if other != UNKNOWN)
            doubts.append(Doubt(line, f"The total of {line} was read as {total}, but is unclear.", others))
    return values, doubts


def _balancing(line: Line, values: dict[Line, int]) -> int | None:
    """The total for this line at which rows and columns have the same sum, if it has room for that."""
    across = sum(total for other, total in values.items() if other.is_row != line.is_row)
    beside = sum(total for other, total in values.items() if other.is_row == line.is_row and other != line)
    return across - beside if 0 <= across - beside <= line.squares.bit_count() else None


def _fleet(grid: Grid, values: dict[Line, int]) -> tuple[Fleet, str]:
    """The fleet, and a sentence on how it was chosen."""
    sides = ([values.get(line) for line in grid.lines if line.is_row == is_row] for is_row in (True, False))
    sums = [(sum(filter(None, side)), None not in side) for side in sides]
    whole = [total for total, is_whole in sums if is_whole]
    for total in whole:
        if fleet := _USUAL_FLEETS.get(total):
            return (
                fleet,
                f"The fleet is taken to be {_listed(fleet)}, the usual one for {total} ship squares.",
            )
    least = max(total for total, _ in sums)
    if whole:
        fleet = _USUAL_FLEETS[min(_USUAL_FLEETS, key=lambda size: abs(size - least))]
        cause = f"The totals add up to {joined(dict.fromkeys(whole))}, which fits no usual fleet."
    else:
        fleet = _USUAL_FLEETS[
            min((size for size in _USUAL_FLEETS if size >= least), default=max(_USUAL_FLEETS))
        ]
        cause = "Some totals are missing, so they do not tell the fleet."
    return fleet, f"{cause} {_listed(fleet)} is a guess: compare it with the picture."


def _listed(fleet: Sequence[int]) -> str:
    return " ".join(map(str, fleet))
