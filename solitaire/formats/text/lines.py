"""Typed or pasted text as numbered lines of words."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property

from gameboard import InputError, limits
from gameboard.errors import quoted, whole_number
from gameboard.text import check_size

# What word processors and web pages put in place of plain signs, and marks that cannot be seen.
_PLAIN_SIGNS = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("\u00b7\u2022\u30fb", ".")
    | dict.fromkeys("\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\x1a", "")
)
_DELIMITER = re.compile(r"[,;\t]")
_SEPARATOR = re.compile(r'[\s,;"]+')
NUMBER = r"[0-9]{1,9}+(?:\.[0-9]{1,20}+)?+(?:[Ee]\+0?[0-3])?+"
_NUMBER = re.compile(NUMBER)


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

    def error(self, message: str) -> InputError:
        return InputError(f"Line {self.number}: {message}")

    def integer(self, word: str, what: str, low: int = 0, high: int = 999) -> int:
        """Read one of this line's words as a whole number. Raises `InputError`."""
        number = as_integer(word)
        return whole_number(word if number is None else number, f"Line {self.number}: {what}", low, high)

    def total(self, word: str) -> int | None:
        """Read one of this line's words as the total of a row or a column, `None` if it is hidden."""
        if word not in ("?", "-") and as_integer(word) is None:
            raise self.error(f"{quoted(word)} is not a total. Write a number, or '?' for a hidden total.")
        return None if word in ("?", "-") else self.integer(word, "a total")

    def expect(self, found: int, wanted: int, what: str) -> None:
        if found != wanted:
            raise self.error(f"expected {wanted} {what}, but found {found}: {quoted(self.text.strip())}.")


def as_integer(word: str) -> int | None:
    """`5`, or `5.0` or `5E+00` as a spreadsheet may write it."""
    return int(float(word)) if _NUMBER.fullmatch(word) and float(word).is_integer() else None


def normalised(text: str) -> str:
    """Text with plain signs for their look-alikes, such as full-width digits, and one kind of line end."""
    text = unicodedata.normalize("NFKC", text)
    check_size(len(text))  # One sign may stand for many.
    return text.translate(_PLAIN_SIGNS).replace("\r\n", "\n").replace("\r", "\n")


def split_lines(text: str) -> list[TextLine]:
    """Every line that is not empty. One that holds only spaces or commas may be a row, so it stays."""
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line]
    if len(lines) > limits.TEXT_LINES:
        raise InputError(f"The text has {len(lines):,} lines, and the limit is {limits.TEXT_LINES:,}.")
    for number, line in lines:
        if len(line) > limits.LINE_LENGTH:
            raise InputError(
                f"Line {number} has {len(line):,} characters, and the limit is {limits.LINE_LENGTH:,}."
            )
    return [TextLine(number, line) for number, line in lines]


def with_words(lines: list[TextLine]) -> list[TextLine]:
    return [line for line in lines if line.words]
