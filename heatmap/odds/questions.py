"""Questions about a position that need no count of its layouts."""

from collections.abc import Collection

from gameboard import Cell, Placement
from heatmap.game.position import Position
from heatmap.odds import race
from heatmap.odds.allowance import Allowance
from heatmap.odds.evidence import problem_of
from heatmap.odds.evidence.judging import allowed_placements
from heatmap.odds.evidence.marks import evidence_of
from heatmap.odds.problem.table import listed_placements, table_for


def has_layout(position: Position, allowance: Allowance, doubted: Collection[Cell] = ()) -> bool | None:
    """Whether any layout fits, or None if the allowance was too small to tell.

    A `doubted` shot or seen square may be ship or water. Its ties are set aside, as is its volley's answer.
    """
    return race.has_layout(problem_of(evidence_of(position, doubted), position.strictest_gap), allowance)


def placements_left(position: Position) -> dict[int, list[Placement]]:
    """By ship, longest first: the placements that the evidence leaves it, whatever the other ships do."""
    evidence, every = evidence_of(position), listed_placements(position.grid, position.hulls)
    allowed = allowed_placements(evidence, table_for(position.grid, position.hulls, position.strictest_gap))
    by_group = [[every[number] for number in row.nonzero()[0]] for row in allowed]
    return {ship: by_group[group] for group, ships in enumerate(evidence.members) for ship in ships}


def alike_ships(position: Position) -> list[list[int]]:
    """The fleet in groups, longest first. The ships of a group are equal, and the same is known of them."""
    return evidence_of(position).members
