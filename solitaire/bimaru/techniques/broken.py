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


def broken_rules(facts: Facts) -> Iterator[Step]:
    """The most obvious first. Later checks take for granted that the earlier ones found nothing."""
    grid, ships = facts.grid, facts.ships
    if touching := ships & grid.corners(ships):
        first = touching & -touching
        second = next(singles(grid.corners(first) & ships))
        yield broken(
            lambda: f"Ships touch corner to corner at {named(grid, first | second)}.",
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
    line, total = count.line, count.total
    if count.owed < 0:
        return broken(
            lambda: (
                f"{words.title(line)} holds {words.ship_squares(total - count.owed)}, "
                f"but its total is {total}."
            ),
            line.squares & facts.ships,
            line,
        )
    room = total + count.slack
    return broken(
        lambda: (
            f"{words.title(line)} needs {words.ship_squares(total)}, "
            f"but has room for {f'only {room}' if room else 'none'}."
        ),
        line.squares & facts.water,
        line,
    )


def _spoilt_end(facts: Facts, end: End) -> Step:
    grid, spoilers = facts.grid, end.onward & facts.water or end.water & facts.ships

    def wording() -> str:
        piece = f"The {GIVEN_NAMES[end.sign]} at {grid.cell(end.square)}"
        if end.leaves_board:
            return f"{piece} points off the board."
        if spoilers == end.onward:
            return f"{piece} must go on into {grid.cell(end.onward)}, which is water."
        return f"{piece} has a ship square against it at {grid.cell(spoilers)}."

    return broken(wording, end.square | spoilers & -spoilers)


def _spoilt_middle(facts: Facts, middle: Squares) -> Step:
    return broken(
        lambda: f"The middle piece at {facts.grid.cell(middle)} is blocked both across and down.",
        middle | facts.grid.sides(middle) & facts.water,
    )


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
        yield broken(
            lambda: f"The fleet has {words.ship_squares(size)}, but only {room} are left.", facts.water
        )


def _too_many(facts: Facts, length: int, made: list[Squares]) -> Step:
    def wording() -> str:
        allowed, places = facts.constants.fleet[length], words.spans(facts.grid, made)
        if len(made) == 1:
            return f"{places} is a {words.ship(length)}, and this fleet has none."
        has = f"only {words.spelled(allowed)}" if allowed else "none"
        return f"There are {words.ships(len(made), length)} ({places}), and this fleet has {has}."

    return broken(wording, facts.found([length]))


def _too_long(facts: Facts, run: Squares) -> Step:
    length = run.bit_count()

    def wording() -> str:
        if not facts.missing:
            return f"The whole fleet is placed, with {words.span(facts.grid, run)} left over."
        return capitalised(f"{words.span(facts.grid, run)} makes {too_long(facts, length)}.")

    return broken(wording, run | facts.found_longer_than(length - 1))


def too_long(facts: Facts, length: int, *, or_more: bool = False) -> str:
    """A ship too long to be a missing one, and why: `a ship of five, and this fleet has none`."""
    longest = facts.constants.puzzle.fleet[0]
    if length > longest:
        return f"a {words.ship(length)}{' or more' * or_more}, which is longer than any in this fleet"
    more = " or more" * (or_more or length < longest)
    return f"a ship of {words.spelled(length)}{more}, when those are all placed"
