"""From a SOURCE argument to its inputs: one document or picture, or JSON Lines read one at a time."""

import io
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from gameboard import InputError, limits
from gameboard.errors import quoted
from gameboard.text import check_size, encoding_of
from solitaire.formats.picture import is_picture

# JSON, a link, a Boats ID, a grid or shots. Anything else that names no file is a mistyped file name.
_LITERAL = re.compile(
    r"^\s*[{\[]|\?|\n|^\W*(nurikabe|battleship|pzprv3[.\d]*)/[^.]|^\W*\d[\w,]*[:#]|://|^www\."
    r"|^(?!.*[/\\]|.*\.[A-Za-z]\w*$)(?=.*[\s:,=])(?:.*\b[^\W\d][ -]?\d\d?\b|(?i:fleet|size|rules)\W)"
)
_BARE_WORD = re.compile(r"([^\s{}\[\]:,]++)(\s*+:)?")
_JSON_VALUE = re.compile(r"true|false|null|-?[0-9][0-9.eE+-]*")
_CHUNK = limits.INPUT_BYTES + 1


class Input(NamedTuple):
    """One input, not yet decoded, so that a bad one spoils no other."""

    data: bytes
    line: int | None = None
    """Its number, if it is one of JSON Lines."""


def inputs(source: str) -> Iterator[Input]:
    """Yield each input before reading the next. Raises `InputError` if the source cannot be read."""
    try:
        with _open(source) as stream:
            yield from _split(stream)
    except OSError as error:
        raise InputError(f"Cannot read {quoted(source)}: {(error.strerror or str(error)).lower()}.") from None


def _open(source: str) -> io.BufferedReader:
    if source == "-":
        if sys.stdin is None:
            raise InputError("Standard input is closed.")
        return open(sys.stdin.fileno(), "rb", closefd=False)
    try:
        return Path(source).open("rb")
    except OSError:
        if source.startswith("'{"):
            raise InputError(
                'This shell does not take single quotes. Write: "{hits: [B2], misses: [E5]}"'
            ) from None
        if not _LITERAL.search(source):
            raise
    return io.BufferedReader(io.BytesIO(_encoded(_with_quotes(source))))


def _with_quotes(argument: str) -> str:
    """JSON in an argument may do without its quotes, which each shell protects in a way of its own."""
    if not argument.lstrip().startswith("{") or any(quote in argument for quote in "\"'\u201c\u2018"):
        return argument

    def with_quotes(word: re.Match[str]) -> str:
        is_value = not word[2] and _JSON_VALUE.fullmatch(word[1])
        return word[0] if is_value else json.dumps(word[1], ensure_ascii=False) + (word[2] or "")

    return _BARE_WORD.sub(with_quotes, argument)


def _split(stream: io.BufferedReader) -> Iterator[Input]:
    if is_picture(stream.peek(16)):
        yield Input(stream.read(limits.PICTURE_BYTES + 1))
        return
    encoding = encoding_of(stream.peek(4))
    reader = io.TextIOWrapper(stream, encoding, "surrogateescape" if encoding == "utf-8" else "replace")
    blank_lines = 0
    while (first := reader.readline(_CHUNK)) and len(first) < _CHUNK and not first.strip("\ufeff \t\n"):
        blank_lines += 1
        check_size(blank_lines)
    if not _is_json_object(first):
        rest = reader.read(_CHUNK - len(first))
        yield Input(_encoded("\n" * blank_lines + first + rest))
        return
    line, number = first, blank_lines + 1
    while line:
        if line.strip():
            yield Input(_encoded(line.removesuffix("\n")), number)
        while len(line) == _CHUNK and not line.endswith("\n"):  # Pass over the rest of a refused line.
            line = reader.readline(_CHUNK)
        line, number = reader.readline(_CHUNK), number + 1


def _encoded(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


def _is_json_object(line: str) -> bool:
    """Whether JSON Lines begin here. An object that breaks a limit counts: it is refused in its turn."""
    line = line.removeprefix("\ufeff")
    if not line.lstrip().startswith("{"):
        return False
    try:
        json.loads(line, parse_int=len, strict=False)
    except json.JSONDecodeError:
        return len(line) >= limits.INPUT_BYTES
    except RecursionError:
        pass
    return True
