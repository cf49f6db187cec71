"""Help for an impossible position: why it is, which marks conflict, and the edits that would mend it.

`reasons` has the proofs that a player can see at a glance. Failing those, `conflicts` narrows the marks to
a few. `repairs` finds the edits. All three put their questions to `heatmap.odds`.
"""

from collections.abc import Sequence
from typing import NamedTuple

from gameboard import Cell, Gap, Squares
from heatmap.diagnosis.case import Case
from heatmap.diagnosis.conflicts import conflict_in_words, find_conflict
from heatmap.diagnosis.judge import Judge
from heatmap.diagnosis.reasons import Reason, simple_reason
from heatmap.diagnosis.repairs import find_repairs
from heatmap.game import USUAL_NAMING, Naming, Position
from heatmap.game.repair import Repair
from heatmap.odds import NO_LAYOUT, warm_up

__all__ = ["Diagnosis", "diagnose", "simple_reason"]

_NO_CONTACT = {Gap.NONE: "", Gap.SIDES: " without sharing a side", Gap.CORNERS: " without touching"}


class Diagnosis(NamedTuple):
    reason: str
    """Empty if the position turns out to be possible."""
    conflict: Squares = 0
    """The marks that the reason speaks of."""
    minimal: bool = False
    """These marks conflict even if all the others may be hit or miss, and none of them can be dropped."""
    repairs: tuple[Repair, ...] = ()
    """Single edits, each proved to make the position possible, likeliest first."""


def diagnose(
    position: Position, naming: Naming = USUAL_NAMING, seconds: float = 3.0, fired: Sequence[Cell] = ()
) -> Diagnosis:
    """Explain a position that `odds` found impossible. Short of time, there is less to show.

    `fired` is all the shots in order, where that is known. It says when a new hit was made.
    """
    warm_up()
    case, judge, minimal = Case(position, naming), Judge(seconds), False
    reason = simple_reason(position, naming)
    if not reason:
        if judge.possible(position):
            return Diagnosis("")
        if judge.possible(Position(position.grid, position.fleet, position.strictest_gap)) is False:
            rule = _NO_CONTACT[position.strictest_gap]
            return Diagnosis(f"The fleet does not fit on a {position.grid} board{rule}.", minimal=True)
        conflict, minimal = find_conflict(position, Judge(judge.allowance.seconds_left / 2))
        narrowed = minimal or conflict not in (0, case.hits | case.misses)
        reason = Reason(conflict_in_words(case, conflict), conflict) if narrowed else Reason(NO_LAYOUT)
    return Diagnosis(*reason, minimal, find_repairs(case, reason.squares, fired, judge))
