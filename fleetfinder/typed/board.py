"""A board that is pasted as text: rows of signs, with or without letters and numbers around them."""

import re
from collections import Counter
from itertools import pairwise
from string import ascii_uppercase
from typing import Any, NamedTuple

from fleetfinder.typed.signs import SIGNS, Key, in_words, key_to, legend_in
from fleetfinder.typed.words import ANSWER
from gameboard import Cell, Grid, InputError
from gameboard.errors import quoted
from gameboard.words import counted
from heatmap.game import Outcome
from heatmap.game.naming import CYRILLIC
from solitaire.formats.text.lines import TextLine

_NUMBERS = [str(number) for number in range(100)]
_SERIES = (list(ascii_uppercase), list(CYRILLIC), _NUMBERS[1:], _NUMBERS, [*"1234567890" * 2])
"""The ways to head rows or columns."""
_LABEL = re.compile(r'[ "]*+([^\W\d_](?![^\W\d_]{2,}\s)|[0-9]{1,2})[:)]?"? *+[\t,;]?')
_SQUARE_NAME = re.compile(r"(?<!\S)[^\W\d_][0-9]{1,2}(?![-0-9])")
_SIGN = re.compile(r"-1\b|\S")


class PastedBoard(NamedTuple):
    grid: Grid
    marks: list[tuple[Cell, Outcome]]
    lettering: dict[str, Any]
    """Arguments for `Rules`, if the margins show where the letters are."""
    key: str
    """What each sign was taken for, in words."""


def find_board(lines: list[TextLine]) -> tuple[PastedBoard | None, list[TextLine]]:
    """The board, if there is one, and the other lines. Raises `InputError`."""
    legends = {line: legend for line in lines if (legend := legend_in(line))}
    legend = {sign: meaning for one in legends.values() for sign, meaning in one.items()}
    known = SIGNS.union(legend)
    headings = {line: heading for line in lines if (heading := _heading(line))}
    others = [line for line in lines if line not in legends and line not in headings]
    rows = _rows(others, known)
    if len(rows) < 2:
        return None, lines
    rest = [line for line in others if line not in rows]
    top = next(iter(headings.values()), [])
    filled = [row for row in rows if any(row.fields)]
    if _without_labels(filled)[0]:
        rows = filled  # Where rows have labels, a spreadsheet's blank line is none of them.
    _refuse_two_boards(rows, [*rest, *headings])
    labels, rows = _without_labels(rows)
    squares = _squares(rows, top, has_labels=bool(labels))
    key = _key(squares, known, legend)
    marks = [
        (Cell(row, column), mark)
        for row, signs in enumerate(squares.values())
        for column, sign in enumerate(signs)
        if (mark := key[sign])
    ]
    grid = Grid(len(rows), len(squares[rows[0]]))
    return PastedBoard(grid, marks, _lettering(top, labels), in_words(key)), rest


def _heading(line: TextLine) -> list[str]:
    """The columns' letters or numbers, if that is what the line holds, after any sign in the corner."""
    text = "".join(re.findall(r"[^\W_]", line.text.upper()))
    for series in _SERIES:
        for count in range(3, min(len(series), len(text)) + 1):
            if text == "".join(series[:count]):
                return series[:count]
    return []


def _rows(lines: list[TextLine], known: frozenset[str]) -> list[TextLine]:
    """The lines that are mostly signs, and any of their shape: a damaged row is refused, never dropped."""
    sure = [line for line in lines if line.words and _is_mostly_signs(line, known)]
    shapes = {_shape(line) for line in sure} - {None}
    return [line for line in lines if line in sure or _shape(line) in shapes]


def _is_mostly_signs(line: TextLine, known: frozenset[str]) -> bool:
    if _SQUARE_NAME.search(line.text) or ANSWER.search(line.text):
        return False
    if len(line.fields) > 3:
        if len(line.fields[0]) > 3 and not any(line.fields[1:]):
            return False  # A title in a spreadsheet.
        signs = [field.lower() for field in line.fields]
    else:
        signs = _SIGN.findall(re.sub(r"^[0-9]{1,2}\b(?=\D*$)", "", " ".join(line.words).lower()))
    return len(signs) > 1 and 3 * sum(sign in known for sign in signs) >= 2 * len(signs)


