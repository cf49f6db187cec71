"""The exact counter for many ships: build the graph of skylines, prune it, and count along it both ways.

Each stage is a generator that does a moment's work at a time, so a sweep can be paused or dropped.
"""

import math
from collections.abc import Generator, Iterator
from typing import NamedTuple, TypeAlias, TypeVar

import numpy as np

from heatmap.odds.engines import bits, passes, skylines
from heatmap.odds.engines.bits import Floats, Ints
from heatmap.odds.engines.candidates import Tally
from heatmap.odds.engines.problem import Problem
from heatmap.odds.engines.skylines import (
    EDGES,
    END_EDGE,
    FIRST_EDGE,
    HIGH,
    LOW,
    NODES,
    NONE,
    OFFSET,
    SQUARE,
    Graph,
    Indices,
    Moves,
)

_MOST_MUSTERS = 1 << 15
_MOST_BYTES = 480e6
_MODULUS = 2**28
_STEP_WORK = 4_000_000
_SETUP_WORK = 400_000

_Result = TypeVar("_Result")
_Stage: TypeAlias = Generator[tuple[float, float], None, _Result]
"""Yields the work just done, and a forecast of all that is left."""


class _Counted(NamedTuple):
    moves: Moves
    graph: Graph
    room: Floats
    """`Moves.room`, as ones and zeros."""
    counts: Floats
    """At a node's `OFFSET` plus a muster: the ways in, and once the sweep is over, the ways out."""


class Sweep:
    """A sweep in progress. With `any_will_do`, it stops once it knows whether there is a layout."""

    def __init__(self, problem: Problem, any_will_do: bool = False, share_of_memory: float = 1.0) -> None:
        self._ships, self._steps = problem.ships, _sweep(problem, any_will_do, share_of_memory * _MOST_BYTES)
        self._counted: _Counted | None = None
        self.work_done = 0
        self.work_left = 0.0
        """A forecast, which is infinite if memory would not do."""
        self.tally: Tally | None = None

    def advance(self, work: int) -> None:
        """Do about this much more work. Sets `tally` on finishing."""
        until = self.work_done + work
        try:
            while self.work_done < until and not self.tally:
                done, self.work_left = next(self._steps)
                self.work_done += int(done)
        except StopIteration as end:
            self.tally, self._counted = end.value or (None, None)
            self.work_left = 0.0 if self.tally else math.inf

    def draw(self, count: int, random: np.random.Generator) -> Ints:
        """Exactly uniform layouts, as rows of slots, from a finished sweep that found some.

        Each walks the graph from the start, and takes an edge in proportion to the ways out beyond it.
        """
        layouts = np.empty((count, self._ships), np.int64)
        if self._counted is None:
            return layouts
        moves, graph, room, counts = self._counted
        nodes, walker, (node, muster, placed) = graph.nodes, np.arange(count), np.zeros((3, count), np.int64)
        while len(walker):
            first, degree = nodes[node, FIRST_EDGE], nodes[node, END_EDGE] - nodes[node, FIRST_EDGE]
            choices = np.arange(degree.max())[:, None]
            child, move = graph.edges[first + choices % degree].transpose(2, 0, 1)
            after = muster + moves.stride[move]
            live = (choices < degree) & (nodes[child, LOW] <= after) & (after < nodes[child, HIGH])
            ways = counts[(nodes[child, OFFSET] + after) * live] * room[moves.digit[move], muster] * live
            reach = np.cumsum(ways, axis=0)
            taken = (reach <= random.random(len(walker)) * reach[-1]).sum(axis=0), np.arange(len(walker))
            slot = layouts[walker, placed] = moves.slot[move[taken]]
            placed = placed + (slot != NONE)
            going = placed < self._ships
            walker, node, muster, placed = (
                each[going] for each in (walker, child[taken], after[taken], placed)
            )
        return layouts


def _sweep(
    problem: Problem, any_will_do: bool, most_bytes: float
) -> _Stage[tuple[Tally, _Counted | None] | None]:
    """Ends in None if memory would not do."""
    weights = np.zeros(len(problem.candidates.berth))
    if not problem.ships:
        return Tally(1, weights), None
    strides, musters = skylines.muster_strides(problem)
    if musters > _MOST_MUSTERS:
        return None
    moves, grid = skylines.moves_for(problem, strides, musters), problem.evidence.position.grid
    graph = yield from _build(moves, musters, min(grid.rows, grid.columns), most_bytes / 2)
    if graph is None:
        return None
    possible = skylines.close(graph, moves, musters)
    if any_will_do or not possible:
        return Tally(int(possible), weights), None
    stored = yield from _prune(moves, graph, musters, (most_bytes - skylines.bytes_used(graph)) / 8)
    if stored is None:
        return None
    counted = _Counted(moves, graph, bits.unpacked(moves.room).astype(np.float64), np.zeros(stored))
    labels = math.prod(map(math.factorial, problem.candidates.ships.tolist()))
    layouts = yield from _count(counted, 1.5 * 2**63 / labels)
    by_move = yield from _weigh(counted)
    weights[moves.slot[moves.slot != NONE]] = by_move[moves.slot != NONE] * labels
    return Tally(layouts * labels, weights), counted


