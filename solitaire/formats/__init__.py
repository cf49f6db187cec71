"""Reading a puzzle in whichever format it comes, and writing it in a chosen one.

Each format's module has `read(lines)`, which returns `None` for text that is not in that format and
raises `InputError` for text that is, but is damaged or could mean two things.
"""

import json
import re
from collections.abc import Mapping
from typing import Any, Literal, TypeAlias

from gameboard import InputError
from gameboard.errors import quoted, record
from gameboard.text import check_size, find_json
from solitaire.bimaru.puzzle import Bimaru
from solitaire.formats import boats, clue_grid, hints, janko, puzzlink, pzprv3, ship_grid
from solitaire.formats.lines import TextLine, normalised, split_lines, with_words
from solitaire.formats.prose import is_prose, without_underlines
from solitaire.nurikabe.puzzle import Nurikabe

AnyPuzzle: TypeAlias = Bimaru | Nurikabe
Format: TypeAlias = Literal["json", "puzzlink", "boats", "text"]

TEXT_VERSION = 1

_SIGNATURE = re.compile(r"fleetfinder (bimaru|nurikabe) v(\d{1,9})", re.IGNORECASE)
_OWN_READERS = {"bimaru": ship_grid.read, "nurikabe": clue_grid.read}
# Formats with a sure sign of their own come first. A bare grid of clues has none.
_READERS = (hints.read, ship_grid.read, pzprv3.read, puzzlink.read, boats.read, janko.read, clue_grid.read)
_KINDS: dict[str, type[AnyPuzzle]] = {"bimaru": Bimaru, "battleship": Bimaru, "nurikabe": Nurikabe}


def read_puzzle(text: str) -> AnyPuzzle:
    """Detect the format and the kind of puzzle. Raises `InputError`, with the cause and the place."""
    check_size(len(text))
    data = find_json(text)
    return _read_text(text) if data is None else read_json(data)


def read_json(data: object) -> AnyPuzzle:
    """Read either puzzle's JSON, a line from `generate`, a record of puzzlekit's, or bare rows of clues."""
    if isinstance(data, list) and data and isinstance(data[0], list):
        return Nurikabe.from_json({"clues": data})
    if not isinstance(data, Mapping):
        raise InputError(f"A puzzle must be a JSON object, not {quoted(data)}. Put each on its own line.")
    if isinstance(data.get("problem"), str):
        return _read_text(record(data, "The record", ("problem", "solution", "source", "info"))["problem"])
    if isinstance(data.get("puzzle"), Mapping) and "kind" not in data:
        data = record(data, "A generated puzzle", ("puzzle", "solution", "grade"))["puzzle"]
    kind = _kind_of(data)
    return kind.from_json({**data, "kind": kind.kind})


def write_puzzle(puzzle: AnyPuzzle, to: Format) -> str:
    """Text that `read_puzzle` reads back. Raises `InputError` if the format cannot hold this puzzle."""
    match to:
        case "json":
            return json.dumps({"version": 1, **puzzle.to_json()}, separators=(",", ":"))
        case "puzzlink":
            return puzzlink.write(puzzle)
        case "boats" if isinstance(puzzle, Bimaru):
            return boats.write(puzzle)
        case "boats":
            raise InputError("A Boats ID holds a ship puzzle, and this is a Nurikabe.")
        case "text":
            grid = ship_grid.write(puzzle) if isinstance(puzzle, Bimaru) else clue_grid.write(puzzle)
            return f"fleetfinder {puzzle.kind} v{TEXT_VERSION}\n{grid}"
    raise InputError(f"The format must be json, puzzlink, boats or text, not {quoted(to)}.")


def _read_text(text: str) -> AnyPuzzle:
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


def _kind_of(data: Mapping[str, Any]) -> type[AnyPuzzle]:
    if "kind" not in data:
        if data.keys() & {"hits", "misses", "shots", "size", "gap"} and "clues" not in data:
            raise InputError("This is a position in the two-player game, not a puzzle.")
        return Nurikabe if "clues" in data else Bimaru
    name = data["kind"].strip().lower() if isinstance(data["kind"], str) else ""
    if name not in _KINDS:
        raise InputError(f"A puzzle's kind is 'bimaru' or 'nurikabe', not {quoted(data['kind'])}.")
    return _KINDS[name]


def _read_signed(lines: list[TextLine]) -> AnyPuzzle | None:
    """Our own text, whose first line names the puzzle and the version of the format."""
    for index, line in enumerate(lines):
        if match := _SIGNATURE.fullmatch(" ".join(line.words)):
            if int(match[2]) != TEXT_VERSION:
                raise line.error(f"this text has version {match[2]}; this release reads {TEXT_VERSION}.")
            if with_words([above for above in lines[:index] if not is_prose(above)]):
                raise line.error("this line must come before the puzzle. Give one puzzle at a time.")
            puzzle = _OWN_READERS[match[1].lower()](lines[index + 1 :])
            if puzzle is None:
                needed = "a line such as 'fleet: 3 2 1'" if match[1].lower() == "bimaru" else "rows of clues"
                raise line.error(f"{needed} must follow.")
            return puzzle
    return None
