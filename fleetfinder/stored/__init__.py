"""What users keep: the app's links and saved files. Every version of them must open in later releases."""

import json

from fleetfinder.stored import games, progress
from fleetfinder.stored.games import Game
from fleetfinder.stored.links import links_in, pack, unpack
from fleetfinder.stored.progress import Progress
from gameboard import InputError
from gameboard.text import find_json
from heatmap.game import Side

PARAMETERS = {"game": "g", "bimaru": "s", "nurikabe": "n"}
"""The key in the address under which each page keeps its link."""
_FIRST_PORT = 8501


def document_from_json(value: object) -> Game | Progress | None:
    """The saved game or saved puzzle that this JSON is, or None if it is of another kind."""
    kind = value.get("kind") if isinstance(value, dict) else None
    if kind == games.KIND:
        return games.game_from_json(value)
    return Progress.from_json(value) if kind == progress.KIND else None


def read_document(text: str) -> Game | Progress | None:
    """Open a saved file, or one of the app's links, which may stand among other words.

    None if the text is neither. Raises `InputError`.
    """
    if (value := find_json(text)) is not None:
        return document_from_json(value)
    links = links_in(text, PARAMETERS.values())
    if len(links) > 1:
        raise InputError(f"The text holds {len(links)} links. Give one at a time.")
    if not links:
        return None
    if document := document_from_json(unpack(links[0])):
        return document
    raise InputError("The link holds neither a game nor a puzzle.")


def file_text(document: Game | Progress) -> str:
    """The document as a saved file, a key to a line."""
    data = games.game_to_json(document) if isinstance(document, Game) else document.to_json()
    lines = (f"  {json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}" for key, value in data.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def local_address(side: Side) -> str:
    """Where the game opens in an app on this machine's usual port. Pasted into the app, it opens anywhere."""
    return f"http://localhost:{_FIRST_PORT}/?{PARAMETERS['game']}={pack(games.game_to_json(Game(side)))}"
