"""Entering a puzzle from paper: a ship puzzle's totals, then the clues in the squares."""

from dataclasses import replace

from fleetfinder.page.puzzles import marking
from fleetfinder.page.puzzles.coaching.verdict import verdict
from fleetfinder.page.puzzles.entering import own_marks
from fleetfinder.page.puzzles.entering.picture import doubt_notice, doubts, settle_doubt
from fleetfinder.page.puzzles.looks import LOOKS
from fleetfinder.page.puzzles.state import PuzzleState, change_clues, edit, tell_losses
from fleetfinder.page.view import Notice
from fleetfinder.stored.progress import Progress, Stage
from gameboard import Cell, Grid, InputError, Line
from gameboard.errors import quoted, whole_number
from solitaire.bimaru.editing import with_givens, with_totals
from solitaire.bimaru.kind import BIMARU
from solitaire.bimaru.puzzle import GIVEN_NAMES, Bimaru
from solitaire.kinds import KINDS
from solitaire.nurikabe.kind import NURIKABE
from solitaire.nurikabe.puzzle import ANY_SIZE, Nurikabe

ERASE, TWO_DIGITS = "erase", "tens"
_DIGITS = tuple("0123456789")


def slots(grid: Grid) -> list[Line]:
    """The order in which totals are typed: along the top, then down the side."""
    return [*grid.lines[grid.rows :], *grid.lines[: grid.rows]]


def slot_of(state: PuzzleState) -> int:
    return min(max(state.settings.slot, 0), state.grid.rows + state.grid.columns - 1)


def begin(state: PuzzleState) -> None:
    stage: Stage = "totals" if KINDS[state.spec.name].has_fleet else "clues"
    state.start(Progress.fresh(LOOKS[state.spec.name].blank(), stage=stage))


def edit_clues(state: PuzzleState) -> None:
    before = state.document
    if before.stage == "play":
        state.settings.piece = ""
    edit(state, replace(before, stage="clues", trial=None))
    tell_losses(state, before, "The trial is over")
    state.drawer = ""


def edit_totals(state: PuzzleState, slot: int) -> None:
    ships_of(state)
    edit(state, replace(state.document, stage="totals"))
    move_to(state, whole_number(slot, "A total's number", 0, state.grid.rows + state.grid.columns - 1))
    state.notice = doubt_notice(state, slots(state.grid)[slot])


def finish(state: PuzzleState) -> None:
    edit(state, replace(state.document, stage="play"))
    state.drawer, state.memory.picture, state.settings.doubts = "", None, ()
    verdict(state)


def cancel(state: PuzzleState) -> None:
    """Go back to the puzzle that was in play. What was typed is kept, for Redo or in the list."""
    typed, first = state.document.puzzle, state.span(lambda progress: progress.stage != "play").start
    if first:
        state.go_to(first - 1)
        if state.document.puzzle != typed:
            state.notice = Notice("The clues are as they were", "Redo brings back your changes.")
    elif state.previous:
        state.resume(state.previous)
    else:
        state.start(state.spec.opening())
    state.drawer = ""


def type_total(state: PuzzleState, key: str) -> None:
    """A digit is a whole total, and the cursor moves on. After the "10+" key, two digits are one total."""
    puzzle, slot, typed = ships_of(state), slot_of(state), state.settings.typed
    if key == TWO_DIGITS:
        state.settings.typed = "" if typed else "_"
    elif key == ERASE:
        slot -= slot > 0 and not typed and slots(state.grid)[slot] not in puzzle.totals
        _set_total(state, slot, None)
        move_to(state, slot)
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
    move_to(state, slot + 1)
    if slot + 1 == len(state.grid.lines) and not miscounts(puzzle):
        edit(state, replace(state.document, stage="clues"))


def miscounts(puzzle: Bimaru) -> dict[str, int]:
    """What the top or side totals add up to, where all are typed and that is not the fleet's size."""
    edges = {"top": puzzle.columns, "side": puzzle.rows}
    sums = {edge: sum(total or 0 for total in totals) for edge, totals in edges.items() if None not in totals}
    return {edge: total for edge, total in sums.items() if total != sum(puzzle.fleet)}


def move_to(state: PuzzleState, slot: int) -> None:
    state.settings.slot, state.settings.typed = slot, ""


def _set_total(state: PuzzleState, slot: int, total: int | None) -> None:
    line = slots(state.grid)[slot]
    settle_doubt(state, line)
    change_clues(state, with_totals(ships_of(state), {line: total}))


def choose_piece(state: PuzzleState, piece: str) -> None:
    state.settings.piece = piece


def touch(state: PuzzleState, cell: Cell) -> None:
    """Select a square. Among a ship puzzle's clues, put the chosen piece there, or take it away again.

    The first tap on a doubtful square only says why it is doubtful.
    """
    is_doubt_unread = cell in doubts(state) and cell != state.selected
    state.selected = cell
    state.end_group()
    if state.document.stage == "play":
        return
    if own_marks.is_sorting(state):
        settle_doubt(state, cell)
        own_marks.switch(state, cell)
        return
    piece = state.settings.piece
    takes_pieces = KINDS[state.spec.name].has_fleet and state.document.stage == "clues" and has_keypad(state)
    if piece and takes_pieces and not is_doubt_unread:
        is_there = ships_of(state).givens[cell.row][cell.column] == piece
        _set_piece(state, cell, "?" if is_there and cell not in doubts(state) else piece)
    else:
        state.notice = doubt_notice(state, cell)


def set_own_mark(state: PuzzleState, cell: Cell, mark: str) -> None:
    settle_doubt(state, cell)
    marking.tap(state, cell, mark)


def has_keypad(state: PuzzleState) -> bool:
    """A message that asks something takes the keypad's place."""
    return not (state.notice and state.notice.choices)


def type_clue(state: PuzzleState, cell: Cell, key: str) -> None:
    """Digits in a row on one square make one number."""
    if key == ERASE and own_marks.squares(state) & state.grid.bit(cell):
        set_own_mark(state, cell, "")
        return
    if KINDS[state.spec.name].has_fleet:
        _set_piece(state, cell, "?" if key == ERASE else key)
        return
    if key not in (*_DIGITS, "?", ERASE):
        raise InputError(f"{quoted(key)} is not a key of the keypad.")
    puzzle = NURIKABE.own(state.document.puzzle)
    square, group = state.grid.bit(cell), ("clue", cell)
    so_far = max(puzzle.sizes.get(square, 0), 0) if state.in_group(group) else 0
    clue = ANY_SIZE if key == "?" else 0 if key == ERASE else int(f"{so_far}{key}")
    settle_doubt(state, cell)
    change_clues(state, Nurikabe.from_sizes(state.grid, {**puzzle.sizes, square: clue}), group)


def _set_piece(state: PuzzleState, cell: Cell, sign: str) -> None:
    if sign not in ("?", *GIVEN_NAMES):
        raise InputError(f"{quoted(sign)} is not a piece.")
    settle_doubt(state, cell)
    puzzle = with_givens(ships_of(state), {cell: sign})
    if own_marks.squares(state) & state.grid.bit(cell):
        marks = state.document.marks.clearing(state.grid.bit(cell))
        edit(state, replace(state.document, puzzle=puzzle, marks=marks))
    else:
        change_clues(state, puzzle)


def ships_of(state: PuzzleState) -> Bimaru:
    return BIMARU.own(state.document.puzzle)
