"""The expert: it ranks shots by their merit, and plays the leaders to the end once the layouts can be listed."""

from typing import NamedTuple

import numpy as np

from gameboard import Cell
from heatmap.strategy.listing import Listing, list_layouts
from heatmap.strategy.lookahead import ANY_NUMBER, Lookahead
from heatmap.strategy.merit import Merit, merit_of
from heatmap.strategy.simple import density
from heatmap.strategy.turn import TIE, Turn, first_best

_MOST_LAYOUTS = 300
_SMALLEST = 16
_LEADERS = 6
_WIDTH = 3
_WORK = 10_000_000
_FAVOUR = 0.5
_DEPARTURES = (0, 1)


class Playout(NamedTuple):
    """The mean shots to the end of the game, from the chosen square and from the first of the likeliest."""

    layouts: int | float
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
    ranked = np.argsort(-merit.total[squares].round(9), kind="stable")
    rival = first_best(turn.chances[squares])
    leaders = np.array(list(dict.fromkeys([*ranked[:_LEADERS], rival])))
    searches = [(leaders, departures, _WIDTH) for departures in _DEPARTURES]
    if len(listing.weights) <= _SMALLEST:
        searches.append((ranked, ANY_NUMBER, ANY_NUMBER))
    lookahead, decision = Lookahead(listing, 1 + _FAVOUR * merit.favour[squares], _WORK), None
    hits_to_come = sum(turn.position.fleet) - len(turn.position.hits)
    for shots, departures, width in searches:
        if (misses := lookahead.misses(shots, departures, width)) is None:
            break
        best = first_best(-misses)
        means = hits_to_come + misses[best], hits_to_come + misses[shots == rival].item()
        ground = Playout(turn.odds.layouts, *means, perfect=departures == ANY_NUMBER)
        decision = Decision(turn.cell(squares[shots[best]]), ground)
    return decision
