"""Why a shot or a volley is advised, in words and with true figures."""

import math
from collections.abc import Sequence

from gameboard import Cell
from gameboard.words import counted
from heatmap.adviser.expert import BetterSearch, Caution, Decision, Playout
from heatmap.adviser.situation import TIE, Situation
from heatmap.game.naming import Naming
from heatmap.odds import Method


def shot_reason(situation: Situation, decision: Decision, naming: Naming) -> str:
    shot, best = decision.shot, situation.odds.best
    if situation.odds.proved_ship & situation.position.grid.bit(shot):
        return "It is a certain hit."
    if shot in best:
        rank = "the likeliest square" if len(best) == 1 else f"one of the {len(best)} likeliest squares"
        return f"It is {rank}, at {_percent(situation, shot)}."
    likeliest = situation.best(situation.chances)
    there, here = _percent(situation, likeliest), _percent(situation, shot)
    margin = f"likelier, {there} to {here}" if there != here else f"a shade likelier, though both are {here}"
    if decision.ground:
        margin += f", but {_because(situation, naming.square(shot), decision.ground, naming)}"
    return f"{naming.square(likeliest)} is {margin}."


def volley_reason(situation: Situation, cells: Sequence[Cell], planned: bool) -> str:
    """The chances of any hit come from a sample, so they are given to a whole point."""
    if certain := (situation.odds.proved_ship & situation.position.grid.squares(cells)).bit_count():
        if certain == len(cells):
            return "Each is a certain hit."
        return f"Expect {_hits(situation, cells)} hits, {certain} of them certain."
    reason = f"Expect {_hits(situation, cells)} hits"
    if (any_hit := situation.chance_of_any(cells)) is None:
        return f"{reason}."
    reason += f"; the chance of at least one is {_roughly(any_hit)}."
    clump = [situation.cell(square) for square in situation.ranked[: len(cells)]]
    if not planned or set(clump) <= set(cells):
        return reason
    clump_hit = situation.chance_of_any(clump) or 0.0
    if any_hit - clump_hit > 0.03:
        return f"{reason} For the {len(cells)} likeliest squares it is {_roughly(clump_hit)}."
    return f"{reason} It should end the game sooner than the {len(cells)} likeliest squares."


def _hits(situation: Situation, cells: Sequence[Cell]) -> str:
    return f"{sum(situation.chances[situation.square(cell)] for cell in cells):.1f}"


def _roughly(chance: float) -> str:
    return "under 1%" if chance < 0.01 else "over 99%" if chance > 0.99 else f"about {chance:.0%}"


def _because(
    situation: Situation, here: str, ground: Playout | BetterSearch | Caution, naming: Naming
) -> str:
    if isinstance(ground, Caution):
        return f"{here} is the better shot if this opponent turns out to hide at random"
    if isinstance(ground, Playout):
        play = "perfect play" if ground.perfect else "playing each to the end"
        digits = max(2, math.ceil(-math.log10(max(ground.rival_shots - ground.shots, TIE))))
        return (
            f"over the {counted(ground.layouts, 'layout')} left, {play} takes {ground.shots:.{digits}f} "
            f"shots on average with {here} first, against {ground.rival_shots:.{digits}f}"
        )
    ship = naming.ship(situation.position, ground.ship)
    if ground.by_pattern:
        return f"{here} fits better into a pattern of few shots that leaves the {ship} nowhere to hide"
    return f"{here} is likelier to find the {ship}, and the game lasts until the last ship is found"


def _percent(situation: Situation, cell: Cell) -> str:
    """0 and 100 only where they are proved."""
    found, square = situation.odds, situation.position.grid.bit(cell)
    if (found.proved_ship | found.proved_water) & square:
        return "100%" if found.proved_ship & square else "0%"
    percent = 100 * float(found.probability[cell])
    if not 0.1 <= percent <= 99.9:
        return "under 0.1%" if percent < 50 else "over 99.9%"
    return f"{percent:.1f}%" if found.method is Method.EXACT else f"about {percent:.1f}%"
