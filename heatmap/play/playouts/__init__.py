"""Compiled playouts: many whole games from one position, under any rules.

`belief` is what a player makes of the answers, `aiming` is where they fire, and `games` is the kernel.
This module turns a position into their arrays.
"""

import copy
import math
from functools import cache, lru_cache

import numpy as np

from gameboard import Gap, Grid, Shape, shape_placements
from gameboard.arrays import Flags, Floats, Ints, as_flags
from heatmap import adviser
from heatmap.adviser.simple import spacing_for
from heatmap.adviser.situation import Situation
from heatmap.game import Position, Rules, Salvo
from heatmap.odds import Method, twins_of
from heatmap.play.playouts import aiming
from heatmap.play.playouts.belief import EARLIER, UNSHOT, Belief, Board, Lists
from heatmap.play.playouts.games import Table, Terms, play_games
from heatmap.play.turns import strategy_under

PLAYERS = {
    "hunt": aiming.HUNT,
    "parity": aiming.PARITY,
    "density": aiming.DENSITY,
    "expert": aiming.LIKELIEST,
}

_SPREAD = 0.3
"""It helps only where each shot of a volley gets its own answer."""
_UNDRAWN = 0.01
"""Sampled odds may have missed a ship's true placement, so all its open ones share this much weight."""
_STEEPEST_LEAN = 3.0
"""As a logarithm. A steeper one is the work of the marks, or of chance in sampled odds."""
_BATCH = 50
_KEPT_CLEAR = {Gap.NONE: 0, Gap.SIDES: 4, Gap.CORNERS: 8}
_STEPS = ((0, -1), (0, 1), (-1, 0), (1, 0), (-1, -1), (-1, 1), (1, -1), (1, 1))


def play_out(situation: Situation, rules: Rules, strategy: str, volley: int, fleets: Ints, seed: int) -> Ints:
    """[game, square]: the number of the shot at it, from 1. Less than 1 if this game did not fire there.

    A row of `fleets` has the squares of a layout that fits, ship by ship. The expert's stand-in starts from
    the situation's odds, which must be known. If the situation's time runs out, there are fewer games.
    """
    position, stands_in = situation.position, strategy == "expert"
    gap, contact = _contact(situation.odds.position) if stands_in else (position.strictest_gap, 0.0)
    board = _board(position.grid, position.hulls, gap)
    plans_volleys = strategy_under(rules, strategy) == "expert"
    terms = Terms(
        hits_located=int(rules.salvo in (None, Salvo.WHICH_SHOTS)),
        hits_named=int(rules.salvo is Salvo.WHICH_SHIPS if rules.salvo else rules.hits_named),
        sinkings_announced=int(position.sinkings_announced),
        # The expert can nearly always work out which ship sank, and its stand-in is simply told.
        sinkings_named=int(rules.sinkings_named or rules.hits_named or bool(rules.salvo) or stands_in),
        contact=contact,
        spread=_SPREAD if rules.salvo is Salvo.WHICH_SHOTS and plans_volleys else 1.0,
    )
    weights = _first_weights(situation, board, by_odds=stands_in)
    fading = _fading(situation, board, weights) if stands_in else np.ones_like(weights)
    start = _belief(situation, board, weights, fading)
    belief, player = copy.deepcopy(start), _player(position, strategy)
    squares, ships = len(start.shot), len(position.fleet)
    table = Table(*(np.zeros(length, np.int64) for length in (squares, ships, ships, volley)))
    shots, random = np.empty((len(fleets), squares), np.int64), np.random.default_rng(seed)
    for first in range(0, len(fleets), _BATCH):
        if situation.budget.out_of_time:
            return shots[:first]
        batch = np.ascontiguousarray(fleets[first : first + _BATCH], np.int64)
        luck = random.random((len(batch), squares))
        play_games(board, terms, start, belief, player, table, batch, luck, shots[first : first + _BATCH])
    return shots


@cache
def warm_up() -> None:
    """Compile the kernel and those of the adviser, or load them from the disk."""
    adviser.warm_up()
    rules = Rules(Grid(1, 2), (1,))
    play_out(Situation(Position(**rules.fleet_rules())), rules, "hunt", 1, np.zeros((1, 1), np.int64), 0)


def _contact(position: Position) -> tuple[Gap, float]:
    """Which contact counts against a placement, and what it keeps for each hit. It touches about two."""
    if position.gap is Gap.NONE and position.touch_weight < 1:
        return Gap.CORNERS, math.sqrt(position.touch_weight)
    return position.strictest_gap, 0.0


@lru_cache(maxsize=8)
def _board(grid: Grid, hulls: tuple[Shape, ...], gap: Gap) -> Board:
    bodies, rings = zip(*(_flags_of(grid, hull, gap) for hull in hulls), strict=True)
    counts, on = [len(body) for body in bodies], np.vstack(bodies)
    return Board(
        sizes=np.array([hull.size for hull in hulls], np.int64),
        first=np.cumsum([0, *counts], dtype=np.int64),
        ship=np.arange(len(hulls), dtype=np.int64).repeat(counts),
        body=np.argsort(~on, axis=1, kind="stable")[:, : max(hull.size for hull in hulls)].astype(np.int64),
        on=_lists(on),
        near=_lists(np.vstack(rings)),
    )


