"""The next shot by a named strategy, with its chance and the reason for it."""

import math
import secrets
from typing import Any, NamedTuple

from gameboard import Cell, InputError
from gameboard.errors import quoted
from gameboard.words import counted
from heatmap.adviser.expert import BetterSearch, Decision, Playout, decide, expert
from heatmap.adviser.situation import TIE, Situation
from heatmap.adviser.strategies import STRATEGIES, warm_up
from heatmap.diagnosis import simple_reason
from heatmap.game.naming import USUAL_NAMING, Naming
from heatmap.game.position import Position
from heatmap.odds import Method, Status


class Advice(NamedTuple):
    """`shot` is None when the game is over or impossible. With the status `unknown` it is a rough guess."""

    status: Status
    shot: Cell | None
    probability: float | None
    reason: str
    exact: bool = True
    """Otherwise `probability` is an estimate."""

    def to_json(self) -> dict[str, Any]:
        return {
            "status": self.status.value,
            "shot": self.shot.call if self.shot else None,
            "probability": self.probability,
            "exact": self.exact,
            "reason": self.reason,
        }


def advise(
    position: Position,
    strategy: str = "expert",
    *,
    seconds: float = 10.0,
    seed: int | None = None,
    naming: Naming = USUAL_NAMING,
) -> Advice:
    """The shot that this strategy would fire in the arena. Raises `InputError` for an unknown name."""
    if strategy not in STRATEGIES:
        raise InputError(f"The strategy must be one of {', '.join(STRATEGIES)}, not {quoted(strategy)}.")
    warm_up(strategy)
    chosen = STRATEGIES[strategy]
    if seed is None:
        seed = secrets.randbits(62) if chosen.is_random else 0
    situation = Situation(position, seed, seconds)
    found = situation.odds
    if found.status is Status.IMPOSSIBLE:
        simple = simple_reason(position, naming)
        return Advice(found.status, None, None, simple.text if simple else found.reason)
    if position.is_over or not situation.unshot:
        reason = "Every ship is sunk." if found.status is Status.OK else found.reason
        return Advice(found.status, None, None, reason, found.status is Status.OK)
    if found.status is Status.UNKNOWN:
        reason = "The odds could not be worked out within the limit on thinking, so this shot is a guess."
        return Advice(found.status, chosen(situation), None, reason, exact=False)
    decision = decide(situation) if chosen is expert else Decision(chosen(situation))
    reason = f"{_reason(situation, decision, naming)} {chosen.remark}".rstrip()
    chance = float(found.probability[decision.shot])
    return Advice(found.status, decision.shot, chance, reason, found.method is Method.EXACT)


def _reason(situation: Situation, decision: Decision, naming: Naming) -> str:
    shot, best = decision.shot, situation.odds.best
    if situation.odds.proved_ship & situation.position.grid.bit(shot):
        return "It is a certain hit."
    if shot in best:
        rank = "the likeliest square" if len(best) == 1 else f"one of the {len(best)} likeliest squares"
        return f"It is {rank}, at {_percent(situation, shot)}."
    likeliest = situation.best(situation.chances)
    there, here = _percent(situation, likeliest), _percent(situation, shot)
    margin = f"likelier, {there} to {here}" if there != here else f"a shade likelier, though both are {here}"
    if decision.ground:
        margin += f", but {_because(situation, naming.square(shot), decision.ground, naming)}"
    return f"{naming.square(likeliest)} is {margin}."


def _because(situation: Situation, here: str, ground: Playout | BetterSearch, naming: Naming) -> str:
    if isinstance(ground, Playout):
        play = "perfect play" if ground.perfect else "playing each to the end"
        digits = max(2, math.ceil(-math.log10(max(ground.rival_shots - ground.shots, TIE))))
        return (
            f"over the {counted(ground.layouts, 'layout')} left, {play} takes {ground.shots:.{digits}f} "
            f"shots on average with {here} first, against {ground.rival_shots:.{digits}f}"
        )
    ship = naming.ship(situation.position, ground.ship)
    if ground.by_pattern:
        return f"{here} fits better into a pattern of few shots that leaves the {ship} nowhere to hide"
    return f"{here} is likelier to find the {ship}, and the game lasts until the last ship is found"


def _percent(situation: Situation, cell: Cell) -> str:
    """0 and 100 only where they are proved."""
    found, square = situation.odds, situation.position.grid.bit(cell)
    if (found.proved_ship | found.proved_water) & square:
        return "100%" if found.proved_ship & square else "0%"
    percent = 100 * float(found.probability[cell])
    if not 0.1 <= percent <= 99.9:
        return "under 0.1%" if percent < 50 else "over 99.9%"
    return f"{percent:.1f}%" if found.method is Method.EXACT else f"about {percent:.1f}%"
