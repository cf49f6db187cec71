"""The basic techniques: counting a line, the shape of a given, and the water round every ship."""

from collections.abc import Iterator

from gameboard import Squares, singles
from gameboard.words import counted
from solitaire.bimaru import words
from solitaire.bimaru.givens import End, ways_through
from solitaire.bimaru.puzzle import GIVEN_NAMES
from solitaire.bimaru.techniques.facts import Count, Facts, Piece
from solitaire.reasoning.step import Step

_ONWARD = {"<": "to the right", ">": "to the left", "^": "downwards", "v": "upwards"}
_RING = "Ships never touch, so there is water all round it."


def zero_line(facts: Facts) -> Iterator[Step]:
    """A line whose total is 0 holds no ship."""

    def step(count: Count) -> Step:
        return Step(
            "zero line",
            lambda: f"{words.title(count.line)} has a total of 0, so it is all water.",
            empty=count.free,
            lines=(count.line,),
        )

    return (step(count) for count in facts.counts.values() if count.free and not count.total)


def given_piece(facts: Facts) -> Iterator[Step]:
    """A single is a whole ship and an end shows where its ship goes on. No other ship may touch either."""
    grid = facts.grid

    def step(end: End) -> Step:
        def wording() -> str:
            cell = grid.cell(end.square)
            if not end.onward:
                return f"The single at {cell} is a whole ship. {_RING}"
            opening = (
                f"{cell} is the {GIVEN_NAMES[end.sign]} of a ship, "
                f"so the ship goes on {_ONWARD[end.sign]} into {grid.cell(end.onward)}."
            )
            rest = f" Ships never touch, so every other square round {cell} is water."
            return opening + rest if end.water & facts.free else opening

        return Step("given piece", wording, end.onward & facts.free, end.water & facts.free, end.square)

    return (step(end) for end in facts.constants.ends if (end.onward | end.water) & facts.free)


def middle_piece(facts: Facts) -> Iterator[Step]:
    """A middle has ship on both sides, across or down. Once one way is shut or begun, its way is known."""
    grid = facts.grid

    def step(middle: Squares, way: str, pair: Squares, cause: Squares) -> Step:
        def wording() -> str:
            if cause & facts.ships:
                why = f"One is {grid.cell(cause)}"
            else:
                obstacle = f"The water at {grid.cell(cause)}" if cause else "The edge of the board"
                why = f"{obstacle} rules out {'above and below' if way == 'across' else 'left and right'}"
            return (
                f"The middle piece at {grid.cell(middle)} needs a ship square on two opposite sides. "
                f"{why}, so {words.outcome(grid, pair & facts.free, 0)}."
            )

        return Step("middle piece", wording, filled=pair & facts.free, evidence=middle | cause & -cause)

    for middle in singles(facts.constants.middles):
        across, down = ways_through(grid, middle)
        for way, pair, other in (("across", across, down), ("down", down, across)):
            cause = other and (pair & facts.ships or other & facts.water)
            if pair & facts.free and (cause or not other):
                yield step(middle, way, pair, cause)


def full_line(facts: Facts) -> Iterator[Step]:
    """A line that has reached its total can take no more."""

    def step(count: Count) -> Step:
        def wording() -> str:
            has = {1: "its one ship square", 2: "both of its ship squares"}.get(
                count.total, f"all {count.total} of its ship squares"
            )
            return f"{words.title(count.line)} already has {has}, so the rest of it is water."

        evidence = count.line.squares & facts.ships
        return Step("full line", wording, empty=count.free, evidence=evidence, lines=(count.line,))

    return (step(count) for count in facts.counts.values() if count.free and count.total and not count.owed)


def finished_ship(facts: Facts) -> Iterator[Step]:
    """A piece is a whole ship when it is shut in at its ends, or when no longer ship is missing.

    No other ship may touch it, so its ring is water.
    """
    grid = facts.grid

    def step(piece: Piece, ring: Squares) -> Step:
        capped = not piece.tips & facts.free

        def wording() -> str:
            if capped:
                why = "it is shut in on all four sides" if piece.length == 1 else "it is shut in at both ends"
            elif piece.length == facts.constants.puzzle.fleet[0]:
                why = "the fleet has nothing longer"
            else:
                why = "every longer ship is already placed"
            return (
                f"{words.span(grid, piece.squares)} is a finished {words.ship(piece.length)}: {why}. {_RING}"
            )

        proof = piece.tips if capped else facts.found_longer_than(piece.length)
        return Step("finished ship", wording, empty=ring, evidence=piece.squares | proof)

    for piece in facts.pieces:
        whole = piece.length == facts.longest or not piece.tips & facts.free
        if whole and (ring := grid.ring(piece.squares) & facts.free):
            yield step(piece, ring)


def flanks(facts: Facts) -> Iterator[Step]:
    """Two ship squares side by side fix a ship's direction, and nothing may lie along it."""
    grid = facts.grid

    def step(run: Squares, beside: Squares) -> Step:
        def wording() -> str:
            way, sides = ("across", "above and below") if run & run << 1 else ("down", "left and right of")
            return (
                f"The ship at {words.span(grid, run)} runs {way}. Ships never bend or touch, "
                f"so the squares {sides} it are water, corners included."
            )

        return Step("flanks", wording, empty=beside, evidence=run)

    for piece in facts.pieces:
        if piece.length > 1 and (beside := grid.corners(piece.squares) & facts.free):
            yield step(piece.squares, beside)


def corners(facts: Facts) -> Iterator[Step]:
    """A ship square at the corner of another would bend its ship or touch it."""
    grid = facts.grid

    def step(square: Squares, diagonal: Squares) -> Step:
        return Step(
            "corners",
            lambda: (
                f"{grid.cell(square)} is part of a ship. Ships never bend or touch, "
                "so the squares diagonally next to it are water."
            ),
            empty=diagonal,
            evidence=square,
        )

    for square in singles(facts.ships & grid.corners(facts.free)):
        yield step(square, grid.corners(square) & facts.free)


def forced_line(facts: Facts) -> Iterator[Step]:
    """A line with just as many open squares as it still needs must use them all."""

    def step(count: Count) -> Step:
        def wording() -> str:
            left = counted(count.owed, "open square")
            return f"{count.needs} and has only {left}, so {words.outcome(facts.grid, count.free, 0)}."

        evidence = count.line.squares & facts.water
        return Step("forced line", wording, filled=count.free, evidence=evidence, lines=(count.line,))

    return (step(count) for count in facts.counts.values() if count.free and not count.slack)


def fleet_complete(facts: Facts) -> Iterator[Step]:
    """Once every ship is placed, all that is left is water, even where the totals are hidden."""
    if facts.free and not facts.missing:
        yield Step(
            "fleet complete",
            lambda: "Every ship of the fleet is placed, so the rest of the board is water.",
            empty=facts.free,
            evidence=facts.found_longer_than(0),
        )
