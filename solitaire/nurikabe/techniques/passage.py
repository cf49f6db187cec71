"""Grade 2: the wall and an island that both need the same squares."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from gameboard import Squares, singles, union
from gameboard.words import counted, joined
from solitaire.nurikabe.facts import evidence
from solitaire.nurikabe.facts.board import NurikabeFacts
from solitaire.nurikabe.facts.island import MOST_GAPS, Island
from solitaire.nurikabe.geometry import Barriers, first, holds
from solitaire.nurikabe.techniques.deduction import deduction
from solitaire.nurikabe.techniques.phrases import squares_named
from solitaire.reasoning.step import Step

_MOST_SQUARES = 400
"""How many squares are tried at one look. Each may cost a few floods of the board."""


def wall_passage(facts: NurikabeFacts) -> Iterator[Step]:
    """A square is wall, if land there would force the wall through squares that an island cannot spare."""
    grid, barriers = facts.grid, Barriers(facts.grid, facts.land)
    for square in islice(singles(grid.ring(facts.land) & facts.undecided), _MOST_SQUARES):
        gaps = barriers.cut_squares_with(square) & facts.undecided
        owner = next((island for island in facts.islands if island.rim & square), None) if gaps else None
        fence = square | grid.sides(square) if owner else 0
        for island in facts.growing if gaps else ():
            room = island.reach if island is owner else island.reach & ~fence
            if gaps & room and not _fits(island, room & ~gaps):
                needed = _needed(island, room, _on_the_walls_way(facts, square, gaps & room))
                if needed and needed.bit_count() <= MOST_GAPS:
                    yield _passage(
                        facts, square, owner if room != island.reach else None, island, room, needed
                    )
                    break


def _fits(island: Island, room: Squares) -> bool:
    return holds(island.grid, island.body, room, island.size)


def _on_the_walls_way(facts: NurikabeFacts, land: Squares, gaps: Squares) -> Squares:
    """The gaps that have wall on both sides."""
    space, wall = (facts.wall | facts.undecided) ^ land, facts.wall
    return sum(gap for gap in singles(gaps) if wall & ~facts.grid.flood(first(wall), space ^ gap))


def _needed(island: Island, room: Squares, gaps: Squares) -> Squares:
    """Few of the gaps, without which the island does not fit. None, if it fits without them all."""
    if _fits(island, room & ~gaps):
        return 0
    for gap in singles(gaps):
        if not _fits(island, room & ~(gaps ^ gap)):
            gaps ^= gap
    return gaps


def _passage(
    facts: NurikabeFacts, square: Squares, owner: Island | None, island: Island, room: Squares, gaps: Squares
) -> Step:
    space = (facts.wall | facts.undecided) ^ square
    cuts = {gap: evidence.of_cut(facts, facts.wall, space ^ gap) for gap in singles(gaps)}
    marks = union(cut[0] for cut in cuts.values()) & ~facts.undecided | evidence.of_reach(facts, island)
    left = facts.grid.flood(island.body, room & ~gaps).bit_count()
    through: dict[Squares, Squares] = {}
    for gap, (_, piece, _) in cuts.items():  # Each stretch of wall goes by one name.
        stretch = facts.grid.flood(piece, facts.wall)
        named = next((earlier for earlier in through if earlier & stretch), piece)
        through[named] = through.get(named, 0) | gap
    sentence = partial(_sentence, owner, island, left, through)
    marks |= owner.body if owner else 0
    return deduction("wall's passage", sentence, wall=square, evidence=marks, focus=island.body)


def _sentence(
    owner: Island | None,
    island: Island,
    room: int,
    through: dict[Squares, Squares],
    wall: Squares,
    _land: Squares,
) -> str:
    cell = island.grid.cell
    joins = f"belong to {owner} and " if owner else ""
    ways = joined(
        f"the wall at {cell(piece)} through {squares_named(island.grid, gaps)}"
        for piece, gaps in through.items()
    )
    return (
        f"Land at {cell(wall)} would {joins}force {ways} to join the rest, leaving {island} "
        f"room for only {counted(room, 'square')}, so {cell(wall)} is wall."
    )
