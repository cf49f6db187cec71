"""Who will sink the other's fleet first.

Neither side's shots change what the other learns, so each has its own distribution of the turns that it still
needs, and the two are compared. Only where a volley follows the ships afloat must games be run side by side.
"""

import math
from typing import NamedTuple

import numpy as np

from gameboard.arrays import Floats
from heatmap.game import Match, Player, Position
from heatmap.play.estimate import sampling_error
from heatmap.play.lengths import QUICK, Effort, Lengths, Shooter, least_error, lengths_of, shot_range

_PAIRINGS = 4
"""Side by side, each game is run against about so many of the other's."""


class Race(NamedTuple):
    win: float
    """My chance of sinking their fleet first, and within any limit on shots."""
    std_error: float
    """0 only where the chance is exact."""
    shots_left: tuple[float, float]
    """The mean that each side still needs, mine first."""


class _Runner(NamedTuple):
    shooter: Shooter
    lengths: Lengths


def chance_of_winning(
    match: Match, their_strategy: str = "expert", seed: int = 0, effort: Effort = QUICK
) -> Race | None:
    """If I follow the advice, and they play as `hunt`, `parity`, `density` or `expert` does.

    They hunt my fleet if the match has it. None if the match has one side, if a side's marks fit no layout
    or not my fleet, or if its odds cannot be had. The work is bounded, and each side's is remembered.
    """
    if match.theirs is None:
        return None
    found = race(*shooters_of(match, their_strategy), match.turn, seed, effort)
    return found._replace(win=0.0, std_error=0.0) if found and match.conceded else found


def shooters_of(match: Match, their_strategy: str) -> tuple[Shooter, Shooter]:
    """Mine, and then theirs."""
    mine = Shooter.of(match.mine)
    theirs = Shooter.of(match.side(Player.THEM), their_strategy)._replace(fleet=match.my_fleet)
    if not _follows_ships(mine):
        return mine, theirs
    return mine._replace(volley=_afloat(theirs.position)), theirs._replace(volley=_afloat(mine.position))


def race(mine: Shooter, theirs: Shooter, turn: Player, seed: int = 0, effort: Effort = QUICK) -> Race | None:
    """None if either side has no `lengths_of`, or if both fleets are sunk."""
    my_lengths, their_lengths = lengths_of(mine, 2 * seed, effort), lengths_of(theirs, 2 * seed + 1, effort)
    if not my_lengths or not their_lengths or (mine.position.is_over and theirs.position.is_over):
        return None
    me, them = _Runner(mine, my_lengths), _Runner(theirs, their_lengths)
    shots_left = my_lengths.mean_shots(mine.volley).mean, their_lengths.mean_shots(theirs.volley).mean
    if (proved := _proved(me, them, turn)) is not None:
        return Race(proved, 0.0, shots_left)
    compare = _side_by_side if _follows_ships(mine) else _by_turns
    win, error = compare(me, them, turn, (0, 0))
    if my_lengths.exact and their_lengths.exact and compare is _by_turns:
        return Race(win, 0.0, shots_left)
    doubts = (compare(me, them, turn, one)[0] - win for one in ((1, 0), (0, 1)))
    return Race(
        win, math.hypot(error, *doubts, least_error(my_lengths), least_error(their_lengths)), shots_left
    )


def _follows_ships(shooter: Shooter) -> bool:
    return bool(shooter.rules.salvo) and shooter.rules.salvo_follows_ships


def _afloat(position: Position) -> int:
    """At least one, so that a beaten side still has a length."""
    return max(1, len(position.fleet) - len(position.named_sunk))


def _proved(me: _Runner, them: _Runner, turn: Player) -> float | None:
    """1 or 0, if the winner at their slowest would beat the loser at their quickest."""
    (my_fewest, my_most), (their_fewest, their_most) = _turn_range(me), _turn_range(them)
    head_start = 0.5 if turn is Player.ME else -0.5
    if my_most - head_start < their_fewest:
        return 1.0
    return 0.0 if their_most < my_fewest - head_start or my_fewest == math.inf else None


