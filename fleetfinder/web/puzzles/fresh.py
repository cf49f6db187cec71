"""Putting another puzzle on the board: a new one, a day's, or one from outside."""

import datetime

import streamlit as st

from fleetfinder.batch import LEVELS, Request
from fleetfinder.reading import parse, read_puzzle
from fleetfinder.stored.progress import Progress
from fleetfinder.web.desk import Desk
from fleetfinder.web.puzzles.checking import verdict
from fleetfinder.web.view import Action, Button, Event, Notice
from gameboard import InputError
from solitaire.generation import GenerationError
from solitaire.kinds import kind_of

SECONDS = 45
MAKING = "Making a puzzle and checking it three ways…"


def today() -> datetime.date:
    """The date where the player is, which may not be the server's."""
    minutes_behind = st.context.timezone_offset
    if minutes_behind is None:
        return datetime.date.today()
    return (datetime.datetime.now(datetime.UTC) - datetime.timedelta(minutes=minutes_behind)).date()


def offer_levels(desk: Desk[Progress], _event: Event) -> None:
    choices = [Button(level.capitalize(), Action("new", level, wait=MAKING)) for level in LEVELS]
    desk.notice = Notice(
        "A new puzzle: how hard?", choices=[*choices, Button("Custom…", Action("topic", "New"))]
    )
    desk.recall()


def new(desk: Desk[Progress], event: Event) -> None:
    generate(desk, Request(desk.mode.name, str(event.value), seconds=SECONDS))


def todays(desk: Desk[Progress], _event: Event) -> None:
    generate(desk, Request(desk.mode.name, daily=today()))


def generate(desk: Desk[Progress], request: Request) -> None:
    try:
        [made] = request.puzzles(1)
    except GenerationError as error:
        raise InputError(str(error)) from None
    day = request.daily
    name = f"{day:%a} {day.day} {day:%b %Y}" if day else (request.level or str(made.puzzle.grid)).capitalize()
    _put(desk, read_puzzle(made.puzzle.to_json()), f"{name}, grade {made.grade}")


def open_text(desk: Desk[Progress], text: str) -> None:
    progress = read_puzzle(parse(text))
    if progress.puzzle.kind != desk.mode.name:
        raise InputError(f"This puzzle is a {kind_of(progress.puzzle).title}. Open it on its own tab.")
    _put(desk, progress, progress.title or "My puzzle")
    if progress.stage == "play":
        verdict(desk)


def _put(desk: Desk[Progress], progress: Progress, title: str) -> None:
    desk.edit(Progress(progress.puzzle, progress.marks, title, progress.stage))
    desk.selected = None
    desk.preferences["drawer"] = ""
    desk.recall()
