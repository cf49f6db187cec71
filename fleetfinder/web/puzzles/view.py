"""The panel while a puzzle is being solved."""

from dataclasses import replace
from typing import Any

from fleetfinder.web.actions import HISTORY_KEYS, drawer_button, history_buttons
from fleetfinder.web.puzzles.checking import SOLVING
from fleetfinder.web.puzzles.drawing import board_view
from fleetfinder.web.puzzles.entry_view import entry_view
from fleetfinder.web.puzzles.fresh import MAKING
from fleetfinder.web.puzzles.hints import HINT
from fleetfinder.web.puzzles.looks import LOOKS, Look
from fleetfinder.web.puzzles.state import Help, PuzzleState
from fleetfinder.web.puzzles.steps import NEXT_STEP
from fleetfinder.web.view import Action, Button, Notice, View, open_drawer
from gameboard.words import counted
from solitaire.grades import GRADE_NAMES
from solitaire.kinds import solver_for
from solitaire.reasoning.explanation import Explanation, explain

_TALLY_SECONDS = 20
_CHECK = Action("check", wait=SOLVING)
_NEW = Button("New puzzle", Action("levels"))
_BUTTONS = (
    Button("Hint", HINT, "main"),
    Button("Check", _CHECK, say="Check: am I right so far?"),
    Button("Enter my puzzle", Action("enter")),
)
_STARTERS = (
    Button("Enter my puzzle", Action("enter")),
    Button("Open", open_drawer("Open")),
    Button("Today's puzzle", Action("today", wait=MAKING)),
    Button("Earlier days", open_drawer("Earlier days")),
    _NEW,
)


def view(state: PuzzleState) -> View:
    progress = state.document
    if progress.stage != "play":
        return entry_view(state)
    if not progress.puzzle.is_solution(progress.board):
        return bare_view(state)
    whole = progress.board.adding(empty=progress.board.undecided)
    if (note := state.note_at(state.history.at, Help)) and note.answer:
        return replace(
            _controls(state, board_view(progress.puzzle, whole, state.notice)), headline="The answer"
        )
    explained = state.jobs.when_ready(
        "tally", progress.puzzle, lambda: explain(solver_for(progress.puzzle), _TALLY_SECONDS), 0.1
    )
    board = board_view(progress.puzzle, whole, _celebration(state, explained))
    squares = [replace(square, style=f"{square.style} won") for square in board.squares]
    return replace(
        _controls(state, board), squares=squares, headline="Solved!", detail="", pending=not explained
    )


def bare_view(state: PuzzleState) -> View:
    progress, look = state.document, LOOKS[state.spec.name]
    board = _controls(state, board_view(progress.puzzle, progress.board, state.notice))
    left = progress.board.undecided.bit_count()
    how = f"Tap for {look.cycle[1]}, again for {look.cycle[2]}"
    return replace(
        board,
        headline=look.goal if left else "Full, but a rule is broken",
        detail=how
        if progress.board == progress.puzzle.start
        else f"{counted(left, 'square')} to go" * bool(left),
    )


def _celebration(state: PuzzleState, explained: Explanation | None) -> Notice:
    """If a step finished the puzzle, its reason is still told."""
    last = state.notice
    if last and not any(choice.action == NEXT_STEP for choice in last.choices):
        return last
    used = state.settings.hints
    lines = [f"{last.title}: {last.text}"] if last else []
    if explained and explained.finished:
        tally = ", ".join(f"{technique}\u00a0×\u00a0{times}" for technique, times in explained.tally.items())
        grade = f"grade {explained.grade} puzzle ({GRADE_NAMES[explained.grade]})"
        lines.append(f"This {grade} called for: {tally}.")
    choices = [replace(_NEW, style="main"), *(last.choices[1:] if last else ())]
    title = f"Solved, with {counted(used, 'hint') if used else 'no hints'}!"
    return Notice(title, "\n\n".join(lines), choices, "win", last.outlines if last else {})


def _controls(state: PuzzleState, board: View) -> View:
    look = LOOKS[state.spec.name]
    return replace(
        board,
        cycle=look.cycle,
        right_click=look.cycle[-1],
        drags=True,
        selected=state.selected,
        tools=history_buttons(state),
        buttons=_BUTTONS,
        drawers=[drawer_button(state, "More")],
        starters=_STARTERS,
        keys=_keys(look),
    )


def _keys(look: Look[Any]) -> dict[str, Action]:
    """Each mark has the key of its first letter."""
    marks = {mark[0]: Action("put", {"mark": mark}, paints=mark) for mark in (look.filled, look.empty)}
    clearing = dict.fromkeys(("Delete", "Backspace"), Action("put", {"mark": ""}, paints=""))
    helps = {"h": HINT, "n": NEXT_STEP, "c": _CHECK, "f": Action("fill-lines"), "Escape": Action("dismiss")}
    return {**HISTORY_KEYS, **marks, **clearing, **helps}
