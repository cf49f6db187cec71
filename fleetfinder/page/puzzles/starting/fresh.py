"""Starting another puzzle: a new one, a day's, or one from outside. Each is an entry of its own."""

import datetime

import streamlit as st

from fleetfinder.batch import Request
from fleetfinder.page.puzzles.coaching.verdict import EDIT_CLUES, verdict
from fleetfinder.page.puzzles.state import PuzzleState
from fleetfinder.page.saved import Saved
from fleetfinder.page.view import Action, Button, Notice
from fleetfinder.reading import open_puzzle, parse
from fleetfinder.stored.progress import Progress
from gameboard import Board, InputError
from solitaire.generation import Generated, GenerationError
from solitaire.kinds import kind_of

SECONDS = 45
_MAKING = "Making a puzzle and checking it three ways…"


def today() -> datetime.date:
    """The date where the player is, which may not be the server's."""
    minutes_behind = st.context.timezone_offset
    if minutes_behind is None:
        return datetime.date.today()
    return (datetime.datetime.now(datetime.UTC) - datetime.timedelta(minutes=minutes_behind)).date()


def day_name(day: datetime.date) -> str:
    return f"{day:%a} {day.day} {day:%b %Y}"


def new(state: PuzzleState, level: str) -> None:
    generate(state, Request(state.spec.name, level, seconds=SECONDS))


def open_day(state: PuzzleState, day: datetime.date | None = None) -> None:
    """The puzzle of a day, or of today, with whatever marks the player has already made on it."""
    day = day or today()
    if day > today():
        raise InputError(f"The puzzle of {day_name(day)} is not out yet.")
    if state.document.daily == day:
        state.drawer = ""
        state.notice = Notice(f"This is the puzzle of {day_name(day)}", "Your marks are as you left them.")
    elif begun := saved_day(state, day):
        state.resume(begun.id)
    else:
        generate(state, Request(state.spec.name, daily=day))


def saved_day(state: PuzzleState, day: datetime.date) -> Saved[Progress] | None:
    """The oldest is the player's own. A later one came from someone's link."""
    return next((saved for saved in state.saved(day.isoformat()) if saved.document), None)


def generate(state: PuzzleState, request: Request) -> None:
    def make() -> Generated:
        try:
            return next(request.puzzles(1))
        except GenerationError as error:
            raise InputError(str(error)) from None

    def start(made: Generated) -> None:
        title = f"{_name(request, made)}, grade {made.grade}"
        state.start(Progress(made.puzzle, Board(made.puzzle.grid), title, daily=request.daily))

    state.work(_MAKING, make, start, lasting=True)


def _name(request: Request, made: Generated) -> str:
    """A level's name would mislead once its grade or its size has been changed."""
    if request.daily:
        return day_name(request.daily)
    if request.level and not (request.grade or request.size or request.fleet):
        return request.level.capitalize()
    return str(made.puzzle.grid)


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
