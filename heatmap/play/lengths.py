"""How long one side's game has still to run: the whole distribution, its mean, and the chance within a limit.

Where few layouts are left, the strategy itself plays against every one, and that is exact. Otherwise a
compiled player plays against a sample of them.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, Self

import numpy as np

from gameboard import Cell, Placement, union
from gameboard.arrays import Flags, Floats, Ints
from heatmap.adviser import STRATEGIES
from heatmap.adviser.situation import Situation
from heatmap.diagnosis.sinkings import reading_of
from heatmap.game import Position, Rules, Salvo, Side
from heatmap.game.wrecks import with_wrecks_named
from heatmap.odds import LayoutList, Status, list_layouts, placements_left, sample_layouts
from heatmap.play.corrections import Correction, correction_for
from heatmap.play.estimate import Estimate, sampling_error
from heatmap.play.habits import Layout
from heatmap.play.playouts import play_out
from heatmap.play.turns import play_turns, strategy_under

_FEWEST_GAMES = 100
_LARGEST_FULL_GAME = 100_000
"""In squares, squared, times ships. Beyond this a game is more work, and there are fewer in proportion."""


class Shooter(NamedTuple):
    """One side, as far as the length of its game depends on it."""

    rules: Rules
    position: Position
    strategy: str = "expert"
    volley: int = 1
    """The shots in a turn."""
    fleet: Layout = ()
    """The fleet that is fired at, if it is known. The shooter is never shown it."""

    @classmethod
    def of(cls, side: Side, strategy: str = "expert") -> Self:
        """At any fleet that fits, whether or not the side knows the true one."""
        volley = (side.volley_size or len(side.rules.fleet)) if side.rules.salvo else 1
        position = side.position if side.hidden else reading_of(side).position
        if side.rules.sinkings_named and any(ship is None for _, ship in position.sunk_by):
            position = with_wrecks_named(position, placements_left(position))
        return cls(side.rules, position, strategy, volley)

    @property
    def shots_left(self) -> float:
        """By the rules' limit."""
        return max(0, (self.rules.shot_limit or math.inf) - self.position.fired_squares.bit_count())


class Effort(NamedTuple):
    """A bound on the work, which is the same on every machine."""

    games: int = 800
    exact_layouts: int = 12
    """With no more layouts than this, the strategy itself plays against each."""
    follows_known_fleet: bool = False
    """However many fit, the strategy itself plays its one game against a fleet that is known."""


QUICK, THOROUGH = Effort(), Effort(2400, 40, follows_known_fleet=True)


class Lengths(NamedTuple):
    """Games from one position to the end."""

    misses: Ints
    """[game, hit to come]: the misses before it, as played."""
    sinks: Flags
    """[game, hit to come]: it sinks a ship."""
    weights: Floats
    """By game. They sum to 1."""
    correction: Correction | None
    """None if the games are exact: those of the strategy itself, against every layout."""

    @classmethod
    def of(
        cls, position: Position, fleets: Ints, shots: Ints, weights: Floats, correction: Correction | None
    ) -> Self:
        """From the fleets that `play_out` takes, and the shots that it gives."""
        numbers = np.take_along_axis(shots, fleets, axis=1)
        sinkings = np.maximum.reduceat(numbers, np.cumsum([0, *position.fleet[:-1]]), axis=1)
        hits = np.sort(numbers, axis=1)[:, position.hit_count :]
        sinks = (hits[:, :, None] == sinkings[:, None, :]).any(axis=2)
        misses, shares = hits - np.arange(1, hits.shape[1] + 1), weights / weights.sum()
        usual = float(shares @ misses.max(axis=1, initial=0))
        return cls(misses, sinks, shares, correction and correction.for_misses(usual))

    @property
    def exact(self) -> bool:
        return self.correction is None

    def hit_numbers(self, doubts: float = 0) -> Ints:
        """[game, hit to come]: the number of its shot, with the correction, or that plus so many doubts.

        Scaled misses are rounded up in some games and down in others, which keeps their mean.
        """
        factor = self.correction.factor + doubts * self.correction.doubt if self.correction else 1
        rounding = np.random.default_rng(0).random((len(self.weights), 1))
        return (factor * self.misses + rounding).astype(np.int64) + np.arange(1, self.misses.shape[1] + 1)

    def shots(self, doubts: float = 0) -> Ints:
        """By game: the shots up to the last hit."""
        shots: Ints = self.hit_numbers(doubts).max(axis=1, initial=0)
        return shots

    def mean_shots(self, volley: int = 1) -> Estimate:
        """The last volley counts in full."""
        shots, with_doubt = (np.ceil(self.shots(doubts) / volley) * volley for doubts in (0, 1))
        error = math.hypot(sampling_error(shots, self.weights), self.weights @ (with_doubt - shots))
        return Estimate(float(self.weights @ shots), 0.0 if self.exact else error)


class Chance(NamedTuple):
    chance: float
    std_error: float
    """0 only where the chance is exact."""


class _OutOfTimeError(Exception):
    """Carries an answer that was cut short past the cache."""


def lengths_of(shooter: Shooter, seed: int = 0, effort: Effort = QUICK) -> Lengths | None:
    """None if no layout fits, if none is found, or if the caller's clock ends the work. It is remembered."""
    try:
        return _remembered_lengths(shooter, seed, effort)
    except _OutOfTimeError:
        return None


def par(position: Position, rules: Rules, volley: int = 0, seed: int = 0) -> Estimate | None:
    """The expert's mean shots from here to the end. In Salvo, `volley` is by default one for each ship."""
    volley = (volley or len(rules.fleet)) if rules.salvo else 1
    lengths = lengths_of(Shooter(rules, position, "expert", volley), seed)
    return lengths and lengths.mean_shots(volley)


