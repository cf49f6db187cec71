"""Typed or pasted text as numbered lines of words, with titles told apart from data."""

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
_WORD = re.compile(r"[^\W\d_]{2,}")
_SQUARES = re.compile(r"[-\d.?_~#+<>^ov]+|\w")
_DECORATION = re.compile(r"\s*(```\w*|={3,}|\*{3,})\s*")
_WORDLESS_TITLE = re.compile(r"#[0-9]+|[0-9]{4}-[0-9]{2}-[0-9]{2}|[0-9]{1,2}[./][0-9]{1,2}[./]20[0-9]{2}")
_UNDERLINE = re.compile(r"\s*(-{3,}|_{3,})\s*")
_CODE = re.compile(r"/[0-9]+/[0-9]|:[0-9-]+,")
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
        if _DECORATION.fullmatch(self.text) or _WORDLESS_TITLE.fullmatch(" ".join(self.words)):
            return True
        if not any(word.strip("ovOV") for word in _WORD.findall(self.text)):
            return False
        if self.text.lstrip().startswith(("#", "//")) or "://" in self.text:
            return True
        squares = [word for word in self.words if _SQUARES.fullmatch(word)]
        if "" in self.fields:
            return not any(_SQUARES.fullmatch(field) for field in self.fields)
        blanks = sum(word in (".", "-", "_", "0") for word in squares)
        if len(self.words) == 1:
            return self.text.count(".") + self.text.count("-") < 2
        return blanks < 2 or 2 * len(squares) <= len(self.words)

    def could_be_row_like(self, row: "TextLine") -> bool:
        """Whether this has as many parts as a row, and half of them are squares: a row with a slip in it."""
        if len(row.fields) > 1 and len(self.fields) == len(row.fields) and any(self.fields[1:]):
            parts = self.fields
        elif len(row.words) == len(self.words) == 1:
            parts = [sign for sign in self.words[0] if len(self.words[0]) == len(row.words[0])]
            return 0 < len(parts) <= 2 * sum(sign in "0123456789.?-_" for sign in parts)
        else:
            parts = self.words if len(self.words) == len(row.words) else []
        return 0 < len(parts) <= 2 * sum(not part or bool(_SQUARES.fullmatch(part)) for part in parts)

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
    """`5`, or `5.0` as a spreadsheet may write it."""
    match = _NUMBER.fullmatch(word)
    return int(match[1]) if match else None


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
    return _without_underlines([TextLine(number, line) for number, line in lines])


def _without_underlines(lines: list[TextLine]) -> list[TextLine]:
    """Dashes right under a title, unless the line below suggests that they are a packed row."""
    underlines = set()
    for title, line, below in zip(lines, lines[1:], lines[2:], strict=False):
        if _UNDERLINE.fullmatch(line.text) and line.number == title.number + 1 and title.is_prose:
            if re.fullmatch(r"[-_?0-9]+", below.text.strip()) and line.text.strip()[0] in below.text:
                raise line.error("if this is a row, put an empty line above it. If an underline, remove it.")
            underlines.add(line)
    return [line for line in lines if line not in underlines]


def without_prose(lines: list[TextLine]) -> list[TextLine]:
    """The lines between any titles above and any remarks below, less comments that begin with `#`.

    A grid need not state its height, so a line that could be a damaged row is kept, to be refused.
    """
    rows = [line for line in lines if line.words and not line.is_prose]
    if not rows:
        return []
    model = rows[len(rows) // 2]
    prose = {line for line in lines if line.is_prose and not line.could_be_row_like(model)}
    data = [line.number for line in lines if line.words and line not in prose] or [0]
    start = max((line.number for line in prose if line.number < data[0]), default=0)
    end = min((line.number for line in prose if line.number > data[-1]), default=lines[-1].number + 1)
    comments = {line for line in prose if line.text.lstrip().startswith("#")}
    return [line for line in lines if start < line.number < end and line not in comments]


def with_words(lines: list[TextLine]) -> list[TextLine]:
    return [line for line in lines if line.words]


def check_what_follows(line: TextLine, rest: str, lines: list[TextLine], what: str, *, whole: bool) -> None:
    """Only remarks may follow a link or an ID, which ends where `rest` of its line begins.

    Either may stop early, so one that was broken in two would read as another puzzle. Unless it is known
    to be `whole`, an empty line must therefore come before any remark.
    """
    tail = TextLine(line.number, rest.strip(" \t,;\"'`>)”’"))
    for other in with_words([tail, *(other for other in lines if other.number > line.number)]):
        apart = whole or other.number > line.number + 1
        remark = other.is_prose and not _CODE.search(other.text)
        if not (apart and remark) and not _DECORATION.fullmatch(other.text):
            raise other.error(
                f"{quoted(other.text.strip())} follows the {what}. If it is part of the {what}, "
                "join the two; if not, remove it."
            )
