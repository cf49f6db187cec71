"""A drill: five boards on which a family's technique is the next move. The player marks one square of each.

It is a view, so the open puzzle is never touched. The view's arguments hold all of it, and its boards follow
from a seed, so a reload comes back to the same one.
"""

import secrets
from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal, NamedTuple

from fleetfinder.page.actions import drawer_button
from fleetfinder.page.puzzles.coaching.looking import looking, recalled, remember
from fleetfinder.page.puzzles.learning import record
from fleetfinder.page.puzzles.learning.apart import step_apart
from fleetfinder.page.puzzles.looks import LOOKS, Size
from fleetfinder.page.puzzles.state import PuzzleState
from fleetfinder.page.values import as_json
from fleetfinder.page.view import Action, Button, Cursor, Notice, View, look_at
from fleetfinder.stored.progress import Progress
from gameboard import Cell, InputError, Squares
from gameboard.errors import whole_number
from gameboard.words import capitalised, joined
from solitaire.generation import GenerationError
from solitaire.kinds import KINDS
from solitaire.practice.drill import SIZES, Drill, drilled, new_drill, reason_for
from solitaire.reasoning.lesson import Family
from solitaire.reasoning.step import Step

BOARDS = 5

_JOB = "drill"
_GLANCE_SECONDS = 0.3
_NO_SINGLE_STEP = "That is so in the solution, but no single step shows it yet."

Stage = Literal["asked", "nudged", "shown", "filled", "empty", "over"]
"""`filled` and `empty` are the player's mark, which is being judged."""


@dataclass(frozen=True)
class Round:
    technique: str
    """That of the first board. The family's others follow in turn."""
    seed: int
    number: int = 0
    stage: Stage = "asked"
    square: tuple[int, int] | None = None
    """The row and column that the player has chosen."""

    @property
    def cursor(self) -> Cursor:
        return Cursor("drill", {"at": as_json(self)})

    @property
    def following(self) -> "Round":
        return Round(self.technique, self.seed, self.number + 1)

    def going(self, stage: Stage) -> Action:
        return look_at("drill", at=replace(self, stage=stage, square=None))

    def attempt(self, number: int) -> str:
        """A board's id in the record of practice."""
        return f"{self.seed}-{number}"


class _Reason(NamedTuple):
    """Tells a square that no step decides from a job that is not done."""

    step: Step | None


def start(state: PuzzleState, technique: str, lessons: bool = True) -> None:
    """A family that is new to the player begins with its lessons."""
    family, state.drawer = _family(state, technique), ""
    if lessons and not record.standing(state, family).last_drilled:
        state.look_at("lesson", technique=technique)
    else:
        first = technique if technique in drilled(family) and not lessons else family.techniques[0]
        state.cursor = Round(first, secrets.randbelow(2**40)).cursor


def choose(state: PuzzleState, at: Round, cell: tuple[int, int]) -> None:
    state.cursor = replace(at, stage="nudged" if at.stage == "nudged" else "asked", square=cell).cursor


def mark(state: PuzzleState, at: Round, filled: bool, cell: tuple[int, int] | None = None) -> None:
    """A true mark that the family does not give is neither right nor missed."""
    at = replace(at, square=cell)
    drill = _drill(state, at)
    if drill and (square := _chosen(at, drill)):
        at = replace(at, stage="filled" if filled else "empty")
        if not drill.is_true(square, filled):
            state.practice.add(at.attempt(at.number), drill.step.technique, "missed")
        elif square & drill.sought:
            state.practice.add(at.attempt(at.number), drill.step.technique, "right")
    state.cursor = at.cursor


def show_move(state: PuzzleState, at: Round) -> None:
    state.practice.add(at.attempt(at.number), _technique(state, at), "missed")
    state.cursor = replace(at, stage="shown", square=None).cursor


