"""Grade 1: what one sees by looking at a single island, piece of wall or block."""

from collections.abc import Iterator
from functools import partial

from gameboard import Squares, singles
from solitaire.nurikabe.facts import evidence
from solitaire.nurikabe.facts.board import NurikabeFacts
from solitaire.nurikabe.geometry import block_at, first, full_blocks, is_single, touched_blocks
from solitaire.nurikabe.techniques import sentences
from solitaire.reasoning.step import Step


def complete_island(facts: NurikabeFacts) -> Iterator[Step]:
    """An island that has all its squares can take no more, so wall surrounds it."""
    for island in facts.islands:
        if not island.missing and (wall := island.rim & facts.undecided):
            wording = partial(sentences.complete_island, island, wall)
            yield Step("complete island", wording, filled=wall, evidence=island.body)


def between_islands(facts: NurikabeFacts) -> Iterator[Step]:
    """Land on a square that touches two islands would join them."""
    left = facts.between
    while left:
        one, other, *_ = (island for island in facts.islands if island.rim & first(left))
        wall = one.rim & other.rim & left
        left ^= wall
        wording = partial(sentences.between_islands, [one, other], wall)
        yield Step("between islands", wording, filled=wall, evidence=one.body | other.body)


def island_exit(facts: NurikabeFacts) -> Iterator[Step]:
    """An unfinished island must grow, and so must land that has no clue yet. One way out must be taken."""
    grid = facts.grid
    for island in facts.growing:
        if island.sized and is_single(way := island.rim & facts.undecided):
            marks = island.body | island.rim ^ way
            yield Step(
                "island's exit", partial(sentences.island_exit, island, way), empty=way, evidence=marks
            )
    for stray, way in facts.dead_ends(facts.strays):
        marks = (stray | grid.sides(stray)) ^ way
        yield Step(
            "island's exit", partial(sentences.stray_exit, grid, stray, way), empty=way, evidence=marks
        )


def three_walls(facts: NurikabeFacts) -> Iterator[Step]:
    """The fourth square of a block with three walls is land."""
    grid = facts.grid
    for land in singles(facts.pool_threats):
        corners = full_blocks(grid, facts.wall | land) & touched_blocks(grid, land)
        walls = block_at(grid, first(corners)) ^ land
        yield Step(
            "three walls", partial(sentences.three_walls, grid, walls, land), empty=land, evidence=walls
        )


def wall_exit(facts: NurikabeFacts) -> Iterator[Step]:
    """A piece of wall must join the other pieces. If there are none, it may be the whole wall."""
    grid = facts.grid
    for piece, way in facts.wall_exits:
        marks = (piece | grid.sides(piece)) ^ way | first(facts.wall ^ piece)
        yield Step("wall's exit", partial(sentences.wall_exit, grid, piece, way), filled=way, evidence=marks)


def out_of_reach(facts: NurikabeFacts) -> Iterator[Step]:
    """Land belongs to an island, so a square that is too far from every island is wall."""
    grid = facts.grid
    for wall in grid.groups(facts.undecided & ~facts.in_range):
        enclosed = not grid.sides(wall) & ~wall & ~facts.wall
        wording = partial(sentences.out_of_reach, grid, wall, enclosed)
        yield Step("out of reach", wording, filled=wall, evidence=evidence.of_isolation(facts, wall))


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
