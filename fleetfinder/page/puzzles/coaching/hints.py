"""Help with the next move, from a nudge to the whole step. It all starts from the player's own marks."""

from collections.abc import Callable
from functools import partial

from fleetfinder.page.puzzles.coaching import steps
from fleetfinder.page.puzzles.coaching.answer import SHOW_ANSWER
from fleetfinder.page.puzzles.coaching.checking import show_wrong_marks
from fleetfinder.page.puzzles.coaching.verdict import FIND_TYPO, verdict
from fleetfinder.page.puzzles.looks import LOOKS
from fleetfinder.page.puzzles.state import PuzzleState, Unfolding, count_hint, edit, solver_of
from fleetfinder.page.view import Action, Button, Notice, look_at
from gameboard.words import capitalised, counted
from solitaire.kinds import KINDS
from solitaire.reasoning import coach
from solitaire.reasoning.step import Step

HINT = Action("hint")

_DEAD_ENDS = {
    "stalled": "No technique goes further",
    "several": "Reasoning stops here",
    "out of time": "Out of time",
}


def hint(state: PuzzleState) -> None:
    """Each press tells more: where to look, then the technique, then the move."""
    held = state.memory.hint
    if held and state.notice and held.notice is state.notice:
        _unfold(state, held.hint, held.stage + 1)
    else:
        _find(state, lambda found: _begin(state, found), brief=True)


def _begin(state: PuzzleState, found: coach.Hint) -> None:
    """The record of practice counts a technique once for each puzzle, however often it needed a hint."""
    if found.step:
        state.practice.add(f"{state.id} {found.step.technique}", found.step.technique, "hint")
    _unfold(state, found, 1)


def next_step(state: PuzzleState) -> None:
    """A step that was taken back is told again as it was."""
    if steps.told_at(state, state.history.at + 1):
        state.go_to(state.history.at + 1)
        steps.tell(state)
    else:
        _find(state, lambda found: _tell_all(state, found), brief=False)


def skip(state: PuzzleState) -> None:
    """Every step up to the next filled square, as one edit."""
    solver, board = solver_of(state), state.document.board

    def take(found: list[Step]) -> None:
        if found:
            count_hint(state)
            steps.take(state, found)
        else:
            next_step(state)

    state.work(steps.THINKING, partial(coach.steps_to_next_filled, solver, board, steps.HINT_SECONDS), take)


def fill_obvious(state: PuzzleState) -> None:
    before, word = state.document.board, LOOKS[state.spec.name].empty
    after = coach.obvious_empties(solver_of(state), before)
    edit(state, state.document.showing(after))
    changed = after.empty & ~before.empty
    title = f"{counted(changed.bit_count(), 'square')} of {word}" if changed else f"no {word} is obvious now"
    text = "They follow from the clues and your own marks." if changed else ""
    state.notice = Notice(capitalised(title), text, outlines={"changed": changed})


def _find(state: PuzzleState, then: Callable[[coach.Hint], None], *, brief: bool) -> None:
    solver, board = solver_of(state), state.document.board

    def counting(found: coach.Hint) -> None:
        if found.kind in ("step", "mistake"):
            count_hint(state)
        then(found)

    state.work(steps.THINKING, partial(coach.hint, solver, board, steps.HINT_SECONDS, brief=brief), counting)


def _unfold(state: PuzzleState, found: coach.Hint, stage: int) -> None:
    looking = {"look": found.squares}
    if found.kind == "mistake" and stage == 1:
        state.notice = Notice("First, a mistake", found.where, [Button("Show it", HINT, "main")], "bad")
    elif found.step and stage == 1:
        choices = [Button("Which technique?", HINT, "main")]
        state.notice = Notice("Where to look", found.where, choices, outlines=looking)
    elif found.step and stage == 2:
        technique = found.step.technique
        idea = KINDS[state.spec.name].lesson_on(technique).summary
        choices = [
            Button("Show the move", HINT, "main"),
            Button("Lesson", look_at("lesson", technique=technique)),
        ]
        state.notice = Notice(f"Technique: {technique}", idea, choices, outlines=looking)
    else:
        state.memory.hint = None
        _tell_all(state, found)
        return
    state.memory.hint = Unfolding(found, stage, state.notice)


def _tell_all(state: PuzzleState, found: coach.Hint) -> None:
    if found.step:
        steps.take(state, [found.step])
    elif found.kind == "mistake":
        show_wrong_marks(state, found.squares, found.message)
    elif found.kind == "solved":
        state.notice = None
    elif found.kind == "unsolvable":
        verdict(state)
    else:
        choices = [FIND_TYPO, SHOW_ANSWER] if found.kind == "several" else [SHOW_ANSWER]
        state.notice = Notice(
            _DEAD_ENDS[found.kind], found.message, choices, outlines={"look": found.squares}
        )
