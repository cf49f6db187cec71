"""The technique that tries every way to fill one line."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from math import comb
from typing import NamedTuple

from gameboard import Line, Squares, common, singles
from gameboard.words import capitalised
from solitaire.bimaru import words
from solitaire.bimaru.techniques.facts import Candidate, Count, Facts
from solitaire.reasoning.step import Step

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
    counts = [count for count in facts.counts.values() if 1 < _choices(count) <= _MOST_TRIED]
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
    makers: dict[Squares, list[Candidate]] = {}  # The placements that would show as this run of the line.
    for placement in facts.all_placements:
        if run := placement.squares & line:
            makers.setdefault(run, []).append(placement)
    loose = line & facts.ships & ~facts.finished_squares
    for chosen in map(sum, combinations(singles(count.free), count.owed)):
        yield _judged(
            facts, count, chosen, {run: makers.get(run, []) for run in facts.grid.groups(chosen | loose)}
        )


def _judged(facts: Facts, count: Count, chosen: Squares, runs: dict[Squares, list[Candidate]]) -> _Filling:
    """`runs` gives, for each run of ship squares that the choice makes, the ships that it could be."""
    if fault := _fleet_fault(facts, runs):
        return _Filling(chosen, 0, 0, fault)
    ships, water = 0, count.free & ~chosen
    for placements in runs.values():
        ships |= common(placement.squares for placement in placements)
        water |= common(placement.ring for placement in placements)
    if line := facts.starved(water):
        return _Filling(
            chosen, ships, water, f"force so much water that {line} falls short of its total", (line,)
        )
    if line := facts.overfilled(ships):
        return _Filling(chosen, ships, water, f"take {line} over its total", (line,))
    return _Filling(chosen, ships, water, "")


def _fleet_fault(facts: Facts, runs: dict[Squares, list[Candidate]]) -> str:
    made: Counter[int] = Counter()
    for run, placements in runs.items():
        if not placements:
            length = run.bit_count()
            unwanted = length > 1 and length not in facts.missing
            return (
                f"make a {words.ship(length)}, and none is missing"
                if unwanted
                else "leave a piece that no missing ship fits"
            )
        if len({placement.length for placement in placements}) == 1:
            made[placements[0].length] += 1
    extra = max(made - facts.missing, default=0)
    return f"make more {words.ship(extra, plural=True)} than are missing" if extra else ""


def _step(facts: Facts, count: Count, tried: list[_Filling], filled: Squares, empty: Squares) -> Step:
    grid, ways = facts.grid, [filling for filling in tried if not filling.fault]

    def wording() -> str:
        opening = f"{count.needs} from {count.free.bit_count()} open ones"
        places = words.cases(grid, [way.chosen for way in ways])
        ending = words.agreement(grid, shapes, filled, empty)
        if len(ways) == len(tried):
            return f"{opening}: {places}. {ending}"
        if count.owed == 1 and not filled | empty & ~count.free:
            return f"{opening}. {_faults(facts, tried)} So {words.outcome(grid, 0, empty)}."
        return f"{opening}. {_faults(facts, tried)} That leaves {places}. {ending}"

    lines = tuple(dict.fromkeys([count.line, *(line for filling in tried for line in filling.spoilt)]))
    shapes = tuple(way.ships for way in ways)
    return Step("line fillings", wording, filled, empty, count.line.squares & ~facts.free, lines, shapes)


def _faults(facts: Facts, tried: list[_Filling]) -> str:
    """A sentence for each thing that can go wrong, naming the choices if that is brief."""
    sentences = []
    for fault in dict.fromkeys(filling.fault for filling in tried if filling.fault):
        choices = [filling.chosen for filling in tried if filling.fault == fault]
        if len(choices) == 1 or choices[0].bit_count() == 1:
            sentences.append(f"Choosing {words.cases(facts.grid, choices)} would {fault}.")
        else:
            some, every = words.spelled(len(choices)), words.spelled(len(tried))
            sentences.append(f"{capitalised(some)} of the {every} choices would {fault}.")
    return " ".join(sentences)
