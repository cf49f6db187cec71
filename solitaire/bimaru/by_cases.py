"""Techniques that place several missing ships at once, in few enough cases for a reader to check."""

from collections.abc import Iterator, Sequence

from gameboard import Squares
from gameboard.words import joined
from solitaire.bimaru import words
from solitaire.bimaru.facts import Berth, Facts, common, union
from solitaire.step import Step

_MOST_SHIPS = 6
_MOST_BERTHS = 12
_MOST_WAYS = 6


def one_in_each(facts: Facts) -> Iterator[Step]:
    """If the berths for N ships fall into N areas, none with room for two, then every area holds a ship.

    So what all the berths of one area agree on is true.
    """

    def step(ships: list[int], areas: list[list[Berth]], area: list[Berth]) -> Step:
        filled, empty = facts.agreed(area)
        shapes = tuple(berth.squares for berth in area)

        def wording() -> str:
            names = [words.area(facts.grid, union(b.squares for b in one)) for one in areas]
            subject = f"The one {names[areas.index(area)]}"
            return (
                f"{words.still_missing(ships)}. They can only go {joined(names)}. The totals and the gaps "
                f"between ships leave room for just one in each of these {words.spelled(len(areas))} areas, "
                f"so each gets one. {words.choices(facts.grid, subject, shapes, filled, empty)}"
            )

        lines = tuple(dict.fromkeys(berth.line for one in areas for berth in one))
        return Step("one in each", wording, filled, empty, facts.found(ships), lines, shapes)

    for ships in _squadrons(facts):
        areas = _areas(facts, _berths_for(facts, ships), most=len(ships))
        if len(areas) == len(ships):
            yield from (step(ships, areas, area) for area in areas if any(facts.agreed(area)))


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


def _squadrons(facts: Facts) -> list[list[int]]:
    """Missing ships to weigh together, fewest first: all of one length, or of that length and more."""
    fleet = list(facts.missing.elements())
    equal = [[length] * number for length, number in facts.missing.items()]
    longest = [[ship for ship in fleet if ship >= length] for length in list(facts.missing)[1:]]
    return sorted((ships for ships in equal + longest if 1 < len(ships) <= _MOST_SHIPS), key=len)


def _berths_for(facts: Facts, ships: Sequence[int]) -> list[Berth]:
    return [berth for length in dict.fromkeys(ships) for berth in facts.berths[length]]


def _areas(facts: Facts, berths: list[Berth], most: int) -> list[list[Berth]]:
    """Sort berths into areas, in which any two rule each other out. It gives up beyond `most` areas."""

    def rivals(one: Berth, other: Berth) -> bool:
        return bool(
            one.squares & (other.squares | other.ring) or facts.overfilled(one.squares | other.squares)
        )

    areas: list[list[Berth]] = []
    for berth in sorted(berths, key=lambda berth: (berth.line, berth.squares)):
        if home := next((area for area in areas[::-1] if all(rivals(berth, other) for other in area)), None):
            home.append(berth)
        else:
            areas.append([berth])
            if len(areas) > most:
                break
    return areas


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
