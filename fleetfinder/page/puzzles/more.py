"""The drawers of a puzzle's page. More is sorted by what the player wants to do."""

import streamlit as st

from fleetfinder.hosts.streamlit.panel import problem
from fleetfinder.page.puzzles.coaching import steps
from fleetfinder.page.puzzles.coaching.verdict import EDIT_CLUES
from fleetfinder.page.puzzles.entering import cropping, picture, sizes
from fleetfinder.page.puzzles.looks import LOOKS
from fleetfinder.page.puzzles.starting import forms, printing
from fleetfinder.page.puzzles.state import PuzzleState
from fleetfinder.page.state import Drawer
from fleetfinder.page.view import Action, Button, Section, open_drawer
from fleetfinder.page.widgets import save_button
from gameboard import InputError
from solitaire.formats import Format, write_puzzle

_EXPORTS: dict[str, Format] = {"As a puzz.link address": "puzzlink", "As text": "text"}


def _leading_to(*drawers: str) -> list[Button]:
    return [Button(name, open_drawer(name)) for name in drawers]


def _menu(state: PuzzleState) -> list[Section]:
    look = LOOKS[state.spec.name]
    faster = [Button(f"Skip to the next {look.filled} square", Action("skip"))]
    if look.has_obvious_empties:
        faster.append(Button(f"Fill the obvious {look.empty}", Action("obvious")))
    amiss = [Button("Check the clues", Action("verdict")), EDIT_CLUES, Button("Start again", Action("again"))]
    return [
        Section("Go faster", faster),
        Section("Put something right", amiss),
        Section("Learn", [Button("How to play", Action("help")), *_leading_to("Steps so far")]),
        Section("Take it elsewhere", _leading_to("Export", "Print a set")),
    ]


def _export(state: PuzzleState) -> None:
    progress = state.document
    save_button("Save with my marks", progress, f"{progress.puzzle.kind}.json")
    for heading, form in _EXPORTS.items():
        st.markdown(f"**{heading}**")
        try:
            st.code(write_puzzle(progress.puzzle, form), language=None, wrap_lines=form == "puzzlink")
        except InputError as error:
            problem(str(error))


DRAWERS: dict[str, Drawer[PuzzleState]] = {
    "More": Drawer(_menu),
    "Steps so far": Drawer(steps.log, parent="More"),
    "Export": Drawer(widgets=_export, parent="More"),
    "Print a set": Drawer(widgets=printing.form, parent="More"),
    "Open": Drawer(widgets=forms.open_form),
    "New puzzle": Drawer(forms.new_menu),
    "Custom puzzle": Drawer(widgets=forms.custom_form, parent="New puzzle"),
    "Another day": Drawer(widgets=forms.day_form, parent="New puzzle"),
    sizes.DRAWER: Drawer(widgets=sizes.form),
    picture.DRAWER: Drawer(widgets=cropping.form),
}
