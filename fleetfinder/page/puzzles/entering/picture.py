"""A draft from a photo or a screenshot, with the places that it leaves in doubt, for the player to confirm.

The picture is held only until then.
"""

import base64
from dataclasses import replace
from functools import partial

from fleetfinder.page.files import uploaded
from fleetfinder.page.forms import Answers, size_fields
from fleetfinder.page.puzzles.looks import LOOKS
from fleetfinder.page.puzzles.state import Doubted, Picture, PuzzleState, change_clues, edit
from fleetfinder.page.view import Action, Button, Field, Form, Notice, Section, open_drawer
from fleetfinder.stored.progress import Progress
from gameboard import Cell, Grid, InputError, Line
from gameboard.errors import whole_number
from gameboard.words import capitalised, counted
from solitaire.formats.picture import HOW_TO_INSTALL, Crop, can_read, is_picture, offers, read_picture

DRAWER = "Crop or set the size"
READ = Action("picture", upload="picture")

_CROP = Button("Crop or size", open_drawer(DRAWER))


def photo_button() -> Button:
    """Without the reader nobody is sent to the camera in vain."""
    return Button("From a photo", READ if can_read() else Action("no-reader"))


def button(state: PuzzleState) -> Button:
    return _CROP if state.memory.picture else photo_button()


def say_how_to_install(state: PuzzleState) -> None:
    state.notice = Notice("This copy cannot read pictures", HOW_TO_INSTALL)


def receive(state: PuzzleState, picture: str) -> None:
    read(state, Picture(uploaded(picture)))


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
        draft = read_picture(given.data, kind, size=given.size, crop=given.crop)
    except InputError as error:
        return error
    return replace(given, draft=draft, offers=tuple(offers(draft)))


def read_again(state: PuzzleState, size: Grid | None, crop: Crop | None = None) -> None:
    held = _held(state)
    read(state, replace(held, size=size, crop=crop or held.crop))


def _held(state: PuzzleState) -> Picture:
    if not (held := state.memory.picture):
        raise InputError("The picture is not kept. Send it again.")
    return held


def crop_form(state: PuzzleState) -> list[Section]:
    held = _held(state)
    edges = " ".join(str(round(100 * edge)) for edge in held.crop)
    crop = Field("crop", "The part to read", "crop", edges, photo=_data_address(held.data))
    return [Section(form=Form(Action("crop"), [crop, *size_fields(held.size, "as found")], "Read it again"))]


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


def straightened(state: PuzzleState) -> str:
    held = state.memory.picture
    return _data_address(held.draft.straightened) if held and held.draft and held.draft.straightened else ""


def _data_address(data: bytes) -> str:
    """A browser tells a picture's format from its first bytes, whatever the address calls it."""
    return f"data:image/jpeg;base64,{base64.b64encode(data).decode()}"


def _show_draft(state: PuzzleState, found: Picture) -> None:
    """It takes the place only of an empty form, or of an earlier reading of the same picture."""
    assert found.draft
    draft, held = found.draft, state.memory.picture
    progress = Progress.fresh(draft.puzzle, stage="clues")
    look, entered = LOOKS[state.spec.name], state.document.puzzle
    is_empty = state.document == Progress.fresh(
        look.resized(look.blank(), look.size_of(entered)), stage=state.document.stage
    )
    is_reread = bool(held and held.draft and held.data == found.data)
    is_corrected = is_reread and entered not in (draft.puzzle, held and held.draft and held.draft.puzzle)
    if state.document.stage != "play" and (is_empty or is_reread):
        edit(state, progress)
    else:
        state.start(progress)
    state.memory.picture, state.drawer, state.selected = found, "", None
    state.settings.piece = ""
    state.settings.doubts = tuple(Doubted(str(doubt.place), doubt.reason) for doubt in draft.doubts)
    others = [
        Button(f"{offer.label}?", Action("reading", {"number": n})) for n, offer in enumerate(found.offers)
    ]
    remarks = [*draft.notes, *["As read, it has no single solution."] * bool(others)]
    if is_corrected:
        remarks.append("It replaces your corrections, which Undo brings back.")
    state.notice = _confirming(state, f"Read as {draft.puzzle.grid}", remarks, others)


def _confirming(state: PuzzleState, title: str, remarks: list[str], others: list[Button]) -> Notice:
    doubtful = len(doubts(state))
    if doubtful:
        remarks = [*remarks, f"Check the {counted(doubtful, 'marked place')} against the photo."]
    choices = [
        *others,
        Button("Looks right", Action("finish"), "" if others else "main"),
        Button("Correct it", Action("dismiss")),
        _CROP,
    ]
    return Notice(title, " ".join(remarks) or "Compare it with the photo.", choices)


def _show_failure(state: PuzzleState, given: Picture, reason: str) -> None:
    choices = [Button("Another picture", READ)]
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
    return Notice(f"{capitalised(str(place))} is doubtful", reason) if reason else None
