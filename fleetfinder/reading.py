"""Whatever someone hands over (JSON, text, a link, a saved file) as a position or a puzzle."""

import datetime
import re
from collections.abc import Mapping
from typing import Any, NamedTuple, TypeAlias

from fleetfinder.stored import document_from_json, read_document
from fleetfinder.stored.games import Game
from fleetfinder.stored.progress import Progress
from fleetfinder.typed import Typed, read_typed
from fleetfinder.typed.json_grid import with_grid_as_lists
from gameboard import Fleet, Grid, InputError, limits
from gameboard.errors import quoted
from gameboard.fleet import read_fleet
from gameboard.text import check_size, decode, find_json
from heatmap.game import PRESETS, Rules
from heatmap.game.naming import Naming
from heatmap.game.position import Position
from heatmap.game.position_json import naming_in
from solitaire import formats
from solitaire.formats import picture

Question: TypeAlias = Mapping[str, Any] | str | bytes
"""A parsed JSON object, text in any other format, or a picture's file."""

_SIZE = re.compile(r"\s*([0-9]{1,9})\s*(?:[xX×*,]\s*([0-9]{1,9})\s*)?")
_LENGTHS = re.compile(r"[\s\[]*+[0-9]{1,9}(?:[\s,;]++[0-9]{1,9})*+[\s,;\]]*+")
_NOT_A_GAME = "This is a puzzle, not a position in the two-player game. Try 'solve' or 'explain'."


class Opened(NamedTuple):
    progress: Progress
    warnings: tuple[str, ...] = ()
    """What the reader assumed or found odd. Whoever gave the puzzle must be shown them."""
    draft: picture.Draft | None = None
    """If it was read from a picture."""

    def remarks(self) -> dict[str, Any]:
        """The keys that an answer gains: what was assumed, and what was read from a picture."""
        keys: dict[str, Any] = {"warnings": list(self.warnings)} if self.warnings else {}
        if self.draft:
            doubtful = [str(doubt.place) for doubt in self.draft.doubts]
            keys["picture"] = {
                "puzzle": self.draft.puzzle.to_json(),
                "doubtful": doubtful,
                "marks": self.progress.marks.to_rows(),
                "puzzles": len(self.draft.places) or 1,
            }
        return keys


class Asked(NamedTuple):
    """The position that a question is about."""

    position: Position
    naming: Naming
    warnings: tuple[str, ...] = ()
    """What was assumed in reading a typed game. Whoever gave it must be shown them."""

    def remarks(self) -> dict[str, Any]:
        """The keys that an answer gains."""
        return {"warnings": list(self.warnings)} if self.warnings else {}

    def for_json(self) -> "Asked":
        """In JSON the letter is always the row, whatever the player's board shows."""
        is_turned = self.warnings and (self.naming.letters_on_columns or self.naming.cyrillic)
        turned = ["In this answer, though, a square's letter is its row."] if is_turned else []
        return Asked(self.position, self.naming.for_json(), (*self.warnings, *turned))


def parse_file(data: bytes) -> Question:
    """A picture is known by its first bytes, and anything else is text. Raises `InputError`."""
    return data if picture.is_picture(data) else parse(decode(data))


def parse(text: str) -> Mapping[str, Any] | str:
    """A JSON object, if that is what the text holds. Raises `InputError`."""
    check_size(len(text))
    value = find_json(text)
    return value if isinstance(value, Mapping) else text


def read_game(question: Question) -> Asked:
    """A position's JSON, a link or saved game from the app, or a game as it is typed. Raises `InputError`."""
    if isinstance(question, bytes):
        raise InputError("This is a picture. Only puzzles are read from pictures: try 'solve' or 'explain'.")
    document = saved_document(question)
    if isinstance(document, Game):
        return Asked(document.mine.position, document.rules.naming)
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
        return Asked(Position.from_json(given), naming_in(given))
    if not question.strip():
        raise InputError("The input is empty. The empty classic board is {}.")
    if (items := find_json(question)) and isinstance(items, list) and not _is_puzzle(question):
        if isinstance(items[0], list):
            return read_game({"grid": items})
        raise InputError("This is a JSON list. For several positions, put each on a line of its own.")
    side, assumptions = typed_game(question)
    return Asked(side.position, side.rules.naming, assumptions)


def typed_game(text: str, assumed: Rules = PRESETS["Classic"], if_a_puzzle: str = _NOT_A_GAME) -> Typed:
    """Shots in words, or a pasted board. Raises `InputError`."""
    try:
        return read_typed(text, assumed)
    except InputError:
        if _is_puzzle(text):
            raise InputError(if_a_puzzle) from None
        raise


def read_rules(question: Question) -> tuple[Rules, float]:
    """The rules and the touch weight of a position or a saved game. Raises `InputError`."""
    position = read_game(question).position
    saved = None if isinstance(question, bytes) else saved_document(question)
    return saved.rules if isinstance(saved, Game) else Rules(**position.fleet_rules()), position.touch_weight


def open_puzzle(question: Question, prefer: str | None = None, pick: int | None = None) -> Opened:
    """A puzzle in any format. Pictures and the app's links and files bring marks. Raises `InputError`.

    `prefer` is the kind that is expected. It settles only what the text itself leaves open.
    `pick` is the number of one among the several puzzles of a picture.
    """
    if isinstance(question, bytes):
        return _open_picture(question, prefer, pick)
    if pick is not None:
        raise InputError("A puzzle can be picked only from a picture, and this is none.")
    document = saved_document(question)
    if isinstance(document, Game):
        raise InputError("This is a two-player game, not a puzzle. Try 'heatmap' or 'advise'.")
    if document:
        return Opened(document)
    if isinstance(question, str):
        puzzle, warnings = formats.read_text(question, prefer)
    else:
        puzzle, warnings = formats.read_data(question, prefer)
    return Opened(Progress.fresh(puzzle), warnings)


def _open_picture(data: bytes, kind: str | None, pick: int | None) -> Opened:
    draft = picture.read_picture(data, kind, pick)
    warnings = [*draft.notes, *(doubt.reason for doubt in draft.doubts)]
    if draft.places and pick is None:
        numbered = "; ".join(f"{number}, {place}" for number, place in enumerate(draft.places, 1))
        several = f"The picture shows {len(draft.places)} puzzles: {numbered}."
        warnings.insert(0, f"{several} Number {draft.number} was read. Give --pick for another.")
    return Opened(Progress(draft.puzzle, draft.own_marks), tuple(warnings), draft)


def with_second_readings(opened: Opened, seconds: float) -> Opened:
    """Warn too of any other reading of a picture that would give a faulty puzzle just one solution.

    It takes a small part of `seconds`, the time limit for the answer.
    """
    offers = picture.offers(opened.draft, min(2, seconds / 5)) if opened.draft else []
    warnings = [f"{offer.label}? With that change, the puzzle would have one solution." for offer in offers]
    return opened._replace(warnings=(*opened.warnings, *warnings))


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


def saved_document(question: Mapping[str, Any] | str) -> Game | Progress | None:
    """What a link or a file from the app holds. None for anything else."""
    return read_document(question) if isinstance(question, str) else document_from_json(dict(question))


def _is_puzzle(text: str) -> bool:
    try:
        formats.read_text(text)
    except InputError:
        return False
    return True
