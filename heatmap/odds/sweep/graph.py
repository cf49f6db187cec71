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
from gameboard.compiled import inlined, kernel, merged
from heatmap.odds.problem import bits
from heatmap.odds.sweep.moves import Moves
from heatmap.odds.sweep.vectors import fetch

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
    waiting = np.full(squares + 1, NONE, np.int64)
    waiting[0] = 0
    nodes, edges = np.full((1, 6), NONE, np.int32), np.empty((0, 2), np.int32)
    meter = np.array([1, 0, 0, 0, 0], np.int64)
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
def _home(table: Indices, skyline: Words) -> int:
    """Where in the hash table the search for a skyline starts."""
    mixed = ZERO
    for word in range(len(skyline)):
        mixed = (mixed ^ mixed >> np.uint64(32) ^ skyline[word]) * _MIXER
    return int(np.int64((mixed ^ mixed >> np.uint64(32)) * _MIXER >> np.uint64(32)) & len(table) - 1)


@inlined
def _probe(table: Indices, sets: Words, skyline: Words, place: int) -> int:
    """From `place` on: where the table has this skyline, or else the empty place where it belongs."""
    while table[np.uint64(place)] != NONE:
        other, different = sets[np.uint64(table[np.uint64(place)])], ZERO
        for word in range(len(skyline)):
            different |= other[word] ^ skyline[word]
        if not different:
            break
        place = place + 1 & len(table) - 1
    return place


@inlined
def _try_move(moves: Moves, parent: Words, move: int, child: Words) -> bool:
    """Write down the skyline and usages that a move leads to. Returns whether it can be made."""
    words, blocked = np.uint64(moves.needs.shape[1]), ZERO
    for word in range(words):
        blocked |= moves.needs[move, word] & ~parent[word]
        child[word] = parent[word] & ~moves.closes[move, word]
    if blocked:
        return False
    room, whole = moves.room[np.uint64(moves.digit[move])], np.uint64(moves.stride[move] >> 6)
    shift, carried, reached = np.uint64(moves.stride[move] & 63), ZERO, ZERO
    for word in range(np.uint64(len(room))):
        usages = parent[words + word - whole] & room[word - whole] if word >= whole else ZERO
        child[words + word] = usages << shift | carried
        reached |= usages << shift | carried
        carried = usages >> ONE >> (np.uint64(63) - shift)
    return bool(reached)


@merged
def _hash_waiting_nodes(graph: Graph, words: int) -> None:
    """Fill a new hash table. No edge will lead to a node that is already expanded, so those are left out."""
    for node in graph.waiting:
        while node != NONE:
            skyline = graph.sets[node, :words]
            graph.table[_probe(graph.table, graph.sets, skyline, _home(graph.table, skyline))] = node
            graph.meter[HASHED] += 1
            node = graph.nodes[node, NEXT]


@merged
def _try_moves(moves: Moves, graph: Graph, node: int, square: int) -> int:
    """Write a node's children into the free rows, each with an edge that points at its home in the table.

    Looking them up only afterwards gives the memory time to arrive. Returns how many there are.
    """
    sets, edges, children = graph.sets, graph.edges[graph.meter[EDGES] :], 0
    for move in range(np.uint64(moves.first[square]), np.uint64(moves.first[square + 1])):
        child = sets[np.uint64(graph.meter[NODES] + children)]
        if _try_move(moves, sets[np.uint64(node)], move, child):
            home = _home(graph.table, child[: moves.needs.shape[1]])
            edges[children, TARGET], edges[children, MOVE] = home, move
            fetch((graph.table, home))
            children += 1
    for index in range(children):
        fetch((sets, graph.table[np.uint64(edges[index, TARGET])] * sets.shape[1]))
    return children


@merged
def _keep_or_merge(graph: Graph, child: Words, home: int, words: int) -> int:
    """The node that has the child's skyline, which gains its usages. If there is none, the child is kept."""
    sets, nodes, _, waiting, _, table, meter = graph
    place = np.uint64(_probe(table, sets, child[:words], home))
    if table[place] != NONE:
        known = sets[np.uint64(table[place])]
        for word in range(len(child)):
            known[word] |= child[word]
        return int(table[place])
    node, first_open = meter[NODES], bits.first(child[:words])
    bits.intersect(sets[node], child, child)
    nodes[node, NEXT] = waiting[first_open]  # With no square open, that is the last list.
    waiting[first_open] = table[place] = node
    meter[NODES] += 1
    meter[HASHED] += 1
    return int(node)


@kernel
def expand(moves: Moves, graph: Graph, expansions: int) -> None:
    """Give up to this many more nodes their edges."""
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
        fetch((sets, waiting[square] * sets.shape[1]))
        fetch((nodes, waiting[square] * nodes.shape[1]))
        first_child, first_edge = meter[NODES], meter[EDGES]
        children = _try_moves(moves, graph, node, square)
        for index in range(children):
            edge, child = np.uint64(first_edge + index), sets[np.uint64(first_child + index)]
            edges[edge, TARGET] = _keep_or_merge(graph, child, int(np.int64(edges[edge, TARGET])), words)
        meter[EDGES] += children
        nodes[node, FIRST_EDGE], nodes[node, END_EDGE] = first_edge, meter[EDGES]
        order[meter[EXPANDED]] = node
        meter[EXPANDED] += 1
        expansions -= 1
