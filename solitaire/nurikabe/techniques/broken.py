"""The ways in which a board plainly breaks the rules."""

from functools import partial

from solitaire.nurikabe.facts import evidence
from solitaire.nurikabe.facts.board import NurikabeFacts
from solitaire.nurikabe.geometry import block_at, first, full_blocks
from solitaire.nurikabe.techniques import sentences
from solitaire.reasoning.step import Step


def contradiction(facts: NurikabeFacts) -> Step | None:
    """A full board on which this finds nothing is a solution."""
    return plain_fault(facts) or _cut_wall(facts) or _cramped_island(facts) or _lost_land(facts)


def plain_fault(facts: NurikabeFacts) -> Step | None:
    """A pool, two clues in one island, or an island that is too big."""
    grid, clues = facts.grid, facts.puzzle.start.empty
    if pools := full_blocks(grid, facts.wall):
        block = block_at(grid, first(pools))
        return Step("pool", partial(sentences.pool, grid, block), evidence=block)
    for island in facts.islands:
        if others := island.body & clues ^ island.clue:
            other = next(other for other in facts.islands if other.clue & others)
            return Step(
                "joined islands", partial(sentences.joined_islands, island, other), evidence=island.body
            )
        if island.missing < 0:
            return Step("island too big", partial(sentences.island_too_big, island), evidence=island.body)
    return None


def _cut_wall(facts: NurikabeFacts) -> Step | None:
    wall = facts.wall
    if not wall & ~facts.wall_space:
        return None
    marks, here, there = evidence.of_cut(facts, wall, wall | facts.undecided)
    return Step("cut wall", partial(sentences.cut_wall, facts, here, there), evidence=marks)


def _cramped_island(facts: NurikabeFacts) -> Step | None:
    for island in facts.islands:
        if island.range.bit_count() < island.size:
            marks = evidence.of_range(facts, island)
            return Step("no room", partial(sentences.no_room, island, island.range), evidence=marks)
    return None


def _lost_land(facts: NurikabeFacts) -> Step | None:
    if not (lost := first(facts.strays & ~facts.in_range)):
        return None
    marks = lost | evidence.of_isolation(facts, lost)
    return Step("lost land", partial(sentences.lost_land, facts.grid, lost), evidence=marks)
