"""Techniques that look at every placement that is left for the missing ships of one length."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from gameboard import Squares, singles, union
from solitaire.bimaru import words
from solitaire.bimaru.techniques.broken import broken
from solitaire.bimaru.techniques.facts import Facts
from solitaire.reasoning.step import Step

_LINES_NAMED = 4


def only_placements(facts: Facts) -> Iterator[Step]:
    """With as many placements as there are such ships missing, each is used. Fewer is a contradiction."""

    def shortage(length: int) -> Step:
        def wording() -> str:
            if not facts.placements[length]:
                return f"There would be nowhere left for a {words.ship(length)}."
            if len(facts.placements[length]) == facts.missing[length]:
                left = "the only places left for them would overlap or touch"
            else:
                left = f"there would be room for only {words.spelled(len(facts.placements[length]))}"
            return f"{_still_missing(facts, length)}, but {left}: {_places(facts, length)}."

        return broken(wording, 0)

    def step(length: int, filled: Squares) -> Step:
        def wording() -> str:
            one = facts.missing[length] == 1
            room = (
                "only one place for it"
                if one
                else f"just {words.spelled(facts.missing[length])} places for them"
            )
            return (
                f"{_opening(facts, length)} The water and the totals leave {room}: {_places(facts, length)}."
            )

        return Step("only berth", wording, filled)

    for length, placements in facts.placements.items():
        spare = len(placements) - facts.missing[length]
        if spare < 0 or (not spare and any(a.touches(b) for a, b in combinations(placements, 2))):
            yield _about_length(facts, shortage(length), length)
        elif not spare and (filled := union(placement.squares for placement in placements) & facts.free):
            yield _about_length(facts, step(length, filled), length)


def common_squares(facts: Facts) -> Iterator[Step]:
    """A missing ship lies somewhere. What all its placements cover is ship; what they all touch is water."""

    def step(length: int, filled: Squares, empty: Squares) -> Step:
        def wording() -> str:
            subject = "It" if facts.missing[length] == 1 else "Each"
            runs = [placement.squares for placement in facts.placements[length]]
            return f"{_opening(facts, length)} {words.choices(facts.grid, subject, runs, filled, empty)}"

        return Step("common squares", wording, filled, empty)

    for length, placements in facts.placements.items():
        if placements and any(agreed := facts.agreed(placements)):
            yield _about_length(facts, step(length, *agreed), length)


def too_few_placements(facts: Facts) -> Iterator[Step]:
    """Equal ships need a placement each, so no square may close so many that too few are left.

    Water closes the placements that cover it. A ship square closes those that it would touch.
    """
    grid = facts.grid

    def step(length: int, filled: Squares, empty: Squares, closed: int) -> Step:
        def wording() -> str:
            places, cell = len(facts.placements[length]), grid.cell(filled | empty)
            effect = f"Water at {cell} would block" if filled else f"A ship square at {cell} would touch"
            left = f"only {words.spelled(places - closed)}" if places > closed else "none"
            return (
                f"{_still_missing(facts, length)}, with {words.spelled(places)} places to choose from: "
                f"{_places(facts, length)}. {effect} {words.spelled(closed)} of these and leave {left}, "
                f"so {words.outcome(grid, filled, empty)}."
            )

        return _about_length(facts, Step("too few berths", wording, filled, empty), length)

    for length, placements in facts.placements.items():
        spare = len(placements) - facts.missing[length]
        if facts.missing[length] > 1 and spare >= 0:
            for square, closed in _shared(
                [placement.squares & facts.free for placement in placements], spare
            ):
                yield step(length, square, 0, closed)
            for square, closed in _shared([placement.ring & facts.free for placement in placements], spare):
                yield step(length, 0, square, closed)


def _shared(sets: list[Squares], spare: int) -> Iterator[tuple[Squares, int]]:
    """The squares that are in more than `spare` of the sets, each with how many it is in."""
    # Such a square is in one of any `len(sets) - spare`, so the last few hold every candidate.
    for square in singles(union(sets[spare:])):
        if (count := sum(1 for one in sets if one & square)) > spare:
            yield square, count


def _about_length(facts: Facts, step: Step, length: int) -> Step:
    """The step, as one that compared every placement of this length."""
    placements = facts.placements[length]
    lines = tuple(dict.fromkeys(placement.line for placement in placements)) if length > 1 else ()
    shown = replace(
        step, evidence=facts.found([length]), lines=lines, shapes=tuple(b.squares for b in placements)
    )
    return facts.having_tried(shown, length=length)


def _opening(facts: Facts, length: int) -> str:
    """Which ships are missing, and the lines whose totals could hold one, if that narrows the search."""
    totals = facts.constants.puzzle.totals
    lines = [line for line in facts.grid.lines if totals.get(line, length) >= length]
    if not 0 < len(lines) <= _LINES_NAMED or length == 1 or any(line not in totals for line in lines):
        return f"{_still_missing(facts, length)}."
    have = "has" if len(lines) == 1 else "have"
    return (
        f"{_still_missing(facts, length)}, and only {words.lines(lines)} {have} a total of {length} or more."
    )


def _still_missing(facts: Facts, length: int) -> str:
    return words.still_missing([length] * facts.missing[length])


def _places(facts: Facts, length: int) -> str:
    return words.spans(facts.grid, [placement.squares for placement in facts.placements[length]])
