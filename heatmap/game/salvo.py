"""The volleys of a game's record, and what each adds to the position."""

from dataclasses import replace

from heatmap.game.position import Position
from heatmap.game.volley import LocatedVolley, Volley


def after_volley(position: Position, volley: Volley | LocatedVolley) -> Position:
    """A located volley becomes plain hits and misses, unless those could not say all that it does."""
    if isinstance(volley, Volley):
        return replace(position, volleys=(*position.volleys, volley))
    misses = (*position.misses, *(cell for cell in volley.squares if cell not in volley.struck))
    seen = tuple(cell for cell in position.seen if cell not in volley.squares)
    position = replace(position, misses=misses, seen=seen)
    if not volley.struck:
        return position
    if position.volleys or any(_may_have_sunk_before(position, ship) for ship in volley.sank):
        return after_volley(position, Volley(volley.struck, volley.hits, None, volley.sank))
    bounds = dict(position.sunk_within) | dict.fromkeys(volley.sank, volley.struck[-1])
    return replace(position, hits=(*position.hits, *volley.struck), sunk_within=tuple(bounds.items()))


def _may_have_sunk_before(position: Position, ship: int) -> bool:
    """If so, "sunk within these hits" would not say that one of its squares is in the latest volley."""
    hits = position.hit_squares
    return any(not placement.squares & ~hits for placement in position.placements(ship))
