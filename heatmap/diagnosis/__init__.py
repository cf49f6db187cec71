"""Help for an impossible position: why it is, which marks conflict, and the edits that would mend it.

`reasons` has the proofs that a player can see at a glance. Failing those, `conflicts` narrows the marks to
a few. `slips` lists what may have gone wrong, and `repairs` keeps and ranks the edits that mend it.
`sinkings` comes before all that: it deals with true marks whose sinkings are not yet entered.
"""

from typing import Any, NamedTuple

from gameboard import Cell, Gap, Squares
from heatmap.diagnosis.case import Case, Reason
from heatmap.diagnosis.conflicts import conflict_in_words, find_conflict
from heatmap.diagnosis.judge import Judge
from heatmap.diagnosis.reasons import first_reason, simple_reason
from heatmap.diagnosis.repairs import find_repairs
from heatmap.game import USUAL_NAMING, Naming, Position, Side
from heatmap.game.repair import Repair
from heatmap.odds import NO_LAYOUT

__all__ = ["Diagnosis", "diagnose", "simple_reason"]

_LISTED_REPAIRS = 8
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

    @property
    def likeliest(self) -> tuple[Repair, ...]:
        """As many of the repairs as are worth reading."""
        return self.repairs[:_LISTED_REPAIRS]

    @property
    def flips(self) -> dict[Cell, Repair]:
        """Every square that would mend the position by becoming a hit or a miss, likeliest first."""
        kinds = ("hit", "miss", "sank", "volley")
        flips: dict[Cell, Repair] = {}
        for repair in self.repairs:
            if repair.cell and repair.kind in kinds:
                flips.setdefault(repair.cell, repair)
        return flips

    def to_json(self, position: Position) -> dict[str, Any]:
        return {
            "reason": self.reason,
            "conflict": [cell.call for cell in position.grid.cells(self.conflict)],
            "fixes": [repair.label for repair in self.likeliest],
            "repairs": [repair.to_json(position) for repair in self.likeliest],
            "flips": [cell.call for cell in self.flips],
        }


def diagnose(
    position: Position, naming: Naming = USUAL_NAMING, seconds: float = 3.0, side: Side | None = None
) -> Diagnosis:
    """Explain a position that `odds` found impossible. Short of time, there is less to show.

    With the `side` that the position came from, the repairs are for `Repair.made_in` that side.
    """
    case, judge, minimal = Case(position, naming, side), Judge(seconds), False
    reason = first_reason(case)
    if not reason:
        if judge.possible(position):
            return Diagnosis("")
        if (
            judge.possible(
                Position(position.grid, position.fleet, position.strictest_gap, shapes=position.shapes)
            )
            is False
        ):
            rule = _NO_CONTACT[position.strictest_gap]
            return Diagnosis(f"The fleet does not fit on a {position.grid} board{rule}.", minimal=True)
        conflict, minimal = find_conflict(position, Judge(judge.allowance.seconds_left / 2))
        narrowed = minimal or conflict not in (0, position.fired_squares | position.seen_squares)
        reason = Reason(conflict_in_words(case, conflict), conflict) if narrowed else Reason(NO_LAYOUT)
    return Diagnosis(*reason, minimal, find_repairs(case, reason.squares, judge.allowance.seconds_left))
