"""The technique that tries every way to fill one line."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from math import comb
from typing import NamedTuple

from gameboard import Line, Squares, singles
from gameboard.words import joined
from solitaire.bimaru import words
from solitaire.bimaru.facts import Berth, Count, Facts, common
from solitaire.step import Step

_MOST_TRIED = 21
_MOST_WAYS = 6
"""Few enough for a reader to check."""


class _Filling(NamedTuple):
    """One choice of a line's open squares, with the ship squares and the water that come with it."""

    chosen: Squares
    ships: Squares
    water: Squares
    fault: str
    """What it would do wrong, if anything."""
    spoilt: tuple[Line, ...] = ()


def line_fillings(facts: Facts) -> Iterator[Step]:
    """A line takes just so many of its open squares. Whatever all the possible choices agree on is true."""
    counts = [count for count in facts.counts.values() if count.free and _choices(count) <= _MOST_TRIED]
    for count in sorted(counts, key=_choices):
        tried, filled, empty = [], facts.free, facts.free
        for filling in _fillings(facts, count):
            tried.append(filling)
            if not filling.fault:
                filled, empty = filled & filling.ships, empty & filling.water
            if not filled | empty:
                break
        if filled | empty and 0 < sum(not filling.fault for filling in tried) <= _MOST_WAYS:
            yield _step(facts, count, tried, filled, empty)


def _choices(count: Count) -> int:
    return comb(count.free.bit_count(), count.owed)


def _fillings(facts: Facts, count: Count) -> Iterator[_Filling]:
    line = count.line.squares
    makers: dict[Squares, list[Berth]] = {}  # The berths that would show as this run of the line.
    for berth in facts.all_berths:
        if run := berth.squares & line:
            makers.setdefault(run, []).append(berth)
    loose = line & facts.ships & ~facts.finished_squares
    for chosen in map(sum, combinations(singles(count.free), count.owed)):
        yield _judged(
            facts, count, chosen, [makers.get(run, []) for run in facts.grid.groups(chosen | loose)]
        )


def _judged(facts: Facts, count: Count, chosen: Squares, runs: list[list[Berth]]) -> _Filling:
    """`runs` holds, for each run of ship squares that the choice makes, the berths that could be its ship."""
    certain = Counter(berths[0].length for berths in runs if len({berth.length for berth in berths}) == 1)
    if not all(runs) or certain - facts.missing:
        return _Filling(chosen, 0, 0, "make runs that the missing ships cannot form")
    ships, water = 0, count.free & ~chosen
    for berths in runs:
        ships |= common(berth.squares for berth in berths)
        water |= common(berth.ring for berth in berths)
    if line := facts.starved(water):
        return _Filling(chosen, ships, water, f"leave {line} short of its total", (line,))
    if line := facts.overfilled(ships):
        return _Filling(chosen, ships, water, f"take {line} over its total", (line,))
    return _Filling(chosen, ships, water, "")


def _step(facts: Facts, count: Count, tried: list[_Filling], filled: Squares, empty: Squares) -> Step:
    grid, ways = facts.grid, [filling for filling in tried if not filling.fault]

    def wording() -> str:
        opening = f"{words.needs(count)} from {count.free.bit_count()} open ones"
        places = words.cases(grid, [way.chosen for way in ways])
        ending = words.agreement(grid, shapes, filled, empty)
        if len(ways) == len(tried):
            return f"{opening}: {places}. {ending}"
        faults = Counter(filling.fault for filling in tried if filling.fault).most_common()
        failing = joined(f"{words.spelled(number)} would {fault}" for fault, number in faults)
        return (
            f"{opening}. Of the {words.ways(len(tried))} to choose, {failing}. That leaves {places}. {ending}"
        )

    lines = tuple(dict.fromkeys([count.line, *(line for filling in tried for line in filling.spoilt)]))
    shapes = tuple(way.ships for way in ways)
    return Step("line fillings", wording, filled, empty, count.line.squares & ~facts.free, lines, shapes)
