"""Game IDs and saved games of Boats, from Simon Tatham's family of puzzles: `PARAMS:TOTALS,GIVENS`."""

import re
from string import ascii_lowercase

from gameboard import Fleet, InputError, limits
from gameboard.errors import quoted, whole_number
from solitaire.bimaru.puzzle import Bimaru
from solitaire.formats.links.wrapping import ENDS, PUNCTUATION, START, check_what_follows, unescaped
from solitaire.formats.reader import Confidence, Lines, Reader, Reading
from solitaire.formats.text.fleets import counts_of, fleet_of, triangular_fleet
from solitaire.formats.text.lines import as_integer

_PARAMS = r"([0-9]{1,9})(?:x([0-9]{1,9}))?(?:f([0-9]{1,9}))?(?:d[enth])?S?((?:, ?[0-9]{1,9}){0,20})"
_TOTALS = r"((?:(?:[0-9]++|-) ?, ?)++)"
_ID = re.compile(rf"{START}(?<![0-9][,:])(?<![0-9], ){_PARAMS} ?: ?{_TOTALS}([^{ENDS}{PUNCTUATION}&]*)")
_SEED = re.compile(rf"\s*{_PARAMS}#[0-9]+\s*")
_SAVED_FIELD = re.compile(r"^(GAME|PARAMS|DESC) *:([0-9]{1,9}):(.*)", re.MULTILINE)
_GIVENS = dict(zip("WVSTBLRC", "~#o^v<>+", strict=True))
_LONGEST_SHIP = 9


def _confidence(lines: Lines) -> Confidence:
    """An ID has four totals or more, unlike a time of day or a list such as `[2:1,1:1]`."""
    texts = [unescaped(line.text) for line in lines]
    is_id = any(_SEED.fullmatch(text) or ((found := _ID.search(text)) and _is_id(found)) for text in texts)
    return Confidence.SURE if is_id else Confidence.NONE


def _is_id(match: re.Match[str]) -> bool:
    """Other programs list every square after the size, which is far more than the totals."""
    width, height = int(match[1]), int(match[2] or match[1])
    if not match[3] and match[5].count(",") >= width * height - 1 > width + height + 1:
        return False
    return match[5].count(",") >= 4 or bool(match[2] or match[3])


def _read(lines: Lines) -> Reading:
    for line in lines:
        text = unescaped(line.text)
        if (match := _ID.search(text)) and _is_id(match):
            check_what_follows(line, text[match.end() :], lines, "ID", whole=False)
            return Reading(_read_id(match))
    raise InputError("This is a random seed of Boats, not a puzzle. Copy the game ID instead.")


def read_saved_game(text: str) -> Bimaru | None:
    """The puzzle without the player's moves, or `None` if this is no saved game."""
    found = _SAVED_FIELD.findall(text)
    if not found:
        return None
    fields = {}
    for key, length, value in found:
        fields[key] = value.strip()
        if len(fields[key]) != int(length):
            raise InputError(f"The saved game's {key} should have {length} characters. Was it cut short?")
    if fields.get("GAME", "Boats") != "Boats":
        raise InputError(f"This is a saved game of {quoted(fields['GAME'])}, not of Boats.")
    match = _ID.fullmatch(f"{fields.get('PARAMS')}:{fields.get('DESC')}")
    if not match:
        raise InputError("The saved game's PARAMS and DESC lines are missing or damaged.")
    return _read_id(match)


def write(puzzle: Bimaru) -> str:
    grid, longest = puzzle.grid, puzzle.fleet[0]
    if min(grid.rows, grid.columns) < 2 or longest > _LONGEST_SHIP:
        raise InputError(f"Boats needs sides of 2 or more, and no ship longer than {_LONGEST_SHIP}.")
    counts = "".join(f",{count}" for count in counts_of(puzzle.fleet))
    totals = "".join("-," if total is None else f"{total}," for total in puzzle.columns + puzzle.rows)
    letters = "".join(puzzle.givens).rstrip("?").translate(str.maketrans({v: k for k, v in _GIVENS.items()}))
    givens = re.sub(r"\?{1,26}", lambda run: ascii_lowercase[len(run[0]) - 1], letters)
    return f"{grid.columns}x{grid.rows}f{longest}{counts}:{totals}{givens}"


def _read_id(match: re.Match[str]) -> Bimaru:
    width, height, longest, counts, listed_totals, letters = match.groups()
    columns = whole_number(int(width), "The ID's width", 1, limits.BIMARU_SIDE)
    rows = whole_number(int(height or width), "The ID's height", 1, limits.BIMARU_SIDE)
    words = listed_totals.replace(",", " ").split()
    if len(words) != columns + rows:
        raise InputError(f"The ID needs {columns + rows} totals, each with a comma, but has {len(words)}.")
    totals = tuple(map(_read_total, words))
    signs = _read_givens(letters.rstrip("."), rows * columns)
    givens = tuple(signs[row * columns : (row + 1) * columns] for row in range(rows))
    return Bimaru(_read_fleet(int(longest or 4), counts), totals[columns:], totals[:columns], givens)


def _read_total(word: str) -> int | None:
    total = as_integer(word)
    if total is None and word != "-":
        raise InputError(f"The ID's total {quoted(word)} is too large.")
    return total


def _read_fleet(longest: int, listed_counts: str) -> Fleet:
    whole_number(longest, "The ID's longest ship", 1, _LONGEST_SHIP)
    counts = [int(count) for count in listed_counts.split(",")[1:]]
    if any(counts[longest:]):
        raise InputError(f"The ID counts ships longer than its longest, which is {longest}.")
    return fleet_of(counts) if counts else triangular_fleet(longest)


def _read_givens(letters: str, squares: int) -> str:
    if letters.islower() and re.search("[a-y][a-z]", letters):  # Boats joins short runs, and ends on a piece.
        raise InputError("The ID has no capital letter, and its pieces must be capitals. Copy it again.")
    signs = ""
    for letter in letters:
        if letter in ascii_lowercase:  # Boats itself may skip past the end.
            signs = (signs + "?" * (ascii_lowercase.index(letter) + 1))[:squares]
        elif letter not in _GIVENS:
            raise InputError(f"The ID holds {quoted(letter)}; its pieces are {' '.join(_GIVENS)}.")
        elif len(signs) == squares:
            raise InputError(f"The ID has a piece, {quoted(letter)}, beyond its last square.")
        else:
            signs += _GIVENS[letter]
    return signs.ljust(squares, "?")


READER = Reader("a Boats ID", _confidence, _read, Bimaru.kind)
