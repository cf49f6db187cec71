"""The next shot by a named strategy, with its chance and the reason for it."""

import math
import secrets
from functools import cache
from typing import Any, NamedTuple

from gameboard import Cell, Grid, InputError
from gameboard.errors import quoted
from gameboard.words import counted
from heatmap import odds
from heatmap.adviser import simple
from heatmap.adviser.expert import Decision, Playout, Search, decide, expert
from heatmap.adviser.turn import TIE, Strategy, Turn
from heatmap.arena.referee import is_over
from heatmap.diagnosis import simple_reason
from heatmap.game.naming import USUAL_NAMING, Naming
from heatmap.game.position import Position
from heatmap.odds import Method, Status

STRATEGIES: dict[str, Strategy] = {
    "random": simple.random,
    "hunt": simple.hunt,
    "parity": simple.parity,
    "density": simple.density,
    "greedy": simple.greedy,
    "expert": expert,
}
THROW_DICE = frozenset({"random", "hunt", "parity"})
"""The strategies that choose at random. The others give one position one answer."""

_HABITS = {
    "random": "This strategy fires anywhere.",
    "hunt": "This strategy follows up open hits, and otherwise fires anywhere.",
    "parity": "This strategy follows up open hits, and otherwise keeps to evenly spaced diagonals.",
    "density": "This strategy counts each ship's placements as if the others were not there.",
}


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
    if seed is None:
        seed = secrets.randbits(62) if strategy in THROW_DICE else 0
    turn = Turn(position, seed, seconds)
    found = turn.odds
    if found.status is Status.IMPOSSIBLE:
        simple = simple_reason(position, naming)
        return Advice(found.status, None, None, simple.text if simple else found.reason)
    if is_over(position) or not turn.unshot:
        reason = "Every ship is sunk." if found.status is Status.OK else found.reason
        return Advice(found.status, None, None, reason, found.status is Status.OK)
    if found.status is Status.UNKNOWN:
        reason = "The odds could not be worked out within the limit on thinking, so this shot is a guess."
        return Advice(found.status, STRATEGIES[strategy](turn), None, reason, exact=False)
    decision = decide(turn) if strategy == "expert" else Decision(STRATEGIES[strategy](turn))
    reason = f"{_reason(turn, decision, naming)} {_HABITS.get(strategy, '')}".rstrip()
    chance = float(found.probability[decision.shot])
    return Advice(found.status, decision.shot, chance, reason, found.method is Method.EXACT)


@cache
def warm_up(strategy: str = "expert") -> None:
    """Compile this strategy's kernels, or load them from the disk, so that no time limit pays for that."""
    odds.warm_up()
    STRATEGIES[strategy](Turn(Position(Grid(2, 3), (2,))))


def _reason(turn: Turn, decision: Decision, naming: Naming) -> str:
    shot, best = decision.shot, turn.odds.best
    if turn.odds.proved_ship & turn.position.grid.bit(shot):
        return "It is a certain hit."
    if shot in best:
        rank = "the likeliest square" if len(best) == 1 else f"one of the {len(best)} likeliest squares"
        return f"It is {rank}, at {_percent(turn, shot)}."
    likeliest = turn.best(turn.chances)
    there, here = _percent(turn, likeliest), _percent(turn, shot)
    margin = f"likelier, {there} to {here}" if there != here else f"a shade likelier, though both are {here}"
    if decision.ground:
        margin += f", but {_because(turn, naming.square(shot), decision.ground, naming)}"
    return f"{naming.square(likeliest)} is {margin}."


def _because(turn: Turn, here: str, ground: Playout | Search, naming: Naming) -> str:
    if isinstance(ground, Playout):
        play = "perfect play" if ground.perfect else "playing each to the end"
        digits = max(2, math.ceil(-math.log10(max(ground.rival_shots - ground.shots, TIE))))
        return (
            f"over the {counted(ground.layouts, 'layout')} left, {play} takes {ground.shots:.{digits}f} "
            f"shots on average with {here} first, against {ground.rival_shots:.{digits}f}"
        )
    ship = naming.ship(turn.position.fleet, ground.ship)
    if ground.by_pattern:
        return f"{here} fits better into a pattern of few shots that leaves the {ship} nowhere to hide"
    return f"{here} is likelier to find the {ship}, and the game lasts until the last ship is found"


def _percent(turn: Turn, cell: Cell) -> str:
    """0 and 100 only where they are proved."""
    found, square = turn.odds, turn.position.grid.bit(cell)
    if (found.proved_ship | found.proved_water) & square:
        return "100%" if found.proved_ship & square else "0%"
    percent = 100 * float(found.probability[cell])
    if not 0.1 <= percent <= 99.9:
        return "under 0.1%" if percent < 50 else "over 99.9%"
    return f"{percent:.1f}%" if found.method is Method.EXACT else f"about {percent:.1f}%"
