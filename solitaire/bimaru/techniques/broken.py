"""The rules that a board can plainly break. Each gives a step that decides no square."""

from collections.abc import Iterator

from gameboard import Squares, singles
from gameboard.words import capitalised, named
from solitaire.bimaru import words
from solitaire.bimaru.givens import End, ways_through
from solitaire.bimaru.puzzle import GIVEN_NAMES
from solitaire.bimaru.techniques.facts import Count, Facts
from solitaire.bimaru.techniques.telling import broken
from solitaire.reasoning.step import Step
from solitaire.reasoning.telling import MOST_NAMED, Telling, span, spelled


def broken_rules(facts: Facts) -> Iterator[Step]:
    """The most obvious first. Later checks take for granted that the earlier ones found nothing."""
    grid, ships = facts.grid, facts.ships
    if touching := ships & grid.corners(ships):
        first = touching & -touching
        second = next(singles(grid.corners(first) & ships))
        yield broken(
            lambda: Telling(
                f"Ships touch corner to corner at {named(grid, first | second)}.",
                breaks="make two ships touch",
            ),
            first | second,
        )
        return
    for count in facts.counts.values():
        if count.owed < 0 or count.slack < 0:
            yield _missed_total(facts, count)
    for end in facts.constants.ends:
        if end.leaves_board or end.onward & facts.water or end.water & ships:
            yield _spoilt_end(facts, end)
    for middle in singles(facts.constants.middles):
        if not any(pair for pair in ways_through(grid, middle) if not pair & facts.water):
            yield _spoilt_middle(facts, middle)
    yield from _wrong_fleet(facts)


def _missed_total(facts: Facts, count: Count) -> Step:
    line, total, room = count.line, count.total, count.total + count.slack

    def over() -> Telling:
        text = (
            f"{words.title(line)} holds {words.ship_squares(total - count.owed)}, but its total is {total}."
        )
        return Telling(text, breaks=f"take {line} over its total")

    def short() -> Telling:
        has = f"only {room}" if room else "none"
        text = f"{words.title(line)} needs {words.ship_squares(total)}, but has room for {has}."
        return Telling(text, line.squares & ~facts.water, breaks=f"leave {line} short")

    if count.owed < 0:
        return broken(over, line.squares & facts.ships, line)
    return broken(short, line.squares & facts.water, line)


def _spoilt_end(facts: Facts, end: End) -> Step:
    grid, spoilers = facts.grid, end.onward & facts.water or end.water & facts.ships

    def wording() -> Telling:
        piece = f"the {GIVEN_NAMES[end.sign]} at {grid.cell(end.square)}"
        if end.leaves_board:
            fault = "points off the board"
        elif spoilers == end.onward:
            fault = f"must go on into {grid.cell(end.onward)}, which is water"
        else:
            fault = f"has a ship square against it at {grid.cell(spoilers)}"
        return Telling(f"{capitalised(piece)} {fault}.", breaks=f"spoil {piece}")

    return broken(wording, end.square | spoilers & -spoilers)


def _spoilt_middle(facts: Facts, middle: Squares) -> Step:
    def wording() -> Telling:
        piece = f"the middle piece at {facts.grid.cell(middle)}"
        return Telling(f"{capitalised(piece)} is blocked both across and down.", breaks=f"block {piece}")

    return broken(wording, middle | facts.grid.sides(middle) & facts.water)


def _wrong_fleet(facts: Facts) -> Iterator[Step]:
    fleet, grid = facts.constants.fleet, facts.grid
    for length in {piece.length for piece in facts.finished}:
        made = [piece.squares for piece in facts.finished if piece.length == length]
        if len(made) > fleet[length]:
            yield _too_many(facts, length, made)
            return
    for piece in facts.unfinished:
        if piece.length > facts.longest:
            yield _too_long(facts, piece.squares)
    if (room := (grid.everything & ~facts.water).bit_count()) < (size := sum(facts.constants.puzzle.fleet)):
        text = f"The fleet has {words.ship_squares(size)}, but only {room} are left."
        yield broken(lambda: Telling(text, breaks="leave too little room for the fleet"), facts.water)


def _too_many(facts: Facts, length: int, made: list[Squares]) -> Step:
    def wording() -> Telling:
        allowed, places = facts.constants.fleet[length], words.spans(facts.grid, made)
        if len(made) == 1:
            text = f"{places} is a {words.ship(length)}, and this fleet has none."
        else:
            has = f"only {spelled(allowed)}" if allowed else "none"
            where = f" ({places})" * (len(made) <= MOST_NAMED)
            text = f"There are {words.ships(len(made), length)}{where}, and this fleet has {has}."
        return Telling(text, sum(made), breaks=f"make one {words.ship(length)} too many")

    return broken(wording, facts.found([length]))


def _too_long(facts: Facts, run: Squares) -> Step:
    length = run.bit_count()

    def wording() -> Telling:
        piece = span(facts.grid, run)
        if not facts.missing:
            text = f"The whole fleet is placed, with {piece} left over."
            return Telling(text, run, breaks="make one ship too many")
        return Telling(f"{piece} makes {too_long(facts, length)}.", run, breaks="make a ship too long")

    return broken(wording, run | facts.found_longer_than(length - 1))


def too_long(facts: Facts, length: int, *, or_more: bool = False) -> str:
    """A ship too long to be a missing one, and why: `a ship of five, and this fleet has none`."""
    longest = facts.constants.puzzle.fleet[0]
    if length > longest:
        return f"a {words.ship(length)}{' or more' * or_more}, which is longer than any in this fleet"
    more = " or more" * (or_more or length < longest)
    return f"a ship of {spelled(length)}{more}, when those are all placed"