def drill_view(state: PuzzleState, at: Round, inside: Cursor | None = None) -> View:
    whole_number(at.number, "The board's number", 0, BOARDS - 1)
    if not (drill := _drill(state, at)):
        return _framed(state, at, _making(state))
    if at.number + 1 < BOARDS:
        _drill(state, at.following, is_ahead=True)
    if at.stage == "over":
        solved = Progress.fresh(drill.puzzle).showing(drill.solution)
        return _framed(state, at, looking(state, "", solved, _summary(state, at)))
    if at.stage == "shown":
        view = _told(state, at, drill, drill.step, Notice("The move"), inside)
    elif at.stage in ("filled", "empty") and (square := _chosen(at, drill)):
        view = _judged(state, at, drill, square, inside)
    else:
        view = _asking(state, at, drill)
    return _framed(state, at, replace(view, tap=Action("drill-square", {"at": at})))


def _framed(state: PuzzleState, at: Round, view: View) -> View:
    technique = _technique(state, at)
    lesson = Button("Lesson", look_at("lesson", technique=technique, drill=at.cursor), "drawer")
    return replace(
        view,
        viewing=f"Drill: {at.number + 1} of {BOARDS}",
        headline=_family(state, technique).name if at.stage == "over" else capitalised(technique),
        detail=view.detail if view.buttons else "",
        drawers=[lesson, drawer_button(state, record.DRAWER)],
    )


def _making(state: PuzzleState) -> View:
    """An empty board of the size to come."""
    look = LOOKS[state.spec.name]
    blank = look.resized(look.blank(), Size(SIZES[state.spec.name], (1,)))
    view = looking(state, "", Progress.fresh(blank), Notice("Making a board…"))
    return replace(view, fleet=(), pending=True)


def _asking(state: PuzzleState, at: Round, drill: Drill) -> View:
    """A nudge is no message, since a phone would give up the fleet for that."""
    look, square, is_nudged = LOOKS[state.spec.name], _chosen(at, drill), at.stage == "nudged"
    view = looking(state, "", _before(drill), Notice("", outlines={"look": drill.place * is_nudged}))
    marks = {word: Action("drill-mark", {"at": at, "filled": word == look.filled}) for word in look.cycle[1:]}
    buttons = [
        Button(capitalised(word), action if square else None, mark=word, say=capitalised(word))
        for word, action in marks.items()
    ]
    if is_nudged:
        detail, helping = drill.where, Button("Show me", Action("drill-move", {"at": at}))
    else:
        detail, helping = "Tap a square that it decides", Button("Hint", at.going("nudged"))
    is_done = state.practice.outcome(at.attempt(at.number)) == "right"
    return replace(
        view,
        squares=[replace(each, style=f"{each.style} choosing") for each in view.squares],
        selected=Cell(*at.square) if at.square and square else None,
        notice=None,
        detail=f"Is it {joined(marks, 'or')}?" if square else detail,
        buttons=[*buttons, _onward(at) if is_done else helping],
        keys={**{word[0]: action for word, action in marks.items()}, "h": helping.action},
    )


def _judged(state: PuzzleState, at: Round, drill: Drill, square: Squares, inside: Cursor | None) -> View:
    """Whatever the mark was, the board shows the truth, with the step that gives it."""
    look = LOOKS[state.spec.name]
    fact = f"{drill.board.grid.cell(square)} is {look.filled if drill.is_true(square, True) else look.empty}"
    if drill.is_true(square, at.stage == "filled"):
        verdict = Notice(f"{'Right' if square & drill.sought else 'Sound'}: {fact}", tone="good")
    else:
        verdict = Notice(f"No: {fact}", tone="bad")
    if drill.step.decided & square:
        return _told(state, at, drill, drill.step, verdict, inside)
    reason = recalled(state, (_key(at), square), partial(_reason, drill, square))
    if reason and reason.step:
        return _told(state, at, drill, reason.step, verdict, inside)
    text = _NO_SINGLE_STEP if reason else "Finding the reason…"
    truth = drill.board.adding(square & drill.solution.filled, square & drill.solution.empty)
    notice = replace(verdict, text=text, choices=_ways_on(at, False), outlines={"changed": square})
    return replace(looking(state, "", _before(drill).showing(truth), notice), pending=not reason)


