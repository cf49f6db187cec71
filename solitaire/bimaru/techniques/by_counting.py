"""Techniques that count across several lines at once."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from gameboard import Line, Squares, singles, union
from gameboard.words import capitalised
from solitaire.bimaru import words
from solitaire.bimaru.techniques.facts import Count, Facts
from solitaire.bimaru.techniques.telling import broken, told
from solitaire.reasoning.step import Step
from solitaire.reasoning.telling import Telling, Way, named, sentences, some, spelled


def spoken_for(facts: Facts) -> Iterator[Step]:
    """What a line cannot get from ships of other lengths, it must get from those of one length.

    If some rows, or some columns, need all the missing ships of that length between them, then none lies
    anywhere else, and those lines need all that the other ships can give them too.
    """
    covers = {length: union(one.squares for one in places) for length, places in facts.placements.items()}
    unplaced = [(count.line, facts.unplaced(count)) for count in facts.counts.values()]
    for length in reversed(covers):
        others = union(squares for other, squares in covers.items() if other != length)
        needy = [
            (line, demand)
            for line, squares in unplaced
            if (demand := squares - (line.squares & others).bit_count()) > 0
        ]
        for is_row in (True, False) if needy else ():
            demands = {line: demand for line, demand in needy if line.is_row == is_row}
            if sum(demands.values()) >= length * facts.missing[length]:
                yield from _spoken_for(facts, length, demands, others)


def _spoken_for(facts: Facts, length: int, demands: dict[Line, int], others: Squares) -> Iterator[Step]:
    grid, missing, region = facts.grid, facts.missing[length], union(line.squares for line in demands)
    kind, supply = words.ship(length, plural=True), words.the_missing(missing, length)

    lines, needed, helping = tuple(demands), sum(demands.values()), region & others

    def telling(end: str, breaks: str = "") -> Telling:
        owed = some(needed + helping.bit_count(), "square")
        need = (
            f"{capitalised(words.lines(lines))} need{'s' * (len(lines) == 1)} {owed} from the missing ships."
        )
        can = f"only {named(grid, helping)}" if helping else "none of them"
        they = "they" if lines[1:] else "it"
        other_lengths = f"Without the {kind}, {they} can get {can}." * (len(facts.missing) > 1)
        shows = region & ~facts.water & ~facts.finished_squares
        return Telling(sentences(need, other_lengths, end), shows, breaks=breaks)

    def naming(filled: Squares, empty: Squares) -> Telling:
        rest = f"The other {spelled(needed)} use" if needed > 1 else "The other one uses"
        used_up = f"{rest if helping else 'That uses'} up {supply}."
        if filled:
            return telling(
                f"{used_up} So the others must give all they can: {words.outcome(grid, filled, 0)}."
            )
        them = "it is" if empty.bit_count() == 1 else "they are"
        return telling(f"{used_up} No other ship can cover {named(grid, empty, 'or')}, so {them} water.")

    def too_many() -> Telling:
        that = f"That leaves {spelled(needed)}," if helping else "That is"
        return telling(
            f"{that} more than {supply} can give.", f"leave too few ships for {words.lines(lines)}"
        )

    def rested(step: Step) -> Step:
        return replace(step, grounds=facts.having_tried(through=region | step.empty, besides=length))

    evidence = facts.found([length]) | facts.finished_in(region)
    shown = {"evidence": evidence, "lines": lines, "focus": region, "about": f"where the {kind} can go"}
    if needed > length * missing:
        yield rested(broken(too_many, evidence, *lines))
        return
    if empty := facts.free & ~others & ~region:
        yield rested(told("spoken for", naming, 0, empty, **shown))
    if filled := facts.free & others & region:
        yield rested(told("spoken for", naming, filled, 0, **shown))


def two_lines(facts: Facts) -> Iterator[Step]:
    """Of two squares that meet at a corner, at most one is ship.

    So neighbouring lines have one square less room for each such pair. If that leaves just enough for both
    their totals, every square outside the pairs is ship.
    """
    for one, other in pairwise(facts.counts.values()):
        adjacent = one.line.is_row == other.line.is_row and one.line.number + 1 == other.line.number
        if adjacent and (one.free or other.free):
            first, second = (count.line.squares & ~facts.water for count in (one, other))
            spare, meeting = one.slack + other.slack, first & facts.grid.corners(second)
            pairs = _corner_pairs(facts, first, second) if meeting.bit_count() >= spare else []
            if pairs and len(pairs) >= spare and (step := _two_lines(facts, one, other, pairs[: spare + 1])):
                yield step


def _corner_pairs(facts: Facts, first: Squares, second: Squares) -> list[Squares]:
    """As many separate pairs as there can be: along the lines, each square takes the next if it is free."""
    pairs, left = [], first | second
    for square in sorted(
        singles(left), key=lambda square: sum(facts.grid.cell(square)) - bool(square & second)
    ):
        if square & left and (partners := facts.grid.corners(square) & left):
            pairs.append(square | partners & -partners)
            left &= ~pairs[-1]
    return pairs


def _two_lines(facts: Facts, one: Count, other: Count, pairs: list[Squares]) -> Step | None:
    grid, lines = facts.grid, (one.line, other.line)
    usable = (one.line.squares | other.line.squares) & ~facts.water
    owed, room = one.total + other.total, usable.bit_count() - len(pairs)

    def telling(end: str, breaks: str = "") -> Telling:
        ways = [
            Way(pair, f"{named(grid, pair)} meet at a corner, so only one can be ship.") for pair in pairs
        ]
        meeting = (
            f"{capitalised(some(len(pairs), 'pair'))} of those meet at a corner, and each holds one at most."
        )
        text = sentences(
            f"{capitalised(words.lines(lines))} need {words.ship_squares(owed)} from the "
            f"{usable.bit_count()} that are not water.",
            meeting if pairs[1:] else ways[0].text,
            f"That leaves room for {end}.",
        )
        return Telling(text, union(pairs), ways if pairs[1:] else (), "pair", breaks)

    def naming(filled: Squares, _: Squares) -> Telling:
        return telling(f"just {room}, so {words.outcome(grid, filled, 0)}")

    water = (one.line.squares | other.line.squares) & facts.water
    if room < owed:
        return broken(lambda: telling(f"only {room}", f"leave {words.lines(lines)} short"), water, *lines)
    filled = usable & facts.free & ~union(pairs)
    return told("two lines", naming, filled, evidence=water, lines=lines) if filled else None
