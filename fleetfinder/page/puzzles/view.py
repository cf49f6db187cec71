"""The panel while a puzzle is being solved."""

from dataclasses import replace
from functools import partial
from typing import Any

from fleetfinder.page.actions import HISTORY_KEYS, drawer_button, history_buttons
from fleetfinder.page.puzzles.coaching.hints import HINT
from fleetfinder.page.puzzles.coaching.steps import NEXT_STEP
from fleetfinder.page.puzzles.drawing import board_view, trial_view
from fleetfinder.page.puzzles.entering import picture, setting
from fleetfinder.page.puzzles.entering.view import entry_view
from fleetfinder.page.puzzles.looks import LOOKS, Look
from fleetfinder.page.puzzles.starting import ENTER
from fleetfinder.page.puzzles.state import PuzzleState, hints_used, was_answer_shown
from fleetfinder.page.puzzles.timing import streak, time_taken
from fleetfinder.page.view import Action, Button, Notice, View, open_drawer
from fleetfinder.stored.progress import SETTING_STAGES
from gameboard.words import counted, joined
from solitaire.kinds import kind_of, solver_for
from solitaire.reasoning.explanation import Explanation, explain

_TALLY_SECONDS = 20
_TECHNIQUES_NAMED = 3
_CHECK, _TRY = Action("check"), Action("try")
_HELP_BUTTONS = (
    Button("Hint", HINT, "main"),
    Button("Check", _CHECK, say="Check: am I right so far?"),
    Button("Explain", NEXT_STEP, say="Explain the next step"),
    Button("Solve", Action("solve")),
)
_NEW = Button("New puzzle", open_drawer("New puzzle"))
_DRAWERS = ("New puzzle", "More")
_HELP_KEYS = {"h": HINT, "n": NEXT_STEP, "c": _CHECK, "t": _TRY}


def view(state: PuzzleState) -> View:
    progress = state.document
    if progress.stage in SETTING_STAGES:
        return replace(setting.view(state), starters=[_NEW])
    if progress.stage == "play" and not progress.trial and progress.puzzle.is_solution(progress.board):
        return _solved_view(state)
    return bare_view(state)


def bare_view(state: PuzzleState) -> View:
    if state.document.stage in SETTING_STAGES:
        return replace(setting.bare_view(state), starters=[_NEW])
    if state.document.stage != "play":
        return replace(entry_view(state), starters=[_NEW])
    return _trying_view(state) if state.document.trial else _solving_view(state)


def _solving_view(state: PuzzleState) -> View:
    progress, look = state.document, LOOKS[state.spec.name]
    board = _with_help(state, board_view(progress.puzzle, progress.board, state.notice))
    if not (left := progress.board.undecided.bit_count()):
        return replace(board, headline="Full, but a rule is broken")
    how = f"Tap for {look.cycle[1]}, again for {look.cycle[2]}"
    detail = how if progress.board == progress.puzzle.start else f"{counted(left, 'square')} to go"
    return replace(board, headline=look.goal, detail=detail)


def _trying_view(state: PuzzleState) -> View:
    progress = state.document
    supposed = (progress.board.undecided & ~progress.tried.undecided).bit_count()
    return replace(
        _with_marking(state, trial_view(progress.puzzle, progress.board, progress.tried, state.notice)),
        headline="This solves it" if progress.puzzle.is_solution(progress.tried) else "Trying it",
        detail=f"{counted(supposed, 'mark')} supposed" if supposed else "New marks are only supposed",
        buttons=(Button("Keep", Action("keep"), "main"), Button("Discard", Action("discard"))),
    )


def _solved_view(state: PuzzleState) -> View:
    puzzle, board = state.document.puzzle, state.document.board
    whole = board.adding(empty=board.undecided)
    explained = state.jobs.when_ready(
        "tally", puzzle, partial(explain, solver_for(puzzle), _TALLY_SECONDS), 0.1
    )
    shown = _with_help(state, board_view(puzzle, whole, _celebration(state, explained)))
    squares = [replace(square, style=f"{square.style} won") for square in shown.squares]
    drawers = [drawer_button(state, name) for name in _DRAWERS]
    feats = time_taken(state), streak(state) if state.document.daily else ""
    return replace(
        shown,
        squares=squares,
        headline="Solved!",
        detail=" · ".join(filter(None, feats)),
        buttons=(),
        drawers=drawers,
        pending=not explained,
    )


def _celebration(state: PuzzleState, explained: Explanation | None) -> Notice:
    """If a step finished the puzzle, its reason is still told."""
    last, used = state.notice, hints_used(state)
    if last and not any(choice.action == NEXT_STEP for choice in last.choices):
        return last
    if was_answer_shown(state):
        title = "Solved, after a look at the answer"
    else:
        title = f"Solved, with {counted(used, 'hint') if used else 'no hints'}!"
    choices = [*(last.choices[1:] if last else ()), replace(_NEW, style="main")]
    if last:
        text = f"{last.title}: {last.text}"
        return replace(last, title=title, text=text, choices=choices, tone="win", counted_on=None)
    return Notice(title, _what_it_took(explained) if explained and explained.finished else "", choices, "win")


def _what_it_took(explained: Explanation) -> str:
    """The techniques that came last are, as a rule, the hardest."""
    used = list(reversed(explained.tally))
    which = ", among them" if len(used) > _TECHNIQUES_NAMED else ":"
    techniques = f"{counted(len(used), 'technique')}{which} {joined(used[:_TECHNIQUES_NAMED])}"
    return f"This grade {explained.grade} puzzle called for {techniques}." if used else ""


def _with_help(state: PuzzleState, board: View) -> View:
    board = _with_marking(state, board)
    drawers = [Button("Try it", _TRY, "drawer"), *(drawer_button(state, name) for name in _DRAWERS)]
    if (puzzle := state.document.puzzle) == kind_of(puzzle).example():
        drawers.insert(0, replace(ENTER, style="own-row"))
    return replace(board, buttons=_HELP_BUTTONS, drawers=drawers, keys={**board.keys, **_HELP_KEYS})


def _with_marking(state: PuzzleState, board: View) -> View:
    look = LOOKS[state.spec.name]
    return replace(
        board,
        cycle=look.cycle,
        right_click=look.cycle[-1],
        drags=True,
        selected=state.selected,
        tools=history_buttons(state),
        starters=[_NEW],
        paste=picture.READ,
        keys=_marking_keys(look),
    )


def _marking_keys(look: Look[Any]) -> dict[str, Action]:
    """Each mark has the key of its first letter."""
    marks = {mark[0]: Action("put", {"mark": mark}, paints=mark) for mark in (look.filled, look.empty)}
    if "l" in marks:
        marks["i"] = marks["l"]  # For island.
    clearing = dict.fromkeys(("Delete", "Backspace"), Action("put", {"mark": ""}, paints=""))
    return {**HISTORY_KEYS, **marks, **clearing, "f": Action("fill-lines"), "Escape": Action("dismiss")}
