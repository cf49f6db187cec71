"""Measure the factors of `heatmap/play/corrections.py`.

A strategy plays whole games in the arena. From a few moments of each, its compiled player plays on against
the same fleet. The factor is what that player's misses must be scaled by, to take as many shots on average.
"""

import argparse
import itertools
import math
import statistics
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from gameboard import Cell
from heatmap.arena.contest import Contest
from heatmap.arena.players import play
from heatmap.arena.records import records_of
from heatmap.game import PRESETS, Position, Rules, Side
from heatmap.play.corrections import Correction
from heatmap.play.estimate import Estimate
from heatmap.play.habits import Habit, Layout, hide_fleets
from heatmap.play.lengths import Effort, Shooter, lengths_of
from heatmap.play.turns import next_shots, play_turns

RULES = PRESETS | {"Silent sinkings": Rules(sinkings_announced=False)}

_PLAYOUTS = Effort(games=30, exact_layouts=0)
_SHARES_HIT = (0, 0.4, 0.7)
_TRIED = 0.9


def _moment(game: Side, share: float) -> Side:
    """The game as it stood once this share of the fleet's squares were hit."""
    moments = (game.after_moves(moves) for moves in range(game.moves + 1))
    return next(side for side in moments if side.position.hit_count >= share * sum(game.rules.fleet))


def _compared(game: Side, share: float, strategy: str) -> tuple[float, float, float]:
    """Shots beyond the compiled player's: the strategy's, the correction's, and for a unit of the factor.

    The mean is nearly linear in the factor, even where the last volley counts in full.
    """
    moment = _moment(game, share)
    shooter = Shooter.of(moment, strategy)._replace(fleet=game.hidden)
    lengths = lengths_of(shooter, seed=hash(game.hidden) % 2**32, effort=_PLAYOUTS)
    assert lengths is not None
    plain, scaled = (
        lengths._replace(correction=Correction(factor)).mean_shots(shooter.volley).mean
        for factor in (1, _TRIED)
    )
    true, corrected = game.shots_fired - moment.shots_fired, lengths.mean_shots(shooter.volley).mean
    return true - plain, corrected - plain, (plain - scaled) / (1 - _TRIED)


def _factors(games: Sequence[Side], strategy: str) -> Iterator[str]:
    for share in _SHARES_HIT:
        true, corrected, slope = np.array([_compared(game, share, strategy) for game in games]).T
        mean, error = Estimate.of((true / slope.mean()).tolist())
        yield f"{1 + mean:.3f} ± {error:.3f}, in use {1 + corrected.mean() / slope.mean():.3f}"


def _views(rules: Rules, layout: Layout) -> Iterator[Layout]:
    """The eight turns and mirror images of a fleet on a square board."""
    last = rules.grid.rows - 1
    for swap, rows, columns in itertools.product((1, -1), (0, last), (0, last)):
        mirrored = (
            [(abs(rows - row), abs(columns - column)) for row, column in ship.cells] for ship in layout
        )
        yield rules.layout_of([[Cell(*cell[::swap]) for cell in ship] for ship in mirrored])


def _error_for_one_fleet(count: int) -> float:
    """In shots: how far the stand-in's mean for a classic fleet is from the expert's, less the noise."""
    rules, seeds, squares = Rules(), itertools.count(), []
    for fleet in hide_fleets(Position(), count, 5):
        shots = []
        for view in _views(rules, fleet):
            aim = partial(next_shots, rules=rules, strategy="expert", count=1, seed=next(seeds))
            shots.append(len(list(play_turns(rules, view, Position(), aim))))
        lengths = lengths_of(Shooter.of(Side(rules))._replace(fleet=fleet))
        assert lengths is not None
        mean, noise = Estimate.of(shots)
        squares.append((mean - lengths.mean_shots().mean) ** 2 - (noise or 0) ** 2)
    return math.sqrt(max(0, statistics.fmean(squares)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--strategy", default="expert")
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--fleets", choices=list(Habit), default=Habit.UNIFORM)
    parser.add_argument("--rules", action="append", choices=RULES, help="repeat it for each; by default, all")
    parser.add_argument(
        "--single-fleets", type=int, metavar="N", help="measure the error of a rating instead"
    )
    chosen = parser.parse_args()
    if chosen.single_fleets:
        print(
            f"For one fleet, the stand-in is off by {_error_for_one_fleet(chosen.single_fleets):.1f} shots."
        )
        return
    print("| Rules |", " | ".join(f"With {share:.0%} hit" for share in _SHARES_HIT), "|")
    for title in chosen.rules or RULES:
        contest = Contest(replace(RULES[title], shot_limit=None), chosen.fleets, seed=2027)
        games = list(records_of(contest, play(contest, chosen.strategy, chosen.games)))
        print(f"| {title} | {' | '.join(_factors(games, chosen.strategy))} |", flush=True)


if __name__ == "__main__":
    main()
