"""Whatever someone hands over (JSON, text, a link) as a position or a puzzle."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeAlias

from gameboard.text import parse_json

if TYPE_CHECKING:
    from heatmap.naming import Naming
    from heatmap.position import Position
    from solitaire.formats import AnyPuzzle

Question: TypeAlias = Mapping[str, Any] | str
"""A parsed JSON object, or text in any other format."""


def parse(text: str) -> Question:
    value = parse_json(text) if text.lstrip().startswith("{") else None
    return value if isinstance(value, Mapping) else text


def read_game(question: Question) -> "tuple[Position, Naming]":
    from heatmap.naming import Naming
    from heatmap.position import Position

    return Position.from_json(question), Naming()


def read_puzzle(question: Question) -> "AnyPuzzle":
    from solitaire import formats

    return formats.read_puzzle(question) if isinstance(question, str) else formats.read_json(question)
