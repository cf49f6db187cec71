"""puzz.link addresses, for both puzzles: `...?NAME/WIDTH/HEIGHT/BODY`, and for ships `/FLEET`."""

import re
from collections.abc import Sequence
from typing import TypeVar

from gameboard import Cell, Grid, InputError, limits
from gameboard.errors import quoted, whole_number
from solitaire.bimaru.puzzle import Bimaru
from solitaire.formats.links.puzzlink_codes import (
    GIVENS,
    ONLY_STRAIGHT,
    QUESTION_MARK,
    read_fleet,
    read_slots,
    write_fleet,
    write_slots,
)
from solitaire.formats.links.wrapping import ENDS, PUNCTUATION, START, check_what_follows, unescaped
from solitaire.formats.reader import Confidence, Lines, Reader, Reading
from solitaire.formats.text.lines import TextLine, as_integer
from solitaire.nurikabe.puzzle import Nurikabe

_Item = TypeVar("_Item")

_HOST = "https://puzz.link/p?"
_OURS = r"(?:nurikabe|battleship)(?:_[a-z]++)?/"
_SIZE = r"(?:v:[^/\s]*+/)?(?:[a-z]++/)?[0-9]"
_AFTER_HOST = rf"\?(?:[\w-]++=[^&\s?]*+&)*+(?={_OURS}|[\w-]++/{_SIZE}++/[0-9])"
_WITHOUT_HOST = rf"{START}(?={_OURS}{_SIZE})"
_ADDRESS = re.compile(rf"(?:{_AFTER_HOST}|{_WITHOUT_HOST})([^{ENDS}&#?]++)", re.IGNORECASE)
_CHANGED_RULES = (
    "The link's 'v:' says that its setter may have changed the rules. It was read by the usual rules, "
    "so see what the puzzle's page says."
)
_CUT_SHORT = "The link stops before its last square, so it may have been cut short and lost some clues."


def _confidence(lines: Lines) -> Confidence:
    return (
        Confidence.SURE if any(_ADDRESS.search(unescaped(line.text)) for line in lines) else Confidence.NONE
    )


def _read(lines: Lines) -> Reading:
    """One link may stand twice, as its own label or in a quotation, and a label may be abridged."""
    lines = [TextLine(line.number, unescaped(line.text)) for line in lines]
    found = [(line, match) for line in lines for match in _ADDRESS.finditer(line.text)]
    address = max((_address(match) for line, match in found if line is found[0][0]), key=_undotted_length)
    line, match = [pair for pair in found if address.startswith(_address(pair[1]).rstrip("."))][-1]
    reading = _read_address(address)
    for other_line, other in found:
        if not address.startswith(_address(other).rstrip(".")):
            raise other_line.error("a second puzzle follows the link. Give one at a time.")
    check_what_follows(
        line, line.text[match.end() :], lines, "link", whole=_CUT_SHORT not in reading.warnings
    )
    return reading


def _address(match: re.Match[str]) -> str:
    """Emphasis may close after a full stop, and a redirection may have added `=`."""
    return re.sub(rf"[{PUNCTUATION}=][{PUNCTUATION}.]{{0,9}}$", "", match[1].lower()).rstrip("/")


def _undotted_length(address: str) -> int:
    return len(address.rstrip("."))


def write_nurikabe(puzzle: Nurikabe) -> str:
    body = write_slots(clue or None for row in puzzle.clues for clue in row)
    return f"{_HOST}nurikabe/{puzzle.grid.columns}/{puzzle.grid.rows}/{body}"


def write_bimaru(puzzle: Bimaru) -> str:
    size = f"{puzzle.grid.columns}/{puzzle.grid.rows}"
    totals = puzzle.columns + puzzle.rows
    if any(total and total > 255 for total in totals):
        raise InputError("A puzz.link address cannot hold a total above 255.")
    codes = {sign: code for code, sign in GIVENS.items()}
    body = write_slots(totals) + write_slots(codes[sign] for sign in "".join(puzzle.givens))
    return f"{_HOST}battleship/{size}/{body}/{write_fleet(puzzle.fleet)}"


def _read_address(address: str) -> Reading:
    name, *fields = address.split("/")
    name = name.partition("_")[0]
    if name not in ("nurikabe", "battleship"):
        raise InputError(f"The link is to a puzzle of the kind {quoted(name)}, not battleship or nurikabe.")
    warnings: tuple[str, ...] = ()
    if fields and fields[0].startswith("v:"):
        # Ship puzzles carry this mark for a mere unusual fleet too, so they are not refused for it.
        if name == "nurikabe":
            raise InputError("The link's 'v:' says that its setter changed the rules. Remove it to read on.")
        fields, warnings = fields[1:], (_CHANGED_RULES,)
    if fields and fields[0].isalpha():
        fields = fields[1:]
    if len(fields) < 2:
        raise InputError("The link stops before its width and height. Was it cut short?")
    side = limits.NURIKABE_SIDE if name == "nurikabe" else limits.BIMARU_SIDE
    columns, rows = (
        whole_number(as_integer(field) or field, f"The link's {what}", 1, side)
        for what, field in zip(("width", "height"), fields, strict=False)
    )
    body, *rest = fields[2:] or [""]
    if name == "battleship":
        return Reading(_read_bimaru(Grid(rows, columns), body, rest), warnings)
    return _read_nurikabe(Grid(rows, columns), body, rest)


def _read_squares(grid: Grid, body: str) -> list[int | None]:
    slots, surplus = read_slots(body, grid.rows * grid.columns, "squares")
    if surplus.rstrip("."):  # A full stop may end the sentence that the link stood in.
        raise InputError(f"The link has {quoted(surplus)} left over after its last square.")
    return slots


def _in_rows(grid: Grid, squares: Sequence[_Item]) -> list[Sequence[_Item]]:
    return [squares[start : start + grid.columns] for start in range(0, len(squares), grid.columns)]


def _read_nurikabe(grid: Grid, body: str, rest: list[str]) -> Reading:
    if "".join(rest).strip("."):
        raise InputError(f"The link has {quoted('/'.join(rest))} left over after its clues.")
    slots = _read_squares(grid, body)
    if 0 in slots:
        raise InputError(f"The link has a clue of 0 at {Cell(*divmod(slots.index(0), grid.columns))}.")
    puzzle = Nurikabe(tuple(map(tuple, _in_rows(grid, [clue or 0 for clue in slots]))))
    return Reading(puzzle, () if body.startswith(write_slots(slots)) else (_CUT_SHORT,))


def _read_bimaru(grid: Grid, body: str, rest: list[str]) -> Bimaru:
    fleet = read_fleet(rest, "link")
    slots, body = read_slots(body, grid.columns + grid.rows, "totals")
    totals = tuple(None if total == QUESTION_MARK else total for total in slots)
    codes = _read_squares(grid, body)
    for index, code in enumerate(codes):
        if code not in GIVENS:
            place = Cell(*divmod(index, grid.columns))
            raise InputError(f"{ONLY_STRAIGHT}, and the link's piece at {place} is no part of one.")
    givens = tuple("".join(row) for row in _in_rows(grid, [GIVENS[code] for code in codes]))
    return Bimaru(fleet, totals[grid.columns :], totals[: grid.columns], givens)


READER = Reader("a puzz.link address", _confidence, _read)
