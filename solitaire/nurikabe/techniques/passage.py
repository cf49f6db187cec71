"""Grade 2: the wall and an island that both need the same squares."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from gameboard import Squares, singles, union
from gameboard.words import counted
from solitaire.nurikabe.facts import evidence
from solitaire.nurikabe.facts.board import NurikabeFacts
from solitaire.nurikabe.facts.island import MOST_GAPS, Island
from solitaire.nurikabe.geometry import Barriers, first, holds
from solitaire.nurikabe.techniques.deduction import deduction
from solitaire.reasoning.step import Step
from solitaire.reasoning.telling import Telling, listed, named, sentences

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
    left = facts.grid.flood(island.body, room & ~gaps)
    through: dict[Squares, Squares] = {}
    for gap, (_, piece, _) in cuts.items():  # Each stretch of wall goes by one name.
        stretch = facts.grid.flood(piece, facts.wall)
        known_as = next((earlier for earlier in through if earlier & stretch), piece)
        through[known_as] = through.get(known_as, 0) | gap
    sentence = partial(_sentence, owner, island, left, through)
    marks |= owner.body if owner else 0
    return deduction("wall's passage", sentence, wall=square, evidence=marks, focus=island.body)


def _sentence(
    owner: Island | None,
    island: Island,
    room: Squares,
    through: dict[Squares, Squares],
    wall: Squares,
    _land: Squares,
) -> Telling:
    grid, cell = island.grid, island.grid.cell(wall)
    ways = listed(
        f"the wall at {grid.cell(piece)} through {named(grid, gaps)}" for piece, gaps in through.items()
    )
    text = sentences(
        f"Land at {cell} would belong to {owner}. It would" if owner else f"Land at {cell} would",
        f"force {ways} to join the rest.",
        f"That leaves {island} room for only {counted(room.bit_count(), 'square')}. So {cell} is wall.",
    )
    return Telling(text, room)
