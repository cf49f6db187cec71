"""The kernel that plays whole games: aim a turn, answer it from the hidden fleet, and take the answer in."""

from typing import NamedTuple

from gameboard.arrays import Floats, Ints
from gameboard.compiled import inlined, kernel
from heatmap.play.playouts.aiming import DENSITY, LIKELIEST, Player, any_of_the_best, hottest, review_hits
from heatmap.play.playouts.belief import (
    NOTHING,
    OPEN_HITS,
    UNSHOT,
    Belief,
    Board,
    fit_to_answers,
    make_room,
    note_hits,
    place_wrecks,
    scale,
    scale_afloat,
)

_WATER = -1


class Terms(NamedTuple):
    """What the rules mean for a playout. The first four are 1 or 0: what the opponent tells."""

    hits_located: int
    hits_named: int
    sinkings_announced: int
    sinkings_named: int
    contact: float
    """What a placement keeps of its weight for each hit that it touches."""
    spread: float
    """What a placement keeps, while a volley is aimed, for each square of the volley that is on it."""


class Table(NamedTuple):
    """The hidden fleet of one game, and the turn in play."""

    owner: Ints
    """By square: its ship."""
    left: Ints
    """By ship: its unshot squares."""
    struck: Ints
    """By ship: the hits of this turn."""
    aimed: Ints
    """The squares of this turn. Its length is that of a volley."""


@kernel
def play_games(
    board: Board,
    terms: Terms,
    start: Belief,
    belief: Belief,
    player: Player,
    table: Table,
    fleets: Ints,
    luck: Floats,
    shots: Ints,
) -> None:
    """A game for each row of `fleets`, which has the ships' squares. `shots` gets its last `Belief.shot`."""
    unshot = 0
    for square in range(len(start.shot)):
        unshot += start.shot[square] == UNSHOT
    for game in range(len(fleets)):
        _reset(start, belief, player)
        hits_left, fired, hits = _hide(board, belief, table, fleets[game]), 0, 1
        while hits_left:
            if player.strategy == LIKELIEST:
                fit_to_answers(board, belief)
            elif hits:
                review_hits(board, belief, player)
            count = min(len(table.aimed), unshot - fired)
            _aim(board, terms, belief, player, table, luck[game], fired, count)
            hits = _fire(board, terms, belief, table, count)
            if hits and _hear_of_ships(board, terms, belief, table, fired, count):
                place_wrecks(board, belief)
                _keep_clear_of_wrecks(board, terms, belief)
            hits_left, fired = hits_left - hits, fired + count
        _copy(belief.shot, shots[game])


@inlined
def _copy(source: Floats | Ints, target: Floats | Ints) -> None:
    for index in range(len(source)):
        target[index] = source[index]


@inlined
def _reset(start: Belief, belief: Belief, player: Player) -> None:
    for ship in range(len(start.total)):
        _copy(start.heat[ship], belief.heat[ship])
    _copy(start.weight, belief.weight)
    _copy(start.total, belief.total)
    _copy(start.sunk, belief.sunk)
    _copy(start.shot, belief.shot)
    _copy(start.share, belief.share)
    _copy(start.wreck, belief.wreck)
    _copy(start.hits, belief.hits)
    _copy(start.counts, belief.counts)
    for square in range(len(player.openness)):
        player.openness[square] = 0.0


@inlined
def _hide(board: Board, belief: Belief, table: Table, fleet: Ints) -> int:
    """Lay the fleet out. Returns the hits that it will take."""
    for square in range(len(table.owner)):
        table.owner[square] = _WATER
    first = hits = 0
    for ship in range(len(board.sizes)):
        table.left[ship] = 0
        for index in range(first, first + board.sizes[ship]):
            table.owner[fleet[index]] = ship
            table.left[ship] += belief.shot[fleet[index]] == UNSHOT
        first, hits = first + board.sizes[ship], hits + table.left[ship]
    return hits


