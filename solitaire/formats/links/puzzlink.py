"""puzz.link addresses, for both puzzles: `...?NAME/WIDTH/HEIGHT/BODY`, and for ships `/FLEET`."""

import re
from collections.abc import Sequence
from typing import TypeVar
from urllib.parse import unquote

from gameboard import Cell, Fleet, Grid, InputError, limits
from gameboard.errors import quoted, whole_number
from solitaire.bimaru.puzzle import Bimaru
from solitaire.formats.links.slots import QUESTION_MARK, read_slots, write_slots
from solitaire.formats.text.fleets import triangular_fleet
from solitaire.formats.text.lines import TextLine, as_integer
from solitaire.formats.text.prose import check_what_follows
from solitaire.nurikabe.puzzle import Nurikabe

_Item = TypeVar("_Item")

_HOST = "https://puzz.link/p?"
_AFTER_HOST = r"\?(?:[\w-]++=[^&\s?]*+&)*+(?=[\w-]++(?:/|%2F))"
_WITHOUT_HOST = r"""(?<![^\s"'<`,;])(?=(?:nurikabe|battleship)(?:_\w++)?/)"""
_ADDRESS = re.compile(rf"""(?:{_AFTER_HOST}|{_WITHOUT_HOST})([^\s"'<>`),;”’]+)""", re.IGNORECASE)
_GIVENS: dict[int | None, str] = {None: "?", QUESTION_MARK: "#", **dict(enumerate("~^v<>+o"))}
_PRESETS = {"c": triangular_fleet(3), "d": triangular_fleet(4), "e": triangular_fleet(5)}
_DIGITS = "0123456789abcdefghijklmnopqrstuv"
_PIECE = re.compile(r"([1-9a-z])([1-9a-z])([0-9a-v]{0,250})|([1-9][0-9]?):([01]{1,999})")
_ONLY_STRAIGHT = "Only fleets of straight ships are supported"


def read(lines: list[TextLine]) -> Bimaru | Nurikabe | None:
    """The puzzle, or `None` if no line holds an address."""
    for line in lines:
        if match := _ADDRESS.search(line.text):
            address, rest = match[1].lower(), line.text[match.end() :]
            puzzle, whole = _read_address(address)
            check_what_follows(line, rest, lines, "link", whole=whole)
            return puzzle
    return None


def write_nurikabe(puzzle: Nurikabe) -> str:
    body = write_slots(clue or None for row in puzzle.clues for clue in row)
    return f"{_HOST}nurikabe/{puzzle.grid.columns}/{puzzle.grid.rows}/{body}"


def write_bimaru(puzzle: Bimaru) -> str:
    size = f"{puzzle.grid.columns}/{puzzle.grid.rows}"
    totals = puzzle.columns + puzzle.rows
    if any(total and total > 255 for total in totals):
        raise InputError("A puzz.link address cannot hold a total above 255.")
    codes = {sign: code for code, sign in _GIVENS.items()}
    body = write_slots(totals) + write_slots(codes[sign] for sign in "".join(puzzle.givens))
    return f"{_HOST}battleship/{size}/{body}/{_write_fleet(puzzle.fleet)}"


def _read_address(given: str) -> tuple[Bimaru | Nurikabe, bool]:
    """The puzzle, and whether the address is whole. Only a Nurikabe's can stop short and still read."""
    address = re.split("[&#]", unquote(given))[0].removesuffix("=").rstrip("/")
    name, *fields = address.split("/")
    name = name.partition("_")[0]
    if name not in ("nurikabe", "battleship"):
        raise InputError(f"The link is to a puzzle of the kind {quoted(name)}, not battleship or nurikabe.")
    if fields and fields[0].startswith("v:"):
        # Ship puzzles carry this mark for any unusual fleet, and the fleet is checked for itself.
        if name == "nurikabe":
            raise InputError("The link's 'v:' says that its setter changed the rules. Remove it to read on.")
        fields = fields[1:]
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
        return _read_bimaru(Grid(rows, columns), body, rest), True
    puzzle = _read_nurikabe(Grid(rows, columns), body, rest)
    return puzzle, write_nurikabe(puzzle).rpartition("/")[2] in unquote(given)


