"""The More drawer of a puzzle: opening, sharing, making and printing puzzles, and the log of steps."""

import datetime

import streamlit as st

from fleetfinder.batch import LEVELS, Request
from fleetfinder.reading import read_lengths
from fleetfinder.web.panel import problem
from fleetfinder.web.puzzles import entry, fresh, steps
from fleetfinder.web.puzzles.checking import SHOW_ANSWER, SOLVING
from fleetfinder.web.puzzles.looks import LOOKS, Size
from fleetfinder.web.puzzles.sheets import print_form, request_fields
from fleetfinder.web.puzzles.state import PuzzleState
from fleetfinder.web.state import Drawer
from fleetfinder.web.view import Action, Button, Section, open_drawer
from fleetfinder.web.widgets import fleet_text, opener, save_button, size_fields, submit
from gameboard import InputError
from solitaire.formats import Format, write_puzzle

_FIRST_DAY = datetime.date(2000, 1, 1)
_EXPORTS: dict[str, Format] = {"As a puzz.link address": "puzzlink", "As text": "text"}


def _open(state: PuzzleState) -> None:
    opener(state, f"Paste {LOOKS[state.spec.name].formats}", lambda text: fresh.open_text(state, text))


def _share(state: PuzzleState) -> None:
    progress = state.document
    st.caption("The address of this page holds the puzzle and your marks. So does the saved file.")
    save_button("Save with my marks", progress, f"{progress.puzzle.kind}.json")
    for heading, form in _EXPORTS.items():
        st.markdown(f"**{heading}**")
        try:
            st.code(write_puzzle(progress.puzzle, form), language=None, wrap_lines=form == "puzzlink")
        except InputError as error:
            problem(str(error))


def _new(state: PuzzleState) -> None:
    with st.form("new", border=False):
        request = request_fields(state.spec.name, LEVELS)
        submit(state, "Make it", lambda: fresh.generate(state, request()), fresh.MAKING)


def _earlier(state: PuzzleState) -> None:
    today = fresh.today()
    with st.form("earlier", border=False):
        day = st.date_input("The puzzle of", today - datetime.timedelta(1), _FIRST_DAY, today)
        st.caption(
            "Each day has its own puzzle, the same for everyone. They grow harder from Monday to Sunday."
        )
        submit(
            state,
            "Open that day",
            lambda: fresh.generate(state, Request(state.spec.name, daily=day)),
            fresh.MAKING,
        )


def _log(state: PuzzleState) -> None:
    told = steps.log(state)
    if not told:
        st.caption("The steps that are explained to you will be listed here.")
        return
    places = [at for at, sentences in told.items() for _ in sentences]
    sentences = [f"{step.technique}: {step.reason}" for each in told.values() for step in each]

    def go_to_step() -> None:
        state.go_to(places[number - 1])
        steps.tell(state)

    with st.container(height=300 if len(sentences) > 5 else "content"):
        st.text("\n\n".join(f"{n}. {sentence}" for n, sentence in enumerate(sentences, 1)))
    with st.form("log", border=False):
        number = st.number_input("Step", 1, len(sentences))
        submit(state, "Show it on the board", go_to_step)


def _size(state: PuzzleState) -> None:
    puzzle = state.document.puzzle
    fleet = LOOKS[puzzle.kind].size_of(puzzle).fleet
    key = f"size-{puzzle.kind}-{puzzle.grid}-{hash(fleet)}"

    def resize() -> None:
        entry.resize(state, Size(grid, read_lengths(lengths) if fleet else ()))
        state.drawer = ""

    with st.form(key, border=False):
        grid = size_fields(key, puzzle.grid, LOOKS[puzzle.kind].largest_side)
        lengths = st.text_input("Ship lengths", fleet_text(fleet)) if fleet else ""
        submit(state, "Use this size", resize)


def _menu(state: PuzzleState) -> list[Section]:
    look = LOOKS[state.spec.name]
    obvious = [Button("Fill the obvious water", Action("obvious"))] if look.empty == "water" else []
    helps = [
        Button("Explain the next step", steps.NEXT_STEP),
        Button(f"Skip to the next {look.filled} square", Action("skip", wait=steps.THINKING)),
        *obvious,
        SHOW_ANSWER,
        Button("Log", open_drawer("Log")),
        Button("How to play", Action("help")),
    ]
    this = [
        Button("Edit clues", Action("edit-clues")),
        Button("Count the solutions", Action("verdict", wait=SOLVING)),
        Button("Start again", Action("again")),
        *(Button(name, open_drawer(name)) for name in ("Share", "Print")),
    ]
    return [Section("Help", helps), Section("This puzzle", this)]


DRAWERS: dict[str, Drawer[PuzzleState]] = {
    "More": Drawer(_menu),
    "Share": Drawer(widgets=_share, parent="More"),
    "Log": Drawer(widgets=_log, parent="More"),
    "Print": Drawer(widgets=lambda state: print_form(state.spec.name), parent="More"),
    "Open": Drawer(widgets=_open),
    "New": Drawer(widgets=_new),
    "Earlier days": Drawer(widgets=_earlier),
    "Size": Drawer(widgets=_size),
}
