"""The three passes over a finished graph of skylines. Each takes a stretch of nodes, so it can be paused.

Every node has a count for each of its usages, side by side, so following an edge is a vector addition.
"""

import numpy as np

from gameboard.arrays import ONE, ZERO, Floats, Ints, Words
from gameboard.compiled import inlined_sum, kernel, lowest_bit, merged
from heatmap.odds.problem.bits import highest_bit
from heatmap.odds.sweep.graph import (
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


@merged
def _carried(nodes: Indices, node: int, child: int, stride: int) -> tuple[int, int, int]:
    """The range of a node's usages that an edge carries, and where its usage 0 would arrive."""
    low = max(nodes[node, LOW], nodes[child, LOW] - stride)
    high = min(nodes[node, HIGH], nodes[child, HIGH] - stride)
    return low, high, nodes[child, OFFSET] + stride


@merged
def _push(target: Floats, source: Floats, room: Floats, weight: float) -> None:
    for usage in range(len(target)):
        target[usage] += source[usage] * room[usage] * weight


@inlined_sum
def _pull(target: Floats, source: Floats, room: Floats, weight: float, ways_in: Floats) -> float:
    """Like `_push`, and returns how many layouts go this way."""
    layouts = 0.0
    for usage in range(len(target)):
        ways_out = source[usage] * room[usage] * weight
        target[usage] += ways_out
        layouts += ways_out * ways_in[usage]
    return layouts


@kernel
def forward(
    stride: Ints,
    digit: Ints,
    weight: Floats,
    nodes: Indices,
    edges: Indices,
    stretch: Indices,
    room: Floats,
    counts: Floats,
    modulus: float,
) -> None:
    """Count the ways to reach each node with each usage; modulo `modulus`, unless that is 0."""
    for node in stretch:
        here = nodes[node, OFFSET]
        if modulus:
            for place in range(here + nodes[node, LOW], here + nodes[node, HIGH]):
                counts[place] -= np.floor(counts[place] / modulus) * modulus
        for edge in range(nodes[node, FIRST_EDGE], nodes[node, END_EDGE]):
            move = edges[edge, MOVE]
            low, high, there = _carried(nodes, node, edges[edge, TARGET], stride[move])
            _push(
                counts[there + low : there + high],
                counts[here + low :],
                room[digit[move], low:],
                weight[move],
            )


@kernel
def backward(
    stride: Ints,
    digit: Ints,
    weight: Floats,
    nodes: Indices,
    edges: Indices,
    stretch: Indices,
    room: Floats,
    counts: Floats,
    scratch: Floats,
    by_move: Floats,
) -> None:
    """Replace each node's ways in by its ways out. Their product along an edge counts that move's layouts."""
    for index in range(len(stretch) - 1, -1, -1):
        node = stretch[index]
        here = nodes[node, OFFSET]
        for edge in range(nodes[node, FIRST_EDGE], nodes[node, END_EDGE]):
            move = edges[edge, MOVE]
            low, high, there = _carried(nodes, node, edges[edge, TARGET], stride[move])
            by_move[move] += _pull(
                scratch[low:high],
                counts[there + low :],
                room[digit[move], low:],
                weight[move],
                counts[here + low :],
            )
        ways_out, kept = scratch[nodes[node, LOW] : nodes[node, HIGH]], counts[here + nodes[node, LOW] :]
        for usage in range(len(ways_out)):
            kept[usage], ways_out[usage] = ways_out[usage], 0.0
