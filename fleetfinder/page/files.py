"""One game or puzzle as a file, in and out. The browser itself exports and imports the whole list."""

import base64

from fleetfinder.page.forms import Answers, blaming
from fleetfinder.page.state import AnyState, Drawer
from fleetfinder.page.view import Action, Button, Field, Form, Section
from fleetfinder.stored import file_text
from gameboard import InputError
from gameboard.text import decode

DRAWER = "Import"


def drawer(label: str, example: str = "") -> Drawer[AnyState]:
    """`label` says what can be pasted on this page."""
    field = Field("text", label, "lines", example=example)
    sections = [
        Section(
            buttons=[Button("Choose a file", Action("open-file", upload="file"))],
            text="An import only adds to your list. A file from Export all brings in all that it holds.",
            stays=True,
        ),
        Section(form=Form(Action("open-text"), [field], "Open it")),
    ]
    return Drawer(lambda _state: sections)


def open_text(state: AnyState, answers: Answers) -> None:
    with blaming("text"):
        state.spec.open_text(state, answers.get("text", ""))


def open_file(state: AnyState, file: str) -> None:
    state.spec.open_text(state, decode(uploaded(file)))


def uploaded(text: str) -> bytes:
    """What the browser sent for an action with an `upload`."""
    try:
        return base64.b64decode(text, validate=True)
    except ValueError:
        raise InputError("The file was damaged on its way. Send it again.") from None


def export(state: AnyState) -> None:
    name = "battleship" if state.spec.name == "game" else state.spec.name
    state.hand_over(f"{name}.json", "application/json", file_text(state.document).encode())
