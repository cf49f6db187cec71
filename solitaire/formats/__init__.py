"""Reading and writing puzzles."""

import json
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeAlias

from gameboard import InputError
from gameboard.text import parse_json

if TYPE_CHECKING:
    from solitaire.bimaru.puzzle import Bimaru
    from solitaire.nurikabe.puzzle import Nurikabe

AnyPuzzle: TypeAlias = "Bimaru | Nurikabe"


def read_json(data: Any) -> AnyPuzzle:
    if not isinstance(data, Mapping):
        raise InputError("A puzzle must be a JSON object.")
    if "clues" in data:
        from solitaire.nurikabe.puzzle import Nurikabe

        return Nurikabe.from_json(data)
    from solitaire.bimaru.puzzle import Bimaru

    return Bimaru.from_json(data)


def read_puzzle(text: str) -> AnyPuzzle:
    return read_json(parse_json(text))


def write_puzzle(puzzle: AnyPuzzle, to: str) -> str:
    return json.dumps(puzzle.to_json())
