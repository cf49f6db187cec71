"""Grade 1: what one sees by looking at a single island, piece of wall or block."""

from collections.abc import Iterator
from functools import partial

from gameboard import Squares, singles
from solitaire.nurikabe.facts import evidence
from solitaire.nurikabe.facts.board import NurikabeFacts
from solitaire.nurikabe.geometry import block_at, first, full_blocks, is_single, touched_blocks
from solitaire.nurikabe.techniques import sentences
from solitaire.nurikabe.techniques.deduction import deduction
from solitaire.reasoning.step import Step


def complete_island(facts: NurikabeFacts) -> Iterator[Step]:
    """An island that has all its squares can take no more, so wall surrounds it."""
    for island in facts.islands:
        if not island.missing and (wall := island.rim & facts.undecided):
            sentence = partial(sentences.complete_island, island)
            yield deduction("complete island", sentence, wall=wall, evidence=island.body, focus=island.body)


def between_islands(facts: NurikabeFacts) -> Iterator[Step]:
    """Land on a square that touches two islands would join them."""
    left = facts.between
    while left:
        one, other, *_ = (island for island in facts.islands if island.rim & first(left))
        wall, both = one.rim & other.rim & left, one.body | other.body
        left ^= wall
        sentence = partial(sentences.between_islands, one, other)
        yield deduction(
            "between islands", sentence, wall=wall, evidence=both, focus=both & facts.grid.sides(wall)
        )


def island_exit(facts: NurikabeFacts) -> Iterator[Step]:
    """An unfinished island must grow, and so must land that has no clue yet. One way out must be taken."""
    grid = facts.grid
    for island in facts.growing:
        if island.sized and is_single(way := island.rim & facts.undecided):
            sentence, marks = partial(sentences.island_exit, island), island.body | island.rim ^ way
            yield deduction("island's exit", sentence, land=way, evidence=marks, focus=island.body)
    for stray, way in facts.dead_ends(facts.strays):
        sentence, marks = partial(sentences.stray_exit, grid, stray), (stray | grid.sides(stray)) ^ way
        yield deduction("island's exit", sentence, land=way, evidence=marks, focus=stray & grid.sides(way))


def three_walls(facts: NurikabeFacts) -> Iterator[Step]:
    """The fourth square of a block with three walls is land."""
    grid = facts.grid
    for land in singles(facts.pool_threats):
        corners = full_blocks(grid, facts.wall | land) & touched_blocks(grid, land)
        walls = block_at(grid, first(corners)) ^ land
        sentence = partial(sentences.three_walls, grid, walls)
        yield deduction("three walls", sentence, land=land, evidence=walls, focus=walls)


def wall_exit(facts: NurikabeFacts) -> Iterator[Step]:
    """A piece of wall must join the other pieces. If there are none, it may be the whole wall."""
    grid = facts.grid
    for piece, way in facts.wall_exits:
        marks = (piece | grid.sides(piece)) ^ way | first(facts.wall ^ piece)
        sentence = partial(sentences.wall_exit, grid, piece)
        yield deduction("wall's exit", sentence, wall=way, evidence=marks, focus=piece & grid.sides(way))


def out_of_reach(facts: NurikabeFacts) -> Iterator[Step]:
    """Land belongs to an island, so a square that is too far from every island is wall."""
    grid = facts.grid
    for wall in grid.groups(facts.undecided & ~facts.in_range):
        sentence = partial(sentences.out_of_reach, grid, not grid.sides(wall) & ~wall & ~facts.wall)
        marks = evidence.of_isolation(facts, wall)
        yield deduction("out of reach", sentence, wall=wall, evidence=marks, focus=wall)


def all_at_once(facts: NurikabeFacts) -> tuple[Squares, Squares]:
    """The wall and the land that the first four techniques find, in silence."""
    undecided, wall, land = facts.undecided, facts.between, facts.pool_threats
    for island in facts.islands:
        exits = island.rim & undecided
        if not island.missing:
            wall |= exits
        elif not exits & exits - 1 and island.sized:
            land |= exits
    if facts.strays:
        for _, way in facts.dead_ends(facts.strays):
            land |= way
    return wall, land
