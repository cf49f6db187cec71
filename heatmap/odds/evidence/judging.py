"""Which placements the evidence leaves to each group, whatever the other ships do."""

from functools import cache

import numpy as np

from gameboard.arrays import Flags, Ints
from gameboard.compiled import kernel, merged
from heatmap.odds.evidence.marks import (
    DEADLINE,
    END,
    FIRST,
    HIT,
    MISS,
    NEVER,
    QUIET,
    RESULT,
    SANK,
    SINKING,
    TAG,
    TIE,
    TIES,
    TURN,
    UNTIED,
    Evidence,
)
from heatmap.odds.problem.table import PlacementTable


def allowed_placements(evidence: Evidence, table: PlacementTable) -> Flags:
    """[group, placement]."""
    allowed = np.zeros((len(evidence.groups), len(table.length)), np.bool_)
    _judge_all(table, evidence.marks, evidence.groups, evidence.position.sinkings_announced, allowed)
    if evidence.position.volleys:
        _judge_strikes(evidence, table, allowed)
    return allowed


def _judge_strikes(evidence: Evidence, table: PlacementTable, allowed: Flags) -> None:
    @cache
    def lies_on(squares: tuple[int, ...]) -> Ints:
        counts: Ints = table.body[:, squares].sum(axis=1)
        return counts

    for group, strikes in enumerate(evidence.strikes):
        for squares, least, most in strikes:
            allowed[group] &= (least <= lies_on(squares)) & (lies_on(squares) <= most)


@merged
def _is_allowed(table: PlacementTable, placement: int, marks: Ints, group: Ints, announced: bool) -> bool:
    """A ship lies on no miss, on all its own ties and no other's, and on nothing shot after its deadline.

    If all its squares are fired at, it must be allowed to be sunk. What it keeps clear avoids hits.
    """
    start, length = table.start[placement], table.length[placement]
    latest = ties = 0
    deadline, may_be_sunk = group[DEADLINE], not announced or group[DEADLINE] != NEVER
    for index in range(start, start + length):
        square = table.squares[index]
        tie, latest = marks[TIE, square], max(latest, marks[TURN, square])
        if marks[SINKING, square] == SANK:
            deadline = min(deadline, marks[TURN, square])
        if marks[RESULT, square] == MISS or latest > deadline or (tie != UNTIED and tie != group[TAG]):
            return False
        ties += tie != UNTIED
        may_be_sunk |= marks[SINKING, square] != QUIET
    beside_hit = False
    for index in range(start + length, table.start[placement + 1]):
        beside_hit |= marks[RESULT, table.squares[index]] == HIT
    return ties == group[TIES] and (latest == NEVER or may_be_sunk) and not beside_hit


@kernel
def _judge_all(table: PlacementTable, marks: Ints, groups: Ints, announced: bool, allowed: Flags) -> None:
    for group in range(len(groups)):
        for placement in range(groups[group, FIRST], groups[group, END]):
            allowed[group, placement] = _is_allowed(table, placement, marks, groups[group], announced)
