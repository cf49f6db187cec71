"""How puzz.link spells things: a run-length code of slots for clues and totals, then givens and fleets."""

import re
from collections.abc import Iterable
from itertools import groupby

from gameboard import Fleet, InputError
from gameboard.errors import quoted
from solitaire.formats.text.fleets import triangular_fleet
from solitaire.formats.text.lines import as_integer

QUESTION_MARK = -1

_SLOT = re.compile(r"[g-z.0-9a-f]|-[0-9a-f]{2}|[+=@%][0-9a-f]{3}")
_OFFSETS = {"-": 0, "+": 0, "=": 4096, "@": 8192, "%": 8192}
_RUNS = "ghijklmnopqrstuvwxyz"

GIVENS: dict[int | None, str] = {None: "?", QUESTION_MARK: "#", **dict(enumerate("~^v<>+o"))}
_PRESETS = {"c": triangular_fleet(3), "d": triangular_fleet(4), "e": triangular_fleet(5)}
_DIGITS = "0123456789abcdefghijklmnopqrstuv"
_PIECE = re.compile(r"([1-9a-z])([1-9a-z])([0-9a-v]{0,250})|([1-9][0-9]?):([01]{1,999})")
ONLY_STRAIGHT = "Only fleets of straight ships are supported"


def read_slots(body: str, count: int, what: str) -> tuple[list[int | None], str]:
    """Decode `count` slots, with `None` for an empty one, and return them with the rest of `body`."""
    slots: list[int | None] = []
    at = 0
    while len(slots) < count and at < len(body):
        match = _SLOT.match(body, at)
        if not match:
            raise InputError(f"The link is damaged at {quoted(body[at : at + 8])}, among its {what}.")
        slots += _decoded(match[0])
        at = match.end()
    if len(slots) > count:
        raise InputError(f"The link holds more than the {count} {what} that its width and height call for.")
    return slots + [None] * (count - len(slots)), body[at:]


def write_slots(slots: Iterable[int | None]) -> str:
    codes = []
    for value, run in groupby(slots):
        length = len(list(run))
        if value is None:
            full, rest = divmod(length, len(_RUNS))
            codes.append(_RUNS[-1] * full + (_RUNS[rest - 1] if rest else ""))
        else:
            codes.append(_encoded(value) * length)
    return "".join(codes)


def _decoded(code: str) -> list[int | None]:
    if code in _RUNS:
        return [None] * (_RUNS.index(code) + 1)
    if code == ".":
        return [QUESTION_MARK]
    return [int(code, 16) if len(code) == 1 else _OFFSETS[code[0]] + int(code[1:], 16)]


def _encoded(value: int) -> str:
    if value == QUESTION_MARK:
        return "."
    if value < 256:
        return f"{value:x}" if value < 16 else f"-{value:x}"
    sign = "+=@"[value // 4096]
    return f"{sign}{value % 4096:03x}"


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
