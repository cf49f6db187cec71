"""Where the compiled players fire. Three follow `adviser.simple`, and one stands in for the expert."""

from typing import NamedTuple

from gameboard.arrays import Floats, Ints
from gameboard.compiled import inlined
from heatmap.play.playouts.belief import NOTHING, OPEN_HITS, UNSHOT, Belief, Board, scale_afloat

HUNT, PARITY, DENSITY, LIKELIEST = range(4)

_HIT_BONUS = 30.0
_RULED_OUT, _WATER, _BESIDE_A_HIT, _IN_LINE, _SEEN = range(5)
_SIDES = 4
_WHIM = 0.1
"""In each game, a player likes each square by up to this share more. Else one fleet would give one game."""


class Player(NamedTuple):
    """How a player aims, and their notes by square."""

    strategy: int
    around: Ints
    """[square]: its four sides and then its corners. Off the board is a square beside the board."""
    kept_clear: int
    """How many of those the gap rule keeps clear."""
    diagonal: Ints
    spacings: Ints
    """By ship: it lies on every nth diagonal."""
    openness: Floats
    """1 for a hit that no wreck can explain, and 0 for one that a wreck must."""
    rank: Ints
    lattice: Ints
    """The square's diagonal, modulo the spacing that no ship afloat can slip through."""
    left_on_lattice: Ints
    score: Floats


@inlined
def review_hits(board: Board, belief: Belief, player: Player) -> None:
    """Bring a simple player's notes up to date after a hit."""
    for square in range(len(belief.shot)):
        explained = belief.counts[OPEN_HITS] == 0 and belief.shot[square] != UNSHOT
        openness = belief.share[square] - belief.wreck[square]
        openness = 0.0 if explained or openness < NOTHING else openness
        if player.strategy == DENSITY and openness != player.openness[square]:
            scale_afloat(board, belief, board.on, square, _HIT_BONUS ** (openness - player.openness[square]))
        player.openness[square] = openness
    if player.strategy == DENSITY:
        return
    spacing = len(player.left_on_lattice)
    for ship in range(len(belief.sunk)):
        spacing = spacing if belief.sunk[ship] else min(spacing, player.spacings[ship])
    for square in range(len(belief.shot)):
        if belief.shot[square] == UNSHOT:
            player.rank[square] = _rank(belief, player, square)
            player.lattice[square] = player.diagonal[square] % spacing
    for offset in range(len(player.left_on_lattice)):
        player.left_on_lattice[offset] = 0 if offset < spacing else len(belief.shot)


@inlined
def _rank(belief: Belief, player: Player, square: int) -> int:
    for direction in range(player.kept_clear):
        other = player.around[square, direction]
        if belief.share[other] == 1 and not player.openness[other]:
            return _RULED_OUT
    rank = _SEEN if belief.share[square] else _WATER
    for direction in range(_SIDES):
        other = player.around[square, direction]
        if player.openness[other]:
            rank = max(rank, _IN_LINE if player.openness[player.around[other, direction]] else _BESIDE_A_HIT)
    return rank


@inlined
def any_of_the_best(belief: Belief, player: Player, luck: float) -> int:
    """For `hunt` and `parity`: an unshot square of the top rank, chosen by a number from 0 to 1."""
    top = _RULED_OUT
    for square in range(len(belief.shot)):
        top = max(top, player.rank[square] if belief.shot[square] == UNSHOT else _RULED_OUT)
    lattice = _sparsest_lattice(belief, player) if player.strategy == PARITY and top == _WATER else -1
    count = 0
    for square in range(len(belief.shot)):
        on_lattice = (lattice < 0) | (player.lattice[square] == lattice)
        player.score[count] = square
        count += (belief.shot[square] == UNSHOT) & (player.rank[square] == top) & on_lattice
    return int(player.score[int(luck * count)])


@inlined
def _sparsest_lattice(belief: Belief, player: Player) -> int:
    """The one with the fewest squares left to search, or -1 if that has none."""
    left, sparsest = player.left_on_lattice, 0
    for square in range(len(belief.shot)):
        if belief.shot[square] == UNSHOT and player.rank[square] == _WATER:
            left[player.lattice[square]] += 1
    for offset in range(len(left)):
        sparsest = offset if left[offset] < left[sparsest] else sparsest
    found = sparsest if left[sparsest] else -1
    for offset in range(len(left)):
        left[offset] = 0 if left[offset] < len(belief.shot) else left[offset]
    return found


@inlined
def hottest(belief: Belief, player: Player, whims: Floats) -> int:
    """The unshot square with the most weight, or for the expert's stand-in the most chance."""
    score = player.score
    for square in range(len(score)):
        score[square] = 0.0
    for ship in range(len(belief.total)):
        if not belief.sunk[ship] and belief.total[ship] > 0:
            worth, heat = 1.0 if player.strategy == DENSITY else 1 / belief.total[ship], belief.heat[ship]
            for square in range(len(score)):
                score[square] += worth * heat[square]
    for square in range(len(score)):
        liking = max(score[square], 0.0) * (1 + _WHIM * whims[square])
        score[square] = liking if belief.shot[square] == UNSHOT else -1.0
    best, most = 0, -1.0
    for square in range(len(score)):
        if score[square] > most:
            best, most = square, score[square]
    return best
