"""The basic techniques: counting a line, the shape of a given, and the water round every ship."""

from collections.abc import Iterator

from gameboard import Squares, singles
from gameboard.words import capitalised
from solitaire.bimaru import words
from solitaire.bimaru.givens import End, ways_through
from solitaire.bimaru.puzzle import GIVEN_NAMES
from solitaire.bimaru.techniques.facts import Count, Facts, Piece
from solitaire.bimaru.techniques.telling import because, routine, told
from solitaire.reasoning.step import Step
from solitaire.reasoning.telling import span

_ONWARD = {"<": "to the right", ">": "to the left", "^": "downwards", "v": "upwards"}


def zero_line(facts: Facts) -> Iterator[Step]:
    """A line whose total is 0 holds no ship."""

    def step(count: Count) -> Step:
        return routine(
            "zero line",
            facts.grid,
            lambda: f"{words.title(count.line)} has a total of 0",
            "it is all water",
            empty=count.free,
            lines=(count.line,),
        )

    return (step(count) for count in facts.counts.values() if count.free and not count.total)


def given_piece(facts: Facts) -> Iterator[Step]:
    """A single is a whole ship and an end shows where its ship goes on. No other ship may touch either."""
    grid = facts.grid

    def step(end: End) -> Step:
        cell, filled, empty = grid.cell(end.square), end.onward & facts.free, end.water & facts.free

        def premise() -> str:
            if not end.onward:
                return f"The single at {cell} is a whole ship, which no other may touch"
            return f"{cell} is the {GIVEN_NAMES[end.sign]} of a ship that goes on {_ONWARD[end.sign]}"

        around = f"every {'other ' * bool(end.onward)}square round {cell} is water"
        onward = f"{grid.cell(end.onward)} is a ship square" if end.onward else ""
        plainly = f"{onward}. {capitalised(around)}" if onward and empty else onward or around
        return routine(
            "given piece", grid, premise, plainly, filled, empty, evidence=end.square, focus=end.square
        )

    return (step(end) for end in facts.constants.ends if (end.onward | end.water) & facts.free)


def middle_piece(facts: Facts) -> Iterator[Step]:
    """A middle has ship on both sides, across or down. Once one way is shut or begun, its way is known."""
    grid = facts.grid

    def step(middle: Squares, way: str, pair: Squares, cause: Squares) -> Step:
        def premise() -> str:
            if cause & facts.ships:
                why = f"One of them is {grid.cell(cause)}"
            else:
                obstacle = f"The water at {grid.cell(cause)}" if cause else "The edge of the board"
                why = f"{obstacle} rules out {'above and below' if way == 'across' else 'left and right'}"
            return f"The middle piece at {grid.cell(middle)} needs ship squares on two opposite sides. {why}"

        evidence = middle | cause & -cause
        return told(
            "middle piece", because(grid, premise), pair & facts.free, evidence=evidence, focus=middle
        )

    for middle in singles(facts.constants.middles):
        across, down = ways_through(grid, middle)
        for way, pair, other in (("across", across, down), ("down", down, across)):
            cause = other and (pair & facts.ships or other & facts.water)
            if pair & facts.free and (cause or not other):
                yield step(middle, way, pair, cause)


def full_line(facts: Facts) -> Iterator[Step]:
    """A line that has reached its total can take no more."""

    def step(count: Count) -> Step:
        def premise() -> str:
            has = {1: "its one ship square", 2: "both of its ship squares"}.get(
                count.total, f"all {count.total} of its ship squares"
            )
            return f"{words.title(count.line)} has {has}"

        return routine(
            "full line",
            facts.grid,
            premise,
            "the rest of it is water",
            empty=count.free,
            evidence=count.line.squares & facts.ships,
            lines=(count.line,),
        )

    return (step(count) for count in facts.counts.values() if count.free and count.total and not count.owed)


def finished_ship(facts: Facts) -> Iterator[Step]:
    """A piece is a whole ship when it is shut in at its ends, or when no longer ship is missing.

    No other ship may touch it, so its ring is water.
    """
    grid = facts.grid

    def step(piece: Piece, ring: Squares) -> Step:
        capped = not piece.tips & facts.free

        def premise() -> str:
            if capped:
                why = "it is shut in on all four sides" if piece.length == 1 else "it is shut in at both ends"
            elif piece.length == facts.constants.puzzle.fleet[0]:
                why = "the fleet has nothing longer"
            else:
                why = "every longer ship is placed"
            return f"{span(grid, piece.squares)} is a finished {words.ship(piece.length)}, as {why}"

        evidence = piece.squares | (piece.tips if capped else facts.found_longer_than(piece.length))
        plainly = "there is water all round it"
        return routine(
            "finished ship", grid, premise, plainly, 0, ring, evidence=evidence, focus=piece.squares
        )

    for piece in facts.pieces:
        if facts.is_whole(piece) and (ring := grid.ring(piece.squares) & facts.free):
            yield step(piece, ring)


def flanks(facts: Facts) -> Iterator[Step]:
    """Two ship squares side by side fix a ship's direction, and nothing may lie along it."""
    grid = facts.grid

    def step(run: Squares, beside: Squares) -> Step:
        way, sides = ("across", "above and below") if run & run << 1 else ("down", "left and right of")
        return routine(
            "flanks",
            grid,
            lambda: f"The ship at {span(grid, run)} runs {way}, and ships never bend or touch",
            f"the squares {sides} it are water, corners included",
            empty=beside,
            evidence=run,
            focus=run,
        )

    for piece in facts.pieces:
        if piece.length > 1 and (beside := grid.corners(piece.squares) & facts.free):
            yield step(piece.squares, beside)


def corners(facts: Facts) -> Iterator[Step]:
    """A ship square at the corner of another would bend its ship or touch it."""
    grid = facts.grid

    def step(square: Squares, diagonal: Squares) -> Step:
        return routine(
            "corners",
            grid,
            lambda: f"No ship may touch the ship square {grid.cell(square)} at a corner",
            "the squares diagonally next to it are water",
            empty=diagonal,
            evidence=square,
            focus=square,
        )

    for square in singles(facts.ships & grid.corners(facts.free)):
        yield step(square, grid.corners(square) & facts.free)


def forced_line(facts: Facts) -> Iterator[Step]:
    """A line with just as many open squares as it still needs must use them all."""

    def step(count: Count) -> Step:
        naming = because(
            facts.grid, lambda: f"{count.needs} and has only {count.owed} open", "those are all ship"
        )
        return told(
            "forced line", naming, count.free, evidence=count.line.squares & facts.water, lines=(count.line,)
        )

    return (step(count) for count in facts.counts.values() if count.free and not count.slack)


def fleet_complete(facts: Facts) -> Iterator[Step]:
    """Once every ship is placed, all that is left is water, even where the totals are hidden."""
    if facts.free and not facts.missing:
        yield routine(
            "fleet complete",
            facts.grid,
            lambda: "Every ship of the fleet is placed",
            "the rest of the board is water",
            empty=facts.free,
            evidence=facts.found_longer_than(0),
            focus=facts.ships,
            about="the fleet",
        )