def chance_to_finish(shooter: Shooter, seed: int = 0) -> Chance | None:
    """Of sinking the fleet within the rules' limit on shots. None if there are no odds."""
    if not (lengths := lengths_of(shooter, seed)):
        return None
    in_time, with_doubt = (lengths.shots(doubts) <= shooter.shots_left for doubts in (0, 1))
    fewest, most = shot_range(shooter, lengths)
    if not fewest <= shooter.shots_left < most:
        return Chance(float(fewest <= shooter.shots_left), 0.0)
    chance = float(lengths.weights @ in_time)
    errors = (
        sampling_error(in_time.astype(np.float64), lengths.weights),
        chance - lengths.weights @ with_doubt,
    )
    return Chance(chance, 0.0 if lengths.exact else math.hypot(*errors, least_error(lengths)))


def shot_range(shooter: Shooter, lengths: Lengths) -> tuple[int, int]:
    """The fewest and the most shots that the game can still take. No sample is evidence for either."""
    if lengths.exact:
        return int(lengths.shots().min()), int(lengths.shots().max())
    return lengths.misses.shape[1], Situation(shooter.position).unshot.bit_count()


def least_error(lengths: Lengths) -> float:
    """Even if every game of a sample went one way, the next might not."""
    return 0.0 if lengths.exact else 1 / len(lengths.weights)


def fits(position: Position, fleet: Sequence[Placement]) -> bool:
    """Whether this legal layout would have given every answer."""
    squares, left = union(ship.squares for ship in fleet), placements_left(position)
    return (
        all(placement in left[ship] for ship, placement in enumerate(fleet))
        and not (position.hit_squares | position.seen_squares) & ~squares
        and all(
            (position.grid.squares(one.squares) & squares).bit_count() == one.hits for one in position.volleys
        )
    )


@lru_cache(maxsize=64)
def _remembered_lengths(shooter: Shooter, seed: int, effort: Effort) -> Lengths | None:
    situation = Situation(shooter.position)
    lengths = _lengths(shooter, situation, seed, effort)
    if situation.budget.out_of_time:
        raise _OutOfTimeError
    return lengths


def _lengths(shooter: Shooter, situation: Situation, seed: int, effort: Effort) -> Lengths | None:
    position, is_random = shooter.position, STRATEGIES[shooter.strategy].is_random
    if shooter.fleet and not fits(position, shooter.fleet):
        return None
    needs_odds = not (shooter.fleet and is_random)
    if needs_odds and situation.odds.status is not Status.OK:
        return None
    games = games_for(position, effort.games)
    few = list_layouts(situation.odds, effort.exact_layouts) if needs_odds else None
    if shooter.fleet:
        fleets, weights = squares_of(situation, shooter.fleet), np.ones(1)
    elif layouts := few or sample_layouts(situation.odds, games, seed):
        fleets, weights = _squares_by_ship(layouts), layouts.weights
    else:
        return None
    followed = shooter.fleet and effort.follows_known_fleet and games == effort.games
    if position.is_over or (not is_random and (few or followed)):
        shots = np.array([_played_by_strategy(shooter, situation, fleet) for fleet in fleets])
        return Lengths.of(position, fleets, shots, weights, None)
    copies = max(1, games // len(fleets))
    fleets, weights = fleets.repeat(copies, axis=0), weights.repeat(copies)
    shots = play_out(situation, shooter.rules, shooter.strategy, shooter.volley, fleets, seed)
    if len(shots) < len(fleets):
        return None
    return Lengths.of(position, fleets, shots, weights, correction_for(shooter.rules, shooter.strategy))


def games_for(position: Position, wanted: int) -> int:
    """Fewer on a large board with a large fleet."""
    work = (position.grid.rows * position.grid.columns) ** 2 * len(position.fleet)
    return max(min(wanted, _FEWEST_GAMES), min(wanted, wanted * _LARGEST_FULL_GAME // work))


def squares_of(situation: Situation, layout: Sequence[Placement]) -> Ints:
    """One row, as `play_out` takes them."""
    return np.array([[situation.square(cell) for ship in layout for cell in ship.cells]], np.int64)


def _squares_by_ship(layouts: LayoutList) -> Ints:
    return np.hstack([layouts.squares[index] for index in np.argsort(layouts.ships)])


def _played_by_strategy(shooter: Shooter, situation: Situation, fleet: Ints) -> Ints:
    """One game, in the form that `play_out` gives."""
    position, shots = shooter.position, np.zeros(len(situation.chances), np.int64)
    layout = []
    for ship, squares in enumerate(np.split(fleet, np.cumsum(position.fleet)[:-1])):
        body = sum(1 << square for square in squares.tolist())
        layout.append(next(one for one in position.placements(ship) if one.squares == body))

    def aim(now: Position) -> tuple[Cell, ...]:
        if situation.budget.out_of_time:
            raise _OutOfTimeError
        return _choice(shooter._replace(position=now, fleet=()))

    cells = [cell for turn in play_turns(shooter.rules, layout, position, aim) for cell in turn.cells]
    shots[[situation.square(cell) for cell in cells]] = range(1, len(cells) + 1)
    return shots


@lru_cache(maxsize=2048)
def _choice(shooter: Shooter) -> tuple[Cell, ...]:
    """The games against different layouts share their first turns, and later moves share these games."""
    situation, count = Situation(shooter.position), int(min(shooter.volley, shooter.shots_left or math.inf))
    strategy = STRATEGIES[strategy_under(shooter.rules, shooter.strategy)]
    cells = strategy.volley(situation, count, shooter.rules.salvo or Salvo.WHICH_SHOTS)
    if situation.budget.out_of_time:
        raise _OutOfTimeError
    return cells
