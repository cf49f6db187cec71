"""The expert ranks shots by their value, and plays the leaders to the end once the layouts can be listed."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from gameboard import Cell
from heatmap.adviser.expert.endgame import Endgame, endgame_of
from heatmap.adviser.expert.lookahead import ANY_NUMBER, Lookahead
from heatmap.adviser.expert.value import Values, terms_of, values_of
from heatmap.adviser.expert.volley import planned_volley
from heatmap.adviser.simple import density
from heatmap.adviser.situation import TIE, Situation, first_best
from heatmap.adviser.strategy import strategy
from heatmap.opponent import chance_of_no_habit

_MOST_LAYOUTS = 300
"""On longer lists, playouts choose no better than the values do."""
_SMALLEST = 16
"""On lists this short, it tries for perfect play."""
_LEADERS = 7
_WIDTH = 3
_WORK = 10_000_000
_FAVOUR = 0.5
"""How much more a playout likes a square of the search pattern."""
_CAUTION = 0.6
"""Times the chance that a person has no habit: the share of a shot's value taken by the rules alone.

A person's map is nearly flat, so leaning back to the middle costs little when the model is right, and saves
much when it is wrong.
"""
_LEAST_CAUTION = 0.02


class Playout(NamedTuple):
    """The mean shots to the end of the game, from the chosen square and from the first of the likeliest."""

    layouts: int
    shots: float
    rival_shots: float
    perfect: bool


class BetterSearch(NamedTuple):
    """The ship whose search gains most from the chosen square, by its pattern or by its own chance there."""

    ship: int
    by_pattern: bool


class Caution:
    """The chosen square is the better one if the opponent turns out to have no habit."""


class Decision(NamedTuple):
    shot: Cell
    ground: Playout | BetterSearch | Caution | None = None
    """Why it is better than the first of the likeliest squares."""


@strategy(is_random=False, plan=planned_volley)
def expert(situation: Situation) -> Cell:
    """The square that should end the game soonest; as `density` if the odds cannot be had."""
    return decide(situation).shot


def decide(situation: Situation) -> Decision:
    if not situation.has_chances:
        return Decision(density(situation))
    values = values_of(terms_of(situation))
    endgame = endgame_of(situation, _MOST_LAYOUTS)
    return (endgame and _by_playing_out(situation, values, endgame)) or _by_value(situation, values)


def _by_value(situation: Situation, values: Values) -> Decision:
    square, likeliest = first_best(values.total), first_best(situation.chances)
    if (safer := _with_caution(situation, values)) is not None and safer != square:
        return Decision(situation.cell(safer), Caution())
    gains = np.array([part[:, square] - part[:, likeliest] for part in (values.finding, values.pattern)])
    if not (gains > TIE).any():
        return Decision(situation.cell(square))
    by_pattern, entry = np.unravel_index(gains.argmax(), gains.shape)
    return Decision(situation.cell(square), BetterSearch(values.ships[entry], bool(by_pattern)))


def _with_caution(situation: Situation, values: Values) -> int | None:
    """The best square once the rules alone have their say. None where there is no call for that."""
    share = _CAUTION * chance_of_no_habit(situation.position)
    if share < _LEAST_CAUTION:
        return None
    by_rules = Situation(
        replace(situation.position, opponent=None), situation.seed, situation.budget.seconds_left
    )
    if not by_rules.has_chances:
        return None
    plain = values_of(terms_of(by_rules)).total
    return first_best((1 - share) * values.total + share * np.where(np.isfinite(plain), plain, 0.0))


def _by_playing_out(situation: Situation, values: Values, endgame: Endgame) -> Decision | None:
    """Search ever harder, and go by the last search that the work allowed."""
    squares = endgame.squares
    rival = first_best(situation.chances[squares])
    ranked = np.argsort(-values.total[squares].round(6), kind="stable")
    ranked = np.concatenate(([rival], ranked[ranked != rival]))  # It wins ties, and so needs no excuse.
    searches = [(ranked[:_LEADERS], departures, _WIDTH) for departures in (0, 1)]
    if len(endgame.weights) <= _SMALLEST:
        searches.append((ranked, ANY_NUMBER, ANY_NUMBER))
    lookahead, decision = Lookahead(endgame, 1 + _FAVOUR * values.in_pattern[squares], _WORK), None
    hits_to_come = sum(situation.position.fleet) - situation.position.hit_count
    for shots, departures, width in searches:
        if (misses := lookahead.misses(shots, departures, width)) is None:
            break
        best = first_best(-misses)
        means = hits_to_come + misses[best], hits_to_come + misses[0]
        ground = Playout(int(situation.odds.layouts), *means, perfect=departures == ANY_NUMBER)
        decision = Decision(situation.cell(squares[shots[best]]), ground)
    return decision
