"""The panel while a puzzle is being solved."""

from dataclasses import replace
from typing import Any

from fleetfinder.stored.progress import Progress
from fleetfinder.web.background import when_ready
from fleetfinder.web.desk import HISTORY_KEYS, Desk
from fleetfinder.web.puzzles.checking import ANSWER_SHOWN, SHOW_ANSWER, SOLVING
from fleetfinder.web.puzzles.drawing import board_view
from fleetfinder.web.puzzles.entry_view import entry_view
from fleetfinder.web.puzzles.fresh import MAKING
from fleetfinder.web.puzzles.hints import HINT, hints_used
from fleetfinder.web.puzzles.looks import LOOKS, Look
from fleetfinder.web.puzzles.steps import NEXT_STEP, THINKING
from fleetfinder.web.view import Action, Button, Notice, View, index_of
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


def view(desk: Desk[Progress]) -> View:
    progress = desk.document
    if progress.stage != "play":
        return entry_view(desk)
    if not progress.puzzle.is_solution(progress.board):
        return bare_view(desk)
    whole = progress.board.adding(empty=progress.board.undecided)
    if desk.history.entries[desk.history.at].cause == ANSWER_SHOWN:
        return replace(
            _controls(desk, board_view(progress.puzzle, whole, desk.notice)), headline="The answer"
        )
    explained = when_ready(
        desk, "tally", progress.puzzle, lambda: explain(solver_for(progress.puzzle), _TALLY_SECONDS), 0.1
    )
    board = board_view(progress.puzzle, whole, _celebration(desk, explained))
    squares = [replace(square, style=f"{square.style} won") for square in board.squares]
    return replace(
        _controls(desk, board), squares=squares, headline="Solved!", detail="", pending=not explained
    )


def bare_view(desk: Desk[Progress]) -> View:
    progress, look = desk.document, LOOKS[desk.mode.name]
    board = _controls(desk, board_view(progress.puzzle, progress.board, desk.notice))
    left = progress.board.undecided.bit_count()
    how = f"Tap for {look.cycle[1]}, again for {look.cycle[2]}"
    return replace(
        board,
        headline=look.goal if left else "Full, but a rule is broken",
        detail=how
        if progress.board == progress.puzzle.start
        else f"{counted(left, 'square')} to go" * bool(left),
    )


def _celebration(desk: Desk[Progress], explained: Explanation | None) -> Notice:
    """If a step finished the puzzle, its reason is still told."""
    last = desk.notice
    if last and not any(choice.action == NEXT_STEP for choice in last.choices):
        return last
    used = hints_used(desk)
    lines = [f"{last.title}: {last.text}"] if last else []
    if explained and explained.finished:
        tally = ", ".join(f"{technique}\u00a0×\u00a0{times}" for technique, times in explained.tally.items())
        grade = f"grade {explained.grade} puzzle ({GRADE_NAMES[explained.grade]})"
        lines.append(f"This {grade} called for: {tally}.")
    choices = [replace(_NEW, style="main"), *(last.choices[1:] if last else ())]
    title = f"Solved, with {counted(used, 'hint') if used else 'no hints'}!"
    return Notice(title, "\n\n".join(lines), choices, "win", last.outlines if last else {})


def _controls(desk: Desk[Progress], board: View) -> View:
    look = LOOKS[desk.mode.name]
    return replace(
        board,
        title=desk.document.title,
        cycle=look.cycle,
        right_click=look.cycle[-1],
        drags=True,
        selected=desk.selected and index_of(desk.grid, desk.selected),
        tools=desk.history_buttons(),
        buttons=_BUTTONS,
        drawers=[desk.drawer_button("More")],
        extras=_extras(look) if desk.preferences["drawer"] else (),
        keys=_keys(look),
    )


def _extras(look: Look[Any]) -> list[Button]:
    obvious = [Button("Fill the obvious water", Action("obvious"))] if look.empty == "water" else []
    return [
        Button("Explain the next step", NEXT_STEP),
        Button(f"Skip to the next {look.filled} square", Action("skip", wait=THINKING)),
        *obvious,
        SHOW_ANSWER,
        _NEW,
        Button("Today's puzzle", Action("today", wait=MAKING)),
        Button("Edit clues", Action("edit-clues")),
        Button("Count the solutions", Action("verdict", wait=SOLVING)),
        Button("Start again", Action("again")),
    ]


def _keys(look: Look[Any]) -> dict[str, Action]:
    """Each mark has the key of its first letter."""
    marks = {mark[0]: Action("put", mark, mark) for mark in (look.filled, look.empty)}
    clearing = dict.fromkeys(("Delete", "Backspace"), Action("put", "", ""))
    helps = {"h": HINT, "n": NEXT_STEP, "c": _CHECK, "f": Action("fill-lines"), "Escape": Action("dismiss")}
    return {**HISTORY_KEYS, **marks, **clearing, **helps}
