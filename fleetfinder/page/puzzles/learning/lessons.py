"""A technique on a small board, told by the real explainer. A family's lessons follow one another."""

from dataclasses import replace
from functools import partial

from fleetfinder.page.actions import drawer_button, paging
from fleetfinder.page.puzzles.coaching.looking import recalled, waiting
from fleetfinder.page.puzzles.learning import record
from fleetfinder.page.puzzles.learning.apart import step_apart
from fleetfinder.page.puzzles.state import PuzzleState
from fleetfinder.page.view import Action, Button, Cursor, Notice, View, look_at
from fleetfinder.stored.progress import Progress
from solitaire.kinds import KINDS


def lesson_view(
    state: PuzzleState, technique: str, drill: Cursor | None = None, inside: Cursor | None = None
) -> View:
    """`drill` is the one that it was opened from, and leads back to."""
    kind = KINDS[state.spec.name]
    family, lesson = kind.family_of(technique), kind.lesson_on(technique)
    names, at = family.techniques, family.techniques.index(technique)
    viewing = f"Lesson {at + 1} of {len(names)}" if len(names) > 1 else "Lesson"
    before = Progress.fresh(lesson.puzzle).showing(lesson.board)
    if not (step := recalled(state, ("lesson", technique), partial(lesson.step, kind))):
        return waiting(state, viewing, before)

    def page(to: int) -> Action | None:
        return look_at("lesson", technique=names[to], drill=drill) if 0 <= to < len(names) else None

    if drill:
        practise = Button("To the drill", look_at(drill.view, **drill.args))
    else:
        practise = Button("Drill it", Action("drill", {"technique": technique, "lessons": False}))
    earlier, later = page(at - 1), page(at + 1)
    first, *others = [*([Button("Next", later)] if later else []), practise]
    back = [Button("Back", earlier, say="Previous lesson")] if earlier else []

    def worded(told: Notice) -> Notice:
        choices = [replace(first, style="main"), *back, *told.choices, *others]
        return replace(told, text=f"{lesson.summary}\nHere: {told.text}", choices=choices)

    here = Cursor("lesson", {"technique": technique, "drill": drill})
    view = step_apart(state, before, step, here=here, inside=inside, worded=worded)
    return replace(
        view,
        viewing=viewing,
        headline=family.name,
        detail="",
        drawers=[drawer_button(state, record.DRAWER), *view.drawers],
        keys=view.keys or paging(earlier, later),
    )