def _shape(line: TextLine) -> tuple[str, int] | None:
    if len(line.fields) > 2:
        return ("fields", len(line.fields)) if all(len(field) < 3 for field in line.fields) else None
    if len(line.words) == 1 and not line.words[0].rstrip(":").isalpha():
        return "packed", len(line.words[0])
    return ("words", len(line.words)) if line.words and all(len(word) < 3 for word in line.words) else None


def _refuse_two_boards(rows: list[TextLine], others: list[TextLine]) -> None:
    steps = [below.number - above.number for above, below in pairwise(rows)]
    for row, step in zip(rows[1:], steps, strict=True):
        between = [line for line in others if row.number - step < line.number < row.number]
        if between:
            raise between[0].error("this is no row, but has rows above and below it. Give one board alone.")
        if step > min(steps) and steps.count(step) == 1 and len(rows) > 12:
            raise row.error("a second board seems to begin here. Give only the one with your shots.")


def _without_labels(rows: list[TextLine]) -> tuple[list[str], list[TextLine]]:
    """The rows' letters or numbers, if they have any, and the rows without them at either end."""
    if all(re.match(r"\s*\w{1,2}\. ", row.text) for row in rows) and len({row.words[0] for row in rows}) > 2:
        rows = [TextLine(row.number, row.text.replace(".", " ", 1)) for row in rows]
    found = [_LABEL.match(row.text) or re.match(r"\s*([^\W\d_])", row.text) for row in rows]
    labels = [match[1].upper() if match else "" for match in found]
    series = next((one for one in _SERIES if labels[:2] == one[:2] and len(set(labels)) > 2), None)
    if not series:
        return [], rows
    bare: list[TextLine] = []
    for row, match, label, wanted in zip(rows, found, labels, [*series, *[""] * len(rows)], strict=False):
        if not match or label != wanted:
            raise row.error(f"row {wanted or len(bare) + 1} should be here. Is a row missing?")
        bare.append(TextLine(row.number, " " * match.end() + row.text[match.end() :]))
    ends = [re.search(rf"(?i)[\s,;]{label}\s*$", row.text) for row, label in zip(bare, labels, strict=True)]
    if all(ends):
        bare = [
            TextLine(row.number, row.text[: end.start()]) for row, end in zip(bare, ends, strict=True) if end
        ]
    return labels, bare


def _squares(rows: list[TextLine], heading: list[str], *, has_labels: bool) -> dict[TextLine, list[str]]:
    """Each row's signs, in lower case. Raises `InputError` unless the rows are equally long."""
    if all(len(row.fields) > 2 for row in rows):
        squares = {row: [field.lower() for field in row.fields] for row in rows}
        if not any(signs[-1] for signs in squares.values()) and all(all(s[:-1]) for s in squares.values()):
            squares = {row: signs[:-1] for row, signs in squares.items()}
        if heading and has_labels and not any(any(signs[len(heading) :]) for signs in squares.values()):
            squares = {row: signs[: len(heading)] for row, signs in squares.items()}
    else:
        squares = {row: _SIGN.findall(" ".join(row.words).lower()) for row in rows}
    width = len(heading) or Counter(map(len, squares.values())).most_common(1)[0][0]
    for row, signs in squares.items():
        if len(signs) != width:
            raise row.error(f"this row has {counted(len(signs), 'square')}, not {width}.")
    return squares


def _key(squares: dict[TextLine, list[str]], known: frozenset[str], legend: Key) -> Key:
    signs = Counter(sign for row in squares.values() for sign in row)
    for row, in_row in squares.items():
        for sign in in_row:
            if sign not in known or (
                sign == "1" and sign not in legend and set(signs) - {"0", "1", "-1", ""}
            ):
                raise row.error(
                    f"what is {quoted(sign)}? Write X for a hit, O for a miss and - for the rest, "
                    f"or add a line such as {quoted(f'{sign} = hit')}."
                )
    if "0" in signs and "0" not in legend and set(signs) & {"-", ".", "~", "_", "?"}:
        legend = legend | {"0": Outcome.MISS}  # A zero that is typed for the letter O.
    return key_to(signs, legend)


def _lettering(columns: list[str], rows: list[str]) -> dict[str, bool]:
    on_columns, on_rows = (bool(labels) and labels[0].isalpha() for labels in (columns, rows))
    if on_columns and on_rows:
        raise InputError("Both the rows and the columns have letters. One of them needs numbers.")
    if not (columns or rows):
        return {}
    turned = on_columns or (not columns and not on_rows)
    cyrillic = on_columns and not columns[0].isascii()
    return {"letters_on_columns": turned and not cyrillic, "cyrillic": cyrillic}
