"""The graph that the sweep runs over. Each path through it is a way to put ships on the board.

Go through the squares in order. A skyline is the set of squares ahead that are still open to a ship. At
its first open square, either leave water (unless that is a hit) or start a ship, which closes more squares.
Paths that lead to the same skyline merge, and that is what makes the graph small.

The fleet is kept out of the skyline. A muster is how many ships of each group are used, written as one
number with a digit for each group, and each skyline has the set of musters that can reach it. A ship that
no muster has room for is not tried.
"""

import math
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from gameboard.compiled import inlined, kernel, lowest_bit, merged
from heatmap.odds.engines import bits
from heatmap.odds.engines.bits import ONE, ZERO, Ints, Words
from heatmap.odds.engines.evidence import HIT, RESULT
from heatmap.odds.engines.problem import Problem

Indices: TypeAlias = NDArray[np.int32]

# The columns of `Graph.nodes`.
NEXT, FIRST_EDGE, END_EDGE, LOW, HIGH, OFFSET = range(6)
# The columns of `Graph.edges`.
TARGET, MOVE = range(2)
# The entries of `Graph.meter`.
NODES, EDGES, SQUARE, EXPANDED, HASHED = range(5)
NONE = -1
_MIXER = np.uint64(0x9E3779B97F4A7C15)


class Moves(NamedTuple):
    """What can be done at each square: start one of the candidates, or leave water."""

    first: Ints
    """The moves at square s are `first[s]` up to `first[s + 1]`."""
    slot: Ints
    """By move: its candidate, or `NONE` for water."""
    needs: Words
    """By move: the squares that must be open."""
    closes: Words
    stride: Ints
    """By move: what it adds to the muster."""
    digit: Ints
    """By move: its row of `room`."""
    room: Words
    """By digit: the musters that have room for one more ship. The last row, for no ship, has them all."""


class Graph(NamedTuple):
    sets: Words
    """By node: its skyline, then its musters."""
    nodes: Indices
    """By node: the `NEXT` that waits at the same square; its edges; the range of musters that matter,
    `LOW` up to `HIGH`; and the `OFFSET` at which a count for muster 0 would be stored."""
    edges: Indices
    waiting: Ints
    """By square: a list of the nodes that have it as their first open square and are not yet expanded."""
    order: Indices
    """The expanded nodes. Every edge leads further down this list."""
    table: Indices
    """A hash table that finds the waiting nodes by skyline."""
    meter: Ints


def muster_strides(problem: Problem) -> tuple[Ints, int]:
    """What a ship of each group adds to the muster, and how many musters there are.

    A ship that is tied to a hit needs no digit, since covering that hit places it exactly once. Groups
    with few candidates get the high digits, so that the musters of one skyline lie close together.
    """
    candidates = problem.candidates
    tied = (candidates.on_hit[:, None] == candidates.of_group).all(axis=2).any(axis=0) & (
        candidates.ships == 1
    )
    strides, musters = np.zeros(len(tied), np.int64), 1
    for group in np.argsort(np.bitwise_count(candidates.of_group).sum(axis=1), kind="stable")[::-1]:
        if not tied[group]:
            strides[group] = musters
            musters *= candidates.ships.item(group) + 1
    return strides, musters