@lru_cache(maxsize=16)
def _flags_of(grid: Grid, hull: Shape, gap: Gap) -> tuple[Flags, Flags]:
    """[placement, square]: where it lies, and what it keeps clear."""
    bodies = [placement.squares for placement in shape_placements(grid, hull)]
    return as_flags(grid, bodies), as_flags(grid, [gap.keeps_clear(grid, body) for body in bodies])


def _lists(flags: Flags) -> Lists:
    start = np.cumsum([0, *flags.sum(axis=0)], dtype=np.int64)
    return Lists(start, np.nonzero(flags.T)[1].astype(np.int64))


def _first_weights(situation: Situation, board: Board, *, by_odds: bool) -> Floats:
    """By placement: its true chance, or else 1 for each that is not ruled out at a glance."""
    weights = np.zeros(len(board.ship), np.float64)
    if not by_odds or situation.odds.method is not Method.EXACT:
        for twins in situation.open_placements:
            for ship in twins.ships:
                weights[board.first[ship] + twins.numbers] = _UNDRAWN * twins.chances if by_odds else 1.0
    for twins in twins_of(situation.odds) if by_odds else ():
        for ship in twins.ships:
            weights[board.first[ship] + twins.numbers] += twins.chances
    return weights


def _fading(situation: Situation, board: Board, chances: Floats) -> Floats:
    """True chances lean away from where the other ships may lie. That lean goes in even steps as they sink.

    Left in, it would keep the search on the border, and flatter the expert against a fleet that lies there.
    """
    position, likings = situation.position, situation.odds.weights
    steps = max(1, len(position.fleet) - len(position.named_sunk) - 1)
    is_known = situation.flags(position.fired_squares | position.seen_squares)
    by_square, logs = np.zeros((position.grid.rows, position.grid.stride)), np.zeros_like(chances)
    if position.square_weights:
        by_square[:, :-1] = np.log(np.array(position.square_weights, np.float64))
    for ship, size in enumerate(position.fleet):
        own = np.arange(board.first[ship], board.first[ship + 1])
        squares = board.body[own, :size]
        liked = by_square.ravel()[squares].sum(axis=1) + (np.log(likings[ship]) if likings else 0)
        is_open = (chances[own] > 0) & ~is_known[squares].any(axis=1)
        if is_open.any():
            lean = np.log(chances[own[is_open]]) - liked[is_open]
            logs[own[is_open]] = np.median(lean) - lean
    fading: Floats = np.exp(logs.clip(-_STEEPEST_LEAN, _STEEPEST_LEAN) / steps)
    return fading


def _belief(situation: Situation, board: Board, weights: Floats, fading: Floats) -> Belief:
    position = situation.position
    spans = map(slice, board.first, board.first[1:])
    heat = np.array(
        [
            situation.spread(board.body[span, :size], weights[span])
            for span, size in zip(spans, board.sizes, strict=True)
        ]
    )
    total, squares = heat.sum(axis=1) / board.sizes, heat.shape[1]
    sunk = np.array([ship in position.named_sunk for ship in range(len(total))])
    answers = [(volley.squares, volley.hits) for volley in position.volleys if volley.hits]
    answers += [((cell,), 1) for cell in (*position.hits, *position.seen)]
    share = np.zeros(squares, np.float64)
    asked, ends, hits = np.zeros(
        (3, 2 * squares), np.int64
    )  # A seen square is answered again when it is hit.
    for number, (cells, told) in enumerate(answers):
        own = [situation.square(cell) for cell in cells]
        ends[number + 1], hits[number], share[own] = ends[number] + len(own), told, told / len(own)
        asked[ends[number] : ends[number + 1]] = own
    return Belief(
        weight=weights,
        fading=fading,
        heat=heat,
        total=total,
        sunk=sunk.astype(np.int64),
        shot=np.where(situation.flags(situation.unshot), UNSHOT, EARLIER).astype(np.int64),
        share=share,
        wreck=(heat[sunk] / total[sunk, None]).sum(axis=0),
        asked=asked,
        ends=ends,
        hits=hits,
        counts=np.array([len(answers), position.hit_count - board.sizes[sunk].sum()], np.int64),
    )


def _player(position: Position, strategy: str) -> aiming.Player:
    grid = position.grid
    squares = grid.rows * grid.stride
    row, column = np.divmod(np.arange(squares, dtype=np.int64), grid.stride)
    rows, columns = np.transpose(np.column_stack((row, column))[:, None] + _STEPS, (2, 0, 1))
    on_board = (rows >= 0) & (rows < grid.rows) & (columns >= 0) & (columns < grid.columns)
    spacings = np.array([spacing_for(hull) for hull in position.hulls], np.int64)
    return aiming.Player(
        strategy=PLAYERS[strategy],
        around=np.ascontiguousarray(np.where(on_board, rows * grid.stride + columns, grid.columns), np.int64),
        kept_clear=_KEPT_CLEAR[position.strictest_gap],
        diagonal=row + column,
        spacings=spacings,
        openness=np.zeros(squares, np.float64),
        rank=np.zeros(squares, np.int64),
        lattice=np.zeros(squares, np.int64),
        left_on_lattice=np.zeros(spacings.max(), np.int64),
        score=np.zeros(squares, np.float64),
    )
