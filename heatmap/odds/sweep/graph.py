"""The graph that the sweep runs over. Each path through it is a way to put ships on the board.

Go through the squares in order. A skyline is the set of squares ahead that are still open to a ship. At
its first open square, either leave water (unless that is a hit) or start a ship, which closes more squares.
Paths that lead to the same skyline merge, and that is what makes the graph small.

The fleet is kept out of the skyline. Instead each skyline has the set of usages that can reach it, and a
ship that no usage has room for is not tried.
"""

import math
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from gameboard.arrays import ONE, ZERO, Ints, Words, packed
from gameboard.compiled import inlined, kernel, lowest_bit, merged
from heatmap.odds.sweep.moves import Moves

Indices: TypeAlias = NDArray[np.int32]

# The columns of `Graph.nodes`.
NEXT, FIRST_EDGE, END_EDGE, LOW, HIGH, OFFSET = range(6)
# The columns of `Graph.edges`.
TARGET, MOVE = range(2)
# The entries of `Graph.meter`: how many nodes and edges there are, the square reached, how many nodes are
# expanded, and how many are in the hash table.
NODES, EDGES, SQUARE, EXPANDED, HASHED = range(5)
NONE = -1
_MIXER = np.uint64(0x9E3779B97F4A7C15)


class Graph(NamedTuple):
    sets: Words
    """By node: its skyline, then its usages."""
    nodes: Indices
    """By node: the `NEXT` that waits at the same square; its edges; the range of usages that matter,
    `LOW` up to `HIGH`; and the `OFFSET` at which a count for usage 0 would be stored."""
    edges: Indices
    waiting: Ints
    """By square: a list of the nodes that have it as their first open square and are not yet expanded."""
    order: Indices
    """The expanded nodes. Every edge leads further down this list."""
    table: Indices
    """A hash table that finds the waiting nodes by skyline."""
    meter: Ints


def new_graph(moves: Moves) -> Graph:
    """The first skyline alone: every square is open, and no ship is used."""
    squares = len(moves.first) - 2
    start = np.concatenate((packed(np.ones(squares, np.bool_)), np.zeros_like(moves.room[0])))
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


def close(graph: Graph, moves: Moves, usages: int) -> bool:
    """Let a finished graph end only with the whole fleet used, whose count is stored first.

    Returns whether any path ends so.
    """
    last, words, full = graph.order[graph.meter[NODES] - 1], moves.needs.shape[1], usages - 1
    graph.sets[last, words:] &= packed(np.arange(usages) == full)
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
    """Write down the skyline and usages that a move leads to. Returns whether it can be made."""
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
        usages = sets[node, words + source] & moves.room[moves.digit[move], source] if source >= 0 else ZERO
        sets[child, words + word] = usages << shift | carried
        carried = usages >> ONE >> (np.uint64(63) - shift)
        reached |= sets[child, words + word]
    return bool(reached)


@merged
def _hash_waiting_nodes(graph: Graph, words: int) -> None:
    """Fill a new hash table. No edge will lead to a node that is already expanded, so those are left out."""
    for node in graph.waiting:
        while node != NONE:
            graph.table[_probe(graph.table, graph.sets, node, words)] = node
            graph.meter[HASHED] += 1
            node = graph.nodes[node, NEXT]


@merged
def _keep_or_merge(graph: Graph, child: int, words: int) -> int:
    """The node that has the child's skyline, which gains its usages. If there is none, the child is kept."""
    sets, nodes, _, waiting, _, table, meter = graph
    place = _probe(table, sets, child, words)
    if table[place] == NONE:
        first_open = len(waiting) - 1
        for word in range(words - 1, -1, -1):
            if sets[child, word]:
                first_open = 64 * word + lowest_bit(sets[child, word])
        nodes[child, NEXT] = waiting[first_open]
        waiting[first_open] = table[place] = child
        meter[NODES] += 1
        meter[HASHED] += 1
    for word in range(words, sets.shape[1]):
        sets[table[place], word] |= sets[child, word]
    return int(table[place])


@kernel
def expand(moves: Moves, graph: Graph, expansions: int) -> None:
    """Give up to this many more nodes their edges. Each child is tried in the next free row."""
    sets, nodes, edges, waiting, order, _, meter = graph
    words = moves.needs.shape[1]
    if meter[HASHED] == 0:
        _hash_waiting_nodes(graph, words)
    while expansions and meter[SQUARE] < len(waiting):
        square = meter[SQUARE]
        node = waiting[square]
        if node == NONE:
            meter[SQUARE] += 1
            continue
        waiting[square] = nodes[node, NEXT]
        nodes[node, FIRST_EDGE] = meter[EDGES]
        for move in range(moves.first[square], moves.first[square + 1]):
            child = meter[NODES]
            if _try_move(moves, sets, node, move, child):
                edges[meter[EDGES], TARGET] = _keep_or_merge(graph, child, words)
                edges[meter[EDGES], MOVE] = move
                meter[EDGES] += 1
        nodes[node, END_EDGE] = meter[EDGES]
        order[meter[EXPANDED]] = node
        meter[EXPANDED] += 1
        expansions -= 1
