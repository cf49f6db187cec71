"""Entering a puzzle from paper: its size, then a ship puzzle's totals, then the clues in the squares."""

from dataclasses import replace

from fleetfinder.stored.progress import Progress
from fleetfinder.web.puzzles.checking import verdict
from fleetfinder.web.puzzles.looks import LOOKS, Size
from fleetfinder.web.puzzles.state import PuzzleState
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


def slot_of(state: PuzzleState) -> int:
    return min(max(state.settings.slot, 0), state.grid.rows + state.grid.columns - 1)


def begin(state: PuzzleState) -> None:
    stage = "totals" if KINDS[state.spec.name].has_fleet else "clues"
    state.start(Progress.fresh(LOOKS[state.spec.name].blank(), "My puzzle", stage))


def edit_clues(state: PuzzleState) -> None:
    state.edit(replace(state.document, stage="clues"))
    state.drawer = ""
    state.show_board()


def edit_totals(state: PuzzleState, slot: int) -> None:
    ships_of(state)
    state.edit(replace(state.document, stage="totals"))
    _move_to(state, whole_number(slot, "A total's number", 0, state.grid.rows + state.grid.columns - 1))


def finish(state: PuzzleState) -> None:
    state.edit(replace(state.document, stage="play"))
    state.drawer = ""
    verdict(state)


def cancel(state: PuzzleState) -> None:
    """Go back to the puzzle that was in play. What was typed is kept."""
    first = state.span(lambda progress: progress.stage != "play").start
    if first:
        state.go_to(first - 1)
    elif state.previous:
        state.resume(state.previous)
    else:
        state.start(state.spec.opening())
    state.drawer = ""


def choose_size(state: PuzzleState, option: str) -> None:
    if size := LOOKS[state.spec.name].sizes.get(option):
        resize(state, size)
    else:
        state.drawer = "Size"


def resize(state: PuzzleState, size: Size) -> None:
    """Keep the clues and marks that are still on the board."""
    old, grid, look = state.grid, size.grid, LOOKS[state.spec.name]
    resized = look.resized(state.document.puzzle, size)
    marks = state.document.marks
    filled, empty = (
        grid.squares(c for c in old.cells(squares) if c in grid) for squares in (marks.filled, marks.empty)
    )
    state.edit(replace(state.document, puzzle=resized, marks=Board(grid, filled, empty)))
    _move_to(state, next((n for n, line in enumerate(slots(grid)) if line not in look.totals(resized)), 0))


def type_total(state: PuzzleState, key: str) -> None:
    """A digit is a whole total, and the cursor moves on. After the "10+" key, two digits are one total."""
    puzzle, slot, typed = ships_of(state), slot_of(state), state.settings.typed
    if key == TWO_DIGITS:
        state.settings.typed = "" if typed else "_"
    elif key == ERASE:
        slot -= slot > 0 and not typed and slots(state.grid)[slot] not in puzzle.totals
        _set_total(state, slot, None)
        _move_to(state, slot)
    elif key in _DIGITS and typed == "_":
        state.settings.typed = str(key)
    elif key in (*_DIGITS, "?"):
        tens = typed if typed in _DIGITS else ""
        _set_total(state, slot, None if key == "?" else int(f"{tens}{key}"))
        _move_on(state, slot)
    else:
        raise InputError(f"{quoted(key)} is not a key of the keypad.")


def _move_on(state: PuzzleState, slot: int) -> None:
    """After the last total come the pieces, unless the totals do not add up."""
    puzzle = ships_of(state)
    _move_to(state, slot + 1)
    if slot + 1 == len(state.grid.lines) and not miscounts(puzzle):
        state.edit(replace(state.document, stage="clues"))


def miscounts(puzzle: Bimaru) -> dict[str, int]:
    """What the top or side totals add up to, where all are typed and that is not the fleet's size."""
    edges = {"top": puzzle.columns, "side": puzzle.rows}
    sums = {edge: sum(total or 0 for total in totals) for edge, totals in edges.items() if None not in totals}
    return {edge: total for edge, total in sums.items() if total != sum(puzzle.fleet)}


def _move_to(state: PuzzleState, slot: int) -> None:
    state.settings.slot, state.settings.typed = slot, ""


def _set_total(state: PuzzleState, slot: int, total: int | None) -> None:
    puzzle = ships_of(state)
    totals = [*puzzle.columns, *puzzle.rows]
    totals[slot] = total
    width = puzzle.grid.columns
    _use(state, replace(puzzle, columns=tuple(totals[:width]), rows=tuple(totals[width:])))


def choose_piece(state: PuzzleState, piece: str) -> None:
    state.settings.piece = piece


def touch(state: PuzzleState, cell: Cell) -> None:
    """Select a square. Among a ship puzzle's clues, put the chosen piece there, or take it away again."""
    state.selected = cell
    state.end_group()
    if KINDS[state.spec.name].has_fleet and state.document.stage == "clues":
        piece = state.settings.piece
        _set_piece(state, cell, "?" if ships_of(state).givens[cell.row][cell.column] == piece else piece)


def type_clue(state: PuzzleState, cell: Cell, key: str) -> None:
    """Digits in a row on one square make one number."""
    if KINDS[state.spec.name].has_fleet:
        _set_piece(state, cell, "?" if key == ERASE else key)
        return
    if key not in (*_DIGITS, "?", ERASE):
        raise InputError(f"{quoted(key)} is not a key of the keypad.")
    puzzle = NURIKABE.own(state.document.puzzle)
    square, run = state.grid.bit(cell), ("clue", cell)
    so_far = max(puzzle.sizes.get(square, 0), 0) if state.in_group(run) else 0
    clue = ANY_SIZE if key == "?" else 0 if key == ERASE else int(f"{so_far}{key}")
    _use(state, Nurikabe.from_sizes(state.grid, {**puzzle.sizes, square: clue}), run)


def _set_piece(state: PuzzleState, cell: Cell, sign: object) -> None:
    if sign not in ("?", *GIVEN_NAMES):
        raise InputError(f"{quoted(sign)} is not a piece.")
    givens = list(ships_of(state).givens)
    givens[cell.row] = f"{givens[cell.row][: cell.column]}{sign}{givens[cell.row][cell.column + 1 :]}"
    _use(state, replace(ships_of(state), givens=tuple(givens)))


def _use(state: PuzzleState, puzzle: Puzzle, run: tuple[str, Cell] | None = None) -> None:
    """A puzzle whose clues were changed no longer goes by its old title."""
    if puzzle != state.document.puzzle:
        state.edit(replace(state.document, puzzle=puzzle, title="My puzzle"), run)


def ships_of(state: PuzzleState) -> Bimaru:
    return BIMARU.own(state.document.puzzle)
