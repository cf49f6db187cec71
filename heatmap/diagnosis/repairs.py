"""The single edits that would make an impossible position possible, likeliest first.

By Bayes' rule, a slip is as likely as the chance of making it times the chance of the marks as they
should have been. The second is in proportion to the layouts that its repair leaves.
"""

from collections.abc import Iterator

from gameboard import Squares
from heatmap.diagnosis.case import Case
from heatmap.diagnosis.judge import Judge
from heatmap.diagnosis.slips import Slip, placed_late, shot_slips
from heatmap.diagnosis.volley_slips import volley_slips
from heatmap.game.repair import Repair

_SHARE_FOR_FINDING = 0.6


def find_repairs(case: Case, suspects: Squares, seconds: float) -> tuple[Repair, ...]:
    """Each is proved to mend the position. Any that there was no time to weigh come last."""
    weighing, finding = Judge(seconds), Judge(_SHARE_FOR_FINDING * seconds)
    mending: list[Slip] = []
    for choices in every_slip(case, suspects):
        if finding.allowance.exhausted:
            break
        works = (slip for slip in choices if finding.possible(case.repaired(slip.repair)))
        if slip := next(works, None):
            mending.append(slip)
    weights = [
        slip.chance * weighing.layouts(case.repaired(slip.repair), questions_left=len(mending) - number)
        for number, slip in enumerate(mending)
    ]
    by_label: dict[str, Repair] = {}
    for _, slip in sorted(zip(weights, mending, strict=True), key=lambda pair: -pair[0]):
        by_label.setdefault(slip.repair.label, slip.repair)
    return tuple(placed_late(case, repair) for repair in by_label.values())


def every_slip(case: Case, suspects: Squares = 0) -> Iterator[list[Slip]]:
    yield from volley_slips(case)
    yield from shot_slips(case, suspects)
