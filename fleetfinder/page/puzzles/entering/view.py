"""The panel while a puzzle is being entered."""

from collections.abc import Container
from dataclasses import replace

from fleetfinder.page.actions import history_buttons
from fleetfinder.page.puzzles.coaching.verdict import fault_of
from fleetfinder.page.puzzles.drawing import board_view
from fleetfinder.page.puzzles.entering import own_marks, picture, sizes
from fleetfinder.page.puzzles.entering.clues import (
    ERASE,
    TWO_DIGITS,
    has_keypad,
    miscounts,
    ships_of,
    slot_of,
    slots,
)
from fleetfinder.page.puzzles.state import PuzzleState
from fleetfinder.page.view import Action, Button, Label, Notice, View
from gameboard import Cell, Line, union
from gameboard.words import capitalised, counted, joined
from solitaire.bimaru.puzzle import GIVEN_NAMES, GIVEN_SHAPES, Bimaru
from solitaire.kinds import kind_of

CANCEL = Button("Cancel", Action("cancel"))
_ESCAPE = {"Escape": Action("dismiss")}
_DONE = Button("Done", Action("finish"), "main")
_UNDO_KEYS = {"ctrl+z": Action("undo"), "ctrl+y": Action("redo")}


def entry_view(state: PuzzleState, pointers: Notice | None = None) -> View:
    puzzle, doubtful = state.document.puzzle, picture.doubts(state)
    board = board_view(puzzle, own_marks.board_of(state), pointers or _pointers(state, doubtful))
    board = replace(
        board,
        squares=[replace(square, style=f"{square.style} entering") for square in board.squares],
        notice=state.notice,
        menu=sizes.menu(state),
        tools=history_buttons(state),
        selected=state.selected,
        paste=picture.READ,
        photo=picture.straightened(state),
    )
    if kind_of(puzzle).has_fleet:
        board = _with_slots(state, ships_of(state), board, doubtful)
        if state.document.stage == "totals":
            board = _totals(state, ships_of(state), board)
        else:
            board = _sorting(state, board) if own_marks.is_sorting(state) else _pieces(state, board)
    else:
        board = _numbers(state, board)
    if has_keypad(state):
        return board
    headline = "Is this your puzzle?" if board.photo else "Enter your puzzle"
    return replace(board, headline=headline, detail="", keypad=(), buttons=(), keys={**board.keys, **_ESCAPE})


def _pointers(state: PuzzleState, doubtful: Container[Cell | Line]) -> Notice:
    """The doubtful squares of a draft, and those where the last check found that a clue may be missing."""
    slips = fault.likely.slips if (fault := fault_of(state)) else ()
    is_sorting = own_marks.is_sorting(state)
    outlines = {
        "shaded": union(slip.squares for slip in slips if slip.missed),
        "doubtful": state.grid.squares(cell for cell in state.grid.cells() if cell in doubtful),
        "printed": state.grid.everything & ~state.document.puzzle.start.undecided if is_sorting else 0,
    }
    return Notice("", outlines=outlines)


def _keypad(action: str, unknown: str) -> tuple[list[Button], dict[str, Action | None]]:
    keys = [Button(digit, Action(action, {"key": digit})) for digit in "1234567890"]
    keys += [
        Button("?", Action(action, {"key": "?"}), say=unknown),
        Button("⌫", Action(action, {"key": ERASE}), say="Erase"),
    ]
    typed = {key.label: key.action for key in keys[:-1]}
    return keys, {**_UNDO_KEYS, **typed, "Backspace": keys[-1].action, "Delete": keys[-1].action}


def _numbers(state: PuzzleState, board: View) -> View:
    keypad, keys = _keypad("type-clue", "A clue of unknown size")
    clues = counted(state.document.puzzle.start.empty.bit_count(), "clue")
    return replace(
        board,
        headline="Tap, then type",
        detail=f"{clues} so far",
        keypad=keypad,
        buttons=(CANCEL, picture.button(state), _DONE),
        keys=keys,
    )


