"""The technique that tries every way to fill one line."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from typing import NamedTuple

from gameboard import Line, Squares, common, singles
from gameboard.words import capitalised
from solitaire.bimaru import words
from solitaire.bimaru.techniques.facts import Count, Facts
from solitaire.reasoning.step import Step
from solitaire.reasoning.telling import Telling, Way, listed, named, sentences, spelled

_FEW_TRIED, _MOST_TRIED = 12, 21
_MOST_WAYS = 6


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
    counts = [count for count in facts.counts.values() if 1 < count.ways <= most]
    for count in sorted(counts, key=lambda count: count.ways):
        tried, filled, empty = [], facts.free, facts.free
        for filling in _fillings(facts, count):
            tried.append(filling)
            if not filling.fault:
                filled, empty = filled & filling.ships, empty & filling.water
            if not filled | empty:
                break
        if filled | empty and 0 < sum(not filling.fault for filling in tried) <= _MOST_WAYS:
            yield _step(facts, count, tried, filled, empty)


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

    def wording() -> Telling:
        out = [_way(facts, count, filling) for filling in tried if filling.fault]
        kept = [_way(facts, count, filling) for filling in ways]
        if out and count.owed == 1 and not filled | empty & ~count.free:
            end, kept = f"So {words.outcome(grid, 0, empty)}.", []  # The others have no part in it.
        elif len(ways) == 1:
            end = f"That leaves {words.runs(grid, ways[0].chosen)}. So {words.outcome(grid, filled, empty)}."
        else:
            each = f"Each of the other {spelled(len(ways))}" if out else "Each"
            end = words.agreement(grid, shapes, filled, empty, each)
        faults = out[0].text if len(out) == 1 else _in_brief([one for one in tried if one.fault])
        return Telling(sentences(count.choices, faults, end), count.free, [*out, *kept])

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


def _way(facts: Facts, count: Count, filling: _Filling) -> Way:
    grid, chosen = facts.grid, filling.chosen
    taking, marks = (
        f"Taking {words.runs(grid, chosen)}",
        (chosen | filling.ships, filling.water | count.free ^ chosen),
    )
    if not filling.fault:
        return Way(chosen, f"{taking} breaks no rule.", *marks)
    fault = filling.fault.format(line=words.lines(filling.spoilt), squares=named(grid, filling.at_fault))
    hidden = filling.at_fault & filling.water & ~count.line.squares & ~grid.corners(chosen)
    why = f"Every ship that fits there touches {named(grid, hidden)}." if hidden else ""
    return Way(chosen, sentences(f"{taking} would {fault}.", why), *marks, filling.at_fault or chosen)


def _in_brief(failing: list[_Filling]) -> str:
    """How many choices fail, and in what kinds of way."""
    spoilt = {line for filling in failing for line in filling.spoilt}
    line = str(*spoilt) if len(spoilt) == 1 else "another line"
    kinds = dict.fromkeys(
        filling.fault.partition(" by ")[0].format(line=line)
        if filling.spoilt
        else "not suit the missing ships"
        for filling in failing
    )
    return f"{capitalised(spelled(len(failing)))} would {listed(kinds, 'or')}." * bool(failing)
