"""A draft from a photo or a screenshot, with the places that it leaves in doubt, for the player to confirm.

The picture is held only until then.
"""

import base64
from dataclasses import replace
from functools import partial

from fleetfinder.page import files
from fleetfinder.page.forms import Answers, size_fields
from fleetfinder.page.puzzles.entering import own_marks
from fleetfinder.page.puzzles.looks import LOOKS
from fleetfinder.page.puzzles.state import Doubted, Picture, PuzzleState, change_clues, edit
from fleetfinder.page.view import Action, Button, Field, Form, Notice, Section, open_drawer
from fleetfinder.stored.progress import Progress
from gameboard import Cell, Grid, InputError, Line, machine
from gameboard.errors import whole_number
from gameboard.words import capitalised, counted
from solitaire.formats.picture import HOW_TO_INSTALL, Crop, Draft, can_read, is_picture, offers, read_picture

DRAWER = "Crop or set the size"
READ = Action("picture", upload="picture")

_CROP = Button("Crop or size", open_drawer(DRAWER))
_ANOTHER = Button("Another photo", READ)
_NOT_IN_A_BROWSER = "That needs a library which runs only in the app on a computer."


def photo_button() -> Button:
    """Without the reader nobody is sent to the camera in vain."""
    return Button("From a photo", READ if can_read() else Action("no-reader"))


def button(state: PuzzleState) -> Button:
    return _CROP if state.memory.picture else photo_button()


def say_how_to_install(state: PuzzleState) -> None:
    text = _NOT_IN_A_BROWSER if machine.IN_BROWSER else HOW_TO_INSTALL
    instead = [Button("Type it in", Action("enter"), "main"), Button("Paste it", open_drawer(files.DRAWER))]
    state.notice = Notice("This copy cannot read pictures", text, instead)


def receive(state: PuzzleState, picture: str) -> None:
    read(state, Picture(files.uploaded(picture)))


def read(state: PuzzleState, given: Picture) -> None:
    if not can_read():
        say_how_to_install(state)
        return

    def show(outcome: Picture | InputError) -> None:
        if isinstance(outcome, Picture):
            _show_draft(state, outcome)
        else:
            _show_failure(state, given, str(outcome))

    state.work("Reading the picture…", partial(_reading, given, state.spec.name), show, lasting=True)


def _reading(given: Picture, kind: str) -> Picture | InputError:
    try:
        draft = read_picture(given.data, kind, given.number, size=given.size, crop=given.crop)
    except InputError as error:
        return error
    return replace(given, draft=draft, offers=tuple(offers(draft)))


def read_again(state: PuzzleState, size: Grid | None, crop: Crop | None = None) -> None:
    held = _held(state)
    if crop in (None, held.crop):
        read(state, replace(held, size=size))
    else:
        read(state, Picture(held.data, size, crop))


def _held(state: PuzzleState) -> Picture:
    if not (held := state.memory.picture):
        raise InputError("The picture is not kept. Send it again.")
    return held


def crop_form(state: PuzzleState) -> list[Section]:
    held = _held(state)
    edges = " ".join(str(round(100 * edge)) for edge in held.crop)
    crop = Field("crop", "The part to read", "crop", edges, photo=_data_address(held.data))
    form = Form(Action("crop"), [crop, *size_fields(held.size, "as found")], "Read it again")
    return [Section(form=form, buttons=[_ANOTHER])]


def read_cropped(state: PuzzleState, answers: Answers) -> None:
    """With neither rows nor columns, the reader finds the size."""
    part = answers.read("crop", _read_crop)
    has_size = answers.text("rows") or answers.text("columns")
    size = answers.size(LOOKS[state.spec.name].largest_side) if has_size else None
    state.show_board()
    read_again(state, size, part)


def _read_crop(text: str) -> Crop:
    try:
        left, top, right, bottom = (float(edge) / 100 for edge in text.split())
    except ValueError:
        raise InputError("A crop is four edges, in percent.") from None
    if not (0 <= left < right <= 1 and 0 <= top < bottom <= 1):
        raise InputError("The crop leaves nothing of the picture.")
    return Crop(left, top, right, bottom)


def accept(state: PuzzleState, number: int) -> None:
    """Take a second-best reading."""
    held = state.memory.picture
    if not (held and held.draft and held.draft.puzzle == state.document.puzzle):
        raise InputError("The clues have changed since the picture was read.")
    offer = held.offers[whole_number(number, "The reading's number", 0, len(held.offers) - 1)]
    change_clues(state, offer.puzzle)
    settle_doubt(state, offer.place)
    state.notice = _confirming(state, f"Changed: {offer.label}", [], [])


def ask_which(state: PuzzleState) -> None:
    draft = _several(state)
    choices = [
        Button(
            capitalised(place), Action("this-puzzle", {"number": number}), "main" * (number == draft.number)
        )
        for number, place in enumerate(draft.places, 1)
    ]
    text = f"Which is yours? The board shows: {draft.places[draft.number - 1]}."
    state.notice = Notice(f"{len(draft.places)} puzzles in this picture", text, choices)