def _with_slots(state: PuzzleState, puzzle: Bimaru, board: View, doubtful: Container[Cell | Line]) -> View:
    """Every total is a place to type."""
    labels = []
    for slot, line in enumerate(slots(puzzle.grid)):
        text, style = str(puzzle.totals.get(line, "")), "total slot"
        if state.document.stage == "totals" and slot == slot_of(state):
            typed = str(state.settings.typed)
            text, style = f"{typed}_" if typed else text, "total typing"
        say = f"{capitalised(str(line))}, total {text or 'blank'}"
        if line in doubtful:
            style, say = f"{style} doubtful", f"{say}, doubtful"
        labels.append(Label(text, style, say, Action("totals", {"slot": slot})))
    return replace(board, top=labels[: puzzle.grid.columns], side=labels[puzzle.grid.columns :])


def _totals(state: PuzzleState, puzzle: Bimaru, board: View) -> View:
    keypad, keys = _keypad("type-total", "A hidden total")
    slot, lines, fleet = slot_of(state), slots(puzzle.grid), sum(puzzle.fleet)
    two_digits = Button(
        "10+",
        Action("type-total", {"key": TWO_DIGITS}),
        say="A two-digit total",
        pressed=bool(state.settings.typed),
    )
    for key in "ArrowLeft", "ArrowUp":
        keys[key] = Action("totals", {"slot": max(slot - 1, 0)})
    for key in "ArrowRight", "ArrowDown":
        keys[key] = Action("totals", {"slot": min(slot + 1, len(lines) - 1)})
    top, side = (sum(total or 0 for total in totals) for totals in (puzzle.columns, puzzle.rows))
    wrong = [f"the {edge} totals add up to {total}" for edge, total in miscounts(puzzle).items()]
    warning = Notice("Check the totals", f"The fleet has {fleet} squares, but {joined(wrong)}.", tone="bad")
    return replace(
        board,
        headline=f"Total of {lines[slot]}",
        detail=f"top: {top} of {fleet}\nside: {side} of {fleet}",
        selected=None,
        keypad=keypad,
        buttons=(
            *([two_digits] if max(puzzle.grid.rows, puzzle.grid.columns) >= 10 else []),
            CANCEL,
            picture.button(state),
            Button("Next", Action("edit-clues"), "main"),
        ),
        notice=state.notice or (warning if wrong else None),
        keys={**keys, "+": two_digits.action, "Enter": Action("edit-clues")},
    )


def _sorting(state: PuzzleState, board: View) -> View:
    printed, own = len(ships_of(state).pieces), own_marks.squares(state).bit_count()
    return replace(
        board,
        headline="Tap the printed ones",
        detail=f"{printed} printed\n{own} yours",
        selected=None,
        buttons=(
            Button("All printed", Action("all-printed")),
            Button("Correct it", Action("piece", {"piece": ""})),
            _DONE,
        ),
        keys=_UNDO_KEYS,
    )


def _pieces(state: PuzzleState, board: View) -> View:
    palette = [
        Button(
            "",
            Action("piece", {"piece": sign}),
            mark="water" if sign == "~" else f"ship {GIVEN_SHAPES[sign]}",
            say=capitalised(GIVEN_NAMES[sign]),
            pressed=state.settings.piece == sign,
        )
        for sign in "o<>^v+#~"
    ]
    palette.append(
        Button("⌫", Action("piece", {"piece": "?"}), say="Erase", pressed=state.settings.piece == "?")
    )
    if state.settings.signs:
        palette.append(Button("✎", Action("sort"), say="Tell the printed ones from my own marks"))
    keys = {sign: Action("type-clue", {"key": sign}) for sign in GIVEN_NAMES}
    keys |= dict.fromkeys(("Backspace", "Delete"), Action("type-clue", {"key": ERASE}))
    return replace(
        board,
        headline="The printed pieces",
        detail="Tap its square" if state.settings.piece else "Choose a shape first",
        keypad=palette,
        buttons=(
            CANCEL,
            Button("Totals", Action("totals", {"slot": 0})),
            *[picture.button(state)] * bool(board.photo),
            _DONE,
        ),
        keys={**_UNDO_KEYS, **keys},
    )
