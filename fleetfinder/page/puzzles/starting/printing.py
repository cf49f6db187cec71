"""A set of puzzles to print. It is made beside the page, so playing on does not disturb it."""

from dataclasses import dataclass, field

import streamlit as st

from fleetfinder.batch import LEVELS, MIXED, Request
from fleetfinder.hosts.streamlit.panel import problem
from fleetfinder.page import hosted
from fleetfinder.page.puzzles.starting.forms import request_fields
from fleetfinder.page.puzzles.state import PuzzleState
from fleetfinder.printing import ARRANGEMENTS, Paper, check_print_options, write_pdf
from gameboard import InputError, limits
from gameboard.words import counted
from solitaire.generation import Generated, GenerationError

_JOB = "pdf"
_GLANCE_SECONDS = 0.1
_PAPERS: dict[Paper, str] = {"a4": "A4", "letter": "Letter"}


@dataclass(eq=False)
class _Order:
    """A PDF that was asked for, and how far it has got."""

    request: Request
    count: int
    per_page: int
    paper: Paper
    title: str
    made: list[Generated] = field(default_factory=list)
    shortfall: str = ""

    def fill(self) -> bytes:
        """If one puzzle cannot be made, those before it are kept."""
        try:
            for puzzle in self.request.puzzles(self.count):
                self.made.append(puzzle)
        except GenerationError as error:
            if not self.made:
                raise InputError(str(error)) from None
            self.shortfall = f"Only {len(self.made)} of {self.count} were made. {error}"
        return write_pdf(self.made, self.per_page, self.paper, self.title)


def form(state: PuzzleState) -> None:
    key = f"{state.spec.name}-pdf"
    with st.form("print", border=False):
        request = request_fields(state.spec.name, (MIXED, *LEVELS))
        with st.container(horizontal=True):
            count = st.number_input("Puzzles", 1, hosted.most_sheet_puzzles(), 8)
            per_page = st.selectbox("To a page", list(ARRANGEMENTS), 2)
            paper = st.selectbox("Paper", _PAPERS, format_func=_PAPERS.__getitem__)
        title = st.text_input("Title (optional)", max_chars=limits.TITLE_LENGTH)
        is_asked = st.form_submit_button("Make the PDF", type="primary")
    if is_asked:
        _forget(state, key)
        check_print_options(per_page, paper, title)
        st.session_state[key] = _Order(request(), count, per_page, paper, title)
    if key in st.session_state:
        _deliver(state, key)


def _forget(state: PuzzleState, key: str) -> None:
    st.session_state.pop(key, None)
    state.jobs.cancel(_JOB)


def _deliver(state: PuzzleState, key: str) -> None:
    """A tap on the board ends this run of the script. The job goes on, and the next run waits for it."""
    order: _Order = st.session_state[key]
    place = st.empty()
    if not (pdf := state.jobs.when_ready(_JOB, order, order.fill, unattended=True)):
        with place.container():
            bar = st.empty()
            st.button("Stop", on_click=_forget, args=(state, key))
        while not (pdf := state.jobs.when_ready(_JOB, order, order.fill, _GLANCE_SECONDS, unattended=True)):
            done = len(order.made)
            bar.progress(done / order.count, f"{done} of {order.count}. You can play on, and fetch it here.")
    label = f"Download the PDF of {counted(len(order.made), 'puzzle')}"
    place.download_button(label, pdf, f"{state.spec.name}.pdf", "application/pdf", icon=":material/download:")
    if order.shortfall:
        problem(order.shortfall)
