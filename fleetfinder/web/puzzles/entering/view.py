"""The panel while a puzzle is being entered."""

from dataclasses import replace

from fleetfinder.web.actions import history_buttons
from fleetfinder.web.puzzles.coaching.verdict import fault_of
from fleetfinder.web.puzzles.drawing import board_view
from fleetfinder.web.puzzles.entering import sizes
from fleetfinder.web.puzzles.entering.clues import ERASE, TWO_DIGITS, miscounts, ships_of, slot_of, slots
from fleetfinder.web.puzzles.ships import GIVEN_SHAPES
from fleetfinder.web.puzzles.state import PuzzleState
from fleetfinder.web.view import Action, Button, Label, Notice, View, open_drawer
from gameboard import union
from gameboard.words import capitalised, counted, joined
from solitaire.bimaru.puzzle import GIVEN_NAMES, Bimaru
from solitaire.kinds import kind_of

_CANCEL = Button("Cancel", Action("cancel"))
_PASTE = Button("Paste instead", open_drawer("Open"))
_DONE = Button("Done", Action("finish"), "main")
_UNDO_KEYS = {"ctrl+z": Action("undo"), "ctrl+y": Action("redo")}


def entry_view(state: PuzzleState) -> View:
    puzzle = state.document.puzzle
    board = board_view(puzzle, puzzle.start, _suspects(state))
    board = replace(
        board,
        squares=[replace(square, style=f"{square.style} entering") for square in board.squares],
        notice=state.notice,
        menu=sizes.menu(state),
        tools=history_buttons(state),
        selected=state.selected,
    )
    if not kind_of(puzzle).has_fleet:
        return _numbers(state, board)
    board = _with_slots(state, ships_of(state), board)
    return (
        _totals(state, ships_of(state), board) if state.document.stage == "totals" else _pieces(state, board)
    )


def _suspects(state: PuzzleState) -> Notice:
    """Where the last check found that a clue may be missing or wrong."""
    slips = fault.likely.slips if (fault := fault_of(state)) else ()
    return Notice("", outlines={"shaded": union(slip.squares for slip in slips if slip.missed)})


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
        headline="Tap a square, then type",
        detail=f"{clues} so far",
        keypad=keypad,
        buttons=(_CANCEL, _PASTE, _DONE),
        keys=keys,
    )


def _with_slots(state: PuzzleState, puzzle: Bimaru, board: View) -> View:
    """Every total is a place to type."""
    labels = []
    for slot, line in enumerate(slots(puzzle.grid)):
        text, style = str(puzzle.totals.get(line, "")), "total slot"
        if state.document.stage == "totals" and slot == slot_of(state):
            typed = str(state.settings.typed)
            text, style = f"{typed}_" if typed else text, "total typing"
        labels.append(
            Label(
                text,
                style,
                f"{capitalised(str(line))}, total {text or 'blank'}",
                Action("totals", {"slot": slot}),
            )
        )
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
            _CANCEL,
            replace(_PASTE, label="Paste"),
            Button("Next", Action("edit-clues"), "main"),
        ),
        notice=state.notice or (warning if wrong else None),
        keys={**keys, "+": two_digits.action, "Enter": Action("edit-clues")},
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
    keys = {sign: Action("type-clue", {"key": sign}) for sign in GIVEN_NAMES}
    keys |= dict.fromkeys(("Backspace", "Delete"), Action("type-clue", {"key": ERASE}))
    return replace(
        board,
        headline="The printed pieces",
        detail="Choose a shape, then tap its square",
        keypad=palette,
        buttons=(_CANCEL, Button("Totals", Action("totals", {"slot": 0})), _DONE),
        keys={**_UNDO_KEYS, **keys},
    )
