"""The forms that ask for new puzzles: one to play, or a set to print."""

from collections.abc import Callable, Sequence

import streamlit as st

from fleetfinder.batch import LEVELS, MIXED, Request
from fleetfinder.printing import ARRANGEMENTS, Paper, check_print_options, write_pdf
from fleetfinder.reading import read_lengths, read_size
from fleetfinder.web.panel import problem
from fleetfinder.web.puzzles.fresh import SECONDS
from gameboard import InputError, limits
from gameboard.words import counted
from solitaire.generation import Generated, GenerationError
from solitaire.grades import GRADE_NAMES
from solitaire.kinds import KINDS

_PAPERS: dict[Paper, str] = {"a4": "A4", "letter": "Letter"}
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
        seconds=SECONDS,
    )


def print_form(kind: str) -> None:
    with st.form("print", border=False):
        request = request_fields(kind, (MIXED, *LEVELS))
        with st.container(horizontal=True):
            count = st.number_input("Puzzles", 1, limits.SHEET_PUZZLES, 8)
            per_page = st.selectbox("To a page", list(ARRANGEMENTS), 2)
            paper = st.selectbox("Paper", _PAPERS, format_func=_PAPERS.__getitem__)
        title = st.text_input("Title (optional)", max_chars=limits.TITLE_LENGTH)
        asked = st.form_submit_button("Make the PDF", type="primary")
    key = f"{kind}-pdf"
    if asked:
        check_print_options(per_page, paper, title)
        puzzles = _with_progress(request(), count)
        st.session_state[key] = (len(puzzles), write_pdf(puzzles, per_page, paper, title))
    if key in st.session_state:
        made, pdf = st.session_state[key]
        label = f"Download the PDF of {counted(made, 'puzzle')}"
        st.download_button(label, pdf, f"{kind}.pdf", "application/pdf", icon=":material/download:")


def _with_progress(request: Request, count: int) -> list[Generated]:
    """If one puzzle cannot be made, those before it are kept."""
    bar, puzzles = st.progress(0.0, f"0 of {count}"), []
    try:
        for puzzle in request.puzzles(count):
            puzzles.append(puzzle)
            bar.progress(len(puzzles) / count, f"{len(puzzles)} of {count}")
    except GenerationError as error:
        if not puzzles:
            raise InputError(str(error)) from None
        problem(f"Only {len(puzzles)} of {count} were made. {error}")
    finally:
        bar.empty()
    return puzzles