@inlined
def _aim(
    board: Board,
    terms: Terms,
    belief: Belief,
    player: Player,
    table: Table,
    luck: Floats,
    fired: int,
    count: int,
) -> None:
    """The likeliest squares lie together and tell little, so a volley may be spread over the placements."""
    for index in range(count):
        if player.strategy < DENSITY:
            square = any_of_the_best(belief, player, luck[fired + index])
        else:
            square = hottest(belief, player, luck)
        table.aimed[index], belief.shot[square] = square, fired + index + 1
        if terms.spread != 1:
            scale_afloat(board, belief, board.on, square, terms.spread)
    for index in range(count if terms.spread != 1 else 0):
        scale_afloat(board, belief, board.on, table.aimed[index], 1 / terms.spread)


@inlined
def _fire(board: Board, terms: Terms, belief: Belief, table: Table, count: int) -> int:
    """Fire the turn, and take in which of its squares hit, or how many. Returns the hits."""
    hits = 0
    for ship in range(len(table.struck)):
        table.struck[ship] = 0
    for index in range(count):
        owner = table.owner[table.aimed[index]]
        if owner != _WATER:
            table.struck[owner] += 1
            table.left[owner] -= 1
            hits += 1
    if not terms.hits_located and 0 < hits < count:
        note_hits(belief, table.aimed, 0, count, hits)
        return hits
    for index in range(count):
        square = table.aimed[index]
        if table.owner[square] == _WATER:
            scale_afloat(board, belief, board.on, square, 0.0)
        else:
            note_hits(belief, table.aimed, index, index + 1, 1)
            scale_afloat(board, belief, board.near, square, terms.contact)
    return hits


@inlined
def _hear_of_ships(board: Board, terms: Terms, belief: Belief, table: Table, fired: int, count: int) -> bool:
    """Rule out the placements that would have answered otherwise. True if a ship was named as sunk."""
    any_sank = False
    for ship in range(len(board.sizes)):
        any_sank |= table.struck[ship] > 0 and table.left[ship] == 0
    for index in range(count):
        square = table.aimed[index]
        for entry in range(board.on.start[square], board.on.start[square + 1]):
            _judge(board, terms, belief, table, board.on.placements[entry], fired, any_sank)
    names_a_wreck = any_sank and terms.sinkings_announced and terms.sinkings_named
    for ship in range(len(board.sizes)):
        named_sunk = names_a_wreck and table.left[ship] == 0
        if table.struck[ship] and (named_sunk or terms.hits_named):
            for placement in range(board.first[ship], board.first[ship + 1]):
                _judge(board, terms, belief, table, placement, fired, any_sank)
        if table.struck[ship] and named_sunk:
            belief.sunk[ship] = 1
            belief.counts[OPEN_HITS] -= board.sizes[ship]
            make_room(board, belief)
    return bool(names_a_wreck)


@inlined
def _judge(
    board: Board, terms: Terms, belief: Belief, table: Table, placement: int, fired: int, any_sank: bool
) -> None:
    if not belief.weight[placement]:
        return
    ship, unshot, struck = board.ship[placement], 0, 0
    for index in range(board.sizes[ship]):
        shot = belief.shot[board.body[placement, index]]
        unshot, struck = unshot + (shot == UNSHOT), struck + (shot > fired)
    would_sink = struck > 0 and unshot == 0
    sank = table.struck[ship] > 0 and table.left[ship] == 0 if terms.sinkings_named else any_sank
    if (terms.sinkings_announced and would_sink != sank) or (
        terms.hits_named and struck != table.struck[ship]
    ):
        scale(board, belief, placement, 0.0)


@inlined
def _keep_clear_of_wrecks(board: Board, terms: Terms, belief: Belief) -> None:
    """Where hits are not located, it is the wreck that shows which squares the gap rule clears."""
    if not terms.hits_located and not terms.contact:
        for square in range(len(belief.wreck)):
            if belief.wreck[square] > 1 - NOTHING:
                scale_afloat(board, belief, board.near, square, 0.0)
