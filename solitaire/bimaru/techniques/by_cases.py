"""Techniques that place several missing ships at once, in few enough cases for a reader to check."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from gameboard import Squares, common, union
from solitaire.bimaru import words
from solitaire.bimaru.techniques.facts import Candidate, Facts
from solitaire.reasoning.step import Step

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_MOST_SHIPS = len(_ORDINALS)
_MOST_PLACEMENTS = 12
_MOST_WAYS = 6


def one_in_each(facts: Facts) -> Iterator[Step]:
    """If the placements for N ships fall into N groups, none with room for two, each group holds a ship.

    So what all the placements of one group agree on is true.
    """

    def step(ships: list[int], groups: list[list[Candidate]], group: list[Candidate]) -> Step:
        filled, empty = facts.agreed(group)
        shapes = tuple(placement.squares for placement in group)

        def wording() -> str:
            names = [_group_name(facts, one) for one in groups]
            touch = all(a.touches(b) for one in groups for a, b in combinations(one, 2))
            effect = "overlap or touch" if touch else "touch or go over a total"
            ordinal, agreed = (
                _ORDINALS[groups.index(group)],
                words.agreement(facts.grid, shapes, filled, empty, "its ship"),
            )
            return (
                f"{words.still_missing(ships)}, and the places left for them fall into "
                f"{words.spelled(len(groups))} groups: {'; '.join(names[:-1])}; and {names[-1]}. "
                f"Two ships in one group would {effect}, so each group takes one. The {ordinal} group has "
                f"{'only ' * (len(group) == 1)}{words.some(len(group), 'place')}, "
                f"{words.spans(facts.grid, shapes, 'or')}, {agreed}."
            )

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
        def wording() -> str:
            return (
                f"{words.still_missing(ships)}. They must keep apart and suit every total, which leaves "
                f"{'only ' * (len(ways) == 1)}{words.some(len(ways), 'way')} to place them together: "
                f"{words.cases(grid, ways)}; {words.agreement(grid, ways, filled, empty, 'a ship')}."
            )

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
    kinds = words.listed(words.ship(length, ships.count(length) > 1) for length in dict.fromkeys(ships))
    return f"the places left for the missing {kinds}"


def _group_name(facts: Facts, placements: list[Candidate]) -> str:
    """Its places, or the stretch of one line that holds them all."""
    runs = [placement.squares for placement in placements]
    if len(runs) > 2 and len({placement.line for placement in placements}) == 1:
        return f"those along {words.span(facts.grid, union(runs))}"
    return words.spans(facts.grid, runs, "or")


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
