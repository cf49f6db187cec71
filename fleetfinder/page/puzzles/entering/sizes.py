"""Choosing the size, and a ship puzzle's fleet, of the puzzle that is being entered."""

import streamlit as st

from fleetfinder.page.puzzles.entering import picture
from fleetfinder.page.puzzles.entering.clues import move_to, slots
from fleetfinder.page.puzzles.looks import LOOKS, Size
from fleetfinder.page.puzzles.state import PuzzleState, change_clues
from fleetfinder.page.view import Menu, Notice
from fleetfinder.page.widgets import fleet_text, size_fields, submit
from fleetfinder.reading import read_lengths
from gameboard.words import counted
from solitaire.puzzle import Puzzle

DRAWER = "Size"
_OTHER_SIZE = "Another size…"


def menu(state: PuzzleState) -> Menu:
    look = LOOKS[state.spec.name]
    size = look.size_of(state.document.puzzle)
    chosen = next((name for name, usual in look.sizes.items() if usual == size), f"{size.grid}, your own")
    return Menu("Size", "size", list(dict.fromkeys([*look.sizes, chosen, _OTHER_SIZE])), chosen)


def choose(state: PuzzleState, option: str) -> None:
    if size := LOOKS[state.spec.name].sizes.get(option):
        resize(state, size)
    else:
        state.drawer = DRAWER


def resize(state: PuzzleState, size: Size) -> None:
    """A draft of the wrong size has its clues in the wrong places, so its picture is read again."""
    look, before, held = LOOKS[state.spec.name], state.document.puzzle, state.memory.picture
    if held and held.draft and size.grid != before.grid:
        picture.read_again(state, size.grid)
        return
    resized = look.resized(before, size)
    change_clues(state, resized)
    blanks = (slot for slot, line in enumerate(slots(size.grid)) if line not in look.totals(resized))
    move_to(state, next(blanks, 0))
    if dropped := _clues_in(before) - _clues_in(resized):
        text = f"Undo brings {'it' if dropped == 1 else 'them'} back."
        state.notice = Notice(f"{counted(dropped, 'clue')} fell off the smaller board", text, tone="bad")


def form(state: PuzzleState) -> None:
    look = LOOKS[state.spec.name]
    size = look.size_of(state.document.puzzle)
    key = f"size-{state.spec.name}-{hash(size)}"

    def use() -> None:
        resize(state, Size(grid, read_lengths(lengths) if size.fleet else ()))
        state.drawer = ""

    with st.form(key, border=False):
        grid = size_fields(key, size.grid, look.largest_side)
        lengths = st.text_input("Ship lengths", fleet_text(size.fleet)) if size.fleet else ""
        submit(state, "Use this size", use)


def _clues_in(puzzle: Puzzle) -> int:
    return (puzzle.start.filled | puzzle.start.empty).bit_count() + len(LOOKS[puzzle.kind].totals(puzzle))
