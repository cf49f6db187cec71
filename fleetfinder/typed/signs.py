"""What the signs on a pasted board mean. Some depend on the others: a wave may be a miss, or open sea."""

import re
from collections import Counter
from typing import TypeAlias

from gameboard import InputError
from gameboard.errors import quoted
from gameboard.words import joined
from heatmap.game import Outcome
from solitaire.formats.text.lines import TextLine

Key: TypeAlias = dict[str, Outcome | None]
"""The meaning of each sign, in lower case. `None` is a square that was not shot at."""

_FIXED: Key = {
    **dict.fromkeys(["-", "?", "_", "", "0", "❓", "❔"], None),
    **dict.fromkeys(["x", "х", "×", "#", "h", "1", *"💥🔥🎯🟥🔴💣✅"], Outcome.HIT),  # noqa: RUF001
    **dict.fromkeys(["m", "-1", *"💦💧💨"], Outcome.MISS),
    **dict.fromkeys(["s", *"💀☠"], Outcome.SUNK),
}
_BLANKS = (".", "⬜⬛🟦□■◻◼◽◾▫▪🔲🔳☐")
_WATER = ("~≈🌊", "🔵⚪⚫", "oо○◯⭕")  # noqa: RUF001
_OPEN_SEA = (*_BLANKS, *_WATER)
"""Each is a miss, unless the board needs a sign for no shot. The likelier ones for that come first."""
_CROSSES = "*❌✖✗✘❎"
"""A hit, unless the board has another sign for that."""
_NEARLY_ALL = 0.8
SIGNS = frozenset([*_FIXED, *"".join(_OPEN_SEA), *_CROSSES])

_MEANINGS: Key = {
    **dict.fromkeys(["hits", "hit"], Outcome.HIT),
    **dict.fromkeys(["misses", "missed", "miss"], Outcome.MISS),
    "sunk": Outcome.SUNK,
    **dict.fromkeys(["unknown", "unshot", "untried", "not shot", "not tried", "empty", "open"], None),
}
_SIGN, _MEANING = r"""['"]?(-1|[^\s,;=])['"]?""", "|".join(_MEANINGS)
_LEGENDS = (
    re.compile(rf"(?<![^\s,;(]){_SIGN}(?:\s*[=:]\s*|\s+(?:-|is|for|means)\s+(?:an? )?)({_MEANING})\b"),
    re.compile(rf"\b(?:{_MEANING})(?=\s*[=:]\s*{_SIGN}(?![^\s,;)]))"),
)


def legend_in(line: TextLine) -> Key:
    """What a line such as `X = hit, O = miss` or `hit: X` says."""
    text = line.text.lower()
    sign_first = {sign: _MEANINGS[meaning] for sign, meaning in _LEGENDS[0].findall(text)}
    return sign_first or {
        found[1]: _MEANINGS[found[0]]
        for found in _LEGENDS[1].finditer(text)
        if found[0] != "sunk" or not found[1].isdigit()
    }


def key_to(signs: Counter[str], legend: Key) -> Key:
    """The meaning of each sign on a board. Raises `InputError` for one that could mean two things."""
    key = {sign: (_FIXED | legend)[sign] for sign in signs if sign in _FIXED or sign in legend}
    if None not in key.values() and (sea := _open_sea(signs, key)):
        key[sea] = None
    key |= {sign: Outcome.MISS for sign in signs if sign not in key and sign in "".join(_WATER)}
    for sign in [sign for sign in signs if sign not in key]:
        wanted = [Outcome.HIT, Outcome.MISS] if sign in _CROSSES else [Outcome.MISS]
        lacking = [meaning for meaning in wanted if meaning not in key.values()]
        if not lacking:
            raise InputError(
                f"The board has other signs for all that {quoted(sign)} could mean. "
                f"Say what it is in a line such as '{sign} = miss'."
            )
        key[sign] = lacking[0]
    return key


def in_words(key: Key) -> str:
    """`'X' for a hit and '-' for a square not shot at`."""
    nouns = {Outcome.HIT: "a hit", Outcome.SUNK: "a sunk ship", Outcome.MISS: "a miss", None: "no shot"}
    signs = {
        noun: [f"'{sign.upper()}'" if sign else "a blank" for sign in key if key[sign] is meaning]
        for meaning, noun in nouns.items()
    }
    return joined(f"{joined(alike, 'or')} for {noun}" for noun, alike in signs.items() if alike)


def _open_sea(signs: Counter[str], key: Key) -> str | None:
    free = [(sign, count) for sign, count in signs.most_common() if sign not in key]
    for sign, count in free:
        if not sign.isascii() and count > _NEARLY_ALL * signs.total() and sign in "".join(_OPEN_SEA):
            return sign
    return next((sign for alike in _OPEN_SEA for sign, _ in free if sign in alike), None)
