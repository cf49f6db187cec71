"""The words in which shots are called and answered."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from gameboard.errors import quoted
from heatmap.game import Outcome
from heatmap.game.naming import CYRILLIC
from solitaire.formats.text.lines import TextLine, normalised, split_lines
from solitaire.formats.text.prose import is_decoration
from solitaire.formats.text.ruled import without_ruling

_OUTCOME_WORDS = {
    Outcome.MISS: "miss misses missed water splash empty nothing m o 🌊 💦 💧 ⚪ "
    "мимо промах промахи wasser daneben agua raté manqué",
    Outcome.HIT: "hit hits boom h x 💥 🔥 🎯 🔴 ранил ранен попал попадание попадания treffer tocado touché",
    Outcome.SUNK: "sunk sank sink sinks sinking sunken destroyed kill killed s 💀 ☠ "
    "убил убит потопил потоплен versenkt hundido coulé",
}
OUTCOMES = {word: outcome for outcome, words in _OUTCOME_WORDS.items() for word in words.split()}
ANSWER = re.compile(rf"\b(?:{'|'.join(word for word in OUTCOMES if len(word) > 2)})\b", re.IGNORECASE)
SHIP_NAMES = {
    "aircraft carrier": "carrier",
    "carrier": "carrier",
    "battleship": "battleship",
    "cruiser": "cruiser",
    "destroyer": "destroyer",
    "submarine": "submarine",
    "sub": "submarine",
    "patrol boat": "patrol boat",
    "patrolboat": "patrol boat",
    "patrol": "patrol boat",
}
"""What people call the classic ships, and the name on the box."""

_IDLE_WORDS = frozenset(
    [
        "a",
        "an",
        "the",
        "my",
        "your",
        "their",
        "his",
        "her",
        "i",
        "i've",
        "we",
        "you",
        "it",
        "it's",
        "its",
        "that",
        "which",
        "was",
        "were",
        "is",
        "are",
        "has",
        "have",
        "had",
        "been",
        "got",
        "at",
        "on",
        "in",
        "with",
        "and",
        "also",
        "both",
        "all",
        "but",
        "so",
        "far",
        "again",
        "another",
        "too",
        "ship",
        "ships",
        "boat",
        "square",
        "squares",
        "shot",
        "shots",
        "shoot",
        "fire",
        "fired",
        "fires",
        "tried",
        "guess",
        "guessed",
        "called",
        "direct",
        "result",
        "long",
        "length",
        "size",
        "of",
    ]
)
_NUMBER_WORDS = {
    word: str(number) for number, word in enumerate(["one", "two", "three", "four", "five", "six"], 1)
}
_LETTER = rf"[a-z{CYRILLIC.lower()}ёй]"
SQUARE = re.compile(rf"(?<![\w']){_LETTER}[ -]?[0-9]{{1,2}}(?![0-9]|-?(?:long|square))", re.IGNORECASE)
_COUNTING = re.compile(
    r"^\W*[0-9]{1,3}(?:st|nd|rd|th)?\b(?![ -]*(?:long|square|sunk))[.):]?|(?<=\s)[0-9]{1,3}[.)](?= \w+[0-9])"
    r"|\b(?:turn|move|round|shot)\s*#?[0-9]{1,3}\b:?"
)
_CLOSING_QUESTION = re.compile(r"\b(?:where|what|which)\b[^0-9]*$")
_TOKEN = re.compile(rf"{SQUARE.pattern}|[0-9]+|[^\W\d_]+(?:'[a-z]+)?|\.\.+|[-=]+>|\S")
_DECORATION = frozenset("()[]{}\"'“”\u2018*_`#=>→!&+")
_KEYCAPS = {0xFE0E: "", 0xFE0F: "", 0x20E3: " ", ord("🔟"): "10 ", ord("’"): "'"}
_FLAG_LETTERS = {0x1F1E6 + index: f"{chr(ord('A') + index)} " for index in range(26)}


class Kind(Enum):
    SQUARE = auto()
    OUTCOME = auto()
    SHIP = auto()
    """A name, or a length in digits."""
    THROUGH = auto()
    """The dash of `B2-B4`."""
    NONE = auto()
    COLON = auto()
    PAUSE = auto()


class Word(NamedTuple):
    kind: Kind
    text: str


_SIGNS = {
    **dict.fromkeys([",", ";", ".", "/", "|", "then"], Kind.PAUSE),
    **dict.fromkeys(["-", "..", "to", "through"], Kind.THROUGH),
    ":": Kind.COLON,
    "none": Kind.NONE,
}


def plain_lines(text: str) -> list[TextLine]:
    """The lines that say something, with plain digits and letters for the emoji that head a board."""
    lines = split_lines(normalised(text).translate(_KEYCAPS | _FLAG_LETTERS))
    unquoted = [TextLine(line.number, re.sub(r"^(> ?)+", "", line.text)) for line in lines]
    return [line for line in without_ruling(unquoted) if line.text.strip(" ") and not is_decoration(line)]


def is_in_cyrillic(lines: list[TextLine]) -> bool:
    """Whether every square has a Cyrillic letter."""
    squares = [square for line in lines for square in SQUARE.findall(line.text)]
    return bool(squares) and not any(square.isascii() for square in squares)


def words_in(line: TextLine, own_names: tuple[str, ...]) -> Iterator[Word]:
    """A word that is not known is refused, since it may be "not", or the other player's name."""
    names = sorted({*SHIP_NAMES, *(name.strip().lower() for name in own_names)} - {""}, key=len, reverse=True)
    text = _COUNTING.sub(" ", line.text.lower())
    text = _CLOSING_QUESTION.sub("", text)
    text = re.sub(r"\b(sunk|sank|sinks?) a (?=[0-9]\b)", r"\1 ", text)
    for index, part in enumerate(re.split(rf"(?<!\w)({'|'.join(map(re.escape, names))})(?!\w)", text)):
        if index % 2:
            yield Word(Kind.SHIP, part)
        else:
            yield from filter(None, (_word(token, line) for token in _TOKEN.findall(part)))


def _word(token: str, line: TextLine) -> Word | None:
    token = _NUMBER_WORDS.get(token, token)
    if SQUARE.fullmatch(token):
        return Word(Kind.SQUARE, token.upper())
    if token in OUTCOMES:
        return Word(Kind.OUTCOME, token)
    if token.isascii() and token.isdigit():
        return Word(Kind.SHIP, token)
    if token in _SIGNS:
        return Word(_SIGNS[token], token)
    if token in _IDLE_WORDS or token[-1] in _DECORATION or token.startswith("..."):
        return None
    raise line.error(
        f"{quoted(token)} is not understood. Give only your own shots, each with hit, miss or sunk: "
        "'B2 hit, B3 sunk the patrol boat, E5 miss'."
    )