def _read_squares(grid: Grid, body: str) -> list[int | None]:
    slots, surplus = read_slots(body, grid.rows * grid.columns, "squares")
    if surplus.rstrip("."):  # A full stop may end the sentence that the link stood in.
        raise InputError(f"The link has {quoted(surplus)} left over after its last square.")
    return slots


def _in_rows(grid: Grid, squares: Sequence[_Item]) -> list[Sequence[_Item]]:
    return [squares[start : start + grid.columns] for start in range(0, len(squares), grid.columns)]


def _read_nurikabe(grid: Grid, body: str, rest: list[str]) -> Nurikabe:
    if rest:
        raise InputError(f"The link has {quoted('/'.join(rest))} left over after its clues.")
    slots = _read_squares(grid, body)
    if 0 in slots:
        raise InputError(f"The link has a clue of 0 at {Cell(*divmod(slots.index(0), grid.columns))}.")
    return Nurikabe(tuple(map(tuple, _in_rows(grid, [clue or 0 for clue in slots]))))


def _read_bimaru(grid: Grid, body: str, rest: list[str]) -> Bimaru:
    fleet = _read_fleet(rest)
    slots, body = read_slots(body, grid.columns + grid.rows, "totals")
    totals = tuple(None if total == QUESTION_MARK else total for total in slots)
    codes = _read_squares(grid, body)
    for index, code in enumerate(codes):
        if code not in _GIVENS:
            place = Cell(*divmod(index, grid.columns))
            raise InputError(f"{_ONLY_STRAIGHT}, and the link's piece at {place} is no part of one.")
    givens = tuple("".join(row) for row in _in_rows(grid, [_GIVENS[code] for code in codes]))
    return Bimaru(fleet, totals[grid.columns :], totals[: grid.columns], givens)


def _read_fleet(fields: list[str]) -> Fleet:
    if not fields:
        raise InputError("The link stops before its fleet. Was it cut short?")
    count, *pieces = "/".join(fields).removesuffix(".").split("/")
    if not count:
        if len(pieces) != 1 or pieces[0] not in _PRESETS:
            raise InputError(f"{_ONLY_STRAIGHT}, and the link's fleet {quoted('/'.join(pieces))} is not one.")
        return _PRESETS[pieces[0]]
    if as_integer(count) != len(pieces):
        raise InputError(f"The link lists {len(pieces)} ships after promising {quoted(count)}.")
    return tuple(map(_read_ship, pieces))


def _read_ship(piece: str) -> int:
    """A piece is a width, a height and a bitmap; or `width:bits`."""
    match = _PIECE.fullmatch(piece)
    if not match:
        raise InputError(f"The link's fleet is damaged at {quoted(piece)}.")
    if match[4]:
        width, bits = int(match[4]), match[5]
        height = -(-len(bits) // width)
    else:
        width, height = int(match[1], 36), int(match[2], 36)
        bits = "".join(f"{_DIGITS.index(digit):05b}" for digit in match[3])
    if min(width, height) > 1 or bits.rstrip("0") != "1" * width * height:
        raise InputError(f"{_ONLY_STRAIGHT}, and the link's piece {quoted(piece)} is not one.")
    return width * height


def _write_fleet(fleet: Fleet) -> str:
    for letter, preset in _PRESETS.items():
        if fleet == preset:
            return f"/{letter}"
    return "/".join([str(len(fleet)), *map(_write_ship, reversed(fleet))])


def _write_ship(length: int) -> str:
    full, rest = divmod(length, 5)
    return f"{_DIGITS[length]}1{'v' * full}{_DIGITS[32 - (32 >> rest)] if rest else ''}"
