"""What a player's earlier games teach: how likely each style, echo and manner of contact is in the next.

Each game reweighs them by how well they explain it. Uniform hiding is one of the styles, so a player with no
habit is not given one. Between games the player may change, so no habit is ever certain or ruled out.
"""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from gameboard.arrays import Floats
from heatmap.game import Position
from heatmap.game.position_json import MOST_GAMES
from heatmap.odds import Status
from heatmap.opponent import contact
from heatmap.opponent.clues import Clues, clues_of, explain
from heatmap.opponent.features import Features
from heatmap.opponent.memory import ECHOES, REPEATS, Memory
from heatmap.opponent.styles import styles_for
from heatmap.opponent.table import check_time, repeatable_odds, share_apart, table_for

_CHANGE = 0.03
"""The chance that a player takes up a new habit between two games."""
_EFFORT = 0.1
_ECHO_PRIOR = np.array([1 - sum(echo.prior for echo in ECHOES), *(echo.prior for echo in ECHOES)])


class GameEvidence(NamedTuple):
    """What one earlier game shows, by itself."""

    clues: Clues
    log_likelihood: Floats
    """By style."""
    contact: Floats
    """The likelihood, by manner."""
    apart: float | None
    """The share of its layouts in which no ships touch. None if that is unknown, or the rules force it."""


class Belief(NamedTuple):
    """Each array of chances sums to 1."""

    styles: Floats
    echoes: Floats
    """First the chance of none, and then one for each of `ECHOES`."""
    manners: Floats
    echo_ratios: Floats | None
    """[echo, column]. None until there is an earlier game with these placements."""


@lru_cache(maxsize=8)
def belief_after(games: tuple[Position, ...], rules: Position, person: Features) -> Belief:
    """For a game on this empty board. Games under other rules teach styles and contact, but no placements."""
    table, prior = table_for(rules, person), styles_for(person).prior
    styles, echoes, manners, memory = prior, _ECHO_PRIOR, contact.PRIOR, Memory.blank(table)
    for game in games[-MOST_GAMES:]:
        check_time()
        if not (lesson := lesson_of(game, person)):
            continue
        log_likelihood, same_rules = lesson.log_likelihood, has_same_placements(game, rules)
        if same_rules and memory.games:
            echoing = explain(lesson.clues, memory.ratios(table, styles @ table.ratios)).log_likelihood
            not_echoing = np.logaddexp.reduce(np.log(styles) + log_likelihood)
            echoes = updated(echoes, np.concatenate(([not_echoing], echoing)))
            # A placement that merely comes back is no new evidence of a style.
            log_likelihood = log_likelihood * (1 - echoes[1:] @ REPEATS)
        styles = _after_change(updated(styles, log_likelihood), prior)
        echoes = _after_change(echoes, _ECHO_PRIOR)
        manners = _after_change(updated(manners, np.log(lesson.contact)), contact.PRIOR)
        memory = memory.after(lesson.clues, table) if same_rules else memory
    return Belief(
        styles, echoes, manners, memory.ratios(table, styles @ table.ratios) if memory.games else None
    )


@lru_cache(maxsize=4 * MOST_GAMES)
def lesson_of(game: Position, person: Features) -> GameEvidence | None:
    """None for a game that no fleet fits: it holds a slip, and there is no telling which."""
    game = replace(game, touch_weight=1.0, square_weights=(), opponent=None)
    found = repeatable_odds(game, _EFFORT)
    if found.status is Status.IMPOSSIBLE:
        return None
    table = table_for(game, person)
    if not (clues := clues_of(game, table, found)):
        return None
    apart = None if table.apart == 1 else share_apart(found, _EFFORT)
    log_likelihood = explain(clues, table.ratios).log_likelihood + clues.progress * table.crowding
    return GameEvidence(
        clues, log_likelihood, contact.contact_likelihood(table, clues.located.values(), apart), apart
    )


def has_same_placements(game: Position, rules: Position) -> bool:
    return (game.grid, game.hulls) == (rules.grid, rules.hulls)


def updated(chances: Floats, log_likelihood: Floats) -> Floats:
    """Bayes' rule."""
    weights = chances * np.exp(log_likelihood - log_likelihood.max())
    after: Floats = weights / weights.sum()
    return after


def _after_change(chances: Floats, prior: Floats) -> Floats:
    return (1 - _CHANGE) * chances + _CHANGE * prior
