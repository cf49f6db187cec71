"""Techniques that place several missing ships at once, in few enough cases for a reader to check."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from gameboard import Squares, common, union
from solitaire.bimaru import words
from solitaire.bimaru.facts import Berth, Facts
from solitaire.reasoning.step import Step

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_MOST_SHIPS = len(_ORDINALS)
_MOST_BERTHS = 12
_MOST_WAYS = 6


def one_in_each(facts: Facts) -> Iterator[Step]:
    """If the berths for N ships fall into N groups, none with room for two, then every group holds a ship.

    So what all the berths of one group agree on is true.
    """

    def step(ships: list[int], groups: list[list[Berth]], group: list[Berth]) -> Step:
        filled, empty = facts.agreed(group)
        shapes = tuple(berth.squares for berth in group)

        def wording() -> str:
            names = [_group_name(facts, one) for one in groups]
            touch = all(a.touches(b) for one in groups for a, b in combinations(one, 2))
            harm = "overlap or touch" if touch else "touch or go over a total"
            subject = f"The ship of the {_ORDINALS[groups.index(group)]} group"
            return (
                f"{words.still_missing(ships)}. The places left for them fall into "
                f"{words.spelled(len(groups))} groups: {'; '.join(names[:-1])}; and {names[-1]}. "
                f"Two ships in one group would {harm}, "
                f"so each group takes one. {words.choices(facts.grid, subject, shapes, filled, empty)}"
            )

        lines = tuple(dict.fromkeys(berth.line for one in groups for berth in one))
        return Step("one in each", wording, filled, empty, facts.found(ships), lines, shapes)

    for ships in _squadrons(facts):
        groups = _groups(facts, _berths_for(facts, ships), most=len(ships))
        if len(groups) == len(ships):
            yield from (step(ships, groups, group) for group in groups if any(facts.agreed(group)))


def ships_together(facts: Facts) -> Iterator[Step]:
    """Several missing ships must all be placed at once, so what all their arrangements agree on is true."""
    grid = facts.grid

    def step(ships: list[int], ways: list[Squares], filled: Squares, empty: Squares) -> Step:
        def wording() -> str:
            return (
                f"{words.still_missing(ships)}. They must keep apart and suit every total, which leaves "
                f"{words.ways(len(ways))} to place them together: {words.cases(grid, ways)}. "
                f"{words.agreement(grid, ways, filled, empty)}"
            )

        return Step("ships together", wording, filled, empty, facts.found(ships), shapes=tuple(ways))

    for ships in _squadrons(facts):
        if len(_berths_for(facts, ships)) <= _MOST_BERTHS:
            ways = list(_arrangements(facts, ships))
            filled, empty = common(ways) & facts.free, common(map(grid.ring, ways)) & facts.free
            if filled | empty and 0 < len(ways) <= _MOST_WAYS:
                yield step(ships, ways, filled, empty)


def _group_name(facts: Facts, berths: list[Berth]) -> str:
    if len(berths) <= 2:
        return words.spans(facts.grid, [berth.squares for berth in berths], "or")
    lines, stretch = [berth.line for berth in berths], union(berth.squares for berth in berths)
    where = (
        f"along {words.span(facts.grid, stretch)}"
        if len(set(lines)) == 1
        else f"in {words.lines(sorted(set(lines)))}"
    )
    return f"{words.spelled(len(berths))} places {where}"


def _squadrons(facts: Facts) -> list[list[int]]:
    """Missing ships to weigh together, fewest first: all of one length, or of that length and more."""
    fleet = list(facts.missing.elements())
    equal = [[length] * number for length, number in facts.missing.items()]
    longest = [[ship for ship in fleet if ship >= length] for length in list(facts.missing)[1:]]
    return sorted((ships for ships in equal + longest if 1 < len(ships) <= _MOST_SHIPS), key=len)


def _berths_for(facts: Facts, ships: Sequence[int]) -> list[Berth]:
    return [berth for length in dict.fromkeys(ships) for berth in facts.berths[length]]


def _groups(facts: Facts, berths: list[Berth], most: int) -> list[list[Berth]]:
    """Sort berths into groups, in which any two rule each other out. It gives up beyond `most` groups."""

    def rivals(one: Berth, other: Berth) -> bool:
        return one.touches(other) or bool(facts.overfilled(one.squares | other.squares))

    groups: list[list[Berth]] = []
    for berth in sorted(berths, key=lambda berth: (berth.line, berth.squares)):
        if home := next(
            (group for group in groups[::-1] if all(rivals(berth, other) for other in group)), None
        ):
            home.append(berth)
        else:
            groups.append([berth])
            if len(groups) > most:
                break
    return groups


def _arrangements(
    facts: Facts, ships: Sequence[int], first: int = 0, laid: Squares = 0, water: Squares = 0
) -> Iterator[Squares]:
    """The squares of each way to add these ships to those `laid`. Equal ships take their berths in order."""
    if not ships:
        yield laid
        return
    length, *rest = ships
    for following, berth in enumerate(facts.berths[length][first:], first + 1):
        more, rings = laid | berth.squares, water | berth.ring
        if not (berth.squares & (laid | water) or facts.overfilled(more) or facts.starved(rings)):
            yield from _arrangements(facts, rest, following if length in rest else 0, more, rings)
