"""Techniques that place several missing ships at once, in few enough cases for a reader to check."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from gameboard import Squares, common, union
from solitaire.bimaru import words
from solitaire.bimaru.techniques.facts import Candidate, Facts
from solitaire.reasoning.step import Step
from solitaire.reasoning.telling import Telling, Way, listed, some, span, spelled

_MOST_SHIPS = 6
_MOST_PLACEMENTS = 12
_MOST_WAYS = 6


def one_in_each(facts: Facts) -> Iterator[Step]:
    """If the placements for N ships fall into N groups, none with room for two, each group holds a ship.

    So what all the placements of one group agree on is true.
    """

    def step(ships: list[int], groups: list[list[Candidate]], group: list[Candidate]) -> Step:
        filled, empty = facts.agreed(group)
        shapes = tuple(placement.squares for placement in group)

        def wording() -> Telling:
            grid = facts.grid
            if len(group) == 1:
                which = f"One group is just {span(grid, shapes[0])}."
            else:
                where = words.namely(grid, shapes) or f", around {grid.cell(filled or empty)}"
                which = f"One group has {some(len(group), 'place')}{where}."
            text = (
                f"{words.still_missing(ships)}. Their places fall into {spelled(len(groups))} groups. "
                f"No group has room for two ships, so each takes one. {which} "
                f"{words.agreement(grid, shapes, filled, empty)}"
            )
            return Telling(text, union(shapes), [_group(facts, one) for one in groups], "group")

        lines = tuple(dict.fromkeys(placement.line for one in groups for placement in one))
        return Step(
            "one in each",
            wording,
            filled,
            empty,
            facts.found(ships),
            lines,
            shapes,
            focus=union(shapes),
            about=_about(ships),
        )

    for ships in _ship_sets(facts):
        groups = _groups(facts, _placements_for(facts, ships), most=len(ships))
        if len(groups) == len(ships):
            yield from (step(ships, groups, group) for group in groups if any(facts.agreed(group)))


def ships_together(facts: Facts) -> Iterator[Step]:
    """Several missing ships must all be placed at once, so what all their arrangements agree on is true."""
    grid = facts.grid

    def step(ships: list[int], ways: list[Squares], filled: Squares, empty: Squares) -> Step:
        def wording() -> Telling:
            count = f"is only {some(1, 'way')}" if len(ways) == 1 else f"are {some(len(ways), 'way')}"
            text = (
                f"{words.still_missing(ships)}. There {count} to keep them apart and suit every total. "
                f"{words.agreement(grid, ways, filled, empty)}"
            )
            each = [Way(way, f"They fit at {words.runs(grid, way)}.", way, grid.ring(way)) for way in ways]
            return Telling(text, union(ways), each if each[1:] else ())

        return Step(
            "ships together",
            wording,
            filled,
            empty,
            facts.found(ships),
            shapes=tuple(ways),
            focus=union(ways),
            about=_about(ships),
        )

    for ships in _ship_sets(facts):
        if len(_placements_for(facts, ships)) <= _MOST_PLACEMENTS:
            ways = list(_arrangements(facts, ships))
            filled, empty = common(ways) & facts.free, common(map(grid.ring, ways)) & facts.free
            if filled | empty and 0 < len(ways) <= _MOST_WAYS:
                yield step(ships, ways, filled, empty)


def _about(ships: Sequence[int]) -> str:
    kinds = listed(words.ship(length, ships.count(length) > 1) for length in dict.fromkeys(ships))
    return f"the places left for the missing {kinds}"


def _group(facts: Facts, placements: list[Candidate]) -> Way:
    """Its places, or the stretch of one line that holds them all, and why it takes only one ship."""
    grid, runs = facts.grid, [placement.squares for placement in placements]
    if len(runs) == 1:
        return Way(runs[0], f"{span(grid, runs[0])} is a group by itself.")
    if len(runs) > 2 and len({placement.line for placement in placements}) == 1:
        where = f"along {span(grid, union(runs))}"
    else:
        where = f"at {words.spans(grid, runs, 'or')}"
    touch = all(one.touches(other) for one, other in combinations(placements, 2))
    return Way(
        union(runs), f"Two ships {where} would {'overlap or touch' if touch else 'touch or go over a total'}."
    )


def _ship_sets(facts: Facts) -> list[list[int]]:
    """Missing ships to weigh together, fewest first: all of one length, or of that length and more."""
    fleet = list(facts.missing.elements())
    equal = [[length] * number for length, number in facts.missing.items()]
    longest = [[ship for ship in fleet if ship >= length] for length in list(facts.missing)[1:]]
    return sorted((ships for ships in equal + longest if 1 < len(ships) <= _MOST_SHIPS), key=len)


def _placements_for(facts: Facts, ships: Sequence[int]) -> list[Candidate]:
    return [placement for length in dict.fromkeys(ships) for placement in facts.placements[length]]


def _groups(facts: Facts, placements: list[Candidate], most: int) -> list[list[Candidate]]:
    """Group the placements so that any two of a group rule each other out. It stops beyond `most` groups."""

    def rivals(one: Candidate, other: Candidate) -> bool:
        return one.touches(other) or facts.overfilled(one.squares | other.squares) is not None

    groups: list[list[Candidate]] = []
    for placement in sorted(placements, key=lambda placement: (placement.line, placement.squares)):
        if home := next(
            (group for group in groups[::-1] if all(rivals(placement, other) for other in group)), None
        ):
            home.append(placement)
        else:
            groups.append([placement])
            if len(groups) > most:
                break
    return groups


def _arrangements(
    facts: Facts, ships: Sequence[int], first: int = 0, laid: Squares = 0, water: Squares = 0
) -> Iterator[Squares]:
    """The squares of each way to add these ships to those `laid`. Equal ships are placed in order."""
    if not ships:
        yield laid
        return
    length, *rest = ships
    for following, placement in enumerate(facts.placements[length][first:], first + 1):
        more, rings = laid | placement.squares, water | placement.ring
        if not (placement.squares & (laid | water) or facts.overfilled(more) or facts.starved(rings)):
            yield from _arrangements(facts, rest, following if length in rest else 0, more, rings)
