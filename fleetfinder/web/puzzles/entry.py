"""Entering a puzzle from paper: its size, then a ship puzzle's totals, then the clues in the squares."""

from dataclasses import replace

from fleetfinder.stored.progress import Progress
from fleetfinder.web.desk import Desk, cell_of
from fleetfinder.web.puzzles.checking import verdict
from fleetfinder.web.puzzles.looks import LOOKS, Size
from fleetfinder.web.view import Event
from gameboard import Board, Cell, Grid, InputError, Line
from gameboard.errors import quoted, whole_number
from solitaire.bimaru.kind import BIMARU
from solitaire.bimaru.puzzle import GIVEN_NAMES, Bimaru
from solitaire.kinds import KINDS
from solitaire.nurikabe.kind import NURIKABE
from solitaire.nurikabe.puzzle import ANY_SIZE, Nurikabe
from solitaire.puzzle import Puzzle

OTHER_SIZE = "Another size…"
ERASE, TWO_DIGITS = "erase", "tens"
_DIGITS = tuple("0123456789")


def slots(grid: Grid) -> list[Line]:
    """The order in which totals are typed: along the top, then down the side."""
    return [*grid.lines[grid.rows :], *grid.lines[: grid.rows]]


def slot_of(desk: Desk[Progress]) -> int:
    return min(max(int(desk.preferences["slot"]), 0), desk.grid.rows + desk.grid.columns - 1)


def begin(desk: Desk[Progress], _event: Event) -> None:
    stage = "totals" if KINDS[desk.mode.name].has_fleet else "clues"
    desk.edit(Progress.fresh(LOOKS[desk.mode.name].blank(), "My puzzle", stage))
    _move_to(desk, 0)
    desk.selected = None
    desk.preferences["drawer"] = ""


def edit_clues(desk: Desk[Progress], _event: Event) -> None:
    desk.edit(replace(desk.document, stage="clues"))
    desk.preferences["drawer"] = ""
    desk.recall()


def edit_totals(desk: Desk[Progress], event: Event) -> None:
    ships_of(desk)
    desk.edit(replace(desk.document, stage="totals"))
    _move_to(desk, whole_number(event.value, "A total's number", 0, desk.grid.rows + desk.grid.columns - 1))


def finish(desk: Desk[Progress], _event: Event) -> None:
    desk.edit(replace(desk.document, stage="play"))
    desk.preferences["drawer"] = ""
    verdict(desk)


def cancel(desk: Desk[Progress], _event: Event) -> None:
    """Go back to the puzzle that was in play. What was typed can still be redone."""
    first = desk.span(lambda progress: progress.stage != "play").start
    if first:
        desk.go_to(first - 1)
    else:
        desk.edit(desk.mode.opening())
    desk.preferences["drawer"] = ""


def choose_size(desk: Desk[Progress], event: Event) -> None:
    if size := LOOKS[desk.mode.name].sizes.get(str(event.value)):
        resize(desk, size)
    else:
        desk.open_drawer("More", "Size")


def resize(desk: Desk[Progress], size: Size) -> None:
    """Keep the clues and marks that are still on the board."""
    old, grid, look = desk.grid, size.grid, LOOKS[desk.mode.name]
    resized = look.resized(desk.document.puzzle, size)
    marks = desk.document.marks
    filled, empty = (
        grid.squares(c for c in old.cells(squares) if c in grid) for squares in (marks.filled, marks.empty)
    )
    desk.edit(replace(desk.document, puzzle=resized, marks=Board(grid, filled, empty)))
    _move_to(desk, next((n for n, line in enumerate(slots(grid)) if line not in look.totals(resized)), 0))


