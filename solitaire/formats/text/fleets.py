"""A fleet as people write it, a length for each ship, and as other tools do, a count for each length."""

import re
from collections.abc import Sequence

from gameboard import Fleet, InputError, limits
from gameboard.errors import quoted
from solitaire.formats.text.lines import TextLine

_FLEET_LINE = re.compile(r'[\s,;"]*+(?:fleet|ships)[\s,;":=(\[]*+([0-9].*)', re.IGNORECASE)
_LENGTHS = re.compile(r'((?:[\s0-9,;".]|[Ee]\+)*+)[\s,;")\]]*+')


def fleet_lines(lines: list[TextLine]) -> list[tuple[TextLine, str]]:
    """Each line such as `fleet: 3 2 1`, and its text from the first number on."""
    found = [(line, match[1]) for line in lines if (match := _FLEET_LINE.fullmatch(line.text))]
    return [(line, text) for line, text in found if ":" in line.text or _LENGTHS.fullmatch(text)]


def typed_fleet(lines: list[TextLine]) -> tuple[TextLine, Fleet] | None:
    """The line such as `fleet: 3 2 1` and its fleet, or `None` if there is no such line."""
    found = fleet_lines(lines)
    if not found:
        return None
    if len(found) > 1:
        raise found[1][0].error("this is a second fleet. Give one puzzle at a time.")
    [(line, text)] = found
    lengths = _LENGTHS.fullmatch(text)
    if not lengths:  # "2x3" could be two ships of 3, or three of 2.
        raise line.error(f"{quoted(text)} is not a fleet. Write the length of every ship: 'fleet: 3 2 2 1'.")
    words = TextLine(line.number, lengths[1]).words
    return line, tuple(line.integer(word, "a ship's length", 1, limits.SHIP_LENGTH) for word in words)


def fleet_of(counts: Sequence[int]) -> Fleet:
    """The fleet with `counts[0]` ships of length 1, `counts[1]` of length 2, and so on."""
    if sum(counts) > limits.BIMARU_SHIPS:
        raise InputError(f"A fleet must have 1 to {limits.BIMARU_SHIPS} ships, not {sum(counts)}.")
    return tuple(length for length in range(len(counts), 0, -1) for _ in range(counts[length - 1]))


def counts_of(fleet: Fleet) -> list[int]:
    return [fleet.count(length) for length in range(1, max(fleet) + 1)]


def triangular_fleet(longest: int) -> Fleet:
    """One ship of this length, two of the next, and so on. From 4 it is the newspaper fleet."""
    return fleet_of(range(longest, 0, -1))
