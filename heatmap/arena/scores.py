"""What an arena run comes to."""

import math
import statistics
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Self

from heatmap.arena.contest import GameScore


class Estimate(NamedTuple):
    mean: float
    std_error: float | None
    """None for a single game."""

    @classmethod
    def of(cls, values: Sequence[float]) -> Self:
        spread = statistics.stdev(values) / math.sqrt(len(values)) if len(values) > 1 else None
        return cls(statistics.fmean(values), spread)

    @classmethod
    def paired(cls, results: Sequence[GameScore], others: Sequence[GameScore]) -> Self:
        """How many more shots the first took than the others, on the same fleets."""
        return cls.of([one.shots - other.shots for one, other in zip(results, others, strict=True)])

    def text(self, signed: bool = False) -> str:
        error = "" if self.std_error is None else f" ± {self.std_error:.2f}"
        return f"{self.mean:{'+' if signed else ''}.2f}{error}"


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

    def to_json(self) -> dict[str, Any]:
        return {
            "strategy": self.strategy,
            "games": self.games,
            **self.shots._asdict(),
            "median": self.median,
            "differences": {rival: difference._asdict() for rival, difference in self.differences.items()},
            "seconds_per_shot": self.seconds_per_shot,
            "slowest_shot": self.slowest_shot,
            "forfeits": len(self.forfeits),
            "first_forfeit": self.forfeits[0][1] if self.forfeits else None,
        }


def scores(played: Mapping[str, Sequence[GameScore]]) -> list[Score]:
    return [
        Score(
            strategy=name,
            games=len(results),
            shots=Estimate.of([result.shots for result in results]),
            median=statistics.median(result.shots for result in results),
            differences={rival: Estimate.paired(results, played[rival]) for rival in played if rival != name},
            seconds_per_shot=sum(r.seconds for r in results) / max(1, sum(r.fired for r in results)),
            slowest_shot=max(result.slowest for result in results),
            forfeits=[(game, result.forfeit) for game, result in enumerate(results, 1) if result.forfeit],
        )
        for name, results in played.items()
    ]
