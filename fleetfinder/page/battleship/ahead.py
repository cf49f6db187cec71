"""Thinking ahead. While the player waits to hear the answer to a shot, the map for each answer is made.

Those maps join the ones that are kept, so the click that brings the answer has nothing to work out.
With both sides, the playouts behind the chance of winning are made too.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeAlias

from fleetfinder.page.battleship.analysis import (
    QuickMethod,
    counted_odds,
    is_worth_counting,
    keep,
    position_of,
    quick_method,
    quick_odds,
)
from fleetfinder.page.battleship.state import GameState, in_hand, is_two_sided, side_of
from fleetfinder.page.host import Stage
from gameboard import Cell, InputError
from heatmap.diagnosis.sinkings import settled
from heatmap.game import Outcome, Player, Position, Side
from heatmap.odds import Odds

_JOB = "ahead"

_Map: TypeAlias = tuple[Position, Odds]
"""With the position that was asked about, since that of the odds names no opponent."""


@dataclass(frozen=True)
class _Foresight:
    """A job. It has a stage for each map, so that the first is of use before the last is made."""

    side: Side
    shot: Cell
    outcomes: tuple[Outcome, ...]
    method: QuickMethod
    is_race: bool
    maps: tuple[_Map, ...] = ()

    def __call__(self) -> Sequence[_Map] | Stage[Sequence[_Map]]:
        if not self.outcomes:
            if self.is_race:
                self._play_out()
            return self.maps
        position = position_of(self._after(self.outcomes[0]))
        quick = quick_odds(position, self.method)
        further = replace(self, outcomes=self.outcomes[1:], maps=(*self.maps, (position, quick)))
        rest = partial(_count, further) if is_worth_counting(position, quick) else further
        return Stage(further.maps, rest)

    def _after(self, outcome: Outcome) -> Side:
        return settled(self.side.marking(self.shot, outcome))

    def _play_out(self) -> None:
        """The games are remembered where jobs run, which is where the race will ask for them."""
        from heatmap.play.lengths import Shooter, lengths_of

        for outcome in Outcome.MISS, Outcome.HIT:
            lengths_of(Shooter.of(self._after(outcome)))


def _count(job: _Foresight) -> Stage[Sequence[_Map]]:
    """Follow the latest estimate with its exact map."""
    position, _ = job.maps[-1]
    further = replace(job, maps=(*job.maps, (position, counted_odds(position))))
    return Stage(further.maps, further)


def think(state: GameState, shot: Cell, chance: float) -> None:
    """The likelier answer comes first."""
    outcomes = (Outcome.HIT, Outcome.MISS) if chance > 0.5 else (Outcome.MISS, Outcome.HIT)
    is_race = is_two_sided(state) and in_hand(state) is Player.ME
    job = state.memory.foreseeing = _Foresight(side_of(state), shot, outcomes, quick_method(state), is_race)
    _maps_so_far(state, job)


def collect(state: GameState) -> None:
    """Keep what has been foreseen. Call it before any map is asked for."""
    if isinstance(job := state.memory.foreseeing, _Foresight):
        for position, found in _maps_so_far(state, job):
            keep(position, found, job.method)


def _maps_so_far(state: GameState, job: _Foresight) -> Sequence[_Map]:
    with suppress(InputError):  # If it comes to that answer, the click will say what is wrong with it.
        return state.jobs.when_ready(_JOB, job, job, spare=True) or ()
    return ()
