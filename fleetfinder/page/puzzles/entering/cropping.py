"""The drawer in which the player tells the reader which part of the picture to read, and at what size."""

import streamlit as st

from fleetfinder.page.puzzles.entering import picture
from fleetfinder.page.puzzles.looks import LOOKS
from fleetfinder.page.puzzles.state import PuzzleState
from fleetfinder.page.widgets import submit
from gameboard import Grid, InputError
from solitaire.formats.picture import Crop

_FRAME = "position:relative;width:fit-content;margin:auto;overflow:hidden"
_PHOTO = "display:block;max-width:100%;max-height:32vh"
_WINDOW = "position:absolute;outline:2px solid #fff;box-shadow:0 0 0 100vmax #000a"


def form(state: PuzzleState) -> None:
    if not (held := state.memory.picture):
        raise InputError("The picture is not kept. Send it again.")
    key, largest = f"crop-{hash(held.data)}", LOOKS[state.spec.name].largest_side
    preview = st.empty()
    with st.container(horizontal=True, gap="medium"):
        left, right = _span("Left and right", held.crop.left, held.crop.right, key)
        top, bottom = _span("Top and bottom", held.crop.top, held.crop.bottom, key)
    crop = Crop(left, top, right, bottom)
    preview.html(_preview(held.data, crop))

    def read() -> None:
        if (rows is None) != (columns is None):
            raise InputError("Give both the rows and the columns, or neither.")
        picture.read_again(state, Grid(rows, columns) if rows and columns else None, crop)

    with st.form(key, border=False):
        with st.container(horizontal=True):
            rows = st.number_input("Rows", 1, largest, None, placeholder="as found")
            columns = st.number_input("Columns", 1, largest, None, placeholder="as found")
        submit(state, "Read it again", read)


def _span(label: str, start: float, end: float, key: str) -> tuple[float, float]:
    percents = (round(100 * start), round(100 * end))
    low, high = st.slider(label, 0, 100, percents, format="%d%%", key=f"{key}-{label}")
    return low / 100, high / 100


def _preview(data: bytes, crop: Crop) -> str:
    """The browser draws it, so the server decodes nothing."""
    inset = f"inset:{crop.top:.0%} {1 - crop.right:.0%} {1 - crop.bottom:.0%} {crop.left:.0%}"
    photo = f'<img alt="Your picture" style="{_PHOTO}" src="{picture.data_address(data)}">'
    return f'<div style="{_FRAME}">{photo}<div style="{_WINDOW};{inset}"></div></div>'
