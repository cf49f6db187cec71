"""The chance of winning at moments of simulated matches, beside who then won."""

import statistics
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from benchmarks.report import options, table
from fleetfinder.page.battleship.sides.calls import fired_at
from heatmap.game import PRESETS, Match, Player, Rules, Side
from heatmap.play.habits import hide_fleets
from heatmap.play.playouts import warm_up
from heatmap.play.race import chance_of_winning
from heatmap.play.turns import next_shots

_SEED = 2030
_BANDS = (0, 0.2, 0.4, 0.6, 0.8, 1)


class _Pairing(NamedTuple):
    rules: Rules
    their_strategy: str
    step: int
    """The moves from one moment to the next."""
    my_fleet_is_given: bool = True


_PAIRINGS = {
    "Classic, `expert`": _Pairing(PRESETS["Classic"], "expert", 25),
    "Classic, `parity`": _Pairing(PRESETS["Classic"], "parity", 25),
    "GamePigeon 8x8, `expert`, your fleet not given": _Pairing(
        PRESETS["GamePigeon 8x8"], "expert", 17, my_fleet_is_given=False
    ),
    "Salvo by ships afloat, `density`": _Pairing(
        replace(PRESETS["Salvo"], salvo_follows_ships=True), "density", 7
    ),
}


class _Forecast(NamedTuple):
    match: int
    win: float
    won: bool


def _played(match: Match, their_strategy: str, seed: int) -> Match:
    """By the strategies themselves, with no playout. I am the expert."""
    while not match.is_finished:
        side, strategy = match.side(match.turn), "expert" if match.turn is Player.ME else their_strategy
        count = side.shots_in_a_volley if match.rules.salvo else 1
        cells = next_shots(side.position, match.rules, strategy, count, seed)
        match = match.with_side(match.turn, fired_at(side, cells))
    return match


def _forecasts(pairing: _Pairing, numbers: range) -> Iterator[_Forecast]:
    """At even steps from a random start. A moment must not be chosen by how long the match will last."""
    rules, strategy, step, my_fleet_is_given = pairing
    fleets = iter(hide_fleets(Side(rules).position, 2 * len(numbers), _SEED + numbers.start))
    for number in numbers:
        start = Match(Side(rules, hidden=next(fleets))).with_my_fleet(next(fleets))
        end = _played(start, strategy, number)
        for moves in range(1 + number % step, len(end.order), step):
            moment = end.after(moves) if my_fleet_is_given else end.after(moves).with_my_fleet(())
            found = chance_of_winning(moment, strategy, number)
            assert found is not None
            yield _Forecast(number, found.win, end.winner is Player.ME)


def _said_and_won(forecasts: Sequence[_Forecast]) -> tuple[int, str, str]:
    """The moments of one match share its end, so the error comes from how whole matches differ."""
    matches, said, won = np.array(forecasts).T
    surprises = np.bincount(matches.astype(np.int64), won - said - (won - said).mean())
    error = np.linalg.norm(surprises) / len(forecasts)
    return len(forecasts), f"{said.mean():.0%}", f"{won.mean():.0%} ± {100 * error:.0f}"


def _by_pairing(matches: int, kept: list[_Forecast]) -> Iterator[Sequence[object]]:
    for place, (name, pairing) in enumerate(_PAIRINGS.items()):
        forecasts = list(_forecasts(pairing, range(place * matches, (place + 1) * matches)))
        kept += forecasts
        brier = statistics.fmean((one.win - one.won) ** 2 for one in forecasts)
        if_true = statistics.fmean(one.win * (1 - one.win) for one in forecasts)
        yield name, *_said_and_won(forecasts), f"{brier:.3f}", f"{if_true:.3f}"


def _by_band(forecasts: Sequence[_Forecast]) -> Iterator[Sequence[object]]:
    for low, high in pairwise(_BANDS):
        if band := [one for one in forecasts if low <= one.win < high or one.win == high == 1]:
            yield f"{low:.0%} to {high:.0%}", *_said_and_won(band)


def main() -> None:
    matches, forecasts = 15 if options(__doc__).parse_args().quick else 120, list[_Forecast]()
    warm_up()
    columns = ("Moments", "Said", "Won")
    table(
        ("Rules and opponent", *columns, "Brier score", "If the chances were true"),
        _by_pairing(matches, forecasts),
    )
    table(("Chance given", *columns), _by_band(forecasts))


if __name__ == "__main__":
    main()
