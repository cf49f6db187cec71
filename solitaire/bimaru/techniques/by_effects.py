"""Techniques that look one move past each placement of a length, at what it would do to the totals."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

from gameboard import Line, Squares, common, singles, union
from gameboard.words import capitalised
from solitaire.bimaru import words
from solitaire.bimaru.compiled.shortcuts import MOST_PLACES, MOST_SIFTED
from solitaire.bimaru.techniques.by_placements import about_length, have_places, no_room, shared
from solitaire.bimaru.techniques.facts import Candidate, Facts
from solitaire.bimaru.techniques.telling import among_places, broken, place, told
from solitaire.reasoning.step import Step
from solitaire.reasoning.telling import Telling, Way, listed, named, sentences, some, span, spelled


def claimed_line(facts: Facts) -> Iterator[Step]:
    """A ship makes water of the squares that it touches, and of the rest of any line that it completes.

    A square is water if that happens to it wherever a missing ship lies.
    """

    def step(length: int, lines: tuple[Line, ...], empty: Squares) -> Step:
        def naming(_: Squares, empty: Squares) -> Telling:
            placements, grid = facts.placements[length], facts.grid
            completing = f"complete {listed(lines, 'or')}"
            touch = any(not empty & ~one.ring for one in placements)
            effect = f"touch {named(grid, empty)} or " * touch + completing
            text = (
                f"{have_places(facts, length)} {'Each' if placements[1:] else 'That'} would {effect}. "
                f"So {words.outcome(grid, 0, empty)}."
            )
            return among_places(text, (_claiming(facts, one, lines, empty) for one in placements))

        ships = union(line.squares for line in lines) & facts.ships
        return told("claimed line", naming, 0, empty, evidence=ships, lines=lines)

    for length, placements in _few(facts, MOST_PLACES):
        for lines, empty in _claims(facts, length, placements).items():
            yield about_length(facts, step(length, lines, empty), length)


def _claiming(facts: Facts, placement: Candidate, lines: Sequence[Line], empty: Squares) -> Way:
    """A place, with the way in which it makes these squares water."""
    way = place(facts.grid, placement.squares, 0, empty)
    if not empty & ~placement.ring:
        return way
    counts = (facts.counts[line] for line in lines)
    full = [count.line for count in counts if (placement.squares & count.free).bit_count() >= count.owed]
    text = f"{span(facts.grid, way.squares)} completes {words.lines(full)}."
    return way._replace(text=text, empty=way.empty | empty)


def _claims(facts: Facts, length: int, placements: Sequence[Candidate]) -> dict[tuple[Line, ...], Squares]:
    """The claimed squares, by what must be completed to claim them: their row, their column, or either."""
    nearly_full = [count for count in facts.open_counts if 0 < count.owed <= length]
    claimed, completions = facts.free & ~common(one.ring for one in placements), []
    for one in placements:
        completed = [
            count.line for count in nearly_full if (one.squares & count.free).bit_count() >= count.owed
        ]
        claimed &= (one.ring | union(line.squares for line in completed)) & ~one.squares
        if not claimed:
            return {}
        completions.append((one, completed))
    claims: defaultdict[tuple[Line, ...], Squares] = defaultdict(int)
    for square in singles(claimed):
        own = [count.line for count in nearly_full if count.free & square]
        needed = [completed for one, completed in completions if not one.ring & square]
        enough = [line for line in own if all(line in completed for completed in needed)]
        claims[tuple(enough[:1] or own)] |= square
    return claims


def no_room_beside(facts: Facts) -> Iterator[Step]:
    """A ship has water all round it. Where a line cannot spare that water, the ship does not lie.

    What is true however the missing ships take the other placements is true.
    """
    for length, placements in _few(facts, MOST_SIFTED):
        starving: dict[Line, list[Candidate]] = {}
        left = []
        for placement in placements:
            if line := facts.starved(placement.ring):
                starving.setdefault(line, []).append(placement)
            else:
                left.append(placement)
        if starving and (step := _no_room_beside(facts, length, starving, left)):
            yield about_length(facts, step, length)


def _few(facts: Facts, most: int) -> list[tuple[int, list[Candidate]]]:
    return [(length, left) for length, left in facts.placements.items() if 0 < len(left) <= most]


def _no_room_beside(
    facts: Facts, length: int, starving: dict[Line, list[Candidate]], left: Sequence[Candidate]
) -> Step | None:
    grid, missing, lines = facts.grid, facts.missing[length], tuple(starving)
    spare, ways = len(left) - missing, [one.squares for one in left]

    def telling(end: str, filled: Squares = 0, empty: Squares = 0) -> Telling:
        out = [_starving(facts, one, line) for line, group in starving.items() for one in group]
        short = lines[0] if len(lines) == 1 else "a line"
        if len(out) == 1:
            which = span(grid, out[0].squares)
        else:
            which = f"{spelled(len(out))} of them" if left else "each"
        rest = words.spans(grid, ways) if words.namely(grid, ways) else some(len(left), "place")
        text = sentences(
            have_places(facts, length, by_name=False),
            f"The water round {which} would leave {short} short.",
            f"That leaves {rest}." if left else "",
            end,
        )
        kept = [place(grid, way, filled, empty) for way in ways]
        return among_places(text, [*out, *kept], no_room(facts, length))

    def naming(filled: Squares, empty: Squares) -> Telling:
        if not spare:
            return telling(f"So {words.outcome(grid, filled, empty)}.", filled, empty)
        each = "Each" if missing == 1 else f"Any choice of {spelled(missing)}"
        return telling(words.effects(grid, each, filled, empty), filled, empty)

    water = union(line.squares for line in lines) & facts.water
    if spare < 0:
        return broken(lambda: telling("That is too few." if left else "So none is left."), water, *lines)
    if not spare and any(one.touches(other) for one, other in combinations(left, 2)):
        return broken(lambda: telling(words.clashing(len(left))), water, *lines)
    filled = facts.free & shared(ways, spare)
    empty = facts.free & shared([one.ring for one in left], spare)
    if filled & empty:
        return broken(lambda: telling(f"Any {spelled(missing)} of them would touch."), water, *lines)
    return (
        told("no room beside", naming, filled, empty, evidence=water, lines=lines) if filled | empty else None
    )


def _starving(facts: Facts, placement: Candidate, line: Line) -> Way:
    count = facts.counts[line]
    lost, spare = placement.ring & count.free, f"only {spelled(count.slack)}" if count.slack else "none"
    text = (
        f"the water round {span(facts.grid, placement.squares)} takes "
        f"{some(lost.bit_count(), 'square')} from {line}, which can spare {spare}."
    )
    return Way(placement.squares, capitalised(text), placement.squares, placement.ring, lost)
