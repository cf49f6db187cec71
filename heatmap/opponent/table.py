"""Every placement of a fleet on an empty board, and how much each style likes it."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np

from gameboard import Budget, Gap, Placement
from gameboard.arrays import Flags, Floats, as_flags
from heatmap.game import Position
from heatmap.odds import Odds, Status, odds, twins_of
from heatmap.opponent.features import Features, features_of
from heatmap.opponent.styles import styles_for

_EXACT_WORK = 30_000_000
_SHIPS_DRAWN = 100_000
_MANY_PLACEMENTS = 5000
"""Above this the ratios are kept in single precision, so that no table takes much over 100 MB."""
_EVEN_SHARE = 0.02
"""Of the chances by dice, spread evenly, so that a placement that no draw found has some."""
_COLLISIONS_PER_OVERLAP = 0.8
"""Ships that lie along one another overlap on several squares, and collide only once."""


class CancelledError(Exception):
    """The job was cancelled, or time ran out, while learning. Nothing that was cut short is remembered."""


def check_time() -> None:
    """Raises `CancelledError` once the clock of this job reads infinity."""
    if Budget().out_of_time:
        raise CancelledError


def repeatable_odds(position: Position, effort: float = 1.0) -> Odds:
    """Bounded by work and not by time, so that what is learned is the same on every machine."""
    draws = max(1000, int(effort * _SHIPS_DRAWN / len(position.fleet)))
    found = odds(position, work=effort * _EXACT_WORK, samples=draws, seed=0, seconds=float("inf"))
    check_time()
    return found


def share_apart(found: Odds, effort: float = 1.0) -> float | None:
    """The share of these layouts in which no ships touch, if it can be had."""
    if found.status is not Status.OK:
        return None
    apart = repeatable_odds(replace(found.position, gap=Gap.CORNERS), effort)
    return None if apart.status is Status.UNKNOWN else min(1.0, apart.layouts / found.layouts)


@dataclass(frozen=True, eq=False)
class PlacementColumns:
    """A column for each placement of each kind of ship. Ships of one shape share their columns."""

    rules: Position
    person: Features
    columns: list[slice]
    """By ship."""
    placements: list[Placement]
    features: Floats
    """[column, feature]."""
    body: Flags
    """[column, square]."""
    by_dice: Floats
    """By column: the chance that a given ship lies there, when every layout is as likely."""
    apart: float | None
    """The share of all layouts in which no ships touch, if it can be had."""

    @cached_property
    def kinds(self) -> list[tuple[slice, int]]:
        """The columns of each shape, and how many ships have it."""
        by_start = {(columns.start, columns.stop): columns for columns in self.columns}
        return [(columns, self.columns.count(columns)) for columns in by_start.values()]

    @cached_property
    def ratios(self) -> Floats:
        """[style, column]: how many times likelier the style makes the placement than dice do."""
        precision = np.float32 if len(self.features) > _MANY_PLACEMENTS else np.float64
        weights: Floats = np.matmul(styles_for(self.person).likings, self.features.T, dtype=precision)
        return self.normalised(np.exp(weights, out=weights))

    @cached_property
    def crowding(self) -> Floats:
        """By style: how many more collisions than dice it would have, if its ships ignored one another.

        Those layouts never happen, so each that does is likelier than its ratios say, by e to this power.
        """
        shifts = [
            (self.ratios[:, columns] - 1) * self.by_dice[columns] @ self.body[columns]
            for columns, _ in self.kinds
        ]
        counts = [count for _, count in self.kinds]
        together = sum(count * shift for count, shift in zip(counts, shifts, strict=True))
        alone = sum(count * shift**2 for count, shift in zip(counts, shifts, strict=True))
        crowding: Floats = _COLLISIONS_PER_OVERLAP * np.sum(together**2 - alone, axis=1) / 2
        return crowding

    def normalised(self, weights: Floats) -> Floats:
        """Scale each row of weights, in place, to ratios."""
        for columns, _ in self.kinds:
            weights[:, columns] /= (weights[:, columns] @ self.by_dice[columns])[:, None]
        return weights

    def heat(self, chances: Floats) -> Floats:
        """By square: the chance of any ship, from each one's chance of each column."""
        heat: Floats = np.sum(
            [count * chances[columns] @ self.body[columns] for columns, count in self.kinds], axis=0
        )
        return heat


def table_for(position: Position, person: Features) -> PlacementColumns:
    return _table(Position(**position.fleet_rules()), person)


@lru_cache(maxsize=3)
def _table(rules: Position, person: Features) -> PlacementColumns:
    found = repeatable_odds(rules)
    placements: list[Placement] = []
    by_hull, features = {}, []
    for ship, hull in enumerate(rules.hulls):
        if hull not in by_hull:
            check_time()
            own = rules.placements(ship)
            by_hull[hull] = slice(len(placements), len(placements) + len(own))
            features.append(features_of(rules.grid, own, rules.fleet[ship] == min(rules.fleet)))
            placements += own
    columns = [by_hull[hull] for hull in rules.hulls]
    body = as_flags(rules.grid, [placement.squares for placement in placements])
    by_dice = _chances_by_dice(found, columns, len(placements))
    return PlacementColumns(
        rules, person, columns, placements, np.vstack(features), body, by_dice, share_apart(found)
    )


def _chances_by_dice(found: Odds, columns: list[slice], count: int) -> Floats:
    chances = np.zeros(count)
    for twins in twins_of(found) if found.status is Status.OK else []:
        chances[columns[twins.ships[0]]][twins.numbers] = twins.chances
    for own in {(own.start, own.stop): own for own in columns}.values():
        chances[own] += _EVEN_SHARE / max(1, own.stop - own.start)
        chances[own] /= chances[own].sum()
    return chances
