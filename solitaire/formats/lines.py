"""Typed or pasted text as numbered lines of words, with titles told apart from data."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property

from gameboard import InputError
from gameboard.errors import quoted, whole_number

MOST_LINES = 1000
"""Enough for a hint on every square, and few enough that a huge file is refused at once."""

# What word processors and web pages put in place of plain signs, and marks that cannot be seen.
_PLAIN_SIGNS = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("\u00b7\u2022\u30fb", ".")
    | dict.fromkeys("\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\x1a", "")
)
_DELIMITER = re.compile(r"[,;\t]")
_SEPARATOR = re.compile(r'[\s,;"]+')
_WORD = re.compile(r"[^\W\d_]{2,}")
_SQUARES = re.compile(r"[-\d.?_~#+<>^ov]+|\w")
_DECORATION = re.compile(r"\s*(```\w*|={3,}|\*{3,})\s*")
_NUMBER = re.compile(r"([0-9]{1,9})(?:\.0+)?")


@dataclass(frozen=True)
class TextLine:
    """One line of the input. Its errors begin with its place."""

    number: int
    text: str

    @cached_property
    def words(self) -> list[str]:
        """What stands between spaces, tabs, commas and semicolons."""
        return [word for word in _SEPARATOR.split(self.text) if word]

    @cached_property
    def fields(self) -> list[str]:
        """The line as a spreadsheet's row, in which a field may be blank."""
        return [field.strip(' "') for field in _DELIMITER.split(self.text)]

    @cached_property
    def is_prose(self) -> bool:
        """Whether this is a title or a remark. A row of squares with a slip in it is neither."""
        if _DECORATION.fullmatch(self.text):
            return True
        if not any(word.strip("ovOV") for word in _WORD.findall(self.text)):
            return False
        if self.text.lstrip().startswith(("#", "//")):
            return True
        squares = [word for word in self.words if _SQUARES.fullmatch(word)]
        if "" in self.fields:
            return not any(_SQUARES.fullmatch(field) for field in self.fields)
        blanks = sum(word in (".", "-", "_", "0") for word in squares)
        if len(self.words) == 1:
            return self.text.count(".") + self.text.count("-") < 2
        return blanks < 2 or 2 * len(squares) <= len(self.words)

    @property
    def is_remark(self) -> bool:
        """Whether this is prose that cannot be mistaken for a link or a part of one."""
        return self.is_prose and len(self.words) > 1 and "?" not in self.text.rstrip("? ")

    def error(self, message: str) -> InputError:
        return InputError(f"Line {self.number}: {message}")

    def integer(self, word: str, what: str, low: int = 0, high: int = 999) -> int:
        """Read one of this line's words as a whole number. Raises `InputError`."""
        number = as_integer(word)
        return whole_number(word if number is None else number, f"Line {self.number}: {what}", low, high)

    def expect(self, found: int, wanted: int, what: str) -> None:
        if found != wanted:
            raise self.error(f"expected {wanted} {what}, but found {found}: {quoted(self.text.strip())}.")


def as_integer(word: str) -> int | None:
    """`5`, or `5.0` as a spreadsheet may write it."""
    match = _NUMBER.fullmatch(word)
    return int(match[1]) if match else None


def normalised(text: str) -> str:
    """Text with plain signs for their look-alikes, such as full-width digits, and one kind of line end."""
    text = unicodedata.normalize("NFKC", text).translate(_PLAIN_SIGNS)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def split_lines(text: str) -> list[TextLine]:
    """Every line that is not empty. One that holds only spaces or commas may be a row, so it stays."""
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line]
    if len(lines) > MOST_LINES:
        raise InputError(f"The text has {len(lines):,} lines, which is more than any one puzzle has.")
    return [TextLine(number, line) for number, line in lines]


def without_prose(lines: list[TextLine]) -> list[TextLine]:
    """The lines between any titles above and any remarks below, less comments that begin with `#`."""
    data = [index for index, line in enumerate(lines) if line.words and not line.is_prose]
    if not data:
        return []
    prose = [index for index, line in enumerate(lines) if line.is_prose]
    start = max((index + 1 for index in prose if index < data[0]), default=0)
    end = min((index for index in prose if index > data[-1]), default=len(lines))
    return [line for line in lines[start:end] if not (line.is_prose and line.text.lstrip().startswith("#"))]


def with_words(lines: list[TextLine]) -> list[TextLine]:
    return [line for line in lines if line.words]


def refuse_anything_after(line: TextLine, rest: str, lines: list[TextLine], what: str) -> None:
    """A link or an ID may stop early, so one that was broken in two would read as another puzzle."""
    later = [other for other in with_words(lines) if other.number > line.number]
    strays = [other for other in later if not (other.is_remark or _DECORATION.fullmatch(other.text))]
    if rest.strip(" \t,;\"'`>)”’"):
        strays.insert(0, TextLine(line.number, rest))
    if strays:
        raise strays[0].error(
            f"{quoted(strays[0].text.strip())} follows the {what}. If it is part of the {what}, "
            "join the two; if not, remove it."
        )
