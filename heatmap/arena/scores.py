"""What an arena run comes to."""

import math
import statistics
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from heatmap.arena.contest import Contest, GameScore
from heatmap.play.estimate import Estimate


class Score(NamedTuple):
    """One player's record."""

    strategy: str
    games: int
    shots: Estimate
    median: float
    differences: dict[str, Estimate]
    """By rival: the paired difference in shots. Below 0, this player is the better."""
    seconds_per_shot: float
    slowest_shot: float
    forfeits: list[tuple[int, str]]
    """The game's number, from 1, and what went wrong."""
    turns: Estimate | None
    """In Salvo."""
    turn_differences: dict[str, Estimate]
    wins: dict[str, Estimate]
    """By rival: the share of matches won against them. Empty if the rules allow no `matches`."""
    by_game: list[float]
    """In series: the mean shots in the first game against each opponent, in the second, and so on."""

    def to_json(self) -> dict[str, Any]:
        answer: dict[str, Any] = {
            "strategy": self.strategy,
            "games": self.games,
            **self.shots._asdict(),
            "median": self.median,
            "differences": _by_rival(self.differences),
            "wins": _by_rival(self.wins),
            "seconds_per_shot": self.seconds_per_shot,
            "slowest_shot": self.slowest_shot,
            "forfeits": len(self.forfeits),
            "first_forfeit": self.forfeits[0][1] if self.forfeits else None,
        }
        if self.turns:
            answer["turns"] = self.turns._asdict() | {"differences": _by_rival(self.turn_differences)}
        return answer | ({"by_game": self.by_game} if self.by_game else {})


def scores(played: Mapping[str, Sequence[GameScore]], contest: Contest) -> list[Score]:
    shots = {name: [game.shots for game in games] for name, games in played.items()}
    turns = {name: [game.turns(contest) for game in games] for name, games in played.items()}
    series, is_salvo = contest.series or 1, contest.rules.salvo is not None
    return [
        Score(
            strategy=name,
            games=len(games),
            shots=Estimate.of(shots[name], series),
            median=statistics.median(shots[name]),
            differences=_differences(shots, name, series),
            seconds_per_shot=sum(game.seconds for game in games) / max(1, sum(game.fired for game in games)),
            slowest_shot=max(game.slowest for game in games),
            forfeits=[(number, game.forfeit) for number, game in enumerate(games, 1) if game.forfeit],
            turns=Estimate.of(turns[name], series) if is_salvo else None,
            turn_differences=_differences(turns, name, series) if is_salvo else {},
            wins={
                rival: Estimate.of(won, 2 * series) for rival, won in matches(played, name, contest).items()
            },
            by_game=[
                statistics.fmean(shots[name][n::series]) for n in range(min(contest.series, len(games)))
            ],
        )
        for name, games in played.items()
    ]


def matches(played: Mapping[str, Sequence[GameScore]], name: str, contest: Contest) -> dict[str, list[float]]:
    """By rival and game: 1 if this player wins whoever begins, 0.5 if only by beginning, and otherwise 0.

    Neither side's shots change what the other learns, so a match is two games side by side. Two players take
    two fleets in turn, and then swap them. That needs a fixed number of shots in a Salvo turn.
    """
    rules = contest.rules
    if rules.salvo and (rules.salvo_follows_ships or rules.hit_shoots_again):
        return {}

    def turns(game: GameScore) -> float:
        if game.forfeit:
            return math.inf
        return game.shots - sum(rules.fleet) if rules.hit_shoots_again else game.turns(contest)

    def against(theirs: Sequence[GameScore]) -> list[float]:
        pairs = (
            (turns(game), turns(theirs[min(n ^ 1, len(theirs) - 1)])) for n, game in enumerate(played[name])
        )
        return [(own < other) + (own == other) / 2 for own, other in pairs]

    return {rival: against(theirs) for rival, theirs in played.items() if rival != name}


def _differences(lengths: Mapping[str, Sequence[int]], name: str, series: int) -> dict[str, Estimate]:
    """By rival: how much longer this player's games were, on the same fleets."""
    return {
        rival: Estimate.of([own - other for own, other in zip(lengths[name], theirs, strict=True)], series)
        for rival, theirs in lengths.items()
        if rival != name
    }


def _by_rival(differences: Mapping[str, Estimate]) -> dict[str, Any]:
    return {rival: difference._asdict() for rival, difference in differences.items()}
