"""Grade 2: what the wall needs to stay in one piece, and what an island needs for room and routes."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from gameboard import Squares, singles, union
from solitaire.nurikabe import grounds, reasons
from solitaire.nurikabe.geometry import beside_two, cut_squares, first
from solitaire.nurikabe.island import Island
from solitaire.nurikabe.survey import Survey
from solitaire.reasoning.step import Step

_MOST_SUSPECTS = 100
"""Narrow places in the wall's way that are tried at one look. Each costs a flood of the board."""


def corner(survey: Survey) -> Iterator[Step]:
    """An island's last square has two places to go. A square beside both will border the finished island."""
    for island in survey.islands:
        exits = island.rim & survey.undecided
        is_cornered = island.missing == 1 and exits.bit_count() == 2 and island.sized
        if is_cornered and (wall := beside_two(survey.grid, exits) & survey.undecided):
            wording = partial(reasons.corner, island, exits, wall)
            yield Step("corner", wording, filled=wall, evidence=island.body | island.rim ^ exits)


def cut_off(survey: Survey) -> Iterator[Step]:
    """A square that the wall cannot get to is land."""
    grid, wall = survey.grid, first(survey.wall)
    for land in grid.groups(survey.undecided & ~survey.wall_space if wall else 0):
        evidence = grid.sides(land) & ~land | wall
        yield Step("cut off", partial(reasons.cut_off, grid, land, wall), empty=land, evidence=evidence)


def wall_bottleneck(survey: Survey) -> Iterator[Step]:
    """A square that is the only link between two parts of the wall is wall."""
    grid, wall, space = survey.grid, survey.wall, survey.wall_space
    suspects = cut_squares(grid, survey.land) & survey.undecided & space
    if not suspects or not wall & ~grid.flood(first(wall), space ^ suspects):
        return
    for square in islice(singles(suspects), _MOST_SUSPECTS):
        if wall & ~grid.flood(first(wall), space ^ square):
            evidence, here, there = grounds.of_cut(survey, wall, space ^ square)
            wording = partial(reasons.wall_bottleneck, grid, here, there, square)
            yield Step("wall bottleneck", wording, filled=square, evidence=evidence ^ square)


def too_big_to_join(survey: Survey) -> Iterator[Step]:
    """An island that takes a square takes the land beside it too, and may be unable to afford that."""
    if not survey.strays:
        return
    grid, beyond = survey.grid, survey.in_range & ~survey.in_reach
    if lost := first(beyond & survey.strays):
        stray = grid.flood(lost, survey.strays)
        evidence = stray | grounds.of_isolation(survey, stray, strays=True)
        yield Step("lost land", partial(reasons.unwanted_land, grid, lost), evidence=evidence)
    for wall in grid.groups(beyond & survey.undecided):
        islands = [island for island in survey.islands if island.range & wall]
        strays = union(island.too_big for island in islands)
        wording = partial(reasons.too_big_to_join, islands, strays, wall)
        evidence = grounds.of_isolation(survey, wall, strays=True)
        yield Step("too big to join", wording, filled=wall, evidence=evidence)


def island_room(survey: Survey) -> Iterator[Step]:
    """An island takes every square without which it would have too little room."""
    for island in survey.growing:
        spare = island.reach.bit_count() - island.size
        if not island.sized or (spare > 0 and not island.bottlenecks):
            continue
        evidence = grounds.of_reach(survey, island)
        if spare < 0:
            yield Step("no room", partial(reasons.no_room, island, island.reach), evidence=evidence)
        elif not spare:
            land = island.reach & survey.undecided
            yield Step(
                "island's room", partial(reasons.exact_fit, island, land), empty=land, evidence=evidence
            )
        else:
            for land in singles(island.bottlenecks):
                room = survey.grid.flood(island.body, island.reach ^ land).bit_count()
                wording = partial(reasons.island_bottleneck, island, land, room)
                yield Step("island's room", wording, empty=land, evidence=evidence)


def only_route(survey: Survey) -> Iterator[Step]:
    """Some island must get to each stray, and into each block. A square on all the routes there is land."""
    growing = survey.growing
    for stray in survey.grid.groups(survey.strays):
        yield from _route(survey, [island for island in growing if island.reach & stray], stray)
    for island in growing:
        for duty in survey.duties.get(island.clue, ()):
            if (duty & survey.wall).bit_count() >= 2:
                yield from _route(survey, [island], duty)


def _route(survey: Survey, islands: list[Island], duty: Squares) -> Iterator[Step]:
    land = survey.undecided if islands else 0
    for island in islands:
        land = land and land & island.gates(duty)
    if land:
        wording = partial(reasons.only_route, islands, duty, land)
        yield Step("only route", wording, empty=land, evidence=grounds.of_duties(survey, (duty,)))