def _turn_range(runner: _Runner) -> tuple[float, float]:
    shooter, hits = runner.shooter, runner.lengths.misses.shape[1]
    if not hits:
        return 0, 0
    most: float
    fewest, most = shot_range(shooter, runner.lengths)
    if _follows_ships(shooter):  # Smaller volleys may make other games, and all that is sure is the next one.
        fewest, most = (fewest, most) if most <= shooter.volley else (hits, math.inf)
    quickest, slowest = (np.ceil(shots / shooter.volley) for shots in (fewest, most))
    if shooter.rules.hit_shoots_again:
        quickest, slowest = 1 if shooter.rules.salvo else fewest - hits + 1, min(slowest, most - hits + 1)
    limit = shooter.shots_left
    return quickest if fewest <= limit else math.inf, slowest if most <= limit else math.inf


def _turns(runner: _Runner, doubts: float) -> Floats:
    """By game: the turns up to the last hit, or infinity if the shots run out first."""
    shooter, hits = runner.shooter, runner.lengths.hit_numbers(doubts)
    volleys = (hits - 1) // shooter.volley + 1
    turns = volleys[:, -1]
    if shooter.rules.hit_shoots_again:  # Only a shot or volley with no hit ends a turn.
        turns = turns - np.count_nonzero(np.diff(volleys, axis=1), axis=1)
    return np.where(hits[:, -1] <= shooter.shots_left, turns, math.inf)


def _by_turns(me: _Runner, them: _Runner, turn: Player, doubts: tuple[int, int]) -> tuple[float, float]:
    """Every game of mine against every one of theirs. Returns my chance and its sampling error."""
    mine, theirs = _turns(me, doubts[0]), _turns(them, doubts[1]) + (0.5 if turn is Player.ME else -0.5)
    by_mine = _share_above(theirs, them.lengths.weights, mine)
    by_theirs = _share_above(-mine, me.lengths.weights, -theirs)
    errors = (
        0.0 if runner.lengths.exact else sampling_error(wins, runner.lengths.weights)
        for runner, wins in ((me, by_mine), (them, by_theirs))
    )
    return min(1.0, float(me.lengths.weights @ by_mine)), math.hypot(*errors)


def _share_above(values: Floats, weights: Floats, bounds: Floats) -> Floats:
    """For each bound: the weight of the values above it."""
    order = np.argsort(values)
    tails = np.append(np.cumsum(weights[order][::-1])[::-1], 0.0)
    return tails[np.searchsorted(values[order], bounds, side="right")]


def _side_by_side(me: _Runner, them: _Runner, turn: Player, doubts: tuple[int, int]) -> tuple[float, float]:
    """Pairs of games, turn by turn, each side firing a shot for each ship that the other has yet to sink.

    A game is taken to need the same shots in smaller volleys. Returns my chance and its sampling error.
    """
    runners, random = (me, them), np.random.default_rng(0)
    pairs = _PAIRINGS * max(QUICK.games, *(len(runner.lengths.weights) for runner in runners))
    games = [random.choice(len(one.lengths.weights), pairs, p=one.lengths.weights) for one in runners]
    hits = [
        one.lengths.hit_numbers(doubt)[own] for one, doubt, own in zip(runners, doubts, games, strict=True)
    ]
    sinkings = [own * one.lengths.sinks[game] for one, own, game in zip(runners, hits, games, strict=True)]
    fired, won = np.zeros((2, pairs), np.int64), np.zeros(pairs, np.bool_)
    mover, playing = np.full(pairs, int(turn is Player.THEM)), np.ones(pairs, np.bool_)
    while playing.any():
        for side, (shooter, _) in enumerate(runners):
            moving = np.flatnonzero(playing & (mover == side))
            before, own = fired[side, moving], hits[side][moving]
            volley = np.count_nonzero(sinkings[1 - side][moving] > fired[1 - side, moving, None], axis=1)
            now = fired[side, moving] = np.minimum(before + volley, shooter.shots_left)
            finished = now >= own[:, -1]
            won[moving] = finished & (side == 0)
            playing[moving] = ~finished & (fired[0, moving] < me.shooter.shots_left)
            again = shooter.rules.hit_shoots_again and ((own > before[:, None]) & (own <= now[:, None])).any(
                axis=1
            )
            mover[moving] = np.where(again, side, 1 - side)
    win = float(won.mean())
    # Between two like players, each sample adds a third of the variance of so many single games.
    variance = sum(
        0.0 if one.lengths.exact else one.lengths.weights @ one.lengths.weights / 3 for one in runners
    )
    return win, math.sqrt(win * (1 - win) * (variance + 1 / pairs) + 1 / pairs**2)
