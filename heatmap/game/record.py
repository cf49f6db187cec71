"""A game as the player entered it. Every edit is a pure function that returns a new game."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from gameboard import Cell, Placement, Squares, placements
from heatmap.game.position import Position
from heatmap.game.rules import PRESETS, Rules


class Result(StrEnum):
    MISS = "miss"
    HIT = "hit"
    SUNK = "sunk"


class Shot(NamedTuple):
    """`ship` is the ship that it hit or sank, if the player knows."""

    cell: Cell
    result: Result
    ship: int | None = None

    @property
    def is_hit(self) -> bool:
        return self.result is not Result.MISS


class Toggle(NamedTuple):
    """A ship switched to sunk. It lies on the hits among the first `within` shots, or on any hits."""

    ship: int
    within: int | None = None


@dataclass(frozen=True)
class Game:
    rules: Rules = PRESETS["Classic"]
    touch_weight: float = 1.0
    shots: tuple[Shot, ...] = ()
    toggles: tuple[Toggle, ...] = ()
    copying: bool = False
    """While a game in progress is being copied in, the order of entry means nothing."""
    copied: int = 0
    """How many of the first shots were copied in, in no order."""
    hidden: tuple[Placement, ...] = ()
    """In a practice game, the fleet that the app hides. It is never part of the position."""

    @cached_property
    def position(self) -> Position:
        hits = self._hits_in_order(len(self.shots))
        bounds = {ship: self._last_hit_within(within) for ship, within in self.toggles}
        return Position(
            grid=self.rules.grid,
            fleet=self.rules.fleet,
            gap=self.rules.gap,
            touch_weight=self.touch_weight,
            sinkings_announced=self.rules.sinkings_announced,
            misses=tuple(shot.cell for shot in self.shots if not shot.is_hit),
            hits=tuple(shot.cell for shot in hits),
            sunk=frozenset(bounds),
            owner=tuple(
                (cell, ship) for cell, result, ship in hits if result is Result.HIT and ship is not None
            ),
            sunk_by=tuple((cell, ship) for cell, result, ship in hits if result is Result.SUNK),
            sunk_within=tuple((ship, cell) for ship, cell in bounds.items() if cell),
        )

    def _hits_in_order(self, count: int) -> list[Shot]:
        """Among copied shots the sinkings go last, where they say nothing about order."""
        loose = len(self.shots) if self.copying else self.copied
        copied = sorted(self.shots[:loose], key=lambda shot: shot.result is Result.SUNK)
        return [shot for shot in (*copied, *self.shots[loose:count]) if shot.is_hit]

    def _last_hit_within(self, count: int | None) -> Cell | None:
        hits = [] if count is None or self.copying else self._hits_in_order(count)
        return hits[-1].cell if hits else None

    def hit_squares(self, count: int | None = None) -> Squares:
        """The hits among the first `count` shots, or among them all."""
        return self.rules.grid.squares(shot.cell for shot in self.shots[:count] if shot.is_hit)

    def shot_at(self, cell: Cell) -> Shot | None:
        return next((shot for shot in self.shots if shot.cell == cell), None)

    def sinking_of(self, ship: int) -> Shot | None:
        return next((shot for shot in self.shots if shot.result is Result.SUNK and shot.ship == ship), None)

    def is_sunk(self, ship: int) -> bool:
        """Whether the player has named this ship as sunk."""
        return any(toggle.ship == ship for toggle in self.toggles) or self.sinking_of(ship) is not None

    def berths_on_hits(self, ship: int, count: int | None = None) -> list[Placement]:
        hits = self.hit_squares(count)
        return [
            berth
            for berth in placements(self.rules.grid, self.rules.fleet[ship])
            if not berth.squares & ~hits
        ]

    def recording(self, shot: Shot) -> "Game":
        """Add a shot, or correct the one on its square, which keeps its place in the order."""
        if self.shot_at(shot.cell) is None:
            return replace(self, shots=(*self.shots, shot))
        return replace(
            self, shots=tuple(shot if old.cell == shot.cell else old for old in self.shots)
        )._loosened()

    def marking(self, cell: Cell, result: Result | None) -> "Game":
        """Mark or clear a square. A mark that it already has changes nothing, ties included."""
        old = self.shot_at(cell)
        if result is None:
            return self._without(self.shots.index(old)) if old else self
        if old and (old.result is result or (old.is_hit and result is Result.HIT)):
            return self
        return self.recording(Shot(cell, result))

    def with_first_hit(self, cell: Cell) -> "Game":
        """Record a hit that was overlooked, ahead of every sinking that it may have been part of."""
        game = self.marking(cell, None)
        toggles = tuple(Toggle(ship, within and within + 1) for ship, within in game.toggles)
        shots = (Shot(cell, Result.HIT), *game.shots)
        return replace(game, shots=shots, toggles=toggles, copied=game.copied and game.copied + 1)

    def _without(self, index: int) -> "Game":
        toggles = tuple(Toggle(ship, within and within - (index < within)) for ship, within in self.toggles)
        shots = self.shots[:index] + self.shots[index + 1 :]
        return replace(
            self, shots=shots, toggles=toggles, copied=self.copied - (index < self.copied)
        )._loosened()

    def _loosened(self) -> "Game":
        """A toggle whose hits were taken back waits for the right ones."""
        toggles = (old if self.berths_on_hits(*old) else Toggle(old.ship) for old in self.toggles)
        return replace(self, toggles=tuple(toggles))

    def tying(self, cell: Cell, ship: int | None) -> "Game":
        """Say which ship a hit is part of, or with None that it is not known."""
        old = self.shot_at(cell)
        if old and old.result is Result.SUNK:
            return self.sinking(cell, ship)
        return self.recording(Shot(cell, Result.HIT, ship))

    def sinking(self, cell: Cell, ship: int | None) -> "Game":
        """Record the shot that sank a ship, in place of anything else that said it was sunk."""
        game = self if ship is None else self._afloat(ship)
        return game.recording(Shot(cell, Result.SUNK, ship))

    def toggling(self, ship: int, within: int | None) -> "Game":
        game = self._afloat(ship)
        return replace(game, toggles=(*game.toggles, Toggle(ship, within)))

    def _afloat(self, ship: int) -> "Game":
        sinking = self.sinking_of(ship)
        game = self.recording(Shot(sinking.cell, Result.HIT)) if sinking else self
        return replace(game, toggles=tuple(toggle for toggle in game.toggles if toggle.ship != ship))

    def untying(self, ship: int) -> "Game":
        shots = (
            Shot(s.cell, s.result) if s.result is Result.HIT and s.ship == ship else s for s in self.shots
        )
        return replace(self, shots=tuple(shots))

    def unsinking(self, ship: int) -> "Game":
        """Refloat a ship. Ties that placed its whole wreck go too, since they would sink it again."""
        placed = sum(shot.ship == ship for shot in self.shots) >= self.rules.fleet[ship]
        return (self.untying(ship) if placed else self)._afloat(ship)

    def with_copying(self, copying: bool) -> "Game":
        """When copying ends, the wrecks so far lie on the hits so far, and later shots are in order."""
        if copying or not self.copying:
            return replace(self, copying=copying)
        toggles = tuple(Toggle(toggle.ship, len(self.shots)) for toggle in self.toggles)
        return replace(self, copying=False, copied=len(self.shots), toggles=toggles)._loosened()

    def with_rules(self, rules: Rules) -> "Game":
        """Keep the shots that are still on the board, and what was said of ships that have a match."""
        spare = list(range(len(rules.fleet)))
        match: dict[int | None, int] = {}
        for ship, length in enumerate(self.rules.fleet):
            if (new := next((new for new in spare if rules.fleet[new] == length), None)) is not None:
                match[ship] = new
                spare.remove(new)
        game = self
        for shot in self.shots:
            if shot.cell not in rules.grid:
                game = game.marking(shot.cell, None)
        same_fleet_fits = (rules.grid, rules.fleet, rules.gap) == (
            self.rules.grid,
            self.rules.fleet,
            self.rules.gap,
        )
        return replace(
            game,
            rules=rules,
            shots=tuple(shot._replace(ship=match.get(shot.ship)) for shot in game.shots),
            toggles=tuple(Toggle(match[ship], within) for ship, within in game.toggles if ship in match),
            hidden=self.hidden if same_fleet_fits else (),
        )

    def after(self, count: int) -> "Game":
        """The game as it stood after its first `count` shots."""
        if count >= len(self.shots):
            return self
        toggles = tuple(
            toggle for toggle in self.toggles if toggle.within is not None and toggle.within <= count
        )
        game = replace(self, shots=self.shots[:count], toggles=toggles, copied=min(self.copied, count))
        for ship in range(len(self.rules.fleet)):
            if self.is_sunk(ship) and not game.is_sunk(ship):
                game = game.untying(ship)  # Ties made when it sank were not known before.
        return game

    def cleared(self) -> "Game":
        """A new game under the same rules, against the same opponent."""
        return Game(self.rules, self.touch_weight)
