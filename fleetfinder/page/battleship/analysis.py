"""What the engines say of the open game. The map comes at once; anything slower follows it."""

from dataclasses import replace
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from fleetfinder.page import hosted
from fleetfinder.page.battleship.state import GameState, side_of
from fleetfinder.page.host import Job
from gameboard import Cell, InputError
from heatmap.diagnosis import Diagnosis, diagnose
from heatmap.diagnosis.sinkings import fits, reading_of
from heatmap.game import Rules, Side
from heatmap.game.naming import Naming
from heatmap.game.position import Position
from heatmap.game.wrecks import Wreck, find_wrecks
from heatmap.odds import Allowance, Odds, has_layout, placements_left
from heatmap.opponent import odds

if TYPE_CHECKING:
    from heatmap.adviser import Advice
    from heatmap.play.lengths import Chance

AUTOMATIC, MONTE_CARLO, EXACT = "Automatic", "Monte Carlo", "Exact"

QuickMethod: TypeAlias = Literal["auto", "sample"]

_CLICK_SECONDS = 0.25
_MODEL_SECONDS = 1
_MODEL_WORK = 40_000_000
_MODEL_SHIPS_DRAWN = 250_000
"""A model is less sure than this many draws are, so more would not be worth a wait."""
_WORTH_WAITING_SECONDS = 3
_BACKGROUND_SECONDS = {AUTOMATIC: 5, EXACT: 20}
_DIAGNOSIS_SECONDS = 3
_EXPERT_SECONDS = 10
_VOLLEY_SECONDS = 3
_GLANCE_SECONDS = 0.03


@lru_cache(maxsize=64)
def _kept(_position: Position, _method: QuickMethod) -> list[Odds]:
    """The place for a position's map, which is empty at first."""
    return []


def keep(position: Position, found: Odds, method: QuickMethod) -> None:
    """Out of time is not kept, since a less busy moment may give an answer. Nor is a count ever given up."""
    kept = _kept(position, method)
    if found.status != "unknown" and not (kept and kept[0].method == "exact"):
        kept[:] = [found]


def _by_model(position: Position, method: QuickMethod) -> Odds | None:
    """Bounded by work, so that a shared link gives the same map. None if that is too little for a map."""
    draws = _MODEL_SHIPS_DRAWN // len(position.fleet)
    found = odds(position, method=method, seconds=_MODEL_SECONDS, samples=draws, seed=0, work=_MODEL_WORK)
    return None if found.status == "unknown" else found


def quick_odds(position: Position, method: QuickMethod = "auto") -> Odds:
    """The best answer that a click can wait for."""
    hosted.check_fleet(position.shapes)
    if kept := _kept(position, method):
        return kept[0]
    found = _by_model(position, method) if position.opponent else None
    found = found or odds(position, method=method, seconds=_CLICK_SECONDS, seed=0)
    keep(position, found, method)
    return found


def quick_method(state: GameState) -> QuickMethod:
    return "sample" if state.settings.method == MONTE_CARLO else "auto"


def is_worth_counting(position: Position, quick: Odds) -> bool:
    """Whether this estimate can give way to an exact map within a few seconds."""
    in_reach = quick.exact_seconds is not None and quick.exact_seconds <= _WORTH_WAITING_SECONDS
    return in_reach and not (position.opponent and quick.status == "ok")


def counted_odds(position: Position) -> Odds:
    return odds(position, method="exact", seconds=_BACKGROUND_SECONDS[AUTOMATIC])


def position_of(side: Side) -> Position:
    """What the map is of. It allows for a sinking that is still being entered."""
    hosted.check_fleet(side.rules.shapes)
    return reading_of(side).position


def may_fit(position: Position) -> bool:
    """False only if a click's time is enough to prove that no layout fits."""
    return has_layout(position, Allowance(_CLICK_SECONDS)) is not False


class Analysis(NamedTuple):
    odds: Odds
    likeliest: Cell | None
    counting: bool
    """A better map is on its way."""


def analyse(state: GameState) -> Analysis:
    """When an exact map replaces an estimate, the advice stays where it is if that is still a best square."""
    found, counting = _best_odds_so_far(state)
    best, chances = found.best, found.probability
    likeliest = (
        next(iter(best), None) if found.method == "exact" else max(best, key=chances.item, default=None)
    )
    held = state.memory.advised
    if held and held[0] == found.position and held[1] in best:
        likeliest = held[1]
    state.memory.advised = (found.position, likeliest)
    return Analysis(found, likeliest, counting)


