"""Which placements the marks leave to each group, whatever the other ships do."""

import numpy as np

from gameboard.arrays import Ints
from gameboard.compiled import kernel, merged
from heatmap.odds.evidence.marks import (
    DEADLINE,
    HIT,
    LENGTH,
    MISS,
    NOT_SUNK,
    QUIET,
    RESULT,
    SANK,
    SINKING,
    TAG,
    TIE,
    TIES,
    TURN,
    UNSHOT,
    UNTIED,
    Evidence,
)
from heatmap.odds.problem.building import BARRED, COVERING, FREE, Verdicts
from heatmap.odds.problem.table import PlacementTable


def verdicts_of(evidence: Evidence, table: PlacementTable) -> Verdicts:
    groups = evidence.groups
    found = Verdicts(
        np.zeros((len(groups), len(table.length)), np.int64), np.zeros((len(groups), 3), np.int64)
    )
    _judge_all(table, evidence.marks, groups, evidence.position.sinkings_announced, *found)
    return found


@merged
def _judge(table: PlacementTable, placement: int, marks: Ints, group: Ints, announced: bool) -> int:
    """Whether the evidence bars this placement to this group, and if not, whether it lies on a hit.

    A ship lies on no miss, on all its own ties and no other's, and on nothing shot after its deadline; an
    unshot square is later than any turn. Wholly hit, it must be allowed to be sunk. Its ring avoids hits.
    """
    start, length = table.start[placement], group[LENGTH]
    latest, ties, on_hit = 0, 0, False
    deadline, may_be_sunk = group[DEADLINE], not announced or group[DEADLINE] != NOT_SUNK
    for index in range(start, start + length):
        square = table.squares[index]
        result, tie = marks[RESULT, square], marks[TIE, square]
        latest = max(latest, NOT_SUNK if result == UNSHOT else marks[TURN, square])
        if marks[SINKING, square] == SANK:
            deadline = min(deadline, marks[TURN, square])
        if result == MISS or latest > deadline or (tie != UNTIED and tie != group[TAG]):
            return BARRED
        ties += tie != UNTIED
        on_hit |= result == HIT
        may_be_sunk |= marks[SINKING, square] != QUIET
    if ties != group[TIES] or (latest != NOT_SUNK and not may_be_sunk):
        return BARRED
    for index in range(start + length, table.start[placement + 1]):
        if marks[RESULT, table.squares[index]] == HIT:
            return BARRED
    return COVERING if on_hit else FREE


@kernel
def _judge_all(
    table: PlacementTable, marks: Ints, groups: Ints, announced: bool, verdicts: Ints, counts: Ints
) -> None:
    for group in range(len(groups)):
        length = groups[group, LENGTH]
        for placement in range(table.first[length], table.first[length + 1]):
            verdict = _judge(table, placement, marks, groups[group], announced)
            verdicts[group, placement] = verdict
            counts[group, verdict] += 1
