"""The technique that tries every way to fill one line."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from math import comb
from typing import NamedTuple

from gameboard import Line, Squares, common, singles
from gameboard.words import capitalised
from solitaire.bimaru import words
from solitaire.bimaru.techniques.facts import Count, Facts
from solitaire.reasoning.step import Step

_FEW_TRIED, _MOST_TRIED = 12, 21
_MOST_WAYS = 6
_NAMED = 4
"""More choices than this that fail in one way are counted, not listed."""


class _Run(NamedTuple):
    """Ship squares side by side in the line, and what is true of the placements that would show as that."""

    squares: Squares
    lengths: set[int]
    ships: Squares
    water: Squares
    may_cross: bool
    """Whether the water lets it be part of a ship that crosses the line."""


class _Filling(NamedTuple):
    """One choice of a line's open squares, with the ship squares and the water that come with it."""

    chosen: Squares
    ships: Squares
    water: Squares
    fault: str
    """What it would do wrong, if anything, with gaps for the line that it spoils and the squares at fault."""
    spoilt: tuple[Line, ...] = ()
    at_fault: Squares = 0


def line_fillings(facts: Facts) -> Iterator[Step]:
    """A line takes just so many of its open squares. Whatever all the possible choices agree on is true."""
    return _steps(facts, _FEW_TRIED)


def any_fillings(facts: Facts) -> Iterator[Step]:
    """The same with more choices than a reader would care to check. Only the generator steers by it."""
    return _steps(facts, _MOST_TRIED)


def _steps(facts: Facts, most: int) -> Iterator[Step]:
    counts = [count for count in facts.counts.values() if 1 < _choices(count) <= most]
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
    loose = line & facts.ships & ~facts.finished_squares
    crossing = facts.through(line & ~facts.water)

    @cache
    def run_at(squares: Squares) -> _Run:
        makers = [one for one in crossing if one.squares & line == squares]
        lengths = {one.length for one in makers}
        ships, water = common([one.squares for one in makers]), common([one.ring for one in makers])
        may_cross = squares.bit_count() == 1 and facts.grid.sides(squares) & ~line & ~facts.water
        return _Run(squares, lengths, ships, water, bool(may_cross))

    for chosen in map(sum, combinations(singles(count.free), count.owed)):
        yield _judged(facts, count, chosen, list(map(run_at, facts.grid.groups(chosen | loose))))


def _judged(facts: Facts, count: Count, chosen: Squares, runs: list[_Run]) -> _Filling:
    fault, at_fault = _fleet_fault(facts, runs)
    if fault:
        return _Filling(chosen, 0, 0, fault, (), at_fault)
    ships, water = 0, count.free & ~chosen
    for run in runs:
        ships, water = ships | run.ships, water | run.water
    if line := facts.starved(water):
        lost = water & facts.counts[line].free
        return _Filling(chosen, ships, water, "leave {line} short by making {squares} water", (line,), lost)
    if line := facts.overfilled(ships):
        added = ships & facts.counts[line].free
        return _Filling(
            chosen, ships, water, "take {line} over its total by growing into {squares}", (line,), added
        )
    return _Filling(chosen, ships, water, "")


def _fleet_fault(facts: Facts, runs: list[_Run]) -> tuple[str, Squares]:
    made: list[int] = []
    for run in runs:
        if not run.lengths:
            length = run.squares.bit_count()
            if length not in facts.missing and not run.may_cross:
                return f"make a {words.ship(length)}, when none is missing", 0
            return "leave a piece at {squares} that no missing ship fits", run.squares
        if len(run.lengths) == 1:
            made += run.lengths
    extra = max([length for length in made if made.count(length) > facts.missing[length]], default=0)
    return f"make more {words.ship(extra, plural=True)} than are missing" if extra else "", 0


def _step(facts: Facts, count: Count, tried: list[_Filling], filled: Squares, empty: Squares) -> Step:
    grid, ways = facts.grid, [filling for filling in tried if not filling.fault]

    def wording() -> str:
        opening = (
            f"{count.needs} from {count.free.bit_count()} open ones, which gives "
            f"{words.some(len(tried), 'way')}"
        )
        places = words.cases(grid, [way.chosen for way in ways])
        ending = words.agreement(grid, shapes, filled, empty, "the choice")
        places += ";" if ";" in places else ","
        if len(ways) == len(tried):
            return f"{opening}: {places} {ending}."
        faults = _faults(facts, count.line.squares, tried)
        if count.owed == 1 and not filled | empty & ~count.free:
            return f"{opening}. {faults} So {words.outcome(grid, 0, empty)}."
        return f"{opening}. {faults} That leaves {places} {ending}."

    lines = tuple(dict.fromkeys([count.line, *(line for filling in tried for line in filling.spoilt)]))
    shapes = tuple(way.ships for way in ways)
    return Step(
        "line fillings",
        wording,
        filled,
        empty,
        count.line.squares & ~facts.free,
        lines,
        shapes,
        focus=count.line.squares,
        about=str(count.line),
    )


def _faults(facts: Facts, line: Squares, tried: list[_Filling]) -> str:
    """A sentence for each thing that can go wrong, with the choices that it rules out."""
    grid, ruled_out = facts.grid, dict[str, list[Squares]]()
    for filling in tried:
        if filling.fault:
            fault = filling.fault.format(
                line=words.lines(filling.spoilt), squares=words.named(grid, filling.at_fault)
            )
            if hidden := filling.at_fault & filling.water & ~line & ~grid.corners(filling.chosen):
                fault += f" (every ship that fits there touches {words.named(grid, hidden)})"
            ruled_out.setdefault(fault, []).append(filling.chosen)
    sentences = []
    for fault, choices in ruled_out.items():
        subject = f"Taking {words.cases(grid, choices)}"
        if len(choices) > _NAMED and choices[0].bit_count() > 1:
            subject = f"{capitalised(words.spelled(len(choices)))} of them"
        sentences.append(f"{subject} would {fault}.")
    return " ".join(sentences)
