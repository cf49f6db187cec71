"""Help with the next move, from a nudge to the whole step. It all starts from the player's own marks."""

import zlib
from typing import NamedTuple

from fleetfinder.stored.progress import Progress
from fleetfinder.web.desk import Desk
from fleetfinder.web.puzzles import steps
from fleetfinder.web.puzzles.checking import SHOW_ANSWER, show_wrong_marks
from fleetfinder.web.puzzles.looks import LOOKS
from fleetfinder.web.view import Action, Button, Event, Notice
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


class _Unfolding(NamedTuple):
    hint: coach.Hint
    stage: int
    notice: Notice | None
    """The hint goes on unfolding only while this is still on show."""


def hints_used(desk: Desk[Progress]) -> int:
    counts_this = desk.preferences["hints_for"] == _fingerprint(desk)
    return int(desk.preferences["hints"]) if counts_this else 0


def _count_hint(desk: Desk[Progress]) -> None:
    desk.preferences.update(hints=hints_used(desk) + 1, hints_for=_fingerprint(desk))


def _fingerprint(desk: Desk[Progress]) -> int:
    return zlib.crc32(str(desk.document.puzzle.to_json()).encode())


def _find(desk: Desk[Progress]) -> coach.Hint:
    found = coach.hint(solver_for(desk.document.puzzle), desk.document.board, steps.HINT_SECONDS)
    if found.kind in ("step", "mistake"):
        _count_hint(desk)
    return found


def hint(desk: Desk[Progress], _event: Event) -> None:
    """Each press tells more: where to look, then the technique, then the move."""
    held = desk.scratch.get("hint")
    if isinstance(held, _Unfolding) and desk.notice and held.notice is desk.notice:
        found, stage = held.hint, held.stage + 1
    else:
        found, stage = _find(desk), 1
    looking = {"look": found.squares}
    if found.kind == "mistake" and stage == 1:
        desk.notice = Notice("First, a mistake", found.where, [Button("Show it", HINT, "main")], "bad")
    elif found.step and stage == 1:
        desk.notice = Notice(
            "Where to look", found.where, [Button("Which technique?", HINT, "main")], outlines=looking
        )
    elif found.step and stage == 2:
        technique = found.step.technique
        ideas = {lesson.technique: lesson.summary for lesson in KINDS[desk.mode.name].lessons()}
        choices = [Button("Show the move", HINT, "main")]
        desk.notice = Notice(f"Technique: {technique}", ideas.get(technique, ""), choices, outlines=looking)
    else:
        desk.scratch.pop("hint", None)
        _tell_all(desk, found)
        return
    desk.scratch["hint"] = _Unfolding(found, stage, desk.notice)


def _tell_all(desk: Desk[Progress], found: coach.Hint) -> None:
    if found.step:
        steps.take(desk, [found.step])
    elif found.kind == "mistake":
        show_wrong_marks(desk, found.squares, found.message)
    elif found.kind == "solved":
        desk.notice = None
    else:
        way_on = Button("Edit clues", Action("edit-clues")) if found.kind == "unsolvable" else SHOW_ANSWER
        desk.notice = Notice(
            _DEAD_ENDS[found.kind], found.message, [way_on], outlines={"look": found.squares}
        )


def next_step(desk: Desk[Progress], _event: Event) -> None:
    if steps.is_told(desk, desk.history.at + 1):
        desk.go_to(desk.history.at + 1)
        steps.tell(desk)
    else:
        _tell_all(desk, _find(desk))
    desk.recall()


def skip(desk: Desk[Progress], event: Event) -> None:
    """Every step up to the next filled square, as one edit."""
    if found := coach.steps_to_next_filled(
        solver_for(desk.document.puzzle), desk.document.board, steps.HINT_SECONDS
    ):
        _count_hint(desk)
        steps.take(desk, found)
        desk.recall()
    else:
        next_step(desk, event)


def fill_obvious(desk: Desk[Progress], _event: Event) -> None:
    before, word = desk.document.board, LOOKS[desk.mode.name].empty
    after = coach.obvious_empties(solver_for(desk.document.puzzle), before)
    desk.edit(desk.document.showing(after))
    changed = after.empty & ~before.empty
    title = f"{counted(changed.bit_count(), 'square')} of {word}" if changed else f"no {word} is obvious now"
    text = "They follow from the clues and your own marks." if changed else ""
    desk.notice = Notice(capitalised(title), text, outlines={"changed": changed})
    desk.recall()
