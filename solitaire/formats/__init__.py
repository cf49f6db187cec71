"""Reading a puzzle in whichever format it comes, and writing it in a chosen one.

Each format's module has `read(lines)`, which returns `None` for text that is not in that format and
raises `InputError` for text that is, but is damaged or could mean two things.
"""

import json
import re
from collections.abc import Callable, Mapping
from typing import Any, Literal, TypeAlias

from gameboard import InputError
from gameboard.errors import quoted, record
from gameboard.text import check_size, find_json
from gameboard.words import joined
from solitaire.bimaru.puzzle import Bimaru
from solitaire.formats.grids import clue_grid, hint_lines, janko, pzprv3, ship_grid
from solitaire.formats.links import boats, puzzlink
from solitaire.formats.text.lines import TextLine, normalised, split_lines, with_words
from solitaire.formats.text.prose import is_prose, without_underlines
from solitaire.kind import Kind
from solitaire.kinds import KINDS, kind_of
from solitaire.nurikabe.puzzle import Nurikabe
from solitaire.puzzle import Puzzle

Format: TypeAlias = Literal["json", "puzzlink", "boats", "text"]

TEXT_VERSION = 1

_SIGNATURE = re.compile(rf"fleetfinder ({'|'.join(KINDS)}) v(\d{{1,9}})", re.IGNORECASE)
_OWN_READERS = {
    Bimaru.kind: (ship_grid.read, "a line such as 'fleet: 3 2 1'"),
    Nurikabe.kind: (clue_grid.read, "rows of clues"),
}
"""What reads our own text for each kind, and what that text opens with."""
# Formats with a sure sign of their own come first. A bare grid of clues has none.
_READERS = (
    hint_lines.read,
    ship_grid.read,
    pzprv3.read,
    puzzlink.read,
    boats.read,
    janko.read,
    clue_grid.read,
)
_OTHER_NAMES = {"battleship": Bimaru.kind}

_Writers: TypeAlias = Mapping[str, Callable[[Any], str]]
"""A format's writer for each kind of puzzle that it can hold."""
_PUZZLINK: _Writers = {Bimaru.kind: puzzlink.write_bimaru, Nurikabe.kind: puzzlink.write_nurikabe}
_BOATS: _Writers = {Bimaru.kind: boats.write}
_OWN_TEXT: _Writers = {Bimaru.kind: ship_grid.write, Nurikabe.kind: clue_grid.write}


def read_puzzle(text: str) -> Puzzle:
    """Detect the format and the kind of puzzle. Raises `InputError`, with the cause and the place."""
    check_size(len(text))
    data = find_json(text)
    return _read_text(text) if data is None else read_json(data)


def read_json(data: object) -> Puzzle:
    """Read either puzzle's JSON, a line from `generate`, a record of puzzlekit's, or bare rows of clues."""
    if isinstance(data, list) and data and isinstance(data[0], list):
        return Nurikabe.from_json({"clues": data})
    if not isinstance(data, Mapping):
        raise InputError(f"A puzzle must be a JSON object, not {quoted(data)}. Put each on its own line.")
    if isinstance(data.get("problem"), str):
        return _read_text(record(data, "The record", ("problem", "solution", "source", "info"))["problem"])
    if isinstance(data.get("puzzle"), Mapping) and "kind" not in data:
        data = record(data, "A generated puzzle", ("puzzle", "solution", "grade"))["puzzle"]
    kind = _named_kind(data)
    puzzle: Puzzle = kind.from_json({**data, "kind": kind.name})
    return puzzle


def write_puzzle(puzzle: Puzzle, to: Format) -> str:
    """Text that `read_puzzle` reads back. Raises `InputError` if the format cannot hold this puzzle."""
    match to:
        case "json":
            return json.dumps({"version": 1, **puzzle.to_json()}, separators=(",", ":"))
        case "puzzlink":
            return _write(puzzle, _PUZZLINK, "A puzz.link address holds a ship puzzle or a Nurikabe")
        case "boats":
            return _write(puzzle, _BOATS, "A Boats ID holds a ship puzzle")
        case "text":
            grid = _OWN_TEXT[puzzle.kind](puzzle)
            return f"fleetfinder {puzzle.kind} v{TEXT_VERSION}\n{grid}"
    raise InputError(f"The format must be json, puzzlink, boats or text, not {quoted(to)}.")


def _write(puzzle: Puzzle, writers: _Writers, refusal: str) -> str:
    if puzzle.kind not in writers:
        raise InputError(f"{refusal}, and this is a {kind_of(puzzle).title}.")
    return writers[puzzle.kind](puzzle)


def _read_text(text: str) -> Puzzle:
    text = normalised(text)
    if puzzle := boats.read_saved_game(text):
        return puzzle
    lines = without_underlines(split_lines(text))
    if not with_words(lines):
        raise InputError("The input is empty.")
    if signed := _read_signed(lines):
        return signed
    for read in _READERS:
        if found := read(lines):
            return found
    raise InputError(
        f"No puzzle was found in {quoted(text.strip())}. Give a puzz.link address, a Boats ID, JSON, "
        "or a grid as text."
    )


def _named_kind(data: Mapping[str, Any]) -> Kind[Any]:
    if "kind" not in data:
        if data.keys() & {"hits", "misses", "shots", "size", "gap"} and "clues" not in data:
            raise InputError("This is a position in the two-player game, not a puzzle.")
        return KINDS[Nurikabe.kind if "clues" in data else Bimaru.kind]
    name = data["kind"].strip().lower() if isinstance(data["kind"], str) else ""
    name = _OTHER_NAMES.get(name, name)
    if name not in KINDS:
        known = joined([quoted(known) for known in KINDS], "or")
        raise InputError(f"A puzzle's kind is {known}, not {quoted(data['kind'])}.")
    return KINDS[name]


def _read_signed(lines: list[TextLine]) -> Puzzle | None:
    """Our own text, whose first line names the puzzle and the version of the format."""
    for index, line in enumerate(lines):
        if match := _SIGNATURE.fullmatch(" ".join(line.words)):
            if int(match[2]) != TEXT_VERSION:
                raise line.error(f"this text has version {match[2]}; this release reads {TEXT_VERSION}.")
            if with_words([above for above in lines[:index] if not is_prose(above)]):
                raise line.error("this line must come before the puzzle. Give one puzzle at a time.")
            read, needed = _OWN_READERS[match[1].lower()]
            puzzle = read(lines[index + 1 :])
            if puzzle is None:
                raise line.error(f"{needed} must follow.")
            return puzzle
    return None