def moves_for(problem: Problem, strides: Ints, musters: int) -> Moves:
    """Number the squares that a ship could take along the board's shorter side, and list their moves."""
    candidates, berths, grid = problem.candidates, problem.berths, problem.evidence.position.grid
    slots = np.flatnonzero(bits.unpacked(candidates.usable))
    body, zone = berths.body[candidates.berth[slots]], berths.zone[candidates.berth[slots]]
    board = np.arange(body.shape[1]).reshape(grid.rows, -1)
    squares = (board if grid.columns <= grid.rows else board.T).ravel()
    squares = squares[body[:, squares].any(axis=0)]
    water = np.eye(len(squares), dtype=np.bool_)[problem.evidence.marks[RESULT, squares] != HIT]
    needs, closes = np.vstack((water, body[:, squares])), np.vstack((water, zone[:, squares]))
    order = np.argsort(needs.argmax(axis=1), kind="stable")
    slot = np.concatenate((np.full(len(water), NONE), slots))[order]
    digit = np.where(slot == NONE, len(strides), candidates.group[slot])
    strides, ships = np.append(strides, 0)[:, None], np.append(candidates.ships, 0)[:, None]
    room = (strides == 0) | (np.arange(musters) // np.maximum(strides, 1) % (ships + 1) < ships)
    first = np.searchsorted(needs.argmax(axis=1)[order], np.arange(len(squares) + 2))
    return Moves(
        first,
        slot,
        bits.packed(needs[order]),
        bits.packed(closes[order]),
        strides[digit, 0],
        digit,
        bits.packed(room),
    )


def new_graph(moves: Moves) -> Graph:
    """The first skyline alone: every square is open, and no ship is used."""
    squares = len(moves.first) - 2
    start = np.concatenate((bits.packed(np.ones(squares, np.bool_)), np.zeros_like(moves.room[0])))
    start[moves.needs.shape[1]] = 1
    waiting = np.full(squares + 1, NONE)
    waiting[0] = 0
    nodes, edges = np.full((1, 6), NONE, np.int32), np.empty((0, 2), np.int32)
    meter = np.array([1, 0, 0, 0, 0])
    return Graph(start[None], nodes, edges, waiting, np.empty(1, np.int32), np.empty(0, np.int32), meter)


def with_room(graph: Graph, moves: Moves, expansions: int) -> Graph:
    """The same graph, in arrays that are large enough for this many more expansions."""
    nodes, edges, _, expanded, hashed = graph.meter.tolist()
    most = expansions * int(np.diff(moves.first).max())
    graph = graph._replace(
        sets=_grown(graph.sets, nodes, most + 1),
        nodes=_grown(graph.nodes, nodes, most),
        edges=_grown(graph.edges, edges, most),
        order=_grown(graph.order, expanded, expansions),
    )
    if 1.5 * (hashed + most) > len(graph.table):
        size = 1 << math.ceil(math.log2(3 * (nodes - expanded) + 2 * most))
        graph = graph._replace(table=np.full(size, NONE, np.int32))
        graph.meter[HASHED] = 0
    return graph


def bytes_used(graph: Graph) -> int:
    return int(graph.meter[NODES] * (8 * graph.sets.shape[1] + 40) + 8 * graph.meter[EDGES])


def close(graph: Graph, moves: Moves, musters: int) -> bool:
    """Let a finished graph end only with the whole fleet used, whose count is stored first.

    Returns whether any path ends so.
    """
    last, words, full = graph.order[graph.meter[NODES] - 1], moves.needs.shape[1], musters - 1
    graph.sets[last, words:] &= bits.packed(np.arange(musters) == full)
    graph.nodes[last, [LOW, HIGH, OFFSET]] = full, full + 1, -full
    return bool(graph.sets[last, words:].any() and not graph.sets[last, :words].any())


def _grown(array: NDArray[Any], used: int, more: int) -> NDArray[Any]:
    if used + more <= len(array):
        return array
    larger = np.empty((2 * (used + more), *array.shape[1:]), array.dtype)
    larger[:used] = array[:used]
    return larger


@inlined
def _probe(table: Indices, sets: Words, node: int, words: int) -> int:
    """The place in the table that has this node's skyline, or else the empty place where it belongs."""
    mixed = ZERO
    for word in range(words):
        mixed = (mixed ^ mixed >> np.uint64(32) ^ sets[node, word]) * _MIXER
    place = np.int64((mixed ^ mixed >> np.uint64(32)) * _MIXER >> np.uint64(32)) & len(table) - 1
    while table[place] != NONE:
        different = ZERO
        for word in range(words):
            different |= sets[table[place], word] ^ sets[node, word]
        if not different:
            break
        place = place + 1 & len(table) - 1
    return int(place)


@merged
def _try_move(moves: Moves, sets: Words, node: int, move: int, child: int) -> bool:
    """Write down the skyline and musters that a move leads to. Returns whether it can be made."""
    words, blocked = moves.needs.shape[1], ZERO
    for word in range(words):
        blocked |= moves.needs[move, word] & ~sets[node, word]
        sets[child, word] = sets[node, word] & ~moves.closes[move, word]
    if blocked:
        return False
    whole, shift = moves.stride[move] >> 6, np.uint64(moves.stride[move] & 63)
    carried = reached = ZERO
    for word in range(moves.room.shape[1]):
        source = word - whole
        musters = sets[node, words + source] & moves.room[moves.digit[move], source] if source >= 0 else ZERO
        sets[child, words + word] = musters << shift | carried
        carried = musters >> ONE >> (np.uint64(63) - shift)
        reached |= sets[child, words + word]
    return bool(reached)


@kernel
def expand(moves: Moves, graph: Graph, expansions: int) -> None:
    """Give this many more nodes their edges, or all that are left."""
    sets, nodes, edges, waiting, order, table, meter = graph
    words = moves.needs.shape[1]
    if meter[HASHED] == 0:
        for node in waiting:
            while node != NONE:
                table[_probe(table, sets, node, words)] = node
                meter[HASHED] += 1
                node = nodes[node, NEXT]
    while expansions and meter[SQUARE] < len(waiting):
        square = meter[SQUARE]
        node = waiting[square]
        if node == NONE:
            meter[SQUARE] += 1
            continue
        waiting[square], order[meter[EXPANDED]], nodes[node, FIRST_EDGE] = (
            nodes[node, NEXT],
            node,
            meter[EDGES],
        )
        for move in range(moves.first[square], moves.first[square + 1]):
            child = meter[NODES]
            if not _try_move(moves, sets, node, move, child):
                continue
            place = _probe(table, sets, child, words)
            if table[place] == NONE:
                ahead = len(waiting) - 1
                for word in range(words - 1, -1, -1):
                    if sets[child, word]:
                        ahead = 64 * word + lowest_bit(sets[child, word])
                nodes[child, NEXT], waiting[ahead], table[place] = waiting[ahead], child, child
                meter[NODES] += 1
                meter[HASHED] += 1
            for word in range(words, sets.shape[1]):
                sets[table[place], word] |= sets[child, word]
            edges[meter[EDGES], TARGET], edges[meter[EDGES], MOVE] = table[place], move
            meter[EDGES] += 1
        nodes[node, END_EDGE] = meter[EDGES]
        meter[EXPANDED] += 1
        expansions -= 1
