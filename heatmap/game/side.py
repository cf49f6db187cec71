"""One player's shots and what they were told. Every edit is a pure function that returns a new side."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce

from gameboard import Cell, InputError, Placement, Squares
from heatmap.game.position import Opponent, Position
from heatmap.game.presets import PRESETS
from heatmap.game.rules import Rules
from heatmap.game.salvo import after_volley
from heatmap.game.shot import Outcome, Shot, Sighting, SunkShip
from heatmap.game.volley import LocatedVolley, Volley, with_implied_sinkings


@dataclass(frozen=True)
class Side:
    rules: Rules = PRESETS["Classic"]
    touch_weight: float = 1.0
    shots: tuple[Shot, ...] = ()
    sunk_ships: tuple[SunkShip, ...] = ()
    copying: bool = False
    """While a game in progress is being copied in, the order of entry means nothing."""
    copied: int = 0
    """How many of the first shots were copied in, in no order."""
    hidden: tuple[Placement, ...] = ()
    """The fleet that is fired at, where the app knows it. It is never part of the position."""
    volleys: tuple[Volley | LocatedVolley, ...] = ()
    """The turns of a Salvo game. They all come after `shots`."""
    volley_size: int = 0
    """How many shots the next volley has. At 0 the player has not said, and it is one for each ship."""
    seen: tuple[Sighting, ...] = ()
    opponent: Opponent | None = None
    """What is believed of whoever hid the fleet."""
    revealed: tuple[Cell, ...] = ()
    """Where the rest of the fleet lay, as the opponent showed after the game."""
    inferred: tuple[int, ...] = ()
    """Ships that the marks show to be sunk, though the player has not said so."""

    @cached_property
    def position(self) -> Position:
        hits = self._hits_in_order(len(self.shots))
        bounds = {ship: self._last_hit_within(within) for ship, within in self.sunk_ships}
        shot = {shot.cell for shot in self.shots}
        before_volleys = Position(
            **self.rules.fleet_rules(),
            touch_weight=self.touch_weight,
            misses=tuple(shot.cell for shot in self.shots if not shot.is_hit),
            hits=tuple(shot.cell for shot in hits),
            sunk=frozenset(bounds).union(self.inferred),
            owner=tuple(
                (cell, ship) for cell, outcome, ship in hits if outcome is Outcome.HIT and ship is not None
            ),
            sunk_by=tuple((cell, ship) for cell, outcome, ship in hits if outcome is Outcome.SUNK),
            sunk_within=tuple((ship, cell) for ship, cell in bounds.items() if cell),
            seen=tuple(cell for cell in self.seen_cells if cell not in shot),
            opponent=self.opponent,
        )
        return reduce(after_volley, self.volleys, before_volleys)

    @property
    def as_earlier_game(self) -> Position:
        """All that is known of this game's fleet, for later games against the same opponent."""
        position = self.position
        shown = set(position.seen).union(self.revealed).difference(position.hits, position.misses)
        return replace(position, seen=tuple(sorted(shown)), opponent=None, touch_weight=1.0)

    @property
    def shots_fired(self) -> int:
        return len(self.shots) + sum(len(volley.squares) for volley in self.volleys)

    @property
    def moves(self) -> int:
        """A move is one shot, or one volley."""
        return len(self.shots) + len(self.volleys)

    @property
    def last_move_hit(self) -> bool:
        return bool(self.volleys[-1].hits if self.volleys else self.shots and self.shots[-1].is_hit)

    def turns_ended(self, first_move: int = 0) -> int:
        """How many of the moves from this one on passed the turn to the other player."""
        hits = [*(shot.is_hit for shot in self.shots), *(volley.hits > 0 for volley in self.volleys)]
        return sum(not (is_hit and self.rules.hit_shoots_again) for is_hit in hits[first_move:])

    @property
    def seen_cells(self) -> tuple[Cell, ...]:
        return tuple(sighting.cell for sighting in self.seen)

    @property
    def shots_left(self) -> int | None:
        """None if the rules set no limit."""
        limit = self.rules.shot_limit
        return None if limit is None else max(0, limit - self.shots_fired)

    @property
    def shots_in_a_volley(self) -> int:
        """As many as the player set, or one for each ship, and no more than are left to fire."""
        unshot = self.rules.grid.rows * self.rules.grid.columns - self.shots_fired
        size = min(self.volley_size or len(self.rules.fleet), unshot)
        return size if self.shots_left is None else min(size, self.shots_left)

    @property
    def is_won(self) -> bool:
        return self.position.is_over and self.shots_fired <= (self.rules.shot_limit or self.shots_fired)

    @property
    def is_finished(self) -> bool:
        """Won, or out of shots."""
        return self.position.is_over or self.shots_left == 0

    def _hits_in_order(self, count: int) -> list[Shot]:
        """Among copied shots the sinkings go last, where they say nothing about order."""
        loose = len(self.shots) if self.copying else self.copied
        copied = sorted(self.shots[:loose], key=lambda shot: shot.outcome is Outcome.SUNK)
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
        return next((shot for shot in self.shots if shot.outcome is Outcome.SUNK and shot.ship == ship), None)

    def is_sunk(self, ship: int) -> bool:
        """Whether this very ship is known to be sunk."""
        return ship in self.position.named_sunk

    def placements_on_hits(self, ship: int, count: int | None = None) -> list[Placement]:
        hits = self.hit_squares(count)
        return [placement for placement in self.rules.placements(ship) if not placement.squares & ~hits]

    def recording(self, shot: Shot) -> "Side":
        """Add a shot, or correct the one on its square, which keeps its place in the order."""
        if self.shot_at(shot.cell) is None:
            return replace(self, shots=(*self.shots, shot))
        return replace(
            self, shots=tuple(shot if old.cell == shot.cell else old for old in self.shots)
        ).loosened()

    def marking(self, cell: Cell, outcome: Outcome | None) -> "Side":
        """Mark or clear a square. A mark that it already has changes nothing, nor whose it is."""
        old = self.shot_at(cell)
        if outcome is None:
            return self._without(self.shots.index(old)) if old else self
        if old and (old.outcome is outcome or (old.is_hit and outcome is Outcome.HIT)):
            return self
        return self.recording(Shot(cell, outcome))

    def with_overlooked_hit(self, cell: Cell, turn: int) -> "Side":
        """Record a hit that was never entered, with `turn` hits before it."""
        later = self.position.hits[turn:]
        index = [shot.cell for shot in self.shots].index(later[0]) if later else len(self.shots)
        return replace(
            self,
            shots=(*self.shots[:index], Shot(cell, Outcome.HIT), *self.shots[index:]),
            sunk_ships=tuple(
                SunkShip(ship, within and within + (index < within)) for ship, within in self.sunk_ships
            ),
            copied=self.copied + (index < self.copied),
        )

    def _without(self, index: int) -> "Side":
        sunk_ships = tuple(
            SunkShip(ship, within and within - (index < within)) for ship, within in self.sunk_ships
        )
        shots = self.shots[:index] + self.shots[index + 1 :]
        seen = tuple(Sighting(cell, after and after - (index < after)) for cell, after in self.seen)
        copied = self.copied - (index < self.copied)
        return replace(self, shots=shots, sunk_ships=sunk_ships, seen=seen, copied=copied).loosened()

    def with_seen(self, cells: Sequence[Cell]) -> "Side":
        """These squares are seen, and no others. A new one was seen just now."""
        known = dict(self.seen)
        return replace(self, seen=tuple(Sighting(cell, known.get(cell, self.moves)) for cell in cells))

    def loosened(self) -> "Side":
        """A sunk ship whose hits were taken back waits for the right ones."""
        sunk_ships = (old if self.placements_on_hits(*old) else SunkShip(old.ship) for old in self.sunk_ships)
        return replace(self, sunk_ships=tuple(sunk_ships))

    def with_owner(self, cell: Cell, ship: int | None) -> "Side":
        """Say which ship a hit is part of, or with None that it is not known."""
        old = self.shot_at(cell)
        if old and old.outcome is Outcome.SUNK:
            return self.sinking(cell, ship)
        return self.recording(Shot(cell, Outcome.HIT, ship))

    def sinking(self, cell: Cell, ship: int | None) -> "Side":
        """Record the shot that sank a ship, in place of anything else that said it was sunk."""
        side = self if ship is None else self._afloat(ship)
        return side.recording(Shot(cell, Outcome.SUNK, ship))

    def marking_sunk(self, ship: int, within: int | None) -> "Side":
        side = self._afloat(ship)
        return replace(side, sunk_ships=(*side.sunk_ships, SunkShip(ship, within)))

    def _afloat(self, ship: int) -> "Side":
        sinking = self.sinking_of(ship)
        side = self.recording(Shot(sinking.cell, Outcome.HIT)) if sinking else self
        return replace(
            side,
            sunk_ships=tuple(sunk for sunk in side.sunk_ships if sunk.ship != ship),
            volleys=tuple(_sparing(volley, ship) for volley in side.volleys),
            inferred=tuple(other for other in side.inferred if other != ship),
        )

    def as_told(self) -> "Side":
        return replace(self, inferred=()) if self.inferred else self

    def with_inferred_as_told(self) -> "Side":
        """A further sinking is then one more, and not one of these."""
        return reduce(lambda side, ship: side.marking_sunk(ship, None), self.inferred, self)

    def without_owner(self, ship: int) -> "Side":
        shots = (
            Shot(s.cell, s.outcome) if s.outcome is Outcome.HIT and s.ship == ship else s for s in self.shots
        )
        return replace(self, shots=tuple(shots))

    def refloating(self, ship: int) -> "Side":
        """Refloat a ship. If its whole wreck was placed, that goes too, or it would sink again."""
        placed = sum(shot.ship == ship for shot in self.shots) >= self.rules.fleet[ship]
        return (self.without_owner(ship) if placed else self)._afloat(ship)

    def with_copying(self, copying: bool) -> "Side":
        """When copying ends, the wrecks so far lie on the hits so far, and later shots are in order."""
        if copying or not self.copying:
            return replace(self, copying=copying)
        sunk_ships = tuple(SunkShip(sunk.ship, len(self.shots)) for sunk in self.sunk_ships)
        return replace(self, copying=False, copied=len(self.shots), sunk_ships=sunk_ships).loosened()

    def with_rules(self, rules: Rules) -> "Side":
        """Keep the shots that are still on the board, and what was said of ships that have a match.

        Volleys mean nothing on another board or with other ships, and then they go. A whole fleet stays
        if it is still legal.
        """
        same_ships = (rules.grid, rules.hulls) == (self.rules.grid, self.rules.hulls)
        match, kept = self.rules.matching_ships(rules), self
        for shot in self.shots:
            if shot.cell not in rules.grid:
                kept = kept.marking(shot.cell, None)
        return replace(
            kept,
            rules=rules,
            shots=tuple(shot._replace(ship=match.get(shot.ship)) for shot in kept.shots),
            sunk_ships=tuple(
                SunkShip(match[ship], within) for ship, within in kept.sunk_ships if ship in match
            ),
            volleys=self.volleys if same_ships else (),
            seen=tuple(sighting for sighting in kept.seen if sighting.cell in rules.grid),
            revealed=tuple(cell for cell in self.revealed if cell in rules.grid),
            hidden=_moved_to(rules, {match.get(ship): one for ship, one in enumerate(self.hidden)}),
            inferred=tuple(match[ship] for ship in self.inferred if ship in match),
        )

    def after_moves(self, count: int) -> "Side":
        """The side as it stood before its next move. A sighting of unknown time comes before its shot."""
        if count >= self.moves:
            return self
        volleys = count - len(self.shots)
        told = self.as_told()
        side = told._after_shots(count) if volleys < 0 else told.after_volleys(volleys)
        next_aim = (self.shots[count].cell,) if volleys < 0 else self.volleys[volleys].squares
        seen = (
            one for one in self.seen if (one.cell in next_aim if one.after is None else one.after <= count)
        )
        return replace(side, seen=tuple(seen), revealed=())

    def _after_shots(self, count: int) -> "Side":
        sunk_ships = tuple(
            sunk for sunk in self.sunk_ships if sunk.within is not None and sunk.within <= count
        )
        side = replace(
            self, volleys=(), shots=self.shots[:count], sunk_ships=sunk_ships, copied=min(self.copied, count)
        )
        for ship in range(len(self.rules.fleet)):
            if self.is_sunk(ship) and not side.is_sunk(ship) and not self.rules.hits_named:
                side = side.without_owner(ship)  # Where it lies was not known before it sank.
        return side

    def after_volleys(self, count: int) -> "Side":
        """Without its later volleys."""
        return replace(self, volleys=self.volleys[:count])

    def with_volley(self, index: int, volley: Volley | LocatedVolley | None) -> "Side":
        """Correct a volley or, with None, remove it. One past the last adds a new one."""
        volleys = (*self.volleys[:index], *([volley] if volley else []), *self.volleys[index + 1 :])
        return replace(
            self, volleys=volleys if self.hit_squares() else with_implied_sinkings(volleys, self.rules)
        )

    def cleared(self) -> "Side":
        """A new game under the same rules, against the same opponent."""
        return Side(self.rules, self.touch_weight, opponent=self.opponent)


def _sparing(volley: Volley | LocatedVolley, ship: int) -> Volley | LocatedVolley:
    return volley._replace(sank=tuple(other for other in volley.sank if other != ship))


def _moved_to(rules: Rules, ships: Mapping[int | None, Placement]) -> tuple[Placement, ...]:
    """The same squares as a layout under these rules, or nothing if they are not one."""
    if ships.keys() != set(range(len(rules.fleet))):
        return ()
    try:
        return rules.layout_of([ships[ship].cells for ship in range(len(rules.fleet))])
    except InputError:
        return ()
