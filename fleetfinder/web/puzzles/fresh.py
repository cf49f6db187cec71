"""Putting another puzzle on the board: a new one, a day's, or one from outside."""

import datetime
from dataclasses import replace

import streamlit as st

from fleetfinder.batch import LEVELS, Request
from fleetfinder.reading import parse, read_puzzle
from fleetfinder.stored.progress import Progress
from fleetfinder.web.puzzles.checking import verdict
from fleetfinder.web.puzzles.state import PuzzleState
from fleetfinder.web.view import Action, Button, Notice, open_drawer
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


def offer_levels(state: PuzzleState) -> None:
    choices = [Button(level.capitalize(), Action("new", {"level": level}, wait=MAKING)) for level in LEVELS]
    state.notice = Notice(
        "A new puzzle: how hard?", choices=[*choices, Button("Custom…", open_drawer("New"))]
    )
    state.show_board()


def new(state: PuzzleState, level: str) -> None:
    generate(state, Request(state.spec.name, level, seconds=SECONDS))


def todays(state: PuzzleState) -> None:
    generate(state, Request(state.spec.name, daily=today()))


def generate(state: PuzzleState, request: Request) -> None:
    try:
        [made] = request.puzzles(1)
    except GenerationError as error:
        raise InputError(str(error)) from None
    day = request.daily
    name = f"{day:%a} {day.day} {day:%b %Y}" if day else (request.level or str(made.puzzle.grid)).capitalize()
    _put(state, read_puzzle(made.puzzle.to_json()), f"{name}, grade {made.grade}")


def open_text(state: PuzzleState, text: str) -> None:
    progress = read_puzzle(parse(text))
    if progress.puzzle.kind != state.spec.name:
        raise InputError(f"This puzzle is a {kind_of(progress.puzzle).title}. Open it on its own tab.")
    _put(state, progress, progress.title or "My puzzle")
    if progress.stage == "play":
        verdict(state)


def _put(state: PuzzleState, progress: Progress, title: str) -> None:
    state.start(replace(progress, title=title))
