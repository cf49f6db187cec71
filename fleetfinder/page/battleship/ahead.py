"""Thinking ahead. While the player waits to hear the answer to a shot, the map for each answer is made.

Those maps join the ones that are kept, so the click that brings the answer has nothing to work out.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from fleetfinder.page.battleship.analysis import (
    QuickMethod,
    counted_odds,
    is_worth_counting,
    keep,
    position_of,
    quick_method,
    quick_odds,
)
from fleetfinder.page.battleship.state import GameState, side_of
from fleetfinder.page.host import Stage
from gameboard import Cell, InputError
from heatmap.diagnosis.sinkings import settled
from heatmap.game import Outcome, Side
from heatmap.odds import Odds

_JOB = "ahead"


@dataclass(frozen=True)
class _Foresight:
    """A job. It has a stage for each map, so that the first is of use before the last is made."""

    side: Side
    shot: Cell
    outcomes: tuple[Outcome, ...]
    method: QuickMethod
    maps: tuple[Odds, ...] = ()

    def __call__(self) -> Sequence[Odds] | Stage[Sequence[Odds]]:
        if not self.outcomes:
            return self.maps
        position = position_of(settled(self.side.marking(self.shot, self.outcomes[0])))
        quick = quick_odds(position, self.method)
        further = replace(self, outcomes=self.outcomes[1:], maps=(*self.maps, quick))
        return Stage(further.maps, partial(_count, further) if is_worth_counting(quick) else further)


def _count(job: _Foresight) -> Stage[Sequence[Odds]]:
    """Follow the latest estimate with its exact map."""
    further = replace(job, maps=(*job.maps, counted_odds(job.maps[-1].position)))
    return Stage(further.maps, further)


def think(state: GameState, shot: Cell, chance: float) -> None:
    """The likelier answer comes first."""
    outcomes = (Outcome.HIT, Outcome.MISS) if chance > 0.5 else (Outcome.MISS, Outcome.HIT)
    job = state.memory.foreseeing = _Foresight(side_of(state), shot, outcomes, quick_method(state))
    _maps_so_far(state, job)


def collect(state: GameState) -> None:
    """Keep what has been foreseen. Call it before any map is asked for."""
    if isinstance(job := state.memory.foreseeing, _Foresight):
        for found in _maps_so_far(state, job):
            keep(found, job.method)


def _maps_so_far(state: GameState, job: _Foresight) -> Sequence[Odds]:
    with suppress(InputError):  # If it comes to that answer, the click will say what is wrong with it.
        return state.jobs.when_ready(_JOB, job, job, spare=True) or ()
    return ()
