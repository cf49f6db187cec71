"""What users keep: the app's links and saved files. Every version of them must open in later releases."""

import json
import re

from fleetfinder.stored import progress
from fleetfinder.stored.links import unpack
from fleetfinder.stored.progress import Progress
from gameboard import InputError
from gameboard.text import parse_json
from heatmap.record import Game, notation

PARAMETERS = {"game": "g", "bimaru": "s", "nurikabe": "n"}
"""The key in the address under which each page keeps its link."""

_ADDRESS = re.compile(rf"[?&][{''.join(PARAMETERS.values())}]=([^&#]*)")


def document_from_json(value: object) -> Game | Progress | None:
    """The saved game or saved puzzle that this JSON is, or None if it is of another kind."""
    kind = value.get("kind") if isinstance(value, dict) else None
    if kind == notation.KIND:
        return notation.game_from_json(value)
    return Progress.from_json(value) if kind == progress.KIND else None


def read_document(text: str) -> Game | Progress | None:
    """Open one of the app's addresses or saved files. None if the text is neither. Raises `InputError`."""
    text = text.strip()
    if text.startswith("{"):
        return document_from_json(parse_json(text))
    if len(text.split()) != 1 or not (address := _ADDRESS.search(text)):
        return None
    if document := document_from_json(unpack(address[1])):
        return document
    raise InputError("The link holds neither a game nor a puzzle.")


def file_text(document: Game | Progress) -> str:
    """The document as a saved file, a key to a line."""
    data = notation.game_to_json(document) if isinstance(document, Game) else document.to_json()
    lines = (f"  {json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}" for key, value in data.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"
