"""Answers as the command line and the Python API give them, put together from what the engines report."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple

from fleetfinder.settings import Method
from fleetfinder.stored.progress import Progress
from gameboard import Board, Budget
from heatmap.game.naming import Naming
from heatmap.game.position import Position
from solitaire.answer import Answer
from solitaire.kinds import kind_of, solver_for
from solitaire.reasoning.coach import hint
from solitaire.reasoning.explanation import Explanation, explain
from solitaire.reasoning.step import Step

if TYPE_CHECKING:
    from heatmap.diagnosis import Diagnosis
    from heatmap.odds import Odds

_DIAGNOSIS_SECONDS = 3.0


class Map(NamedTuple):
    """The odds, and for an impossible position what is wrong with it."""

    position: Position
    odds: "Odds"
    diagnosis: "Diagnosis | None"

    def to_json(self) -> dict[str, Any]:
        if not self.diagnosis:
            return self.odds.to_json()
        return self.odds.to_json() | self.diagnosis.to_json(self.position)


def map_of(
    position: Position, naming: Naming, method: Method, samples: int | None, seed: int | None, seconds: float
) -> Map:
    from heatmap.opponent import odds

    budget = Budget(seconds)
    found = odds(position, method=method, seconds=seconds, samples=samples, seed=seed)
    if found.status != "impossible":
        return Map(position, found, None)
    from heatmap.diagnosis import diagnose

    return Map(position, found, diagnose(position, naming, min(budget.seconds_left, _DIAGNOSIS_SECONDS)))


def explained(
    opened: Progress, seconds: float, on_step: Callable[[Step, Board], object] | None = None
) -> Explanation:
    """The steps from the player's own marks on. If any of those are wrong, the reason names them."""
    puzzle, board = opened.puzzle, opened.board
    kind_of(puzzle).warm_up()
    budget = Budget(seconds)
    found = explain(solver_for(puzzle), seconds, board=board, on_step=on_step)
    if found.steps or found.finished or board == puzzle.start:
        return found
    advice = hint(solver_for(puzzle), board, budget.seconds_left)
    return replace(found, reason=advice.message) if advice.kind == "mistake" else found


def answer_json(answer: Answer, *, count: bool) -> dict[str, Any]:
    found: dict[str, Any] = {
        "status": answer.status,
        "solution": answer.solution and answer.solution.to_rows(),
    }
    if answer.other:
        found["other"] = answer.other.to_rows()
    if answer.reason:
        found["reason"] = answer.reason
    if count:
        found["solutions"] = 0 if answer.status == "none" else answer.count
        if found["solutions"] is None:
            found["at_least"] = answer.found
        elif answer.status == "multiple" and answer.shares:
            found["shares"] = [list(row) for row in answer.shares]
    return found
