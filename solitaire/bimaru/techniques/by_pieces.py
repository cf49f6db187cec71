"""Techniques that hold a piece of a ship, or a gap, against the list of ships still missing."""

from collections.abc import Iterator
from dataclasses import replace

from gameboard import Squares, singles, union
from solitaire.bimaru import words
from solitaire.bimaru.techniques.broken import too_long
from solitaire.bimaru.techniques.facts import Candidate, Facts, Piece
from solitaire.bimaru.techniques.telling import because, broken, told
from solitaire.reasoning.step import Step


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
            return f"{words.span(grid, piece.squares)} must grow, as {why}, and it has only one way to go"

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
        def premise() -> str:
            parts = words.spans(grid, grid.groups(run & ~gap))
            return (
                f"A ship square at {grid.cell(gap)} would join {parts} into "
                f"{too_long(facts, run.bit_count())}"
            )

        evidence = run & ~gap | facts.found_longer_than(run.bit_count() - 1)
        return told("cannot grow", because(grid, premise), 0, gap, evidence=evidence, focus=run & ~gap)

    for stride in (1, grid.stride):
        for gap in singles(facts.free & facts.ships << stride & facts.ships >> stride):
            run = grid.flood(gap, facts.ships)
            if run.bit_count() > facts.longest and not run & grid.corners(run):
                yield step(gap, run)


def ways_to_finish(facts: Facts) -> Iterator[Step]:
    """A piece is part of one missing ship, so whatever all the placements through it agree on is true."""
    grid = facts.grid

    def stranded(piece: Squares) -> Step:
        def wording() -> str:
            return f"No missing ship ({words.any_of(facts.missing)}) fits through {piece_name(facts, piece)}."

        return replace(broken(wording, piece), grounds=facts.having_tried(through=piece))

    def step(piece: Squares, ways: list[Candidate], filled: Squares, empty: Squares) -> Step:
        shapes = tuple(way.squares for way in ways)

        def naming(filled: Squares, empty: Squares) -> str:
            return (
                f"{_lengths_note(facts)} ship through {piece_name(facts, piece)} has "
                f"{'only ' * (len(ways) == 1)}{words.some(len(ways), 'place')}, "
                f"{words.spans(grid, shapes, 'or')}, {words.agreement(grid, shapes, filled, empty)}."
            )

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
        f"{words.named(facts.grid, squares, 'or')}, so "
        f"{'it is' if squares.bit_count() == 1 else 'they are'} water."
    )


def piece_name(facts: Facts, piece: Squares) -> str:
    place = words.span(facts.grid, piece)
    return f"the middle piece at {place}" if piece & facts.constants.middles == piece else place


def _lengths_note(facts: Facts) -> str:
    """The words before `ship through R1C1`: the lengths that are used up, as it is none of those."""
    placed = [
        words.ship(length, plural=True) for length in facts.constants.fleet if length not in facts.missing
    ]
    if not placed:
        return "The"
    if len(placed) < len(facts.missing):
        return f"With the {words.listed(placed)} placed, the"
    return f"As it must be {words.any_of(facts.missing)}, the"