def _best_odds_so_far(state: GameState) -> tuple[Odds, bool]:
    position, method = position_of(side_of(state)), state.settings.method
    quick = quick_odds(position, quick_method(state))
    if not (job := _job_for_better_odds(state, position, quick)):
        return quick, False
    is_enough = method == AUTOMATIC and quick.status == "ok"
    try:
        better = state.jobs.when_ready("exact", (position, method), job)
    except InputError:  # The host has too little memory for it.
        if not is_enough:
            raise
        return quick, False
    if better is None:
        return quick, True
    if method == AUTOMATIC and (better.status == "unknown" or (is_enough and better.method != "exact")):
        return quick, False
    return better, False


def _job_for_better_odds(state: GameState, position: Position, quick: Odds) -> Job[Odds] | None:
    method = state.settings.method
    is_settled = quick.status == "impossible" or (quick.status == "ok" and quick.method == "exact")
    if is_settled or method == MONTE_CARLO:
        return None
    longer = partial(odds, position, seconds=_BACKGROUND_SECONDS[method], seed=0)
    if method == EXACT or is_worth_counting(position, quick):
        return partial(longer, method="exact")
    if quick.status != "ok":
        return longer
    if state.jobs.have_more_memory and not position.opponent:
        return partial(longer, samples=1)  # It may count after all. Its draws are not wanted.
    return None


def wrecks_of(side: Side, known: Odds | None = None) -> list[Wreck]:
    """Where the marks leave a wreck in doubt, an exact count may settle it. An estimate rules nothing out."""
    position = position_of(side)
    if not position.named_sunk and not position.sunk_by:
        return []
    wrecks = find_wrecks(position, placements_left(position))
    if all(len(wreck.placements) < 2 for wreck in wrecks):
        return wrecks
    found = known or quick_odds(position)
    if found.status != "ok" or found.method != "exact":
        return wrecks
    counted = {ship: [one for one, _ in found.placements(ship)] for ship in range(len(position.fleet))}
    return find_wrecks(position, counted)


def diagnosis_of(state: GameState) -> Diagnosis | None:
    """Why the position is impossible, once that is known."""
    side = side_of(state)
    return state.jobs.when_ready("diagnosis", side, partial(_diagnose, side), _GLANCE_SECONDS)


def _diagnose(side: Side) -> Diagnosis:
    """Sinkings that were never entered must not hide the one slip, nor those that were inferred from it."""
    naming, told = side.rules.naming, side.as_told()
    if not side.inferred or fits(side):
        found = diagnose(side.position, naming, _DIAGNOSIS_SECONDS, side)
        if found.repairs or fits(side):
            return found
    unannounced = replace(told, rules=replace(told.rules, sinkings_announced=False))
    return diagnose(unannounced.position, naming, _DIAGNOSIS_SECONDS, unannounced)


def expert_advice(state: GameState, patience: float = 0) -> "Advice | None":
    """The expert's shot, once it is known."""
    position, naming = position_of(side_of(state)), state.document.rules.naming

    return state.jobs.when_ready("expert", (position, naming), partial(_expert, position, naming), patience)


def _expert(position: Position, naming: Naming) -> "Advice":
    from heatmap.adviser import advise, warm_up

    warm_up()
    return advise(position, seconds=_EXPERT_SECONDS, seed=0, naming=naming)


def volley_advice(state: GameState, shots: int) -> "Advice | None":
    """The squares to fire at together, once they are known."""
    about = (position_of(side_of(state)), state.document.rules, shots)
    return state.jobs.when_ready("volley", about, partial(_volley, *about), _GLANCE_SECONDS)


def _volley(position: Position, rules: Rules, shots: int) -> "Advice":
    from heatmap.adviser import advise
    from heatmap.play.turns import strategy_under

    strategy = strategy_under(rules, "expert")
    return advise(position, strategy, shots=shots, told=rules.salvo, seconds=_VOLLEY_SECONDS, seed=0)


class Finishing(NamedTuple):
    found: "Chance | None"
    """None if the odds could not be had."""


def finishing_chance(state: GameState) -> Finishing | None:
    """The chance of sinking the fleet within the limit on shots, once the simulation has ended."""
    side = side_of(state)
    return state.jobs.when_ready("finishing", side, partial(_play_out, side))


def _play_out(side: Side) -> Finishing:
    from heatmap.play.lengths import Shooter, chance_to_finish

    return Finishing(chance_to_finish(Shooter.of(side)))
