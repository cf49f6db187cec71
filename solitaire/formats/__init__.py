"""Reading a puzzle in whichever format it comes, and writing it in a chosen one.

Each format offers a `Reader`, and `detection` chooses among them.
"""

import json
from collections.abc import Callable, Mapping
from typing import Any, Literal, TypeAlias, get_args

from gameboard import InputError
from gameboard.errors import quoted, record
from gameboard.text import check_size, find_json
from gameboard.words import joined
from solitaire.bimaru.puzzle import Bimaru
from solitaire.formats.detection import read_detected
from solitaire.formats.grids import signed
from solitaire.formats.links import boats, puzzlink
from solitaire.formats.reader import Reading
from solitaire.kind import Kind
from solitaire.kinds import KINDS, kind_of
from solitaire.nurikabe.puzzle import Nurikabe
from solitaire.puzzle import Puzzle

Format: TypeAlias = Literal["json", "puzzlink", "boats", "text"]
FORMATS: tuple[Format, ...] = get_args(Format)

EXAMPLES = {
    Bimaru.kind: "fleet: 2 1\n  1 1 0 1\n2 < . . .\n1 . . . .",
    Nurikabe.kind: "2 . . 1\n. . . .\n3 . . .",
}
"""A small puzzle of each kind, as it might be typed. The paste box shows four lines."""

_OTHER_NAMES = {"battleship": Bimaru.kind}

_Writers: TypeAlias = Mapping[str, Callable[[Any], str]]
"""A format's writer for each kind of puzzle that it can hold."""
_PUZZLINK: _Writers = {Bimaru.kind: puzzlink.write_bimaru, Nurikabe.kind: puzzlink.write_nurikabe}
_BOATS: _Writers = {Bimaru.kind: boats.write}


def read_text(text: str, prefer: str | None = None) -> Reading:
    """Detect the format and the kind of puzzle. Raises `InputError`, with the cause and the place.

    `prefer` is the kind that is expected. It settles only what the text itself leaves open.
    """
    check_size(len(text))
    data = find_json(text)
    return read_detected(text, prefer) if data is None else read_data(data, prefer)


def read_data(data: object, prefer: str | None = None) -> Reading:
    """Read a puzzle's JSON, or a record of puzzlekit's, which holds text."""
    if isinstance(data, Mapping) and isinstance(data.get("problem"), str):
        fields = record(data, "The record", ("problem", "solution", "source", "info"))
        return read_detected(fields["problem"], prefer)
    return Reading(read_json(data))


def read_json(data: object) -> Puzzle:
    """Read either puzzle's JSON, a line from `generate`, or bare rows of clues."""
    if isinstance(data, list) and data and isinstance(data[0], list):
        return Nurikabe.from_json({"clues": data})
    if not isinstance(data, Mapping):
        raise InputError(f"A puzzle must be a JSON object, not {quoted(data)}. Put each on its own line.")
    if isinstance(data.get("puzzle"), Mapping) and "kind" not in data:
        data = record(data, "A generated puzzle", ("puzzle", "solution", "grade"))["puzzle"]
    kind = _named_kind(data)
    puzzle: Puzzle = kind.from_json({**data, "kind": kind.name})
    return puzzle


def write_puzzle(puzzle: Puzzle, to: Format) -> str:
    """Text that `read_text` reads back. Raises `InputError` if the format cannot hold this puzzle."""
    match to:
        case "json":
            return json.dumps({"version": 1, **puzzle.to_json()}, separators=(",", ":"))
        case "puzzlink":
            return _write(puzzle, _PUZZLINK, "A puzz.link address holds a ship puzzle or a Nurikabe")
        case "boats":
            return _write(puzzle, _BOATS, "A Boats ID holds a ship puzzle")
        case "text":
            return signed.write(puzzle)
    raise InputError(f"The format must be json, puzzlink, boats or text, not {quoted(to)}.")


def _write(puzzle: Puzzle, writers: _Writers, refusal: str) -> str:
    if puzzle.kind not in writers:
        raise InputError(f"{refusal}, and this is a {kind_of(puzzle).title}.")
    return writers[puzzle.kind](puzzle)


def _named_kind(data: Mapping[str, Any]) -> Kind[Any]:
    if "kind" not in data:
        if data.keys() & {"hits", "misses", "shots", "size", "gap"} and "clues" not in data:
            raise InputError("This is a position in the two-player game, not a puzzle.")
        if "clues" in data:
            return KINDS[Nurikabe.kind]
        if "fleet" in data or all(isinstance(data.get(key), list) for key in ("rows", "columns")):
            return KINDS[Bimaru.kind]
        raise InputError(
            "This JSON is not in a format that Fleetfinder reads. A Nurikabe needs the key 'clues', with "
            "rows of numbers. A ship puzzle needs 'fleet', 'rows' and 'columns'."
        )
    name = data["kind"].strip().lower() if isinstance(data["kind"], str) else ""
    name = _OTHER_NAMES.get(name, name)
    if name not in KINDS:
        known = joined([quoted(known) for known in KINDS], "or")
        raise InputError(f"A puzzle's kind is {known}, not {quoted(data['kind'])}.")
    return KINDS[name]
