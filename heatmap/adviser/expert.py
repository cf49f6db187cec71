"""The expert ranks shots by merit, and plays the leaders to the end once the layouts can be listed."""

from typing import NamedTuple

import numpy as np

from gameboard import Cell
from heatmap.adviser.listing import Listing, list_layouts
from heatmap.adviser.lookahead import ANY_NUMBER, Lookahead
from heatmap.adviser.merit import Merit, merit_of
from heatmap.adviser.simple import density
from heatmap.adviser.turn import TIE, Turn, first_best

_MOST_LAYOUTS = 300
"""On longer lists, playouts choose no better than merit does."""
_SMALLEST = 16
"""On lists this short, it tries for perfect play."""
_LEADERS = 7
_WIDTH = 3
_WORK = 10_000_000
_FAVOUR = 0.5
"""How much more a playout likes a square of the search pattern."""


class Playout(NamedTuple):
    """The mean shots to the end of the game, from the chosen square and from the first of the likeliest."""

    layouts: int
    shots: float
    rival_shots: float
    perfect: bool


class Search(NamedTuple):
    """The ship whose search gains most from the chosen square, by its pattern or by its own chance there."""

    ship: int
    by_pattern: bool


class Decision(NamedTuple):
    shot: Cell
    ground: Playout | Search | None = None
    """Why it is better than the first of the likeliest squares."""


def expert(turn: Turn) -> Cell:
    """The square that should end the game soonest; as `density` if the odds cannot be had."""
    return decide(turn).shot


def decide(turn: Turn) -> Decision:
    if turn.odds.status != "ok" or not turn.chances.any():
        return Decision(density(turn))
    merit = merit_of(turn)
    listing = list_layouts(turn, _MOST_LAYOUTS)
    return (listing and _by_playing_out(turn, merit, listing)) or _by_merit(turn, merit)


def _by_merit(turn: Turn, merit: Merit) -> Decision:
    square, likeliest = first_best(merit.total), first_best(turn.chances)
    gains = np.array([part[:, square] - part[:, likeliest] for part in (merit.finding, merit.pattern)])
    if not (gains > TIE).any():
        return Decision(turn.cell(square))
    by_pattern, entry = np.unravel_index(gains.argmax(), gains.shape)
    return Decision(turn.cell(square), Search(merit.ships[entry], bool(by_pattern)))


def _by_playing_out(turn: Turn, merit: Merit, listing: Listing) -> Decision | None:
    """Search ever harder, and go by the last search that the work allowed."""
    squares = listing.squares
    rival = first_best(turn.chances[squares])
    ranked = np.argsort(-merit.total[squares].round(6), kind="stable")
    ranked = np.concatenate(([rival], ranked[ranked != rival]))  # It wins ties, and so needs no excuse.
    searches = [(ranked[:_LEADERS], departures, _WIDTH) for departures in (0, 1)]
    if len(listing.weights) <= _SMALLEST:
        searches.append((ranked, ANY_NUMBER, ANY_NUMBER))
    lookahead, decision = Lookahead(listing, 1 + _FAVOUR * merit.wanted[squares], _WORK), None
    hits_to_come = sum(turn.position.fleet) - len(turn.position.hits)
    for shots, departures, width in searches:
        if (misses := lookahead.misses(shots, departures, width)) is None:
            break
        best = first_best(-misses)
        means = hits_to_come + misses[best], hits_to_come + misses[0]
        ground = Playout(int(turn.odds.layouts), *means, perfect=departures == ANY_NUMBER)
        decision = Decision(turn.cell(squares[shots[best]]), ground)
    return decision
