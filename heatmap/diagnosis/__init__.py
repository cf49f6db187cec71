"""Help for an impossible position: why it is, which marks conflict, and the edits that would mend it."""

from collections.abc import Collection
from itertools import islice
from typing import NamedTuple

from gameboard import Cell, Gap, Squares
from heatmap.diagnosis.repairs import Fix, edits
from heatmap.game.naming import USUAL_NAMING, Naming
from heatmap.game.position import Position
from heatmap.odds import warm_up
from heatmap.odds.engines.allowance import WORK_PER_SECOND, Allowance
from heatmap.odds.engines.evidence import evidence_of
from heatmap.odds.engines.exact import has_layout
from heatmap.odds.engines.problem import problem_of
from heatmap.odds.reasons import NO_LAYOUT, Case, simple_reason

__all__ = ["Diagnosis", "Fix", "diagnose"]

_MOST_FIXES = 8
_SHARE_FOR_ONE_QUESTION = 0.1
_NO_CONTACT = {Gap.NONE: "", Gap.SIDES: " without sharing a side", Gap.CORNERS: " without touching"}


class Diagnosis(NamedTuple):
    reason: str
    """Empty if the position turns out to be possible."""
    conflict: Squares = 0
    """The marks that the reason speaks of."""
    minimal: bool = False
    """These marks conflict even if all the others may be hit or miss, and none of them can be dropped."""
    fixes: tuple[Fix, ...] = ()
    """Single edits, each proved to make the position possible, likeliest first."""


def diagnose(position: Position, naming: Naming = USUAL_NAMING, seconds: float = 3.0) -> Diagnosis:
    """Explain a position that `odds` found impossible. Short of time, there is less to show."""
    warm_up()
    whole = _Judge(seconds)
    if simple := simple_reason(position, naming):
        return Diagnosis(simple.text, simple.squares, False, _fixes(position, naming, simple.squares, whole))
    if whole.possible(position):
        return Diagnosis("")
    if whole.possible(Position(position.grid, position.fleet, position.strictest_gap)) is False:
        rule = _NO_CONTACT[position.strictest_gap]
        return Diagnosis(f"The fleet does not fit on a {position.grid} board{rule}.", minimal=True)
    conflict, minimal = _conflict(position, _Judge(whole.allowance.seconds_left / 2))
    if not minimal and conflict == position.hit_squares | position.missed_squares:
        conflict = 0
    reason = _worded(Case(position, naming), conflict) if minimal or conflict else NO_LAYOUT
    return Diagnosis(reason, conflict, minimal, _fixes(position, naming, conflict, whole))


class _Judge:
    """Answers many questions in one allowance, and lets no single hard one use it up."""

    def __init__(self, seconds: float) -> None:
        self.allowance = Allowance(seconds)
        self._work = _SHARE_FOR_ONE_QUESTION * seconds * WORK_PER_SECOND

    def possible(self, position: Position, doubted: Collection[Cell] = ()) -> bool | None:
        if self.allowance.exhausted:
            return None
        problem = problem_of(evidence_of(position, doubted), position.strictest_gap)
        return has_layout(problem, Allowance(self.allowance.seconds_left, self._work))


def _conflict(position: Position, judge: _Judge) -> tuple[Squares, bool]:
    """Doubt marks for as long as the position stays impossible: many at a time, then fewer.

    Doubt only ever adds layouts, so a mark that was needed when it was tried is still needed at the end.
    """
    marks = [*position.misses, *position.hits]
    untried, doubted, minimal = [marks], set[Cell](), True
    while untried:
        some = untried.pop()
        possible = judge.possible(position, doubted.union(some))
        if possible is False:
            doubted.update(some)
        elif len(some) > 1:
            untried += some[len(some) // 2 :], some[: len(some) // 2]
        elif possible is None:
            minimal = False
    return position.grid.squares(set(marks) - doubted), minimal


def _worded(case: Case, conflict: Squares) -> str:
    position, names = case.position, case.named(conflict)
    if not conflict:
        return "Whatever these shots found, the ships cannot be sunk and afloat as marked."
    if not conflict & case.hits:
        misses = "misses" if conflict.bit_count() > 1 else "a miss"
        return f"With {misses} at {names}, there is no room for the whole fleet."
    if conflict & case.misses:
        return f"The marks at {names} cannot all be right."
    shared = any(
        (berth.squares & conflict).bit_count() > 1 for berths in case.berths.values() for berth in berths
    )
    if not shared and conflict.bit_count() > len(case.fleet):
        return f"{names} need {conflict.bit_count()} different ships, and the fleet has {len(case.fleet)}."
    given = " with the ships sunk as marked" if position.named_sunk or position.sunk_by else ""
    return f"No layout of the fleet covers {names}{given}."


def _fixes(position: Position, naming: Naming, suspects: Squares, judge: _Judge) -> tuple[Fix, ...]:
    found = (
        next((fix for fix in choices if judge.possible(fix.applied_to(position))), None)
        for choices in edits(position, naming, suspects)
        if not judge.allowance.exhausted
    )
    return tuple(islice(filter(None, found), _MOST_FIXES))
