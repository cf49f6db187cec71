"""The three passes over a finished graph of skylines. Each takes a stretch of nodes, so it can be paused.

Every node has a count for each of its usages, side by side, so following an edge is a vector addition.
"""

import numpy as np

from gameboard.arrays import ONE, ZERO, Floats, Words
from gameboard.compiled import inlined, kernel, lowest_bit, merged
from heatmap.odds.problem.bits import highest_bit
from heatmap.odds.sweep.graph import (
    EDGES,
    END_EDGE,
    FIRST_EDGE,
    HIGH,
    LOW,
    MOVE,
    OFFSET,
    TARGET,
    Graph,
    Indices,
)
from heatmap.odds.sweep.moves import Moves
from heatmap.odds.sweep.vectors import carry, fetch

_AHEAD = 4
"""The counts at an edge's far end are fetched this many edges before they are needed."""
_FETCHED = 128


@merged
def _gather_useful(moves: Moves, sets: Words, node: int, move: int, child: int, useful: Words) -> bool:
    """Add to `useful` the node's usages that this move takes to the child's. Returns whether any do."""
    words = moves.needs.shape[1]
    whole, shift = moves.stride[move] >> 6, np.uint64(moves.stride[move] & 63)
    carried = found = ZERO
    for word in range(len(useful) - 1 - whole, -1, -1):
        later = sets[child, words + word + whole]
        usages = (later >> shift | carried) & moves.room[moves.digit[move], word] & sets[node, words + word]
        carried = later << ONE << (np.uint64(63) - shift)
        useful[word] |= usages
        found |= usages
    return bool(found)


@merged
def _keep_only(sets: Words, node: int, useful: Words) -> tuple[int, int]:
    """Move the `useful` usages into the node, and return their range."""
    low = high = 0
    for word in range(len(useful)):
        usages = sets[node, sets.shape[1] - len(useful) + word] = useful[word]
        useful[word] = ZERO
        if usages:
            low = low if high else 64 * word + lowest_bit(usages)
            high = 64 * word + highest_bit(usages) + 1
    return low, high


@kernel
def prune(moves: Moves, graph: Graph, stretch: Indices, useful: Words, stored: int) -> int:
    """Backwards: keep the usages from which the fleet can be completed, and the edges that they use.

    Gives each node its place among the counts, after those `stored` already, and returns the new total.
    """
    sets, nodes, edges = graph.sets, graph.nodes, graph.edges
    for index in range(len(stretch) - 1, -1, -1):
        node = stretch[index]
        kept = nodes[node, FIRST_EDGE]
        for edge in range(kept, nodes[node, END_EDGE]):
            child, move = edges[edge, TARGET], edges[edge, MOVE]
            edges[kept, TARGET], edges[kept, MOVE] = child, move
            kept += _gather_useful(moves, sets, node, move, child, useful)
        nodes[node, END_EDGE] = kept
        low, high = _keep_only(sets, node, useful)
        nodes[node, LOW], nodes[node, HIGH] = low, high
        nodes[node, OFFSET] = stored - low
        stored += high - low
    return stored


@inlined
def _carried(nodes: Indices, node: int, child: int, stride: int) -> tuple[int, int, int]:
    """The first of a node's usages that an edge carries, how many it does, and where the first arrives."""
    low = max(nodes[node, LOW], nodes[child, LOW] - stride)
    high = min(nodes[node, HIGH], nodes[child, HIGH] - stride)
    return low, high - low, nodes[child, OFFSET] + stride + low


@inlined
def _fetch_counts(nodes: Indices, node: int, counts: Floats, usages: int) -> None:
    first = nodes[node, OFFSET] + nodes[node, LOW]
    for cache_line in range(0, min(usages, _FETCHED), 8):
        fetch((counts, first + cache_line))


@kernel
def forward(
    moves: Moves, graph: Graph, stretch: Indices, room: Floats, counts: Floats, modulus: float
) -> None:
    """Count the ways to reach each node with each usage; modulo `modulus`, unless that is 0."""
    nodes, edges, last_edge, usages = graph.nodes, graph.edges, graph.meter[EDGES] - 1, room.shape[1]
    for node in stretch:
        here = nodes[node, OFFSET]
        if modulus:
            for place in range(here + nodes[node, LOW], here + nodes[node, HIGH]):
                counts[place] -= np.floor(counts[place] / modulus) * modulus
        for edge in range(nodes[node, FIRST_EDGE], nodes[node, END_EDGE]):
            _fetch_counts(nodes, edges[min(edge + _AHEAD, last_edge), TARGET], counts, usages)
            move = edges[edge, MOVE]
            low, length, there = _carried(nodes, node, edges[edge, TARGET], moves.stride[move])
            has_room, ways_in = (room, usages * moves.digit[move] + low), (counts, here + low)
            carry((counts, there), ways_in, has_room, ways_in, moves.weight[move], length)


@kernel
def backward(
    moves: Moves,
    graph: Graph,
    stretch: Indices,
    room: Floats,
    counts: Floats,
    ways_out: Floats,
    by_move: Floats,
) -> None:
    """Replace each node's ways in by its ways out. Their product along an edge counts that move's layouts."""
    nodes, edges, usages = graph.nodes, graph.edges, room.shape[1]
    for index in range(len(stretch) - 1, -1, -1):
        node = stretch[index]
        here = nodes[node, OFFSET]
        for edge in range(nodes[node, END_EDGE] - 1, nodes[node, FIRST_EDGE] - 1, -1):
            _fetch_counts(nodes, edges[max(edge - _AHEAD, 0), TARGET], counts, usages)
            move = edges[edge, MOVE]
            low, length, there = _carried(nodes, node, edges[edge, TARGET], moves.stride[move])
            has_room, ways_in = (room, usages * moves.digit[move] + low), (counts, here + low)
            by_move[move] += carry(
                (ways_out, low), (counts, there), has_room, ways_in, moves.weight[move], length
            )
        found, kept = ways_out[nodes[node, LOW] : nodes[node, HIGH]], counts[here + nodes[node, LOW] :]
        for usage in range(len(found)):
            kept[usage], found[usage] = found[usage], 0.0
