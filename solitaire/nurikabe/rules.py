"""The ways in which a board plainly breaks the rules."""

from functools import partial

from solitaire.nurikabe import grounds, reasons
from solitaire.nurikabe.geometry import block_at, first, full_blocks
from solitaire.nurikabe.survey import Survey
from solitaire.reasoning.step import Step


def contradiction(survey: Survey) -> Step | None:
    """A full board on which this finds nothing is a solution."""
    return plain_fault(survey) or _cut_wall(survey) or _cramped_island(survey) or _lost_land(survey)


def plain_fault(survey: Survey) -> Step | None:
    """A pool, two clues in one island, or an island that is too big."""
    grid, clues = survey.grid, survey.puzzle.start.empty
    if pools := full_blocks(grid, survey.wall):
        block = block_at(grid, first(pools))
        return Step("pool", partial(reasons.pool, grid, block), evidence=block)
    for island in survey.islands:
        if others := island.body & clues ^ island.clue:
            other = next(other for other in survey.islands if other.clue & others)
            return Step(
                "joined islands", partial(reasons.joined_islands, island, other), evidence=island.body
            )
        if island.missing < 0:
            return Step("island too big", partial(reasons.island_too_big, island), evidence=island.body)
    return None


def _cut_wall(survey: Survey) -> Step | None:
    grid, wall = survey.grid, survey.wall
    if not wall & ~survey.wall_space:
        return None
    evidence, here, there = grounds.of_cut(survey, wall, wall | survey.undecided)
    return Step("cut wall", partial(reasons.cut_wall, grid, here, there), evidence=evidence)


def _cramped_island(survey: Survey) -> Step | None:
    for island in survey.islands:
        if island.range.bit_count() < island.size:
            evidence = grounds.of_range(survey, island)
            return Step("no room", partial(reasons.no_room, island, island.range), evidence=evidence)
    return None


def _lost_land(survey: Survey) -> Step | None:
    if not (lost := first(survey.strays & ~survey.in_range)):
        return None
    evidence = lost | grounds.of_isolation(survey, lost)
    return Step("lost land", partial(reasons.lost_land, survey.grid, lost), evidence=evidence)