def _told(
    state: PuzzleState, at: Round, drill: Drill, step: Step, verdict: Notice, inside: Cursor | None
) -> View:
    is_found = step.technique in _family(state, at.technique).techniques

    def worded(told: Notice) -> Notice:
        is_asked = step.technique == drill.step.technique
        text = told.text if is_asked else f"That is another technique, “{step.technique}”. {told.text}"
        choices = [*_ways_on(at, is_found), *told.choices]
        return replace(told, title=verdict.title, text=text, choices=choices, tone=verdict.tone)

    view = step_apart(state, _before(drill), step, here=at.cursor, inside=inside, worded=worded)
    return replace(view, keys={**view.keys, "n": _onward(at).action})


def _before(drill: Drill) -> Progress:
    return Progress.fresh(drill.puzzle).showing(drill.board)


def _onward(at: Round) -> Button:
    if at.number + 1 < BOARDS:
        return Button("Next board", look_at("drill", at=at.following))
    return Button("Finish", at.going("over"))


def _ways_on(at: Round, is_found: bool) -> list[Button]:
    """Until the family's move has been on the board, the first choice is to look for it again."""
    first, *others = [_onward(at)] if is_found else [Button("Look again", at.going("asked")), _onward(at)]
    return [replace(first, style="main"), *others]


def _summary(state: PuzzleState, at: Round) -> Notice:
    family = _family(state, at.technique)
    counts = Counter(state.practice.outcome(at.attempt(number)) for number in range(BOARDS))
    tally = {"right": counts["right"], "sound": counts[None], "missed": counts["missed"]}
    title = joined(f"{count} {word}" for word, count in tally.items() if count)
    other = record.next_to_drill(state, other_than=family).family
    choices = [
        Button(f"{BOARDS} more", record.starting(family)),
        Button("Next drill", record.starting(other)),
    ]
    first, second = choices if record.standing(state, family).need > 0 else choices[::-1]
    tone: Literal["plain", "good"] = "plain" if counts["missed"] else "good"
    return Notice(title, f"The next drill is “{other.name}”.", [replace(first, style="main"), second], tone)


def _family(state: PuzzleState, technique: str) -> Family:
    return KINDS[state.spec.name].family_of(technique)


def _technique(state: PuzzleState, at: Round) -> str:
    techniques = drilled(_family(state, at.technique))
    first = techniques.index(at.technique) if at.technique in techniques else 0
    return techniques[(first + at.number) % len(techniques)]


def _chosen(at: Round, drill: Drill) -> Squares:
    """The chosen square, if it is an open one."""
    grid = drill.board.grid
    return grid.bit(Cell(*at.square)) & drill.board.undecided if at.square and Cell(*at.square) in grid else 0


def _key(at: Round) -> Hashable:
    return _JOB, at.technique, at.seed, at.number


def _drill(state: PuzzleState, at: Round, *, is_ahead: bool = False) -> Drill | None:
    """None until it is made. The next board is made `ahead`, while the player thinks about this one."""
    drill: Drill | str | None = state.memory.found.get(_key(at))
    if not drill:
        job = partial(_made, state.spec.name, _technique(state, at), at.seed * BOARDS + at.number)
        patience = 0 if is_ahead else _GLANCE_SECONDS
        drill = state.jobs.when_ready(_JOB, _key(at), job, patience, unattended=is_ahead)
    if isinstance(drill, str):
        if is_ahead:
            return None
        raise InputError(drill)
    if drill:
        remember(state, _key(at), drill)
    return drill


def _made(kind: str, technique: str, seed: int) -> Drill | str:
    try:
        return new_drill(KINDS[kind], technique, seed)
    except GenerationError:
        return "No board for this drill was found in time. Start it again."


def _reason(drill: Drill, square: Squares) -> _Reason:
    return _Reason(reason_for(drill, square))
