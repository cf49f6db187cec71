"""How long a player's own layout should last against each kind of shooter, and which ship gives it away.

A strategy that is not random would play one game against a layout, and that game would be mostly luck. So
each game turns or mirrors the board, and opens with one of the likelier squares at random.
"""

import random
from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from statistics import fmean
from typing import NamedTuple

import numpy as np

from gameboard import Budget, Cell, Placement
from heatmap.arena.contest import Contest
from heatmap.arena.scores import Estimate
from heatmap.game import Opponent, Rules
from heatmap.game.fleet_rules import FleetRules
from heatmap.play.habits import Layout
from heatmap.play.turns import next_shots, play_turns


class Shooter(NamedTuple):
    name: str
    strategy: str
    expects_person: bool = False


SHOOTERS = (
    Shooter("A beginner", "hunt"),
    Shooter("A checkerboard player", "parity"),
    Shooter("A usual calculator", "density"),
    Shooter("Our expert", "expert"),
    Shooter("Our expert, expecting a person", "expert", expects_person=True),
)

_MOST_GAMES = 32
_FEWEST_GAMES = 6
_OVERTIME = 8
"""A slow machine or a large fleet may take so many times as long, to reach the fewest games."""


class Rating(NamedTuple):
    shots: dict[Shooter, Estimate]
    games: int
    """Against each shooter."""
    found_after: list[float]
    """By ship: the mean shots until it is first hit, over all the shooters."""
    usually_after: list[float]
    """The same for a ship of its shape anywhere on the board, under the same shots."""

    @property
    def gives_away(self) -> int:
        """The ship that is hit soonest, for its shape."""
        return int(np.argmin(np.divide(self.found_after, self.usually_after)))


class _Played(NamedTuple):
    shots: int
    found_after: list[int]
    usually_after: list[float]


def rate(
    rules: Rules,
    layout: Sequence[Placement],
    seconds: float = 10.0,
    seed: int = 0,
    *,
    volley: int = 0,
) -> Rating | None:
    """From as many games as the time allows. None if even overtime gives too few for an error."""
    usual_time, budget, dice = Budget(seconds), Budget(_OVERTIME * seconds), random.Random(seed)
    contest = Contest(rules, volley=volley)
    table, views = _Table(contest, budget, dice), _views(rules, layout)
    dice.shuffle(views)
    rounds = []
    for game in range(_MOST_GAMES):
        played = [table.play(shooter, views[game % len(views)]) for shooter in SHOOTERS]
        if budget.out_of_time:
            break
        rounds.append(played)
        if len(rounds) >= _FEWEST_GAMES and usual_time.out_of_time:
            break
    if len(rounds) < _FEWEST_GAMES:
        return None
    games = [game for played in rounds for game in played]
    return Rating(
        shots={
            one: Estimate.of([played[index].shots for played in rounds]) for index, one in enumerate(SHOOTERS)
        },
        games=len(rounds),
        found_after=np.mean([game.found_after for game in games], axis=0).tolist(),
        usually_after=np.mean([game.usually_after for game in games], axis=0).tolist(),
    )


class _Table:
    """Where the games are played."""

    def __init__(self, contest: Contest, budget: Budget, dice: random.Random) -> None:
        self._contest, self._budget, self._dice = contest, budget, dice

    def play(self, shooter: Shooter, layout: Layout) -> _Played:
        """Cut short if the time is up."""
        contest, fired, seed = self._contest, list[Cell](), self._dice.getrandbits(62)
        position = replace(contest.empty_board, opponent=Opponent() if shooter.expects_person else None)
        for turn in play_turns(
            contest.rules,
            layout,
            position,
            lambda now: next_shots(now, contest.rules, shooter.strategy, contest.shots_a_turn, seed),
        ):
            fired += turn.cells
            if self._budget.out_of_time:
                break
        order = {cell: shot for shot, cell in enumerate(fired, 1)}

        def first_hit(placement: Placement) -> int:
            return min(order.get(cell, len(fired)) for cell in placement.cells)

        usually = [fmean(map(first_hit, position.placements(ship))) for ship in range(len(layout))]
        return _Played(len(fired), list(map(first_hit, layout)), usually)


def _views(rules: FleetRules, layout: Sequence[Placement]) -> list[Layout]:
    """The layout in each turn and mirror image that the board allows."""
    grid = rules.grid
    by_squares = [{one.squares: one for one in rules.placements(ship)} for ship in range(len(layout))]

    def moved(cell: Cell, upturned: bool, mirrored: bool, transposed: bool) -> Cell:
        row = grid.rows - 1 - cell.row if upturned else cell.row
        column = grid.columns - 1 - cell.column if mirrored else cell.column
        return Cell(column, row) if transposed else Cell(row, column)

    moves = product((False, True), (False, True), (False, True) if grid.rows == grid.columns else (False,))
    return [
        tuple(
            own[grid.squares(moved(cell, *move) for cell in ship.cells)]
            for ship, own in zip(layout, by_squares, strict=True)
        )
        for move in moves
    ]
