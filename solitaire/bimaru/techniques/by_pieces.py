"""Techniques that hold a piece of a ship, or a gap, against the list of ships still missing."""

from collections.abc import Iterator
from dataclasses import replace

from gameboard import Squares, singles, union
from solitaire.bimaru import words
from solitaire.bimaru.techniques.broken import too_long
from solitaire.bimaru.techniques.facts import Candidate, Facts, Piece
from solitaire.bimaru.techniques.telling import among_places, because, broken, place, told
from solitaire.reasoning.step import Step
from solitaire.reasoning.telling import Telling, listed, named, some, span


def must_grow(facts: Facts) -> Iterator[Step]:
    """A piece that is no missing ship's length must get longer. With one way open, it goes that way."""
    grid = facts.grid

    def step(piece: Piece, onward: Squares) -> Step:
        def premise() -> str:
            kind = words.ship(piece.length)
            why = (
                f"every {kind} is placed"
                if facts.constants.fleet[piece.length]
                else f"this fleet has no {kind}"
            )
            return f"{span(grid, piece.squares)} must grow, as {why}. It has only one way to go"

        evidence = piece.squares | piece.tips & facts.water | facts.found([piece.length])
        return told("must grow", because(grid, premise), onward, evidence=evidence, focus=piece.squares)

    for piece in facts.unfinished:
        if piece.length not in facts.missing and (onward := piece.tips & facts.free).bit_count() == 1:
            yield step(piece, onward)


def cannot_grow(facts: Facts) -> Iterator[Step]:
    """A square that would join two pieces into a run longer than any missing ship is water.

    The test is against the longest missing ship: a run of a length that is used up may yet grow.
    """
    grid = facts.grid

    def step(gap: Squares, run: Squares) -> Step:
        def wording() -> Telling:
            parts, cell = words.spans(grid, grid.groups(run & ~gap)), grid.cell(gap)
            joining = f"A ship square at {cell} would join {parts} into {too_long(facts, run.bit_count())}."
            return Telling(f"{joining} So {cell} is water.", run)

        evidence = run & ~gap | facts.found_longer_than(run.bit_count() - 1)
        return Step("cannot grow", wording, 0, gap, evidence, focus=run & ~gap)

    for stride in (1, grid.stride):
        for gap in singles(facts.free & facts.ships << stride & facts.ships >> stride):
            run = grid.flood(gap, facts.ships)
            if run.bit_count() > facts.longest and not run & grid.corners(run):
                yield step(gap, run)


def ways_to_finish(facts: Facts) -> Iterator[Step]:
    """A piece is part of one missing ship, so whatever all the placements through it agree on is true."""
    grid = facts.grid

    def stranded(piece: Squares) -> Step:
        def wording() -> Telling:
            name = piece_name(facts, piece)
            text = f"No missing ship ({words.any_of(facts.missing)}) fits through {name}."
            return Telling(text, breaks=f"leave no ship that fits through {name}")

        return replace(broken(wording, piece), grounds=facts.having_tried(through=piece))

    def step(piece: Squares, ways: list[Candidate], filled: Squares, empty: Squares) -> Step:
        shapes = tuple(way.squares for way in ways)

        def naming(filled: Squares, empty: Squares) -> Telling:
            text = (
                f"{_lengths_note(facts)} ship through {piece_name(facts, piece)} has "
                f"{'only ' * (len(ways) == 1)}{some(len(ways), 'place')}{words.namely(grid, shapes)}. "
                f"{words.agreement(grid, shapes, filled, empty)}"
            )
            return among_places(text, (place(grid, shape, filled, empty) for shape in shapes))

        grounds = facts.having_tried(through=piece)
        return told(
            "ways to finish",
            naming,
            filled,
            empty,
            evidence=piece,
            grounds=grounds,
            shapes=shapes,
            focus=piece,
        )

    for piece in facts.unfinished:
        if not (ways := facts.through(piece.squares)):
            yield stranded(piece.squares)
        elif any(agreed := facts.agreed(ways)):
            yield step(piece.squares, ways, *agreed)


def no_ship_fits(facts: Facts) -> Iterator[Step]:
    """A square that lies in no placement of a missing ship is water."""

    def naming(_: Squares, empty: Squares) -> str:
        return none_covers(facts, empty)

    if not facts.missing:
        return
    for square in singles(facts.free & ~union(placement.squares for placement in facts.all_placements)):
        grounds = facts.having_tried(through=square)
        yield told("no ship fits", naming, 0, square, focus=square, grounds=grounds)


def none_covers(facts: Facts, squares: Squares) -> str:
    return (
        f"The water and the totals let no missing ship ({words.any_of(facts.missing)}) cover "
        f"{named(facts.grid, squares, 'or')}. So "
        f"{'it is' if squares.bit_count() == 1 else 'they are'} water."
    )


def piece_name(facts: Facts, piece: Squares) -> str:
    where = span(facts.grid, piece)
    return f"the middle piece at {where}" if piece & facts.constants.middles == piece else where


def _lengths_note(facts: Facts) -> str:
    """The words before `ship through R1C1`: the lengths that are used up, as it is none of those."""
    placed = [
        words.ship(length, plural=True) for length in facts.constants.fleet if length not in facts.missing
    ]
    if not placed:
        return "The"
    if len(placed) < len(facts.missing):
        return f"With the {listed(placed)} placed, the"
    return f"As it must be {words.any_of(facts.missing)}, the"
