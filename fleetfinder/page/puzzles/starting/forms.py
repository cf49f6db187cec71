"""The drawers that ask for another puzzle."""

import datetime
from collections.abc import Callable, Sequence

import streamlit as st

from fleetfinder.batch import LEVELS, Request
from fleetfinder.page.puzzles.looks import LOOKS
from fleetfinder.page.puzzles.starting import fresh
from fleetfinder.page.puzzles.state import PuzzleState
from fleetfinder.page.view import Action, Button, Section, open_drawer
from fleetfinder.page.widgets import opener, submit
from fleetfinder.reading import read_lengths, read_size
from gameboard import InputError
from solitaire.formats import EXAMPLES
from solitaire.grades import GRADE_NAMES
from solitaire.kinds import KINDS

_RECENT_DAYS = 6
_GRADES = {0: "As the level", **{grade: f"{grade}: {name}" for grade, name in GRADE_NAMES.items()}}


def request_fields(kind: str, levels: Sequence[str]) -> Callable[[], Request]:
    """Draw the fields. The function that is returned reads them, and raises `InputError`."""
    with st.container(horizontal=True):
        level = st.selectbox("Level", levels, format_func=str.capitalize)
        grade = st.selectbox("Grade", _GRADES, format_func=_GRADES.__getitem__)
    with st.container(horizontal=True):
        size = st.text_input("Size (optional)", placeholder="8x10").strip()
        fleet = (
            st.text_input("Fleet (optional)", placeholder="4, 3, 3, 2").strip()
            if KINDS[kind].has_fleet
            else ""
        )
    return lambda: Request(
        kind,
        level,
        grade or None,
        read_size(size) if size else None,
        read_lengths(fleet) if fleet else None,
        seconds=fresh.SECONDS,
    )


def new_menu(state: PuzzleState) -> list[Section]:
    levels = [Button(level.capitalize(), Action("new", {"level": level})) for level in LEVELS]
    days = [fresh.today() - datetime.timedelta(ago) for ago in range(1, _RECENT_DAYS + 1)]
    return [
        Section("How hard?", [*levels, Button("Custom…", open_drawer("Custom puzzle"))]),
        Section(
            "Earlier days",
            [*(_day_button(state, day) for day in days), Button("Another day…", open_drawer("Another day"))],
            "Each day has its own puzzle, the same for everyone. They grow harder from Monday to Sunday.",
        ),
    ]


def _day_button(state: PuzzleState, day: datetime.date) -> Button:
    saved = fresh.saved_day(state, day)
    progress = state.document if state.document.daily == day else saved and saved.document
    note = "" if not progress else "solved" if progress.puzzle.is_solution(progress.board) else "begun"
    return Button(f"{day:%a} {day.day}", Action("day", {"day": day}), note=note)


def custom_form(state: PuzzleState) -> None:
    with st.form("new", border=False):
        request = request_fields(state.spec.name, LEVELS)
        submit(state, "Make it", lambda: fresh.generate(state, request()))


def day_form(state: PuzzleState) -> None:
    """The field admits any date, since Streamlit would answer one out of its range with its default."""

    def open_day() -> None:
        if day is None:
            raise InputError("Choose a day, or type it as year-month-day.")
        fresh.open_day(state, day)

    with st.form("day", border=False):
        day = st.date_input(
            "The puzzle of", None, datetime.date(1900, 1, 1), datetime.date.max, format="YYYY-MM-DD"
        )
        submit(state, "Open that day", open_day)


def open_form(state: PuzzleState) -> None:
    kind = state.spec.name
    opener(state, f"Paste {LOOKS[kind].formats}", lambda text: fresh.open_text(state, text), EXAMPLES[kind])
