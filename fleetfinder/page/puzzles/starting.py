"""Starting another puzzle: a new one, a day's, or one from outside. Each is an entry of its own."""

import datetime
from collections.abc import Mapping
from functools import partial

from fleetfinder.batch import LEVELS, Request
from fleetfinder.page import files
from fleetfinder.page.forms import Answers, blaming, choice
from fleetfinder.page.puzzles.coaching.verdict import EDIT_CLUES, verdict
from fleetfinder.page.puzzles.entering import picture
from fleetfinder.page.puzzles.looks import LOOKS
from fleetfinder.page.puzzles.state import PuzzleState
from fleetfinder.page.puzzles.timing import streak
from fleetfinder.page.saved import Saved
from fleetfinder.page.view import Action, Button, Field, Form, Notice, Section, drawer_links, open_drawer
from fleetfinder.reading import open_puzzle, parse, read_lengths, read_size
from fleetfinder.stored.progress import Progress
from gameboard import Board, Fleet, Grid, InputError
from gameboard.errors import whole_number
from solitaire.generation import Generated, GenerationError
from solitaire.kinds import KINDS, kind_of
from solitaire.reasoning.explanation import GRADE_NAMES

ENTER = Button("Enter my puzzle", Action("enter"))
GRADES: Mapping[str, int] = {f"{grade}: {name}": grade for grade, name in GRADE_NAMES.items()}

_SECONDS = 45
_MAKING = "Making a puzzle and checking it three ways…"
_RECENT_DAYS = 6


def menu(state: PuzzleState) -> list[Section]:
    own = [ENTER, picture.photo_button(), Button("Paste or open a file", open_drawer(files.DRAWER))]
    own.append(Button("Set a puzzle", Action("set")))
    grades = [
        Button(f"Grade {grade}", Action("new", {"grade": grade}), note=name)
        for grade, name in GRADE_NAMES.items()
    ]
    today = Button("Today's puzzle", Action("day"), note=streak(state))
    return [
        Section("Your own", buttons=own),
        Section("The daily", buttons=[today, *drawer_links("Earlier days")]),
        Section("Made for you", buttons=[*grades, *drawer_links("Custom puzzle")]),
    ]


# Made to order


def new(state: PuzzleState, grade: int) -> None:
    _generate(state, _request(state.spec.name, whole_number(grade, "The grade", 1, len(GRADES))))


def custom_form(state: PuzzleState) -> list[Section]:
    fields = [choice("grade", "Grade", GRADES, 2), *request_fields(state.spec.name)]
    return [Section(form=Form(Action("custom"), fields, "Make it", keeps_draft=True))]


def make_custom(state: PuzzleState, answers: Answers) -> None:
    _generate(state, read_request(state.spec.name, answers.choice("grade", GRADES), answers))
    state.show_board()


def request_fields(kind: str) -> list[Field]:
    """What can be asked of a new puzzle besides its grade."""
    has_fleet = KINDS[kind].has_fleet
    size = Field("size", "Size (optional)", example="8x10", half=has_fleet)
    return (
        [size, Field("fleet", "Fleet (optional)", example="4, 3, 3, 2", half=True)] if has_fleet else [size]
    )


def read_request(kind: str, need: int | str, answers: Answers) -> Request:
    """From the `request_fields`. A generator checks a request at once, and makes nothing until it is read."""
    with blaming("size"):
        size = read_size(answers.text("size")) if answers.text("size") else None
        _request(kind, need, size).puzzles(1)
    with blaming("fleet"):
        fleet = read_lengths(answers.text("fleet")) if answers.text("fleet") else None
        request = _request(kind, need, size, fleet)
        request.puzzles(1)
    return request


def _request(kind: str, need: int | str, size: Grid | None = None, fleet: Fleet | None = None) -> Request:
    """For a grade or a technique. A grade has the size and fleet of the level of the same rank."""
    if isinstance(need, str):
        return Request(kind, size=size, fleet=fleet, seconds=_SECONDS, technique=need)
    usual = LOOKS[kind].grade_4_grid if need == len(GRADES) else None
    return Request(kind, LEVELS[need - 1], need, size or usual, fleet, seconds=_SECONDS)


def _make(request: Request) -> Generated:
    try:
        return next(request.puzzles(1))
    except GenerationError as error:
        raise InputError(str(error)) from None


def _generate(state: PuzzleState, request: Request) -> None:
    def start(made: Generated) -> None:
        title = f"{_day_name(request.daily) if request.daily else made.puzzle.grid}, grade {made.grade}"
        state.start(Progress(made.puzzle, Board(made.puzzle.grid), title, daily=request.daily))

    state.work(_MAKING, partial(_make, request), start, lasting=True)


# A day's


def earlier_days(state: PuzzleState) -> list[Section]:
    days = [state.today - datetime.timedelta(ago) for ago in range(1, _RECENT_DAYS + 1)]
    text = "Each day has its own puzzle, the same for everyone. They grow harder from Monday to Sunday."
    return [
        Section(text=text, buttons=[_day_button(state, day) for day in days]),
        Section(form=Form(Action("typed-day"), [Field("day", "Another day", "date")], "Open that day")),
    ]


def _day_button(state: PuzzleState, day: datetime.date) -> Button:
    saved = _saved_day(state, day)
    progress = state.document if state.document.daily == day else saved and saved.document
    note = "" if not progress else "solved" if progress.puzzle.is_solution(progress.board) else "begun"
    return Button(f"{day:%a} {day.day}", Action("day", {"day": day}), note=note)


def open_typed_day(state: PuzzleState, answers: Answers) -> None:
    with blaming("day"):
        try:
            day = datetime.date.fromisoformat(answers.text("day"))
        except ValueError:
            raise InputError("Choose a day.") from None
        open_day(state, day)
    state.show_board()


def open_day(state: PuzzleState, day: datetime.date | None = None) -> None:
    """The puzzle of a day, or of today, with whatever marks the player has already made on it."""
    day = day or state.today
    if day > state.today:
        raise InputError(f"The puzzle of {_day_name(day)} is not out yet.")
    if state.document.daily == day:
        state.drawer = ""
        state.notice = Notice(f"This is the puzzle of {_day_name(day)}", "Your marks are as you left them.")
    elif begun := _saved_day(state, day):
        state.resume(begun.id)
    else:
        _generate(state, Request(state.spec.name, daily=day))


def _saved_day(state: PuzzleState, day: datetime.date) -> Saved[Progress] | None:
    """The oldest is the player's own. A later one came from someone's link."""
    return next((saved for saved in state.saved(day.isoformat()) if saved.document), None)


def _day_name(day: datetime.date) -> str:
    return f"{day:%a} {day.day} {day:%b %Y}"


# From outside


def open_text(state: PuzzleState, text: str) -> None:
    """What was assumed or found amiss in reading it comes before any verdict, which it may explain."""
    progress, warnings, _ = open_puzzle(parse(text), prefer=state.spec.name)
    if progress.puzzle.kind != state.spec.name:
        raise InputError(f"This puzzle is a {kind_of(progress.puzzle).title}. Open it on its own tab.")
    state.start(progress)
    if warnings:
        choices = [Button("Go on", Action("verdict"), "main"), EDIT_CLUES]
        state.notice = Notice("Check what was read", " ".join(warnings), choices, "bad")
    elif progress.stage == "play" and not progress.trial:
        verdict(state)