def choose(state: PuzzleState, number: int) -> None:
    held, draft = _held(state), _several(state)
    if whole_number(number, "The puzzle's number", 1, len(draft.places)) == draft.number:
        _show_draft(state, replace(held, number=number))
    else:
        read(state, Picture(held.data, crop=held.crop, number=number))


def _several(state: PuzzleState) -> Draft:
    if not ((draft := _held(state).draft) and draft.places):
        raise InputError("The picture shows only one puzzle.")
    return draft


def straightened(state: PuzzleState) -> str:
    held = state.memory.picture
    return _data_address(held.draft.straightened) if held and held.draft and held.draft.straightened else ""


def _data_address(data: bytes) -> str:
    """A browser tells a picture's format from its first bytes, whatever the address calls it."""
    return f"data:image/jpeg;base64,{base64.b64encode(data).decode()}"


def _show_draft(state: PuzzleState, found: Picture) -> None:
    assert found.draft
    draft = found.draft
    lost_corrections = _put_on_the_board(state, found)
    state.memory.picture, state.drawer, state.selected = found, "", None
    state.settings.piece, state.settings.signs = "", draft.signs
    state.settings.doubts = tuple(Doubted(str(doubt.place), doubt.reason) for doubt in draft.doubts)
    if draft.places and found.number is None and not lost_corrections:
        ask_which(state)
        return
    others = [
        Button(f"{offer.label}?", Action("reading", {"number": n})) for n, offer in enumerate(found.offers)
    ]
    remarks = [*draft.notes, *["As read, it has no single solution."] * bool(others)]
    if lost_corrections:
        remarks.append("It replaces your corrections, which Undo brings back.")
    state.notice = _confirming(state, f"Read as {draft.puzzle.grid}", remarks, others)


def _put_on_the_board(state: PuzzleState, found: Picture) -> bool:
    """It takes the place only of an empty form, or of another draft. Returns whether that was corrected."""
    progress, before = _progress_of(found), state.document
    earlier = state.memory.picture and state.memory.picture.draft and _progress_of(state.memory.picture)
    look = LOOKS[state.spec.name]
    empty = Progress.fresh(look.resized(look.blank(), look.size_of(before.puzzle)), stage=before.stage)
    if before.stage == "play" or not (earlier or before == empty):
        state.start(progress)
        return False
    edit(state, progress)
    return bool(earlier) and replace(before, stage="clues") not in (progress, earlier)


def _progress_of(found: Picture) -> Progress:
    assert found.draft
    return Progress(found.draft.puzzle, found.draft.own_marks, stage="clues")


def _confirming(state: PuzzleState, title: str, remarks: list[str], others: list[Button]) -> Notice:
    draft = _held(state).draft
    assert draft
    if doubtful := len(doubts(state)):
        remarks = [*remarks, f"Check the {counted(doubtful, 'marked place')} against the photo."]
    if draft.may_hold_marks:
        others = [Button("Tap the printed ones", Action("sort", {"afresh": True}), "main"), *others]
    choices = [
        *others,
        Button("Looks right", Action("finish"), "" if others else "main"),
        Button("Correct it", Action("dismiss")),
    ]
    if draft.signs and own_marks.squares(state) and not draft.may_hold_marks:
        choices.append(Button("Which are printed?", Action("sort")))
    choices += [Button("Another puzzle", Action("which-puzzle"))] if draft.places else [_CROP]
    return Notice(title, " ".join(remarks) or "Compare it with the photo.", [*choices, _ANOTHER])


def _show_failure(state: PuzzleState, given: Picture, reason: str) -> None:
    choices = [_ANOTHER]
    if is_picture(given.data):
        state.memory.picture = given
        choices.append(_CROP)
    state.notice = Notice("The picture could not be read", reason, choices, "bad")


def doubts(state: PuzzleState) -> dict[Cell | Line, str]:
    """Each doubtful place on the board, and why."""
    if not state.settings.doubts:
        return {}
    places: list[Cell | Line] = [*state.grid.cells(), *state.grid.lines]
    reasons = dict(state.settings.doubts)
    return {place: reasons[str(place)] for place in places if str(place) in reasons}


def settle_doubt(state: PuzzleState, place: Cell | Line) -> None:
    if state.notice == doubt_notice(state, place):
        state.notice = None
    state.settings.doubts = tuple(doubt for doubt in state.settings.doubts if doubt.place != str(place))


def doubt_notice(state: PuzzleState, place: Cell | Line) -> Notice | None:
    reason = doubts(state).get(place)
    choices = own_marks.choices(state, place) if reason and isinstance(place, Cell) else []
    return Notice(f"{capitalised(str(place))} is doubtful", reason, choices) if reason else None
