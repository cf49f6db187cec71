"""From the bytes that people save to text and JSON, within the limits."""

import codecs
import json
import math
import re
from typing import NoReturn

from gameboard import limits
from gameboard.errors import InputError, quoted

_WINDOWS_1252 = "fleetfinder-windows-1252"
_BARE_JSON = re.compile(r"\s*+\{(?!\s*+\})[^\"'\u201c\u2018]++")
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*+"?|[\[\]{}]', re.DOTALL)
# Control codes, line separators, overrides of the writing direction, and halves of surrogate pairs.
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_JSON_START = re.compile(r"^[ \t]*+(?:\{|\[\s*+[\[{])", re.MULTILINE)
_JSON_SIGNS = re.compile(r'":|[{}]')
_LONGEST_INTEGER = 100


def check_size(size: int) -> None:
    """Raise `InputError` if one input of this many bytes or characters is past the limit."""
    if size > limits.INPUT_BYTES:
        raise InputError(f"The input is larger than the limit of {limits.INPUT_BYTES / 1e6:g} MB.")


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    if error.encoding != "utf-8":
        raise InputError(f"The input begins as {error.encoding.upper()}, but byte {error.start} is not.")
    return error.object[error.start : error.end].decode("cp1252", errors="replace"), error.end


codecs.register_error(_WINDOWS_1252, _as_windows_1252)


def decode(data: bytes) -> str:
    """Read UTF-8, UTF-16, UTF-32 or Windows-1252, with any line ends. Raises `InputError`."""
    if data.startswith(b"%PDF-"):
        raise InputError("This is a PDF, a format that is not read. Give a screenshot of the puzzle.")
    check_size(len(data))
    text = data.decode(json.detect_encoding(data), errors=_WINDOWS_1252)
    if "\0" in text:
        raise InputError("The input is not text. From a spreadsheet, save it as CSV.")
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def parse_json(text: str) -> object:
    """Parse one JSON value. An object may do without all its quotes.

    Raises `InputError`, for deep nesting, a repeated key and NaN too.
    """
    check_size(len(text))
    _check_depth(text)
    try:
        return _loads(text.removeprefix("\ufeff"))
    except json.JSONDecodeError as error:
        raise InputError(_syntax_message(error)) from None


def is_whole_object(line: str) -> bool:
    """Whether JSON Lines begin here. An object that breaks a limit counts: it is refused in its turn."""
    line = line.removeprefix("\ufeff")
    if not line.lstrip().startswith("{"):
        return False
    try:
        _loads(line)
    except json.JSONDecodeError:
        return len(line) >= limits.INPUT_BYTES
    except (InputError, RecursionError):
        return line.rstrip().endswith("}") or len(line) >= limits.INPUT_BYTES
    return True


def find_json(text: str) -> object | None:
    """The JSON object or list in a text, perhaps under a title or in a code fence; else `None`."""
    text = text.removeprefix("\ufeff")
    start = _JSON_START.search(text)
    if not start or _JSON_SIGNS.search(text, 0, start.start()):
        return None
    blank_lines = "\n" * text.count("\n", 0, start.start())  # They keep the line numbers in messages right.
    return parse_json(blank_lines + text[start.start() :].rstrip().removesuffix("```"))


def plain(text: str) -> str:
    """Someone's text on one line, with a space for anything that could steer a terminal."""
    return _CONTROL.sub(" ", text)


def _loads(text: str) -> object:
    if _BARE_JSON.fullmatch(text):
        from gameboard import bare_json

        return bare_json.loads(text, _loads, _without_repeats)
    return json.loads(
        text,
        object_pairs_hook=_without_repeats,
        parse_int=_integer,
        parse_float=_number,
        parse_constant=_refuse_number,
        strict=False,
    )


def _check_depth(text: str) -> None:
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if depth > limits.JSON_DEPTH:
            raise InputError(f"The JSON is nested deeper than the limit of {limits.JSON_DEPTH} levels.")


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        if key in found:
            raise InputError(f"The JSON has the key {quoted(key)} twice. Keep one of them.")
        found[key] = value
    return found


def _integer(digits: str) -> int:
    return int(digits) if len(digits) <= _LONGEST_INTEGER else _refuse_number(digits)


def _number(digits: str) -> float:
    """JSON has one kind of number, and some programs write 3 as 3.0."""
    number = float(digits)
    if not math.isfinite(number):
        _refuse_number(digits)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _refuse_number(digits: str) -> NoReturn:
    raise InputError(f"The JSON holds {quoted(digits)}, which is not a usable number.")


def _syntax_message(error: json.JSONDecodeError) -> str:
    rest = error.doc[error.pos :]
    if not rest.strip():
        return "The JSON stops before it is complete. Is a closing bracket missing?"
    place = f"line {error.lineno}, " * ("\n" in error.doc.strip()) + f"column {error.colno}"
    if error.msg == "Extra data":
        cause = "more follows its end. For several inputs, put each on one line"
    elif rest[0] in "'\u2018’“”":
        cause = 'JSON needs straight double quotes (")'
    elif _at_trailing_comma(error.doc[: error.pos], rest):
        cause = "remove the comma before the closing bracket"
    else:
        cause = error.msg[0].lower() + error.msg[1:].removesuffix(" at")
    return f"The JSON cannot be read at {place}, near {quoted(rest[:20])}: {cause}."


def _at_trailing_comma(before: str, rest: str) -> bool:
    """Python points at the comma from 3.13 on, and at the bracket before that."""
    return bool(re.match(r",\s*[]}]", before.rstrip()[-1:] + rest) or re.match(r",\s*[]}]", rest))
