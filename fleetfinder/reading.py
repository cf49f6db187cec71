"""Whatever someone hands over (JSON, text, a link, a saved file) as a position or a puzzle."""

import datetime
import re
from collections.abc import Mapping
from typing import Any, NamedTuple, TypeAlias

from fleetfinder.marks import with_grid_as_lists
from fleetfinder.stored import document_from_json, read_document
from fleetfinder.stored.progress import Progress
from gameboard import Fleet, Grid, InputError, limits
from gameboard.errors import quoted
from gameboard.fleet import read_fleet
from gameboard.text import check_size, find_json
from heatmap.game import Game
from heatmap.game.naming import Naming
from heatmap.game.position import Position
from heatmap.game.position_json import naming_in
from solitaire import formats

Question: TypeAlias = Mapping[str, Any] | str
"""A parsed JSON object, or text in any other format."""

_SIZE = re.compile(r"\s*([0-9]{1,9})\s*(?:[xX×*,]\s*([0-9]{1,9})\s*)?")
_LENGTHS = re.compile(r"[\s\[]*+[0-9]{1,9}(?:[\s,;]++[0-9]{1,9})*+[\s,;\]]*+")
_NOT_A_GAME = "This is a puzzle, not a position in the two-player game. Try 'solve' or 'explain'."


class Opened(NamedTuple):
    progress: Progress
    warnings: tuple[str, ...] = ()
    """What the reader assumed or found odd. Whoever gave the puzzle must be shown them."""


def parse(text: str) -> Question:
    """A JSON object, if that is what the text holds. Raises `InputError`."""
    check_size(len(text))
    value = find_json(text)
    return value if isinstance(value, Mapping) else text


def read_game(question: Question) -> tuple[Position, Naming]:
    """A position's JSON, or a link or saved game from the app. Raises `InputError`."""
    document = _document(question)
    if isinstance(document, Game):
        return document.position, document.rules.naming
    if document or (
        isinstance(question, Mapping) and question.keys() & {"clues", "rows", "columns", "puzzle"}
    ):
        raise InputError(_NOT_A_GAME)
    if isinstance(question, Mapping) and "kind" in question:
        raise InputError(
            f"A saved game's kind is 'game', not {quoted(question['kind'])}. A position has none."
        )
    if isinstance(question, Mapping):
        given = with_grid_as_lists(question) if "grid" in question else question
        return Position.from_json(given), naming_in(given)
    if _is_puzzle(question):
        raise InputError(_NOT_A_GAME)
    if not question.strip():
        raise InputError("The input is empty. The empty classic board is {}.")
    raise InputError(
        f"No position was found in {quoted(question.strip())}. Give a link from the app, or a JSON object "
        'such as {"hits": ["B2"], "misses": ["E5"]}. For several positions, put each on a line of its own.'
    )


def open_puzzle(question: Question, prefer: str | None = None) -> Opened:
    """A puzzle in any format. Only the app's links and saved files bring marks. Raises `InputError`.

    `prefer` is the kind that is expected. It settles only what the text itself leaves open.
    """
    document = _document(question)
    if isinstance(document, Game):
        raise InputError("This is a two-player game, not a puzzle. Try 'heatmap' or 'advise'.")
    if document:
        return Opened(document)
    if isinstance(question, str):
        puzzle, warnings = formats.read_text(question, prefer)
    else:
        puzzle, warnings = formats.read_data(question, prefer)
    return Opened(Progress.fresh(puzzle), warnings)


def read_puzzle(question: Question) -> Progress:
    """For a puzzle that the program wrote itself, of which there is nothing to warn."""
    return open_puzzle(question).progress


def read_size(text: str) -> Grid:
    """`8x10` is 8 rows of 10, and `8` a square. Raises `InputError`."""
    match = _SIZE.fullmatch(text)
    if not match or not int(match[1]) or not int(match[2] or 1):
        raise InputError(f"{quoted(text)} is not a size. Write the rows, then the columns: 8x10.")
    return Grid(int(match[1]), int(match[2] or match[1]))


def read_lengths(text: str) -> Fleet:
    """A puzzle's fleet as typed: `4,3,3` or `4 3 3`. Raises `InputError`."""
    if not _LENGTHS.fullmatch(text):
        raise InputError(f"{quoted(text)} is not a fleet. Write the length of every ship: 3,2,2,1.")
    return read_fleet([int(length) for length in re.findall("[0-9]+", text)], limits.BIMARU_SHIPS)


def read_date(text: str) -> datetime.date:
    """`2026-03-14`, or `today` on this machine's clock. Raises `InputError`."""
    if text.strip().lower() == "today":
        return datetime.date.today()
    try:
        return datetime.date.fromisoformat(text.strip())
    except ValueError:
        raise InputError(f"{quoted(text)} is not a date. Write year-month-day, or 'today'.") from None


def _document(question: Question) -> Game | Progress | None:
    return read_document(question) if isinstance(question, str) else document_from_json(dict(question))


def _is_puzzle(text: str) -> bool:
    try:
        formats.read_text(text)
    except InputError:
        return False
    return True
