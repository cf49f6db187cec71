"""The More drawer of a puzzle: opening, sharing, making and printing puzzles, and the log of steps."""

import datetime
from collections.abc import Callable

import streamlit as st

from fleetfinder.batch import LEVELS, Request
from fleetfinder.reading import read_lengths
from fleetfinder.stored.progress import Progress
from fleetfinder.web.inbox import Inbox
from fleetfinder.web.puzzles import entry, fresh, steps
from fleetfinder.web.puzzles.looks import LOOKS, Size
from fleetfinder.web.puzzles.sheets import print_form, request_fields
from fleetfinder.web.widgets import fleet_text, opener, problem, save_button, size_fields, submit
from gameboard import InputError
from solitaire.formats import Format, write_puzzle

_FIRST_DAY = datetime.date(2000, 1, 1)
_EXPORTS: dict[str, Format] = {"As a puzz.link address": "puzzlink", "As text": "text"}


def _open(inbox: Inbox[Progress]) -> None:
    desk = inbox.desk
    opener(inbox, f"Paste {LOOKS[desk.mode.name].formats}", lambda text: fresh.open_text(desk, text))


def _share(inbox: Inbox[Progress]) -> None:
    progress = inbox.desk.document
    st.caption("The address of this page holds the puzzle and your marks. So does the saved file.")
    save_button("Save with my marks", progress, f"{progress.puzzle.kind}.json")
    for heading, form in _EXPORTS.items():
        st.markdown(f"**{heading}**")
        try:
            st.code(write_puzzle(progress.puzzle, form), language=None, wrap_lines=form == "puzzlink")
        except InputError as error:
            problem(str(error))


def _new(inbox: Inbox[Progress]) -> None:
    desk = inbox.desk
    with st.form("new", border=False):
        request = request_fields(desk.mode.name, LEVELS)
        submit(inbox, "Make it", lambda: fresh.generate(desk, request()), fresh.MAKING)


def _earlier(inbox: Inbox[Progress]) -> None:
    desk, today = inbox.desk, fresh.today()
    with st.form("earlier", border=False):
        day = st.date_input("The puzzle of", today - datetime.timedelta(1), _FIRST_DAY, today)
        st.caption(
            "Each day has its own puzzle, the same for everyone. They grow harder from Monday to Sunday."
        )
        submit(
            inbox,
            "Open that day",
            lambda: fresh.generate(desk, Request(desk.mode.name, daily=day)),
            fresh.MAKING,
        )


def _log(inbox: Inbox[Progress]) -> None:
    desk = inbox.desk
    told = steps.log(desk)
    if not told:
        st.caption("The steps that are explained to you will be listed here.")
        return
    places = [at for at, sentences in told.items() for _ in sentences]
    sentences = [sentence for sentences in told.values() for sentence in sentences]

    def go_to_step() -> None:
        desk.go_to(places[number - 1])
        steps.tell(desk)

    with st.container(height=300 if len(sentences) > 5 else "content"):
        st.text("\n\n".join(f"{n}. {sentence}" for n, sentence in enumerate(sentences, 1)))
    with st.form("log", border=False):
        number = st.number_input("Step", 1, len(sentences))
        submit(inbox, "Show it on the board", go_to_step)


def _size(inbox: Inbox[Progress]) -> None:
    desk, puzzle = inbox.desk, inbox.desk.document.puzzle
    fleet = LOOKS[puzzle.kind].size_of(puzzle).fleet
    key = f"size-{puzzle.kind}-{puzzle.grid}-{hash(fleet)}"

    def resize() -> None:
        entry.resize(desk, Size(grid, read_lengths(lengths) if fleet else ()))
        desk.preferences["drawer"] = ""

    with st.form(key, border=False):
        grid = size_fields(key, puzzle.grid, LOOKS[puzzle.kind].largest_side)
        lengths = st.text_input("Ship lengths", fleet_text(fleet)) if fleet else ""
        submit(inbox, "Use this size", resize)


TOPICS: dict[str, Callable[[Inbox[Progress]], None]] = {
    "Open": _open,
    "Share": _share,
    "Log": _log,
    "New": _new,
    "Earlier days": _earlier,
    "Print": lambda inbox: print_form(inbox.desk.mode.name),
}
ENTRY_TOPICS: dict[str, Callable[[Inbox[Progress]], None]] = {"Size": _size, "Open": _open}
