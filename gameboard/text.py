"""From the bytes that people save to text and JSON, within the limits."""

import codecs
import json
import math
import re
from typing import NoReturn

from gameboard import limits
from gameboard.errors import InputError, quoted

# UTF-32 comes first, since its little-endian mark begins with UTF-16's.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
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


def encoding_of(head: bytes) -> str:
    """The encoding that a file's first bytes show. Unmarked UTF-16 shows by its zero bytes."""
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if head.startswith(mark):
            return encoding
    zeros = [byte == 0 for byte in head[:4]]
    if zeros == [False, True, False, True]:
        return "utf-16-le"
    return "utf-16-be" if zeros == [True, False, True, False] else "utf-8"


def decode(data: bytes) -> str:
    """Read UTF-8, UTF-16, UTF-32 or Windows-1252, with any line ends. Raises `InputError`."""
    check_size(len(data))
    encoding = encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding != "utf-8":
            raise InputError(
                f"The input begins as {encoding.upper()}, but byte {error.start} is not."
            ) from None
        text = data.decode("cp1252", errors="replace")
    if "\0" in text:
        raise InputError("The input is not text. From a spreadsheet, save it as CSV.")
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def parse_json(text: str) -> object:
    """Parse one JSON value, refusing deep nesting, a repeated key and NaN. Raises `InputError`."""
    check_size(len(text))
    _check_depth(text)
    try:
        return json.loads(
            text.removeprefix("\ufeff"),
            object_pairs_hook=_without_repeats,
            parse_int=_integer,
            parse_float=_number,
            parse_constant=_refuse_number,
            strict=False,
        )
    except json.JSONDecodeError as error:
        raise InputError(_syntax_message(error)) from None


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
