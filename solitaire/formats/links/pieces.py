"""How puzz.link spells a ship puzzle's givens and its fleet, in addresses and in files."""

import re

from gameboard import Fleet, InputError
from gameboard.errors import quoted
from solitaire.formats.links.slots import QUESTION_MARK
from solitaire.formats.text.fleets import triangular_fleet
from solitaire.formats.text.lines import as_integer

GIVENS: dict[int | None, str] = {None: "?", QUESTION_MARK: "#", **dict(enumerate("~^v<>+o"))}
_PRESETS = {"c": triangular_fleet(3), "d": triangular_fleet(4), "e": triangular_fleet(5)}
_DIGITS = "0123456789abcdefghijklmnopqrstuv"
_PIECE = re.compile(r"([1-9a-z])([1-9a-z])([0-9a-v]{0,250})|([1-9][0-9]?):([01]{1,999})")
ONLY_STRAIGHT = "Only fleets of straight ships are supported"


def read_fleet(fields: list[str], source: str) -> Fleet:
    """An empty field and a preset's letter, or a count and the ships. `source` is `link` or `file`."""
    if not fields:
        raise InputError(f"The {source} stops before its fleet. Was it cut short?")
    count, *pieces = "/".join(fields).rstrip(".").split("/")
    if not count:
        if len(pieces) != 1 or pieces[0] not in _PRESETS:
            raise InputError(
                f"{ONLY_STRAIGHT}, and the {source}'s fleet {quoted('/'.join(pieces))} is not one."
            )
        return _PRESETS[pieces[0]]
    if as_integer(count) != len(pieces):
        raise InputError(f"The {source} lists {len(pieces)} ships after promising {quoted(count)}.")
    return tuple(_read_ship(piece, source) for piece in pieces)


def _read_ship(piece: str, source: str) -> int:
    """A piece is a width, a height and a bitmap; or `width:bits`."""
    match = _PIECE.fullmatch(piece)
    if not match:
        raise InputError(f"The {source}'s fleet is damaged at {quoted(piece)}.")
    if match[4]:
        width, bits = int(match[4]), match[5]
        height = -(-len(bits) // width)
    else:
        width, height = int(match[1], 36), int(match[2], 36)
        bits = "".join(f"{_DIGITS.index(digit):05b}" for digit in match[3])
    if min(width, height) > 1 or bits.rstrip("0") != "1" * width * height:
        raise InputError(f"{ONLY_STRAIGHT}, and the {source}'s piece {quoted(piece)} is not one.")
    return width * height


def write_fleet(fleet: Fleet) -> str:
    for letter, preset in _PRESETS.items():
        if fleet == preset:
            return f"/{letter}"
    return "/".join([str(len(fleet)), *map(_write_ship, reversed(fleet))])


def _write_ship(length: int) -> str:
    full, rest = divmod(length, 5)
    return f"{_DIGITS[length]}1{'v' * full}{_DIGITS[32 - (32 >> rest)] if rest else ''}"
