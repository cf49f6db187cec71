"""The run-length code in which puzz.link addresses hold clues and totals."""

import re
from collections.abc import Iterable
from itertools import groupby

from gameboard import InputError
from gameboard.errors import quoted

QUESTION_MARK = -1

_SLOT = re.compile(r"[g-z.0-9a-f]|-[0-9a-f]{2}|[+=@%][0-9a-f]{3}")
_OFFSETS = {"-": 0, "+": 0, "=": 4096, "@": 8192, "%": 8192}
_RUNS = "ghijklmnopqrstuvwxyz"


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
