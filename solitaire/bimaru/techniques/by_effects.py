"""Techniques that look one move past each placement of a length, at what it would do to the totals."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

from gameboard import Line, Squares, common, singles, union
from solitaire.bimaru import words
from solitaire.bimaru.compiled.shortcuts import MOST_PLACES, MOST_SIFTED
from solitaire.bimaru.techniques.by_placements import about_length, have_places, places, shared
from solitaire.bimaru.techniques.facts import Candidate, Facts
from solitaire.bimaru.techniques.telling import broken, told
from solitaire.reasoning.step import Step


def claimed_line(facts: Facts) -> Iterator[Step]:
    """A ship makes water of the squares that it touches, and of the rest of any line that it completes.

    A square is water if that happens to it wherever a missing ship lies.
    """

    def step(length: int, lines: tuple[Line, ...], empty: Squares) -> Step:
        def naming(_: Squares, empty: Squares) -> str:
            placements, grid = facts.placements[length], facts.grid
            touch = any(not empty & ~one.ring for one in placements)
            effect = f"touch {words.named(grid, empty)} or " * touch + f"complete {words.listed(lines, 'or')}"
            each = "and each" if placements[1:] else "which"
            return (
                f"{have_places(facts, length)}, {places(facts, length)}, {each} would {effect}, "
                f"so {words.outcome(grid, 0, empty)}."
            )

        ships = union(line.squares for line in lines) & facts.ships
        return told("claimed line", naming, 0, empty, evidence=ships, lines=lines)

    for length, placements in _few(facts, MOST_PLACES):
        for lines, empty in _claims(facts, length, placements).items():
            yield about_length(facts, step(length, lines, empty), length)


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
    return [(length, some) for length, some in facts.placements.items() if 0 < len(some) <= most]


def _no_room_beside(
    facts: Facts, length: int, starving: dict[Line, list[Candidate]], left: Sequence[Candidate]
) -> Step | None:
    grid, missing, lines = facts.grid, facts.missing[length], tuple(starving)
    spare, ways = len(left) - missing, [one.squares for one in left]

    def premise() -> str:
        faults = []
        for line, some in starving.items():
            slack = facts.counts[line].slack
            spare = f"can spare only {words.spelled(slack)}" if slack else "can spare none"
            faults.append(
                f"{words.spans(grid, (one.squares for one in some), 'or')} takes too many squares from "
                f"{line}, which {spare}"
            )
        rest = f"{words.spelled(len(left))}, {words.spans(grid, ways)}" if left else "no place at all"
        return (
            f"{have_places(facts, length)}, but the water round {'; and round '.join(faults)}; that "
            f"leaves {rest}"
        )

    def naming(filled: Squares, empty: Squares) -> str:
        if missing == 1:
            return f"{premise()}, {words.agreement(grid, ways, filled, empty)}."
        if not spare:
            return (
                f"{premise()}, which must {'both' if missing == 2 else 'all'} be used, so "
                f"{words.outcome(grid, filled, empty)}."
            )
        effects = words.effects(grid, {"covers": filled}, {"touches": empty})
        return f"{premise()}, and any choice of {words.spelled(missing)} {effects}."

    water = union(line.squares for line in lines) & facts.water
    if spare < 0:
        return broken(lambda: f"{premise()}{', which is too few' * bool(left)}.", water, *lines)
    if not spare and any(one.touches(other) for one, other in combinations(left, 2)):
        return broken(lambda: f"{premise()}, {words.clashing(len(left))}.", water, *lines)
    filled = facts.free & shared(ways, spare)
    empty = facts.free & shared([one.ring for one in left], spare)
    if filled & empty:
        return broken(
            lambda: f"{premise()}, and any {words.spelled(missing)} of them would touch.", water, *lines
        )
    return (
        told("no room beside", naming, filled, empty, evidence=water, lines=lines) if filled | empty else None
    )
