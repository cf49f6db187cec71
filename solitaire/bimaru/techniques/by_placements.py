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
from solitaire.bimaru.techniques.telling import among_places, broken, place, told
from solitaire.reasoning.step import Step
from solitaire.reasoning.telling import Telling, named, some, spelled


def only_placements(facts: Facts) -> Iterator[Step]:
    """With as many placements as there are such ships missing, each is used. Fewer is a contradiction."""

    def shortage(length: int) -> Step:
        def wording() -> Telling:
            missing, left = facts.missing[length], len(facts.placements[length])
            if not left:
                return no_place(facts, length)
            return _of_places(facts, length, words.clashing(left) if left == missing else "That is too few.")

        return broken(wording, 0)

    def step(length: int, filled: Squares, empty: Squares) -> Step:
        def wording() -> Telling:
            lies = "it lies there" if facts.missing[length] == 1 else "they lie there"
            return _of_places(facts, length, f"So {lies}{', with water all round' * bool(empty)}.")

        def naming(filled: Squares, empty: Squares) -> Telling:
            return _of_places(facts, length, f"So {words.outcome(facts.grid, filled, empty)}.")

        return Step("only berth", wording, filled, empty, naming=naming)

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
        def naming(filled: Squares, empty: Squares) -> Telling:
            return _of_places(facts, length, words.effects(facts.grid, "Each", filled, empty), filled, empty)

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
        def naming(filled: Squares, empty: Squares) -> Telling:
            placements, squares = facts.placements[length], list(singles(filled | empty))
            closed = [
                sum(bool(square & (one.squares if filled else one.ring)) for one in placements)
                for square in squares
            ]
            cells = named(grid, filled | empty, "or")
            effect = f"Water at {cells} would block" if filled else f"A ship square at {cells} would touch"
            number = f"{'at least ' * (min(closed) < max(closed))}{spelled(min(closed))}"
            text = f"{effect} {number} of them and leave too few. So {words.outcome(grid, filled, empty)}."
            return _of_places(facts, length, text, filled, empty)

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
    digits = [-(spare >> power & 1) for power in range(spare.bit_length())]
    found = 0
    for borrow in sets:
        for power, digit in enumerate(digits):
            digits[power] = digit ^ borrow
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


def have_places(facts: Facts, length: int, *, by_name: bool = True) -> str:
    """`The missing ship of two has two places left, R1C1–R1C2 and R1C2–R1C3.`"""
    missing, left = facts.missing[length], [one.squares for one in facts.placements[length]]
    subject = f"{capitalised(words.the_missing(missing, length))} {'has' if missing == 1 else 'have'}"
    which = words.namely(facts.grid, left) * by_name
    return f"{subject} {'only ' * (len(left) <= missing)}{some(len(left), 'place')} left{which}."


def no_room(facts: Facts, length: int) -> str:
    """What goes wrong when the ships of this length cannot be placed."""
    return f"leave no room for {words.the_missing(facts.missing[length], length)}"


def _of_places(facts: Facts, length: int, end: str, filled: Squares = 0, empty: Squares = 0) -> Telling:
    ways = (place(facts.grid, one.squares, filled, empty) for one in facts.placements[length])
    return among_places(f"{have_places(facts, length)} {end}", ways, no_room(facts, length))
