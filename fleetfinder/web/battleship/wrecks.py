"""Where each sunk ship may lie. A wreck is drawn only when one berth is left for it, never on a guess."""

from dataclasses import dataclass, replace

from fleetfinder.web.battleship.analysis import quick_odds
from gameboard import Cell, Placement, Squares, placements
from heatmap.game import Game, Result
from heatmap.odds import Odds


@dataclass(frozen=True)
class Wreck:
    ship: int | None
    """None if "sunk" was called without a name."""
    sinking: Cell | None
    berths: tuple[Placement, ...]
    """Every berth that it may have. Only an exact count rules out all that it cannot."""

    @property
    def berth(self) -> Placement | None:
        return self.berths[0] if len(self.berths) == 1 else None

    @property
    def squares(self) -> Squares:
        return self.berths[0].squares if len(self.berths) == 1 else 0


def find_wrecks(game: Game, odds: Odds | None = None) -> list[Wreck]:
    """One for each sinking that the player recorded, named ones first."""
    sinkings = [(shot.ship, shot.cell) for shot in game.shots if shot.result is Result.SUNK]
    claims = sorted(
        [*((toggle.ship, None) for toggle in game.toggles), *sinkings], key=lambda it: it[0] is None
    )
    wrecks = [Wreck(ship, cell, _berths(game, ship, cell)) for ship, cell in claims]
    if odds is None and any(len(wreck.berths) > 1 for wreck in wrecks):
        odds = quick_odds(game.position)
    if odds and odds.status == "ok" and odds.method == "exact":
        wrecks = [_counted(wreck, odds, len(game.rules.fleet)) for wreck in wrecks]
    for _ in wrecks:
        wrecks = [_clear_of(wreck, wrecks) for wreck in wrecks]
    return _shared_out(wrecks)


def sunk_ships(game: Game, wrecks: list[Wreck]) -> dict[int, Wreck]:
    """The fleet's ships that are known to be sunk. An unnamed wreck stands for any one ship of its length."""
    sunk = {wreck.ship: wreck for wreck in wrecks if wreck.ship is not None}
    for wreck in wrecks:
        lengths = {berth.length for berth in wreck.berths}
        may_be_named = any(
            set(wreck.berths) & set(other.berths) for other in wrecks if other.ship is not None
        )
        if len(lengths) == 1 and not may_be_named:
            spare = [
                ship for ship, length in enumerate(game.rules.fleet) if length in lengths and ship not in sunk
            ]
            sunk.update(dict.fromkeys(spare[:1], wreck))
    return sunk


def _berths(game: Game, ship: int | None, sinking: Cell | None) -> tuple[Placement, ...]:
    """The berths that agree with the order of the hits, the player's ties and the gap rule."""
    position, grid = game.position, game.rules.grid
    last = sinking or dict(position.sunk_within).get(-1 if ship is None else ship)
    hits = position.hit_squares
    allowed = grid.squares(position.hits[: position.hits.index(last) + 1]) if last else hits
    needed = grid.bit(sinking) if sinking else 0
    if ship is not None:
        needed |= grid.squares(shot.cell for shot in game.shots if shot.ship == ship)
        allowed &= ~grid.squares(shot.cell for shot in game.shots if shot.ship not in (ship, None))
    lengths = sorted(set(game.rules.fleet)) if ship is None else [game.rules.fleet[ship]]
    return tuple(
        berth
        for length in lengths
        for berth in placements(grid, length)
        if not berth.squares & ~allowed
        and not needed & ~berth.squares
        and not position.strictest_gap.keeps_clear(grid, berth.squares) & hits
    )


def _counted(wreck: Wreck, odds: Odds, ships: int) -> Wreck:
    if len(wreck.berths) < 2:
        return wreck
    owners = range(ships) if wreck.ship is None else [wreck.ship]
    used = {berth for ship in owners for berth, chance in odds.berths(ship) if chance > 0}
    return replace(wreck, berths=tuple(berth for berth in wreck.berths if berth in used))


def _clear_of(wreck: Wreck, wrecks: list[Wreck]) -> Wreck:
    """Drop the berths that another wreck holds. A named and an unnamed sinking may be of the same ship."""
    berths = wreck.berths
    for other in wrecks:
        if other is not wreck and len(berths) > 1:
            may_be_same = (wreck.ship is None) != (other.ship is None)
            berths = tuple(
                b for b in berths if not b.squares & other.squares or (may_be_same and b == other.berth)
            )
    return replace(wreck, berths=berths)


def _shared_out(wrecks: list[Wreck]) -> list[Wreck]:
    """Two equal ships with the same two berths fill both, whichever way round they lie."""
    shared = []
    for wreck in wrecks:
        equals = [other for other in wrecks if other.ship is not None and other.berths == wreck.berths]
        fills_them = wreck in equals and len(equals) == len(wreck.berths)
        shared.append(replace(wreck, berths=(wreck.berths[equals.index(wreck)],)) if fills_them else wreck)
    return shared
