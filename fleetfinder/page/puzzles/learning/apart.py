"""A step on a board that is not the player's, told just as their own steps are."""

from collections.abc import Callable
from dataclasses import replace

from fleetfinder.page.actions import view_at
from fleetfinder.page.puzzles.coaching import steps
from fleetfinder.page.puzzles.state import PuzzleState
from fleetfinder.page.state import PageState
from fleetfinder.page.view import Action, Cursor, Notice, View, look_at
from fleetfinder.stored.progress import Progress
from solitaire.reasoning.step import Step

_THE_STEP = Cursor("step", {"ago": 0})


def step_apart(
    state: PuzzleState,
    before: Progress,
    step: Step,
    *,
    here: Cursor,
    inside: Cursor | None,
    worded: Callable[[Notice], Notice],
) -> View:
    """The step is taken on a scratch page. A view of that page, such as a walk, is shown `inside` this one.

    `worded` is given the step's message, with only the choices that lead inside it.
    """
    scratch: PuzzleState = PageState(state.spec, state.jobs)
    scratch.start(before)
    steps.take(scratch, [step])
    view = view_at(scratch, inside or _THE_STEP)
    assert view.notice

    def from_here(action: Action | None) -> Action | None:
        """Whatever would lead to the scratch page's own board leads out again."""
        return action and look_at(here.view, **here.args, inside=action.args if _looks(action) else None)

    choices = [choice for choice in view.notice.choices if inside or _looks(choice.action)]
    notice = replace(view.notice, choices=[replace(each, action=from_here(each.action)) for each in choices])
    if inside:
        return replace(view, notice=notice, keys={key: from_here(each) for key, each in view.keys.items()})
    return replace(view, notice=worded(notice), keys={})


def _looks(action: Action | None) -> bool:
    return action is not None and action.do == "look"
