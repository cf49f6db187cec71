"""Grade 1: what one sees by looking at a single island, piece of wall or block."""

from collections.abc import Iterator
from functools import partial

from gameboard import Squares, singles
from solitaire.nurikabe import grounds, reasons
from solitaire.nurikabe.geometry import block_at, first, full_blocks, is_single, touched_blocks
from solitaire.nurikabe.survey import Survey
from solitaire.reasoning.step import Step


def complete_island(survey: Survey) -> Iterator[Step]:
    """An island that has all its squares can take no more, so wall surrounds it."""
    for island in survey.islands:
        if not island.missing and (wall := island.rim & survey.undecided):
            wording = partial(reasons.complete_island, island, wall)
            yield Step("complete island", wording, filled=wall, evidence=island.body)


def between_islands(survey: Survey) -> Iterator[Step]:
    """Land on a square that touches two islands would join them."""
    left = survey.between
    while left:
        one, other, *_ = (island for island in survey.islands if island.rim & first(left))
        wall = one.rim & other.rim & left
        left ^= wall
        wording = partial(reasons.between_islands, [one, other], wall)
        yield Step("between islands", wording, filled=wall, evidence=one.body | other.body)


def island_exit(survey: Survey) -> Iterator[Step]:
    """An unfinished island must grow, and so must land that has no clue yet. One way out must be taken."""
    grid = survey.grid
    for island in survey.growing:
        if island.sized and is_single(way := island.rim & survey.undecided):
            evidence = island.body | island.rim ^ way
            yield Step(
                "island's exit", partial(reasons.island_exit, island, way), empty=way, evidence=evidence
            )
    for stray, way in survey.dead_ends(survey.strays):
        evidence = (stray | grid.sides(stray)) ^ way
        yield Step(
            "island's exit", partial(reasons.stray_exit, grid, stray, way), empty=way, evidence=evidence
        )


def three_walls(survey: Survey) -> Iterator[Step]:
    """The fourth square of a block with three walls is land."""
    grid = survey.grid
    for land in singles(survey.pool_threats):
        corners = full_blocks(grid, survey.wall | land) & touched_blocks(grid, land)
        walls = block_at(grid, first(corners)) ^ land
        yield Step("three walls", partial(reasons.three_walls, grid, walls, land), empty=land, evidence=walls)


def wall_exit(survey: Survey) -> Iterator[Step]:
    """A piece of wall must join the other pieces. If there are none, it may be the whole wall."""
    grid = survey.grid
    for piece, way in survey.wall_exits:
        evidence = (piece | grid.sides(piece)) ^ way | first(survey.wall ^ piece)
        yield Step("wall's exit", partial(reasons.wall_exit, grid, piece, way), filled=way, evidence=evidence)


def out_of_reach(survey: Survey) -> Iterator[Step]:
    """Land belongs to an island, so a square that is too far from every island is wall."""
    grid = survey.grid
    for wall in grid.groups(survey.undecided & ~survey.in_range):
        enclosed = not grid.sides(wall) & ~wall & ~survey.wall
        wording = partial(reasons.out_of_reach, grid, wall, enclosed)
        yield Step("out of reach", wording, filled=wall, evidence=grounds.of_isolation(survey, wall))


def all_at_once(survey: Survey) -> tuple[Squares, Squares]:
    """The wall and the land that the first four techniques find, in silence."""
    undecided, wall, land = survey.undecided, survey.between, survey.pool_threats
    for island in survey.islands:
        exits = island.rim & undecided
        if not island.missing:
            wall |= exits
        elif not exits & exits - 1 and island.sized:
            land |= exits
    if survey.strays:
        for _, way in survey.dead_ends(survey.strays):
            land |= way
    return wall, land
