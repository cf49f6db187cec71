"""How well each style explains the shots of one game, finished or not, with no count of layouts.

Ships are taken to lie independently, but for one tie: between them they must cover each hit once. A style's
likelihood is then a factor for each ship, its liking for the water still open to it, and a factor for each
hit, its liking for the placements that may cover that hit. With one open hit that is exact, collisions aside.
"""

from typing import NamedTuple

import numpy as np

from gameboard.arrays import Flags, Floats, Ints, as_flags
from heatmap.game import Position
from heatmap.odds import Method, Odds, open_placements, twins_of
from heatmap.opponent.table import PlacementColumns

_ROUNDS = 20
_TINY = 1e-300


class _Group(NamedTuple):
    """Twins with more than one place to be."""

    ships: list[int]
    columns: slice
    free: Floats
    """By placement: its chance by dice, given that it covers no hit. All 0 if the ships must cover some."""


class Clues(NamedTuple):
    """A target is a hit, or the squares of a volley, that no located ship explains."""

    located: dict[int, int]
    """The column of each ship that has only one place to be."""
    groups: list[_Group]
    covering: Ints
    """The columns of the placements that lie on a target, once for each group that may have them."""
    group_of: Ints
    """By entry of `covering`."""
    chances: Floats
    """By entry of `covering`: the chance by dice that a ship of the group lies there."""
    overlap: Floats
    """[target, entry of `covering`]: how many of its squares the placement has."""
    totals: Floats
    """By target: how many ship squares it holds."""
    progress: float
    """The share of the fleet's squares that are found."""


class Likelihood(NamedTuple):
    """The factors of the likelihood, with a row for each style."""

    log_likelihood: Floats
    open_water: Floats
    """[style, group]."""
    covering: Floats
    """[style, entry of `covering`]: its ratio, over that of the group's open water."""
    log_targets: Floats
    """[style, target]."""


def clues_of(position: Position, table: PlacementColumns, counted: Odds | None = None) -> Clues | None:
    """None if the position is plainly impossible.

    Once every square of the fleet is found, the rest is water. Only a `counted` map shows what follows.
    """
    is_all_found = len(position.hits) + len(position.seen) == sum(position.fleet)
    if counted and is_all_found and counted.method is Method.EXACT:
        every = twins_of(counted)
    else:
        every = open_placements(position)
    if not all(len(twins.numbers) for twins in every):
        return None
    located, loose = dict[int, int](), []
    for twins in every:
        columns = table.columns[twins.ships[0]].start + twins.numbers
        if len(columns) == len(twins.ships):
            located |= dict(zip(twins.ships, columns.tolist(), strict=True))
        else:
            loose.append((twins.ships, columns))
    targets, totals = _targets(position, np.logical_or.reduce(table.body[list(located.values())]))
    groups, covering, free_shares = [], [], []
    for ships, columns in loose:
        covers, own = table.body[columns][:, targets.any(axis=0)].any(axis=1), table.columns[ships[0]]
        free = np.zeros(own.stop - own.start)
        free[columns[~covers] - own.start] = table.by_dice[columns[~covers]]
        groups.append(_Group(ships, own, free / max(free.sum(), _TINY)))
        covering.append(columns[covers])
        free_shares.append(free.sum())
    group_of = np.repeat(np.arange(len(groups)), [len(columns) for columns in covering])
    entries = np.concatenate([np.empty(0, np.int64), *covering])
    overlap = targets.astype(np.float64) @ table.body[entries].T
    if not overlap.any(axis=1).all():
        return None
    progress = min(1.0, (position.hit_count + len(position.seen)) / sum(position.fleet))
    clues = Clues(located, groups, entries, group_of, table.by_dice[entries], overlap, totals, progress)
    return clues._replace(chances=_covering_chances(clues, np.array(free_shares)))


def explain(clues: Clues, ratios: Floats) -> Likelihood:
    """`ratios` has a row for each style, and the columns of the table."""
    log_likelihood = np.log(ratios[:, list(clues.located.values())]).sum(axis=1)
    open_water = np.ones((len(ratios), len(clues.groups)))
    for index, group in enumerate(clues.groups):
        if group.free.any():
            open_water[:, index] = ratios[:, group.columns] @ group.free
            log_likelihood += len(group.ships) * np.log(open_water[:, index])
    covering = ratios[:, clues.covering] / open_water[:, clues.group_of]
    # A placement on several hits shares its ratio out among them.
    by_hit = covering ** (1 / clues.overlap.sum(axis=0))
    shares = clues.overlap * clues.chances
    log_targets = np.log(by_hit @ (shares / shares.sum(axis=1, keepdims=True)).T)
    return Likelihood(log_likelihood + log_targets @ clues.totals, open_water, covering, log_targets)


def blended(clues: Clues, ratios: Floats, why: Likelihood, belief: Floats) -> dict[int, Floats]:
    """By ship not located: one weight for each placement, to stand for the styles in these proportions.

    The engine counts a ship's own evidence itself. So for each placement, the factors that it would
    explain are first taken back out of the belief.
    """
    log_targets = why.log_targets - belief @ why.log_targets
    on_targets = belief @ (why.covering * np.exp(-log_targets @ clues.overlap))
    weights: dict[int, Floats] = {}
    for index, group in enumerate(clues.groups):
        own = belief / why.open_water[:, index] @ ratios[:, group.columns]
        entries = clues.group_of == index
        own[clues.covering[entries] - group.columns.start] = on_targets[entries]
        weights |= dict.fromkeys(group.ships, own)
    return weights


def _targets(position: Position, explained: Flags) -> tuple[Flags, Floats]:
    """[target, square], and the number of ship squares that each target has still to explain."""
    grid = position.grid
    areas = [(grid.bit(cell), 1) for cell in (*position.hits, *position.seen)]
    areas += [(grid.squares(volley.squares), volley.hits) for volley in position.volleys]
    squares = as_flags(grid, [area for area, _ in areas])
    totals = np.array([total for _, total in areas], np.float64) - (squares & explained).sum(axis=1)
    return squares[totals > 0], totals[totals > 0]


def _covering_chances(clues: Clues, free_shares: Floats) -> Floats:
    """Give each target a pull on the placements over it, and adjust the pulls until it has its total."""
    if not len(clues.totals):
        return clues.chances
    ships = np.array([len(group.ships) for group in clues.groups])
    pulls, reach = np.zeros(len(clues.totals)), clues.overlap.sum(axis=0)
    for _ in range(_ROUNDS):
        weights = clues.chances * np.exp(pulls @ clues.overlap)
        whole = free_shares + np.bincount(clues.group_of, weights, len(ships))
        chances: Floats = weights * (ships / whole)[clues.group_of]
        covered = clues.overlap @ chances
        # A placement on several targets feels all their pulls, so each makes only its share of the move.
        pulls += (
            np.clip(np.log(clues.totals / covered), -2, 2) * covered / (clues.overlap @ (chances * reach))
        )
    return chances