def type_total(desk: Desk[Progress], event: Event) -> None:
    """A digit is a whole total, and the cursor moves on. After the "10+" key, two digits are one total."""
    puzzle, slot, key, typed = ships_of(desk), slot_of(desk), event.value, str(desk.preferences["typed"])
    if key == TWO_DIGITS:
        desk.preferences["typed"] = "" if typed else "_"
    elif key == ERASE:
        slot -= slot > 0 and not typed and slots(desk.grid)[slot] not in puzzle.totals
        _set_total(desk, slot, None)
        _move_to(desk, slot)
    elif key in _DIGITS and typed == "_":
        desk.preferences["typed"] = str(key)
    elif key in (*_DIGITS, "?"):
        tens = typed if typed in _DIGITS else ""
        _set_total(desk, slot, None if key == "?" else int(f"{tens}{key}"))
        _move_on(desk, slot)
    else:
        raise InputError(f"{quoted(key)} is not a key of the keypad.")


def _move_on(desk: Desk[Progress], slot: int) -> None:
    """After the last total come the pieces, unless the totals do not add up."""
    puzzle = ships_of(desk)
    _move_to(desk, slot + 1)
    if slot + 1 == len(desk.grid.lines) and not miscounts(puzzle):
        desk.edit(replace(desk.document, stage="clues"))


def miscounts(puzzle: Bimaru) -> dict[str, int]:
    """What the top or side totals add up to, where all are typed and that is not the fleet's size."""
    edges = {"top": puzzle.columns, "side": puzzle.rows}
    sums = {edge: sum(total or 0 for total in totals) for edge, totals in edges.items() if None not in totals}
    return {edge: total for edge, total in sums.items() if total != sum(puzzle.fleet)}


def _move_to(desk: Desk[Progress], slot: int) -> None:
    desk.preferences.update(slot=slot, typed="")


def _set_total(desk: Desk[Progress], slot: int, total: int | None) -> None:
    puzzle = ships_of(desk)
    totals = [*puzzle.columns, *puzzle.rows]
    totals[slot] = total
    width = puzzle.grid.columns
    _use(desk, replace(puzzle, columns=tuple(totals[:width]), rows=tuple(totals[width:])))


def choose_piece(desk: Desk[Progress], event: Event) -> None:
    desk.preferences["piece"] = str(event.value)


def touch(desk: Desk[Progress], event: Event) -> None:
    """Select a square. Among a ship puzzle's clues, put the chosen piece there, or take it away again."""
    cell = desk.selected = cell_of(event)
    desk.end_run()
    if KINDS[desk.mode.name].has_fleet and desk.document.stage == "clues":
        piece = desk.preferences["piece"]
        _set_piece(desk, cell, "?" if ships_of(desk).givens[cell.row][cell.column] == piece else piece)


def type_clue(desk: Desk[Progress], event: Event) -> None:
    """Digits in a row on one square make one number."""
    cell, key = cell_of(event), event.value
    if KINDS[desk.mode.name].has_fleet:
        _set_piece(desk, cell, "?" if key == ERASE else key)
        return
    if key not in (*_DIGITS, "?", ERASE):
        raise InputError(f"{quoted(key)} is not a key of the keypad.")
    puzzle = NURIKABE.own(desk.document.puzzle)
    square, run = desk.grid.bit(cell), ("clue", cell)
    so_far = max(puzzle.sizes.get(square, 0), 0) if desk.in_run(run) else 0
    clue = ANY_SIZE if key == "?" else 0 if key == ERASE else int(f"{so_far}{key}")
    _use(desk, Nurikabe.from_sizes(desk.grid, {**puzzle.sizes, square: clue}), run)


def _set_piece(desk: Desk[Progress], cell: Cell, sign: object) -> None:
    if sign not in ("?", *GIVEN_NAMES):
        raise InputError(f"{quoted(sign)} is not a piece.")
    givens = list(ships_of(desk).givens)
    givens[cell.row] = f"{givens[cell.row][: cell.column]}{sign}{givens[cell.row][cell.column + 1 :]}"
    _use(desk, replace(ships_of(desk), givens=tuple(givens)))


def _use(desk: Desk[Progress], puzzle: Puzzle, run: tuple[str, Cell] | None = None) -> None:
    """A puzzle whose clues were changed no longer goes by its old title."""
    if puzzle != desk.document.puzzle:
        desk.edit(replace(desk.document, puzzle=puzzle, title="My puzzle"), run)


def ships_of(desk: Desk[Progress]) -> Bimaru:
    return BIMARU.own(desk.document.puzzle)
