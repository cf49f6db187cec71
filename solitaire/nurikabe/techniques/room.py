"""Grade 2: what the wall needs to stay in one piece, and what an island needs for room and routes."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import islice

from gameboard import Squares, singles, union
from solitaire.nurikabe.facts import evidence
from solitaire.nurikabe.facts.board import NurikabeFacts
from solitaire.nurikabe.facts.island import Island
from solitaire.nurikabe.geometry import Barriers, beside_two, block_at, first, full_blocks
from solitaire.nurikabe.techniques import sentences
from solitaire.nurikabe.techniques.deduction import deduction
from solitaire.reasoning.step import Step

_MOST_BLOCKS = 600
_MOST_SUSPECTS = 100
"""The blocks, and the narrow places in the wall's way, that are tried at one look. Each costs a flood."""


def corner(facts: NurikabeFacts) -> Iterator[Step]:
    """An island's last square has two places to go. A square beside both will border the finished island."""
    for island in facts.islands:
        exits = island.rim & facts.undecided
        is_cornered = island.missing == 1 and exits.bit_count() == 2 and island.sized
        if is_cornered and (wall := beside_two(facts.grid, exits) & facts.undecided):
            sentence, marks = partial(sentences.corner, island, exits), island.body | island.rim ^ exits
            yield deduction("corner", sentence, wall=wall, evidence=marks, focus=island.body)


def cut_off(facts: NurikabeFacts) -> Iterator[Step]:
    """A square that the wall cannot get to is land."""
    grid, wall = facts.grid, first(facts.wall)
    for land in grid.groups(facts.undecided & ~facts.wall_space if wall else 0):
        sentence, marks = partial(sentences.cut_off, grid, wall), grid.sides(land) & ~land | wall
        yield deduction("cut off", sentence, land=land, evidence=marks, focus=land)


def wall_bottleneck(facts: NurikabeFacts) -> Iterator[Step]:
    """A square that is the only link between two parts of the wall is wall.

    The squares that part the wall in the same way, as along a corridor, make one step.
    """
    grid, wall, space = facts.grid, facts.wall, facts.wall_space
    suspects = Barriers(grid, facts.land).cut_squares() & facts.undecided & space
    if not suspects or not wall & ~grid.flood(first(wall), space ^ suspects):
        return
    links: defaultdict[Squares, Squares] = defaultdict(int)
    for square in islice(singles(suspects), _MOST_SUSPECTS):
        if parted := wall & ~grid.flood(first(wall), space ^ square):
            links[parted] |= square
    for squares in links.values():
        cuts = [evidence.of_cut(facts, wall, space ^ square) for square in singles(squares)]
        _, here, there = cuts[0]
        marks = union(cut[0] for cut in cuts) & ~squares
        sentence = partial(sentences.wall_bottleneck, facts, here, there)
        yield deduction("wall bottleneck", sentence, wall=squares, evidence=marks, focus=here)


def too_big_to_join(facts: NurikabeFacts) -> Iterator[Step]:
    """An island that takes a square takes the land beside it too, and may be unable to afford that."""
    if not facts.strays:
        return
    grid, beyond = facts.grid, facts.in_range & ~facts.in_reach
    if lost := first(beyond & facts.strays):
        stray = grid.flood(lost, facts.strays)
        marks = stray | evidence.of_isolation(facts, stray, strays=True)
        yield Step("lost land", partial(sentences.unwanted_land, grid, lost), evidence=marks, focus=lost)
    for wall in grid.groups(beyond & facts.undecided):
        islands = [island for island in facts.islands if island.range & wall]
        sentence = partial(sentences.too_big_to_join, islands)
        marks = evidence.of_isolation(facts, wall, strays=True)
        yield deduction("too big to join", sentence, wall=wall, evidence=marks, focus=islands[0].body)


def island_room(facts: NurikabeFacts) -> Iterator[Step]:
    """An island takes every square without which it would have too little room."""
    for island in facts.growing:
        spare = island.reach.bit_count() - island.size
        if not island.sized or (spare > 0 and not island.bottlenecks):
            continue
        marks, body = evidence.of_reach(facts, island), island.body
        if spare < 0:
            yield Step(
                "no room", partial(sentences.no_room, island, island.reach), evidence=marks, focus=body
            )
            continue
        sentence = partial(sentences.island_bottleneck if spare else sentences.exact_fit, island)
        land = island.bottlenecks if spare else island.reach & facts.undecided
        yield deduction("island's room", sentence, land=land, evidence=marks, focus=body)


def only_route(facts: NurikabeFacts) -> Iterator[Step]:
    """Some island must get to each stray, and into each block. A square on all the routes there is land."""
    growing = facts.growing
    for stray in facts.grid.groups(facts.strays):
        yield from _route(facts, [island for island in growing if island.reach & stray], stray)
    for island in growing:
        for duty in facts.duties.get(island.clue, ()):
            if (duty & facts.wall).bit_count() >= 2:
                yield from _route(facts, [island], duty)


def way_into_a_block(facts: NurikabeFacts) -> Iterator[Step]:
    """The same for any block without land, however many islands reach it and however few walls it has."""
    grid, growing = facts.grid, facts.growing
    for corner in islice(singles(full_blocks(grid, facts.wall | facts.undecided)), _MOST_BLOCKS):
        block = block_at(grid, corner)
        islands = [island for island in growing if island.reach & block]
        yield from _route(facts, islands, block, "way into a block")


def _route(
    facts: NurikabeFacts, islands: list[Island], duty: Squares, name: str = "only route"
) -> Iterator[Step]:
    land = facts.undecided if islands else 0
    for island in islands:
        land = land and land & island.gates(duty)
    if land:
        sentence, marks = partial(sentences.only_route, islands, duty), evidence.of_duties(facts, (duty,))
        yield deduction(name, sentence, land=land, evidence=marks, focus=duty)
