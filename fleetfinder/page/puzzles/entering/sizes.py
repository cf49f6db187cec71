"""Choosing the size, and a ship puzzle's fleet, of the puzzle that is being entered."""

from fleetfinder.page.forms import Answers, blaming, lengths_field, size_fields
from fleetfinder.page.puzzles.entering import picture
from fleetfinder.page.puzzles.entering.clues import move_to, slots
from fleetfinder.page.puzzles.looks import LOOKS, Size
from fleetfinder.page.puzzles.state import PuzzleState, change_clues, losses
from fleetfinder.page.view import Action, Form, Menu, Notice, Section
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
    look, before, held = LOOKS[state.spec.name], state.document, state.memory.picture
    if held and held.draft and size.grid != state.grid:
        picture.read_again(state, size.grid)
        return
    resized = look.resized(before.puzzle, size)
    change_clues(state, resized)
    blanks = (slot for slot, line in enumerate(slots(size.grid)) if line not in look.totals(resized))
    move_to(state, next(blanks, 0))
    if dropped := _clues_in(before.puzzle) - _clues_in(resized):
        text = " ".join([*losses(before, state.document), "Undo takes this back."])
        state.notice = Notice(f"{counted(dropped, 'clue')} fell off the smaller board", text, tone="bad")


def form(state: PuzzleState) -> list[Section]:
    size = LOOKS[state.spec.name].size_of(state.document.puzzle)
    fields = [*size_fields(size.grid), *([lengths_field(size.fleet)] if size.fleet else [])]
    return [Section(form=Form(Action("own-size"), fields, "Use this size"))]


def use_own(state: PuzzleState, answers: Answers) -> None:
    look, puzzle = LOOKS[state.spec.name], state.document.puzzle
    grid = answers.size(look.largest_side)
    size = Size(grid, answers.read("lengths", read_lengths) if look.size_of(puzzle).fleet else ())
    with blaming("lengths" if size.fleet else ""):
        resize(state, size)
    state.drawer = ""


def _clues_in(puzzle: Puzzle) -> int:
    return (puzzle.start.filled | puzzle.start.empty).bit_count() + len(LOOKS[puzzle.kind].totals(puzzle))
