"""Choosing the reader of a text. The surest ones read it, and a text that none is sure of is not blamed."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from gameboard import Grid, InputError
from gameboard.alphabets import LATIN_LOOKS, disguised_letter, letter_name
from gameboard.errors import quoted
from solitaire.bimaru.puzzle import Bimaru
from solitaire.formats.grids import (
    clue_grid,
    digit_lines,
    hint_lines,
    janko,
    minizinc,
    pzprv3,
    ship_grid,
    signed,
)
from solitaire.formats.links import boats, other_sites, puzzlink
from solitaire.formats.reader import Confidence, Lines, Reader, Reading
from solitaire.formats.text.lines import TextLine, normalised, split_lines, with_words
from solitaire.formats.text.prose import is_prose, without_prose, without_underlines
from solitaire.formats.text.ruled import without_ruling

_READERS = (
    signed.READER,
    minizinc.READER,
    hint_lines.READER,
    ship_grid.READER,
    pzprv3.READER,
    puzzlink.READER,
    boats.READER,
    digit_lines.READER,
    janko.READER,
    pzprv3.PENCILBOX_READER,
    ship_grid.ASKING_FOR_A_FLEET,
    clue_grid.READER,
)
"""Among readers that are equally sure, the first one speaks."""
_MOST_ENDS_TRIED = 3


def read_detected(text: str, prefer: str | None) -> Reading:
    """`prefer` is the kind of puzzle that is expected. Raises `InputError`."""
    text = normalised(text)
    if puzzle := boats.read_saved_game(text):  # Its list of moves may have any number of lines.
        return Reading(puzzle)
    lines = without_underlines(split_lines(text))
    if not with_words(lines):
        raise InputError("The input is empty.")
    try:
        return _read_perhaps_ruled(lines, prefer)
    except InputError as error:
        if reading := _link_with_its_grid(lines, prefer):
            return reading
        _refuse_disguised_letters(lines, prefer)
        if "at a time" not in str(error):
            _refuse_what_follows(lines, prefer)
        raise


def _read_perhaps_ruled(lines: Lines, prefer: str | None) -> Reading:
    """Dashes may be squares, so they are taken for rules only in a text that cannot be read with them."""
    try:
        return _read_lines(lines, prefer)
    except InputError:
        unruled = without_ruling(lines, blank="_")
        if unruled == lines or not with_words(unruled) or minizinc.READER.confidence(lines):
            raise
    return _read_lines(unruled, prefer)


def _reading_of(lines: Lines, prefer: str | None) -> Reading | None:
    with suppress(InputError):
        return _read_perhaps_ruled(lines, prefer) if with_words(lines) else None
    return None


def _link_with_its_grid(lines: Lines, prefer: str | None) -> Reading | None:
    """A link may be given as the source of a grid. Raises `InputError` if they are different puzzles."""
    links = [line for line in lines if puzzlink.READER.confidence([line]) or boats.READER.confidence([line])]
    linked = _reading_of(links, prefer)
    drawn = linked and _reading_of([line for line in lines if line not in links], linked.puzzle.kind)
    if linked and drawn and linked.puzzle != drawn.puzzle:
        raise links[0].error("this link and the grid are different puzzles. Give one at a time.") from None
    return Reading(drawn.puzzle) if drawn else None


def _refuse_what_follows(lines: Lines, prefer: str | None) -> None:
    """If the first lines are a whole puzzle, the fault is what follows, whichever line a reader blamed."""
    for cut in islice(_possible_ends(lines), _MOST_ENDS_TRIED):
        above, below = lines[:cut], with_words(lines[cut:])
        reading = _reading_of(above, prefer) if without_prose(below) else None
        if reading and not reading.warnings and _looks_whole(reading.puzzle.grid, above):
            raise below[0].error(
                f"a whole {reading.puzzle.grid} puzzle ends above this line, and more follows. "
                "Give one puzzle at a time, and leave out its solution."
            ) from None


def _possible_ends(lines: Lines) -> Iterator[int]:
    """Where a gap, a remark or a line of another length follows two lines of one length."""
    for cut in range(2, len(lines)):
        before, last, line = lines[cut - 2 : cut + 1]
        changes = line.number > last.number + 1 or len(line.words) != len(last.words) or is_prose(line)
        if changes and len(before.words) == len(last.words) and not is_prose(last):
            yield cut


def _looks_whole(grid: Grid, lines: Lines) -> bool:
    """Square, or of a size that the text gives. The top of a damaged grid is neither."""
    size = [str(grid.rows), str(grid.columns)]
    return grid.rows == grid.columns or any(re.findall("[0-9]+", line.text)[:2] == size for line in lines[:3])


def _read_lines(lines: Lines, prefer: str | None) -> Reading:
    guesses = [ship_grid.ASSUMING_A_FLEET] if prefer == Bimaru.kind else []
    claims: dict[Confidence, list[Reader]] = {}
    for reader in (*_READERS, *guesses):
        confidence = reader.confidence(lines)
        if confidence is Confidence.SURE:
            return reader.read(lines)
        claims.setdefault(confidence, []).append(reader)
    best = max(claims)
    readers = sorted(claims[best], key=lambda reader: reader.kind != prefer) if best else []
    readings, errors = _attempts(readers, lines)
    if readings:
        return _only_reading(readings, prefer)
    if best is Confidence.LIKELY:
        raise InputError(f"{errors[0]} (The text's format was taken to be {readers[0].name}.)")
    raise InputError(other_sites.refusal(lines) or _unknown_format(lines))


def _attempts(readers: list[Reader], lines: Lines) -> tuple[dict[str, Reading], list[InputError]]:
    """The readings by the name of their format, and the errors of the readers that failed."""
    readings, errors = {}, []
    for reader in readers:
        try:
            readings[reader.name] = reader.read(lines)
        except InputError as error:
            errors.append(error)
    return readings, errors


def _only_reading(readings: dict[str, Reading], prefer: str | None) -> Reading:
    preferred = {name: reading for name, reading in readings.items() if reading.puzzle.kind == prefer}
    readings = preferred or readings
    if len({reading.puzzle for reading in readings.values()}) > 1:
        raise InputError(
            f"The text's format may be {' or '.join(readings)}. "
            "Begin it with the line 'fleetfinder bimaru v1' or 'fleetfinder nurikabe v1'."
        )
    return next(iter(readings.values()))


def _unknown_format(lines: Lines) -> str:
    text = "\n".join(line.text for line in lines).strip()
    return (
        f"No puzzle was found in {quoted(text)}: it is not in a format that Fleetfinder reads. Give a "
        "puzz.link address, a Boats ID, JSON, a picture, or a grid as text: rows such as '. 2 . .' for a "
        "Nurikabe, and for ships a line such as 'fleet: 3 2 1' over the grid with its totals."
    )


def _refuse_disguised_letters(lines: Lines, prefer: str | None) -> None:
    """If the text reads once its look-alike letters are Latin, they are its fault, whatever a reader said."""
    found = [(line, letter) for line in lines for word in line.words if (letter := disguised_letter(word))]
    if not found:
        return
    to_latin = str.maketrans(LATIN_LOOKS)
    latin = [TextLine(line.number, line.text.translate(to_latin)) for line in lines]
    if _reading_of(latin, prefer):
        line, letter = next((pair for pair in found if disguised_letter(pair[0].text)), found[0])
        raise line.error(f"this has {letter_name(letter)}. Type it again in Latin letters.") from None
