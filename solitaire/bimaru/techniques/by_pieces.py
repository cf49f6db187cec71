"""Techniques that hold a piece of a ship, or a gap, against the list of ships still missing."""

from collections.abc import Iterator

from gameboard import Squares, singles, union
from gameboard.words import named
from solitaire.bimaru import words
from solitaire.bimaru.techniques.broken import broken, too_long
from solitaire.bimaru.techniques.facts import Candidate, Facts, Piece
from solitaire.reasoning.step import Step


def must_grow(facts: Facts) -> Iterator[Step]:
    """A piece that is no missing ship's length must get longer. With one way open, it goes that way."""
    grid = facts.grid

    def step(piece: Piece, onward: Squares) -> Step:
        def wording() -> str:
            kind = words.ship(piece.length)
            used_up = facts.constants.fleet[piece.length]
            return (
                f"{f'Every {kind} is already placed' if used_up else f'This fleet has no {kind}'}, "
                f"so {words.span(grid, piece.squares)} is part of a longer ship. "
                f"It can only grow into {grid.cell(onward)}."
            )

        evidence = piece.squares | piece.tips & facts.water | facts.found([piece.length])
        return Step("must grow", wording, filled=onward, evidence=evidence)

    for piece in facts.unfinished:
        if piece.length not in facts.missing and (onward := piece.tips & facts.free).bit_count() == 1:
            yield step(piece, onward)


def cannot_grow(facts: Facts) -> Iterator[Step]:
    """A square that would join two pieces into a run longer than any missing ship is water.

    The test is against the longest missing ship: a run of a length that is used up may yet grow.
    """
    grid = facts.grid

    def step(gap: Squares, run: Squares) -> Step:
        def wording() -> str:
            parts, cell = words.spans(grid, grid.groups(run & ~gap)), grid.cell(gap)
            return (
                f"A ship square at {cell} would join {parts} into {too_long(facts, run.bit_count())}. "
                f"So {cell} is water."
            )

        evidence = run & ~gap | facts.found_longer_than(run.bit_count() - 1)
        return Step("cannot grow", wording, empty=gap, evidence=evidence)

    for stride in (1, grid.stride):
        for gap in singles(facts.free & facts.ships << stride & facts.ships >> stride):
            run = grid.flood(gap, facts.ships)
            if run.bit_count() > facts.longest and not run & grid.corners(run):
                yield step(gap, run)


def ways_to_finish(facts: Facts) -> Iterator[Step]:
    """A piece is part of one missing ship, so whatever all the placements through it agree on is true."""
    grid = facts.grid

    def opening(piece: Piece) -> str:
        place = words.span(grid, piece.squares)
        if piece.squares & facts.constants.middles == piece.squares:
            place = f"The middle piece at {place}"
        return f"{place} must be part of a missing ship, which means {words.any_of(facts.missing)}."

    def stranded(piece: Piece) -> Step:
        return broken(lambda: f"{opening(piece)} But no such ship would fit there.", piece.squares)

    def step(piece: Piece, ways: list[Candidate], filled: Squares, empty: Squares) -> Step:
        shapes = tuple(way.squares for way in ways)
        subject = "Within the water and the totals, that ship"
        return Step(
            "ways to finish",
            lambda: f"{opening(piece)} {words.choices(grid, subject, shapes, filled, empty)}",
            filled,
            empty,
            piece.squares,
            shapes=shapes,
        )

    for piece in facts.unfinished:
        ways = [placement for placement in facts.all_placements if placement.squares & piece.squares]
        if not ways:
            yield facts.having_tried(stranded(piece), through=piece.squares)
        elif any(agreed := facts.agreed(ways)):
            yield facts.having_tried(step(piece, ways, *agreed), through=piece.squares)


def no_ship_fits(facts: Facts) -> Iterator[Step]:
    """A square that lies in no placement of a missing ship is water."""
    grid, shortest = facts.grid, min(facts.missing, default=0)

    def step(pocket: Squares) -> Step:
        def wording() -> str:
            return (
                f"Any ship still to be placed is {words.any_of(facts.missing)}. Within the water and the "
                f"totals, no such ship can cover {named(grid, pocket, 'or')}, "
                f"so {'it is' if pocket.bit_count() == 1 else 'they are'} water."
            )

        return Step("no ship fits", wording, empty=pocket, evidence=facts.found(range(shortest)))

    if facts.missing:
        for pocket in grid.groups(
            facts.free & ~union(placement.squares for placement in facts.all_placements)
        ):
            yield facts.having_tried(step(pocket), through=pocket)
