"""The stages of a sweep, in order. Each is a generator that does a moment's work at a time.

So a sweep reads as a plain sequence of stages, and can still be paused, or dropped, at any moment.
"""

import math
from collections.abc import Generator, Iterator
from typing import NamedTuple, TypeAlias, TypeVar

import numpy as np

from gameboard.arrays import Floats, unpacked
from heatmap.odds.problem import Problem, Tally
from heatmap.odds.sweep import passes, spare
from heatmap.odds.sweep.graph import (
    EDGES,
    NODES,
    OFFSET,
    SQUARE,
    Graph,
    Indices,
    bytes_used,
    close,
    expand,
    new_graph,
    with_room,
)
from heatmap.odds.sweep.moves import WATER, Moves, moves_for, usage_strides
from heatmap.odds.sweep.vectors import LANES

_MOST_USAGES = 1 << 15
_MODULUS = 2**28
_MOMENT_WORK = 4_000_000
_SETUP_WORK = 400_000


class Checkpoint(NamedTuple):
    work_done: float
    work_left: float
    """A forecast for the whole sweep."""


_Product = TypeVar("_Product")
Stage: TypeAlias = Generator[Checkpoint, None, _Product]


class CountedGraph(NamedTuple):
    moves: Moves
    graph: Graph
    room: Floats
    """`Moves.room`, as ones and zeros."""
    counts: Floats
    """At a node's `OFFSET` plus a usage: the ways in, and once the sweep is over, the ways out."""


class Swept(NamedTuple):
    tally: Tally | None = None
    """None if memory would not do."""
    counted: CountedGraph | None = None


def sweep(problem: Problem, any_will_do: bool, most_bytes: float) -> Stage[Swept]:
    by_slot = np.zeros(len(problem.candidates.placement))
    if not problem.ships:
        return Swept(Tally(1, by_slot))
    strides, usages = usage_strides(problem)
    if usages > _MOST_USAGES:
        return Swept()
    moves = moves_for(problem, strides, usages)

    graph = yield from _build(moves, usages, min(problem.grid.rows, problem.grid.columns), most_bytes / 2)
    if graph is None:
        return Swept()
    possible = close(graph, moves, usages)
    if any_will_do or not possible:
        return Swept(Tally(int(possible), by_slot))

    stored = yield from _prune(moves, graph, usages, (most_bytes - bytes_used(graph)) / 8)
    if stored is None:
        return Swept()
    room = np.pad(unpacked(moves.room)[:, :usages], ((0, 0), (0, LANES))).astype(np.float64)
    counted = CountedGraph(moves, graph, room, spare.zeros(stored + LANES))

    orders_of_twins = math.prod(map(math.factorial, problem.candidates.ships.tolist()))
    if problem.weights is None:
        layouts = yield from _count_layouts(counted, exact_below=1.5 * 2**63 / orders_of_twins)
    else:
        layouts = yield from _count_ways_in(counted, 0.0)
    by_move = yield from _count_ways_out(counted)
    is_ship = moves.slot != WATER
    by_slot[moves.slot[is_ship]] = by_move[is_ship] * orders_of_twins
    return Swept(Tally(layouts * orders_of_twins, by_slot), counted)


def _build(moves: Moves, usages: int, width: int, most_bytes: float) -> Stage[Graph | None]:
    graph = new_graph(moves)
    edge_work, setup = 55 + 5 * graph.sets.shape[1], _SETUP_WORK
    while graph.meter[SQUARE] < len(graph.waiting):
        if bytes_used(graph) > most_bytes:
            return None
        edges_before = graph.meter.item(EDGES)
        expansions = min(graph.meter.item(NODES) + 500, _MOMENT_WORK // (5 * edge_work) + 1)
        graph = with_room(graph, moves, expansions)
        expand(moves, graph, expansions)
        edges, to_come = graph.meter.item(EDGES), _edges_to_come(graph, width)
        counting = 2 * (edges + to_come) * _pass_work(usages / 2)
        yield Checkpoint(setup + (edges - edges_before) * edge_work, to_come * edge_work + counting)
        setup = 0
    return graph


def _edges_to_come(graph: Graph, width: int) -> float:
    """The nodes that wait are those of the next few squares. They multiply until a row is behind them.

    Near the end few ships fit, so the last three rows add little.
    """
    nodes, edges, square, expanded, _ = graph.meter.tolist()
    waiting = (nodes - expanded) ** (0.5 + 0.5 * max(width / (square + 1), 1))
    squares = len(graph.waiting) - square
    return float(max(squares - 3 * width, squares / 10) * waiting / 7.5 * edges / expanded)


def _pass_work(counts_per_node: float) -> float:
    """The work of one counting pass along one edge."""
    return 15 + 0.5 * counts_per_node


def _stretches(graph: Graph, edge_work: float) -> Iterator[tuple[Indices, float]]:
    """All the nodes but the last, in stretches of a moment's work, each with that work."""
    nodes = graph.meter.item(NODES) - 1
    node_work = edge_work * graph.meter.item(EDGES) / nodes
    size = int(_MOMENT_WORK / node_work) + 1
    for start in range(0, nodes, size):
        stretch = graph.order[start : min(start + size, nodes)]
        yield stretch, len(stretch) * node_work


def _prune(moves: Moves, graph: Graph, usages: int, most_counts: float) -> Stage[int | None]:
    """Ends in the number of counts to store."""
    stored, scratch = 1, np.zeros_like(moves.room[0])
    for stretch, work in reversed(list(_stretches(graph, 15 + 3 * len(scratch)))):
        stored = passes.prune(moves, graph, stretch, scratch, stored)
        if stored > most_counts:
            return None
        yield Checkpoint(work, 2 * graph.meter.item(EDGES) * _pass_work(usages / 2))
    return stored


def _count_ways_in(counted: CountedGraph, modulus: float) -> Stage[float]:
    moves, graph, room, counts = counted
    edge_work = _pass_work(len(counts) / graph.meter.item(NODES))
    counts[graph.nodes[0, OFFSET]], left = 1, 2 * edge_work * graph.meter.item(EDGES)
    for stretch, work in _stretches(graph, edge_work):
        passes.forward(moves, graph, stretch, room, counts, modulus)
        left -= work
        yield Checkpoint(work, left)
    return float(counts[0])


def _count_layouts(counted: CountedGraph, exact_below: float) -> Stage[int | float]:
    """Ends in the number of layouts, with equal ships not told apart."""
    rough = yield from _count_ways_in(counted, 0.0)
    if rough < 2**53:
        return int(rough)
    if rough >= exact_below:
        return rough
    # A float has lost the last few digits by now. The count modulo a power of two restores them.
    counted.counts[:] = 0
    residue = yield from _count_ways_in(counted, float(_MODULUS))
    counted.counts[:] = 0
    yield from _count_ways_in(counted, 0.0)
    return int(rough) + (int(residue) - int(rough) + _MODULUS // 2) % _MODULUS - _MODULUS // 2


def _count_ways_out(counted: CountedGraph) -> Stage[Floats]:
    """Ends in the number of layouts that make each move."""
    moves, graph, room, counts = counted
    edge_work = _pass_work(len(counts) / graph.meter.item(NODES))
    counts[0], left = 1, edge_work * graph.meter.item(EDGES)
    by_move, scratch = np.zeros(len(moves.slot)), np.zeros(room.shape[1])
    for stretch, work in reversed(list(_stretches(graph, edge_work))):
        passes.backward(moves, graph, stretch, room, counts, scratch, by_move)
        left -= work
        yield Checkpoint(work, max(left, 0))
    return by_move
