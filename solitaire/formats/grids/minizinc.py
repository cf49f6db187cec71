"""MiniZinc data for the solitaire Battleship model: `ship` counts the ships of each length from 1."""

import re

from gameboard import InputError, limits
from gameboard.errors import quoted, whole_number
from solitaire.bimaru.puzzle import Bimaru
from solitaire.formats.reader import Confidence, Lines, Reader, Reading, checked_reading
from solitaire.formats.text.fleets import fleet_of
from solitaire.formats.text.lines import as_integer

_GIVENS = "?~o<>^v+"
_NEEDED = ("ship", "hint", "rowsum", "colsum")
_COMMENT = re.compile(r"%[^\n]*+|/\*.*?(?:\*/|\Z)", re.DOTALL)
_NAME = re.compile(r"\b(height|width|maxship|ship|hint|rowsum|colsum)\s*+=")
_TOTALS = re.compile(r"\b(?:rowsum|colsum)\s*+=")
_ARRAY = re.compile(r"(?:array[12]d\s*+\([^\[]*+)?\[([^\[\]]*+)\]")


def _confidence(lines: Lines) -> Confidence:
    return Confidence.SURE if any(_TOTALS.search(line.text) for line in lines) else Confidence.NONE


def _read(lines: Lines) -> Reading:
    values = _values("\n".join(line.text for line in lines))
    counts, rows, columns = (_numbers(values, name, 999) for name in ("ship", "rowsum", "colsum"))
    _check_length(values, "height", "rowsum", len(rows))
    _check_length(values, "width", "colsum", len(columns))
    _check_length(values, "maxship", "ship", len(counts))
    width = whole_number(len(columns), "The number of totals in 'colsum'", 1, limits.BIMARU_SIDE)
    signs = "".join(_GIVENS[code] for code in _numbers(values, "hint", len(_GIVENS) - 1))
    row_lengths = {len(_words(row)) for row in _inside(values, "hint").split("|")} - {0}
    if len(signs) != len(rows) * width or not row_lengths <= {width, len(signs)}:
        raise InputError(f"'hint' must have {len(rows)} rows of {width} numbers, as the totals call for.")
    givens = tuple(signs[start : start + width] for start in range(0, len(signs), width))
    return checked_reading(Bimaru(fleet_of(counts), tuple(rows), tuple(columns), givens))


def _values(text: str) -> dict[str, str]:
    """What stands after each name and its `=`, up to the next name."""
    _, *parts = _NAME.split(_COMMENT.sub(" ", text))
    values: dict[str, str] = {}
    for name, value in zip(parts[::2], parts[1::2], strict=True):
        if name in values:
            raise InputError(f"The MiniZinc data sets '{name}' twice. Give one puzzle at a time.")
        values[name] = value.strip()
    for name in _NEEDED:
        if name not in values:
            raise InputError(f"The MiniZinc data has no '{name}'. It needs {', '.join(_NEEDED)}.")
    return values


def _inside(values: dict[str, str], name: str) -> str:
    match = _ARRAY.match(values[name])
    if not match:
        raise InputError(f"'{name}' must be a list in square brackets, not {quoted(values[name])}.")
    return match[1]


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s,|]+", text)


def _numbers(values: dict[str, str], name: str, largest: int) -> list[int]:
    return [_number(word, f"A number in '{name}'", largest) for word in _words(_inside(values, name))]


def _number(word: str, what: str, largest: int) -> int:
    number = as_integer(word)
    return whole_number(word if number is None else number, what, 0, largest)


def _check_length(values: dict[str, str], name: str, of_list: str, length: int) -> None:
    if name in values:
        stated = _number(values[name].partition(";")[0].strip(), f"'{name}'", 999)
        if stated != length:
            raise InputError(f"'{name}' is {stated}, but '{of_list}' has {length} numbers.")


READER = Reader("MiniZinc data", _confidence, _read, Bimaru.kind)