def _pass_work(counts_per_node: float) -> float:
    """The work of one counting pass along one edge."""
    return 25 + 1.4 * counts_per_node


def _build(moves: Moves, musters: int, width: int, most_bytes: float) -> _Stage[Graph | None]:
    graph = skylines.new_graph(moves)
    squares, edge_work, setup = len(graph.waiting), 70 + 5 * graph.sets.shape[1], _SETUP_WORK
    while graph.meter[SQUARE] < squares:
        if skylines.bytes_used(graph) > most_bytes:
            return None
        before = graph.meter.item(EDGES)
        expansions = min(graph.meter.item(NODES) + 500, _STEP_WORK // (5 * edge_work) + 1)
        graph = skylines.with_room(graph, moves, expansions)
        skylines.expand(moves, graph, expansions)
        nodes, edges, square, expanded, _ = graph.meter.tolist()
        # The nodes that wait are those of the next few squares. They multiply until a row is behind them.
        waiting = (nodes - expanded) ** (0.5 + 0.5 * max(width / (square + 1), 1))
        to_come = (squares - square) * waiting / 4 * edges / expanded
        yield (
            setup + (edges - before) * edge_work,
            to_come * edge_work + 2 * (edges + to_come) * _pass_work(musters / 2),
        )
        setup = 0
    return graph


def _stretches(graph: Graph, edge_work: float) -> Iterator[tuple[Indices, float]]:
    """All the nodes but the last, in stretches of a step's work, each with that work."""
    nodes = graph.meter.item(NODES) - 1
    node_work = edge_work * graph.meter.item(EDGES) / nodes
    size = int(_STEP_WORK / node_work) + 1
    for start in range(0, nodes, size):
        stretch = graph.order[start : min(start + size, nodes)]
        yield stretch, len(stretch) * node_work


def _prune(moves: Moves, graph: Graph, musters: int, most_counts: float) -> _Stage[int | None]:
    """Ends in the number of counts to store."""
    stored, scratch = 1, np.zeros_like(moves.room[0])
    for stretch, work in reversed(list(_stretches(graph, 20 + 4 * len(scratch)))):
        stored = passes.prune(moves, graph, stretch, scratch, stored)
        if stored > most_counts:
            return None
        yield work, 2 * graph.meter.item(EDGES) * _pass_work(musters / 2)
    return stored


def _forward(counted: _Counted, modulus: float) -> _Stage[float]:
    moves, graph, room, counts = counted
    edge_work = _pass_work(len(counts) / graph.meter.item(NODES))
    counts[graph.nodes[0, OFFSET]], left = 1, 2 * edge_work * graph.meter.item(EDGES)
    for stretch, work in _stretches(graph, edge_work):
        passes.forward(moves.stride, moves.digit, graph.nodes, graph.edges, stretch, room, counts, modulus)
        left -= work
        yield work, left
    return float(counts[0])


def _count(counted: _Counted, exact_below: float) -> _Stage[int | float]:
    """Ends in the number of layouts, with equal ships not told apart."""
    rough = yield from _forward(counted, 0.0)
    if rough < 2**53:
        return int(rough)
    if rough >= exact_below:
        return rough
    # A float has lost the last few digits by now. The count modulo a power of two restores them.
    counted.counts[:] = 0
    residue = yield from _forward(counted, float(_MODULUS))
    counted.counts[:] = 0
    yield from _forward(counted, 0.0)
    return int(rough) + (int(residue) - int(rough) + _MODULUS // 2) % _MODULUS - _MODULUS // 2


def _weigh(counted: _Counted) -> _Stage[Floats]:
    """Ends in the number of layouts that make each move."""
    moves, graph, room, counts = counted
    edge_work = _pass_work(len(counts) / graph.meter.item(NODES))
    counts[0], left = 1, edge_work * graph.meter.item(EDGES)
    by_move, scratch = np.zeros(len(moves.slot)), np.zeros(room.shape[1])
    for stretch, work in reversed(list(_stretches(graph, edge_work))):
        passes.backward(
            moves.stride, moves.digit, graph.nodes, graph.edges, stretch, room, counts, scratch, by_move
        )
        left -= work
        yield work, max(left, 0)
    return by_move
