"""Techniques that look at every placement that is left for the missing ships of one length."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from gameboard import Squares, singles, union
from gameboard.words import capitalised
from solitaire.bimaru import words
from solitaire.bimaru.compiled.rules import most_closed
from solitaire.bimaru.techniques.facts import Facts
from solitaire.bimaru.techniques.no_place import no_place
from solitaire.bimaru.techniques.telling import broken, routine, told
from solitaire.reasoning.step import Step


def only_placements(facts: Facts) -> Iterator[Step]:
    """With as many placements as there are such ships missing, each is used. Fewer is a contradiction."""

    def shortage(length: int) -> Step:
        def wording() -> str:
            missing, left = facts.missing[length], len(facts.placements[length])
            if not left:
                return no_place(facts, length)
            fault = words.clashing(left) if left == missing else "which is too few"
            return f"{have_places(facts, length)}, {places(facts, length)}, {fault}."

        return broken(wording, 0)

    def step(length: int, filled: Squares, empty: Squares) -> Step:
        def premise() -> str:
            return f"{have_places(facts, length)}, {places(facts, length)}"

        lies = "it lies there" if facts.missing[length] == 1 else "they lie there"
        plainly = f"{lies}, with water all round" if empty else lies
        return routine("only berth", facts.grid, premise, plainly, filled, empty)

    for length, placements in facts.placements.items():
        spare = len(placements) - facts.missing[length]
        if spare < 0 or (not spare and any(a.touches(b) for a, b in combinations(placements, 2))):
            yield about_length(facts, shortage(length), length)
        elif not spare:
            filled = union(placement.squares for placement in placements) & facts.free
            empty = union(placement.ring for placement in placements) & facts.free
            if filled | empty:
                yield about_length(facts, step(length, filled, empty), length)


def common_squares(facts: Facts) -> Iterator[Step]:
    """A missing ship lies somewhere. What all its placements cover is ship; what they all touch is water."""

    def step(length: int, filled: Squares, empty: Squares) -> Step:
        def naming(filled: Squares, empty: Squares) -> str:
            ways = [placement.squares for placement in facts.placements[length]]
            subject = "it" if facts.missing[length] == 1 else "such a ship"
            agreed = words.agreement(facts.grid, ways, filled, empty, subject)
            return f"{have_places(facts, length)}, {places(facts, length, 'or')}, {agreed}."

        return told("common squares", naming, filled, empty)

    for length, placements in facts.placements.items():
        if len(placements) > facts.missing[length] and any(agreed := facts.agreed(placements)):
            yield about_length(facts, step(length, *agreed), length)


def too_few_placements(facts: Facts) -> Iterator[Step]:
    """Equal ships need a placement each, so no square may close so many that too few are left.

    Water closes the placements that cover it. A ship square closes those that it would touch.
    """
    grid = facts.grid

    def step(length: int, filled: Squares, empty: Squares) -> Step:
        def naming(filled: Squares, empty: Squares) -> str:
            placements, squares = facts.placements[length], list(singles(filled | empty))
            closed = [
                sum(bool(square & (one.squares if filled else one.ring)) for one in placements)
                for square in squares
            ]
            cells = words.spans(grid, squares, "or")
            effect = f"water at {cells} would block" if filled else f"a ship square at {cells} would touch"
            number = f"{'at least ' * (min(closed) < max(closed))}{words.spelled(min(closed))}"
            return (
                f"{have_places(facts, length)}, {places(facts, length)}; {effect} {number} of them "
                f"and leave too few, so {words.outcome(grid, filled, empty)}."
            )

        return about_length(facts, told("too few berths", naming, filled, empty), length)

    for length, placements in facts.placements.items():
        spare = len(placements) - facts.missing[length]
        if facts.missing[length] > 1 and 0 < spare < most_closed(length):
            if filled := facts.free & shared([placement.squares for placement in placements], spare):
                yield step(length, filled, 0)
            if empty := facts.free & shared([placement.ring for placement in placements], spare):
                yield step(length, 0, empty)


def shared(sets: list[Squares], spare: int) -> Squares:
    """The squares that are in more than `spare` of the sets.

    Every square counts down from `spare` in binary, with a bitboard for each digit, until it goes below 0.
    """
    digits = [-(spare >> place & 1) for place in range(spare.bit_length())]
    found = 0
    for borrow in sets:
        for place, digit in enumerate(digits):
            digits[place] = digit ^ borrow
            borrow &= ~digit
            if not borrow:
                break
        found |= borrow
    return found


def about_length(facts: Facts, step: Step, length: int) -> Step:
    """The step, as one that compared every placement of this length."""
    placements = facts.placements[length]
    return replace(
        step,
        evidence=step.evidence | facts.found([length]),
        lines=step.lines or (tuple(dict.fromkeys(one.line for one in placements)) if length > 1 else ()),
        shapes=tuple(one.squares for one in placements),
        focus=union(one.squares for one in placements),
        about=f"the places left for {words.the_missing(facts.missing[length], length)}",
        grounds=facts.having_tried(length=length),
    )


def have_places(facts: Facts, length: int) -> str:
    """`The missing ship of four has three places left`."""
    missing, left = facts.missing[length], len(facts.placements[length])
    subject = capitalised(words.the_missing(missing, length))
    only = "only " * (left <= missing)
    return f"{subject} {'has' if missing == 1 else 'have'} {only}{words.some(left, 'place')} left"


def places(facts: Facts, length: int, last: str = "and") -> str:
    return words.spans(facts.grid, [placement.squares for placement in facts.placements[length]], last)
