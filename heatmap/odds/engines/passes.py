"""The three passes over a finished graph of skylines. Each takes a stretch of nodes, so it can be paused.

Every node has a count for each of its musters, side by side, so following an edge is a vector addition.
"""

import numpy as np

from gameboard.compiled import inlined_sum, kernel, lowest_bit, merged
from heatmap.odds.engines.bits import ONE, ZERO, Floats, Ints, Words, highest_bit
from heatmap.odds.engines.skylines import (
    END_EDGE,
    FIRST_EDGE,
    HIGH,
    LOW,
    MOVE,
    OFFSET,
    TARGET,
    Graph,
    Indices,
    Moves,
)


@kernel
def prune(moves: Moves, graph: Graph, stretch: Indices, scratch: Words, stored: int) -> int:
    """Backwards: keep the musters from which the fleet can be completed, and the edges that they use.

    Gives each node its place among the counts, after those `stored` already, and returns the new total.
    """
    sets, nodes, edges = graph.sets, graph.nodes, graph.edges
    words, width = moves.needs.shape[1], len(scratch)
    for index in range(len(stretch) - 1, -1, -1):
        node = stretch[index]
        kept = nodes[node, FIRST_EDGE]
        for edge in range(kept, nodes[node, END_EDGE]):
            child, move = edges[edge, TARGET], edges[edge, MOVE]
            whole, shift = moves.stride[move] >> 6, np.uint64(moves.stride[move] & 63)
            carried = used = ZERO
            for word in range(width - 1 - whole, -1, -1):
                later = sets[child, words + word + whole]
                musters = (
                    (later >> shift | carried)
                    & moves.room[moves.digit[move], word]
                    & sets[node, words + word]
                )
                carried = later << ONE << (np.uint64(63) - shift)
                scratch[word] |= musters
                used |= musters
            edges[kept, TARGET], edges[kept, MOVE] = child, move
            kept += used != ZERO
        low = high = 0
        for word in range(width):
            musters = sets[node, words + word] = scratch[word]
            scratch[word] = ZERO
            if musters:
                low = low if high else 64 * word + lowest_bit(musters)
                high = 64 * word + highest_bit(musters) + 1
        nodes[node, END_EDGE], nodes[node, LOW], nodes[node, HIGH], nodes[node, OFFSET] = (
            kept,
            low,
            high,
            stored - low,
        )
        stored += high - low
    return stored


@merged
def _carried(nodes: Indices, node: int, child: int, stride: int) -> tuple[int, int, int]:
    """The range of a node's musters that an edge carries, and where its muster 0 would arrive."""
    low = max(nodes[node, LOW], nodes[child, LOW] - stride)
    high = min(nodes[node, HIGH], nodes[child, HIGH] - stride)
    return low, high, nodes[child, OFFSET] + stride


@merged
def _push(target: Floats, source: Floats, room: Floats) -> None:
    for muster in range(len(target)):
        target[muster] += source[muster] * room[muster]


@inlined_sum
def _pull(target: Floats, source: Floats, room: Floats, ways_in: Floats) -> float:
    """Like `_push`, and returns how many layouts go this way."""
    layouts = 0.0
    for muster in range(len(target)):
        ways_out = source[muster] * room[muster]
        target[muster] += ways_out
        layouts += ways_out * ways_in[muster]
    return layouts


@kernel
def forward(
    stride: Ints,
    digit: Ints,
    nodes: Indices,
    edges: Indices,
    stretch: Indices,
    room: Floats,
    counts: Floats,
    modulus: float,
) -> None:
    """Count the ways to reach each node with each muster; modulo `modulus`, unless that is 0."""
    for node in stretch:
        here = nodes[node, OFFSET]
        if modulus:
            for place in range(here + nodes[node, LOW], here + nodes[node, HIGH]):
                counts[place] -= np.floor(counts[place] / modulus) * modulus
        for edge in range(nodes[node, FIRST_EDGE], nodes[node, END_EDGE]):
            move = edges[edge, MOVE]
            low, high, there = _carried(nodes, node, edges[edge, TARGET], stride[move])
            _push(counts[there + low : there + high], counts[here + low :], room[digit[move], low:])


@kernel
def backward(
    stride: Ints,
    digit: Ints,
    nodes: Indices,
    edges: Indices,
    stretch: Indices,
    room: Floats,
    counts: Floats,
    scratch: Floats,
    weights: Floats,
) -> None:
    """Replace each node's ways in by its ways out. Their product along an edge is that move's weight."""
    for index in range(len(stretch) - 1, -1, -1):
        node = stretch[index]
        here = nodes[node, OFFSET]
        for edge in range(nodes[node, FIRST_EDGE], nodes[node, END_EDGE]):
            move = edges[edge, MOVE]
            low, high, there = _carried(nodes, node, edges[edge, TARGET], stride[move])
            weights[move] += _pull(
                scratch[low:high], counts[there + low :], room[digit[move], low:], counts[here + low :]
            )
        ways_out, kept = scratch[nodes[node, LOW] : nodes[node, HIGH]], counts[here + nodes[node, LOW] :]
        for muster in range(len(ways_out)):
            kept[muster], ways_out[muster] = ways_out[muster], 0.0
