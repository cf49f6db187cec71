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
from gameboard.text import check_size, is_whole_object
from solitaire.formats.picture import is_picture

# JSON, a link, a Boats ID, a grid or shots. Anything else that names no file is a mistyped file name.
_LITERAL = re.compile(
    r"^\s*[{\[]|\?|\n|^\W*(nurikabe|battleship|pzprv3[.\d]*)/[^.]|^\W*\d[\w,]*[:#]|://|^www\."
    r"|^(?!.*[/\\]|.*\.[A-Za-z]\w*$)(?=.*[\s:,=])(?:.*\b[^\W\d][ -]?\d\d?\b|(?i:fleet|size|rules)\W)"
)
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
    return io.BufferedReader(io.BytesIO(_encoded(source)))


def _split(stream: io.BufferedReader) -> Iterator[Input]:
    if is_picture(stream.peek(16)):
        yield Input(stream.read(limits.PICTURE_BYTES + 1))
        return
    encoding = json.detect_encoding(stream.peek(4))
    reader = io.TextIOWrapper(
        stream, encoding, "surrogateescape" if encoding.startswith("utf-8") else "replace"
    )
    blank_lines = io.StringIO()  # They may be a grid's first rows.
    while (first := reader.readline(_CHUNK)) and len(first) < _CHUNK and not first.strip("\ufeff \t\n"):
        blank_lines.write(first)
        check_size(blank_lines.tell())
    if not is_whole_object(first):
        rest = reader.read(_CHUNK - len(first))
        yield Input(_encoded(blank_lines.getvalue() + first + rest))
        return
    line, number = first, blank_lines.getvalue().count("\n") + 1
    while line:
        if line.strip():
            yield Input(_encoded(line.removesuffix("\n")), number)
        while len(line) == _CHUNK and not line.endswith("\n"):  # Pass over the rest of a refused line.
            line = reader.readline(_CHUNK)
        line, number = reader.readline(_CHUNK), number + 1


def _encoded(text: str) -> bytes:
    return text.encode(errors="surrogateescape")
