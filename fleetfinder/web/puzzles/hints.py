"""Help with the next move, from a nudge to the whole step. It all starts from the player's own marks."""

from fleetfinder.web.puzzles import steps
from fleetfinder.web.puzzles.checking import SHOW_ANSWER, show_wrong_marks
from fleetfinder.web.puzzles.looks import LOOKS
from fleetfinder.web.puzzles.state import PuzzleState, Unfolding
from fleetfinder.web.view import Action, Button, Notice
from gameboard.words import capitalised, counted
from solitaire.kinds import KINDS, solver_for
from solitaire.reasoning import coach

HINT = Action("hint", wait=steps.THINKING)

_DEAD_ENDS = {
    "stalled": "No technique goes further",
    "several": "Reasoning stops here",
    "out of time": "Out of time",
    "unsolvable": "This puzzle has no solution",
}


def _find(state: PuzzleState) -> coach.Hint:
    found = coach.hint(solver_for(state.document.puzzle), state.document.board, steps.HINT_SECONDS)
    if found.kind in ("step", "mistake"):
        state.settings.hints += 1
    return found


def hint(state: PuzzleState) -> None:
    """Each press tells more: where to look, then the technique, then the move."""
    held = state.memory.hint
    if held and state.notice and held.notice is state.notice:
        found, stage = held.hint, held.stage + 1
    else:
        found, stage = _find(state), 1
    looking = {"look": found.squares}
    if found.kind == "mistake" and stage == 1:
        state.notice = Notice("First, a mistake", found.where, [Button("Show it", HINT, "main")], "bad")
    elif found.step and stage == 1:
        state.notice = Notice(
            "Where to look", found.where, [Button("Which technique?", HINT, "main")], outlines=looking
        )
    elif found.step and stage == 2:
        technique = found.step.technique
        ideas = {lesson.technique: lesson.summary for lesson in KINDS[state.spec.name].lessons()}
        choices = [Button("Show the move", HINT, "main")]
        state.notice = Notice(f"Technique: {technique}", ideas.get(technique, ""), choices, outlines=looking)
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
    else:
        way_on = Button("Edit clues", Action("edit-clues")) if found.kind == "unsolvable" else SHOW_ANSWER
        state.notice = Notice(
            _DEAD_ENDS[found.kind], found.message, [way_on], outlines={"look": found.squares}
        )


def next_step(state: PuzzleState) -> None:
    if steps.is_told(state, state.history.at + 1):
        state.go_to(state.history.at + 1)
        steps.tell(state)
    else:
        _tell_all(state, _find(state))
    state.show_board()


def skip(state: PuzzleState) -> None:
    """Every step up to the next filled square, as one edit."""
    if found := coach.steps_to_next_filled(
        solver_for(state.document.puzzle), state.document.board, steps.HINT_SECONDS
    ):
        state.settings.hints += 1
        steps.take(state, found)
        state.show_board()
    else:
        next_step(state)


def fill_obvious(state: PuzzleState) -> None:
    before, word = state.document.board, LOOKS[state.spec.name].empty
    after = coach.obvious_empties(solver_for(state.document.puzzle), before)
    state.edit(state.document.showing(after))
    changed = after.empty & ~before.empty
    title = f"{counted(changed.bit_count(), 'square')} of {word}" if changed else f"no {word} is obvious now"
    text = "They follow from the clues and your own marks." if changed else ""
    state.notice = Notice(capitalised(title), text, outlines={"changed": changed})
    state.show_board()
