"""The next shot or volley by a named strategy, with its chance and the reason for it."""

import secrets
from typing import Any, NamedTuple

from gameboard import Cell, InputError, limits
from gameboard.errors import quoted, whole_number
from heatmap.adviser.expert import Decision, decide, expert
from heatmap.adviser.reasons import shot_reason, volley_reason
from heatmap.adviser.situation import Situation
from heatmap.adviser.strategies import STRATEGIES, warm_up
from heatmap.adviser.strategy import Strategy
from heatmap.diagnosis import simple_reason
from heatmap.game.naming import USUAL_NAMING, Naming
from heatmap.game.position import Position
from heatmap.game.volley import Salvo
from heatmap.odds import Method, Status

_GUESS = "The odds could not be worked out within the limit on thinking, so this {} is a guess."


class Advice(NamedTuple):
    """`shot` is None when the game is over or impossible. With the status `unknown` it is a rough guess."""

    status: Status
    shot: Cell | None
    probability: float | None
    reason: str
    exact: bool = True
    """Otherwise `probability` is an estimate."""
    shots: tuple[Cell, ...] | None = None
    """If a volley was asked for: its squares, of which `shot` is the first."""
    chance_of_any: float | None = None
    """An estimate of the chance that the volley hits at all."""

    def to_json(self) -> dict[str, Any]:
        answer = {
            "status": self.status.value,
            "shot": self.shot.call if self.shot else None,
            "probability": self.probability,
            "exact": self.exact,
            "reason": self.reason,
        }
        if self.shots is None:
            return answer
        return answer | {"shots": [cell.call for cell in self.shots], "chance_of_any": self.chance_of_any}


def advise(
    position: Position,
    strategy: str = "expert",
    *,
    shots: int | None = None,
    told: Salvo | None = None,
    seconds: float = 10.0,
    seed: int | None = None,
    naming: Naming = USUAL_NAMING,
) -> Advice:
    """What this strategy would fire in the arena. Raises `InputError` for an unknown name.

    With `shots` it is a volley of so many squares, or of all that are left. `told` is how the opponent will
    answer it: by default as they answered the last volley, or with none, by saying which shots hit.
    """
    if strategy not in STRATEGIES:
        raise InputError(f"The strategy must be one of {', '.join(STRATEGIES)}, not {quoted(strategy)}.")
    if shots is not None:
        shots = whole_number(shots, "The number of shots", 1, limits.GAME_SIDE**2)
    warm_up(strategy)
    chosen = STRATEGIES[strategy]
    if seed is None:
        seed = secrets.randbits(62) if chosen.is_random else 0
    situation = Situation(position, seed, seconds)
    if nothing := _nothing_to_fire_at(situation, naming):
        return nothing if shots is None else nothing._replace(shots=())
    if shots is not None and shots > 1:
        return _volley(situation, chosen, shots, told or _last_told(position))
    advice = _shot(situation, chosen, naming)
    if shots is None or advice.shot is None:
        return advice
    return advice._replace(shots=(advice.shot,), chance_of_any=advice.probability)


def _nothing_to_fire_at(situation: Situation, naming: Naming) -> Advice | None:
    found, position = situation.odds, situation.position
    if found.status is Status.IMPOSSIBLE:
        simple = simple_reason(position, naming)
        return Advice(found.status, None, None, simple.text if simple else found.reason)
    if position.is_over or not situation.unshot:
        reason = "Every ship is sunk." if found.status is Status.OK else found.reason
        return Advice(found.status, None, None, reason, found.status is Status.OK)
    return None


def _shot(situation: Situation, chosen: Strategy, naming: Naming) -> Advice:
    found = situation.odds
    if found.status is Status.UNKNOWN:
        return Advice(found.status, chosen(situation), None, _GUESS.format("shot"), exact=False)
    decision = decide(situation) if chosen is expert else Decision(chosen(situation))
    reason = f"{shot_reason(situation, decision, naming)} {chosen.remark}".rstrip()
    chance = float(found.probability[decision.shot])
    return Advice(found.status, decision.shot, chance, reason, found.method is Method.EXACT)


def _volley(situation: Situation, chosen: Strategy, shots: int, told: Salvo) -> Advice:
    found, cells = situation.odds, chosen.volley(situation, shots, told)
    if found.status is Status.UNKNOWN:
        return Advice(found.status, cells[0], None, _GUESS.format("volley"), exact=False, shots=cells)
    reason = f"{volley_reason(situation, cells, planned=bool(chosen.plan))} {chosen.remark}".rstrip()
    chance, exact = float(found.probability[cells[0]]), found.method is Method.EXACT
    return Advice(found.status, cells[0], chance, reason, exact, cells, situation.chance_of_any(cells))


def _last_told(position: Position) -> Salvo:
    if not position.volleys:
        return Salvo.WHICH_SHOTS
    return Salvo.HOW_MANY if position.volleys[-1].ships is None else Salvo.WHICH_SHIPS
