"""The exact counter for many ships: build the graph of skylines, then count along it both ways."""

import math
from collections.abc import Iterator

import numpy as np

from heatmap.engines import bits, passes, skylines
from heatmap.engines.bits import Ints
from heatmap.engines.candidates import Tally
from heatmap.engines.problem import Problem
from heatmap.engines.skylines import (
    EDGES,
    END_EDGE,
    FIRST_EDGE,
    HIGH,
    LOW,
    NODES,
    NONE,
    OFFSET,
    SQUARE,
    Indices,
)

_MOST_MUSTERS = 1 << 15
_MOST_GRAPH_BYTES = 300e6
_MOST_BYTES = 650e6
_MODULUS = 2**28
_STEP_WORK = 2_000_000


class Sweep:
    """A sweep in progress. With `any_will_do`, it stops once it knows whether there is a layout."""

    def __init__(self, problem: Problem, any_will_do: bool = False) -> None:
        self._problem, self._any_will_do = problem, any_will_do
        self._steps = self._run()
        self.work_left = 0.0
        self.work_done = 0
        self.tally: Tally | None = None

    def advance(self, work: int) -> None:
        """Do about this much more work. Sets `tally` on finishing."""
        until = self.work_done + work
        while self.work_done < until and self.tally is None and self.work_left < math.inf:
            self.work_done += next(self._steps, 0)

    def draw(self, count: int, random: np.random.Generator) -> Ints:
        """Exactly uniform layouts from a finished sweep, as rows of slots.

        Each walks the graph from the start, and takes an edge in proportion to the ways out beyond it.
        """
        layouts = np.empty((count, self._problem.ships), np.int64)
        if not self._problem.ships:
            return layouts
        moves, nodes, edges = self._moves, self._graph.nodes, self._graph.edges
        walker, (node, muster, placed) = np.arange(count), np.zeros((3, count), np.int64)
        while len(walker):
            first, degree = nodes[node, FIRST_EDGE], nodes[node, END_EDGE] - nodes[node, FIRST_EDGE]
            choices = np.arange(degree.max())[:, None]
            child, move = edges[first + choices % degree].transpose(2, 0, 1)
            after = muster + moves.stride[move]
            live = (choices < degree) & (nodes[child, LOW] <= after) & (after < nodes[child, HIGH])
            ways = self._counts[(nodes[child, OFFSET] + after) * live] * self._room[moves.digit[move], muster]
            reach = np.cumsum(ways * live, axis=0)
            taken = (reach <= random.random(len(walker)) * reach[-1]).sum(axis=0), np.arange(len(walker))
            slot = layouts[walker, placed] = moves.slot[move[taken]]
            placed = placed + (slot != NONE)
            going = placed < self._problem.ships
            walker, node, muster, placed = (
                walker[going],
                child[taken][going],
                after[taken][going],
                placed[going],
            )
        return layouts

    def _run(self) -> Iterator[int]:
        """Do the sweep in small steps, and yield the work of each."""
        if not self._problem.ships:
            self.tally = Tally(1, np.zeros(len(self._problem.candidates.berth)))
            return
        strides, self._musters = skylines.muster_strides(self._problem)
        if self._musters > _MOST_MUSTERS:
            self.work_left = math.inf
            return
        self._moves = skylines.moves_for(self._problem, strides, self._musters)
        self._graph = skylines.new_graph(self._moves)
        yield from self._build()
        if self.work_left == math.inf:
            del self._graph
            return
        yield from self._count()

    def _build(self) -> Iterator[int]:
        moves, meter = self._moves, self._graph.meter
        squares, width = len(self._graph.waiting), self._graph.sets.shape[1]
        edge_work, node_bytes = 25 + 2 * width, 8 * width + 40
        while meter[SQUARE] < squares:
            before = meter.item(EDGES)
            expansions = min(meter.item(NODES) + 200, _STEP_WORK // (5 * edge_work) + 1)
            self._graph = skylines.with_room(self._graph, moves, expansions)
            skylines.expand(moves, self._graph, expansions)
            nodes, edges, square, expanded, _ = meter.tolist()
            to_come = (squares - square) * (nodes - expanded) / 4 * edges / expanded
            self.work_left = to_come * edge_work + (edges + to_come) * (40 + self._musters / 3)
            if nodes * node_bytes + 8 * edges > _MOST_GRAPH_BYTES:
                self.work_left = math.inf
                return
            yield (edges - before) * edge_work + 20_000

    def _stretches(self, edge_work: float, backwards: bool) -> Iterator[tuple[Indices, int]]:
        """The nodes but the last, in stretches of a step's work each."""
        nodes, edges = self._graph.meter.item(NODES) - 1, self._graph.meter.item(EDGES)
        node_work = edge_work * edges / nodes
        size = int(_STEP_WORK / node_work) + 1
        for start in range(0, nodes, size)[:: -1 if backwards else 1]:
            stretch = self._graph.order[start : min(start + size, nodes)]
            work = int(len(stretch) * node_work)
            self.work_left = max(self.work_left - work, 0)
            yield stretch, work

    def _count(self) -> Iterator[int]:
        moves, graph = self._moves, self._graph
        weights = np.zeros(len(self._problem.candidates.berth))
        words, full = moves.needs.shape[1], self._musters - 1
        last = graph.order.item(graph.meter[NODES] - 1)
        if graph.sets[last, :words].any() or not bits.unpacked(graph.sets[last, words:])[full]:
            self.tally = Tally(0, weights)
            return
        if self._any_will_do:
            self.tally = Tally(1, weights)
            return
        graph.sets[last, words:] = bits.packed(np.arange(self._musters) == full)
        graph.nodes[last, [LOW, HIGH, OFFSET]] = full, full + 1, -full
        stored, scratch = 1, np.zeros_like(moves.room[0])
        for stretch, work in self._stretches(8 + 2 * len(scratch), backwards=True):
            stored = passes.prune(moves, graph, stretch, scratch, stored)
            if (
                8 * (stored + graph.meter[EDGES]) + (graph.sets[0].nbytes + 40) * graph.meter[NODES]
                > _MOST_BYTES
            ):
                self.work_left = math.inf
                return
            yield work
        self.stats = (
            graph.meter[NODES],
            graph.meter[EDGES],
            stored,
            int(np.bitwise_count(graph.sets[: graph.meter[NODES], words:]).sum()),
            int(
                (
                    graph.nodes[: graph.meter[NODES], END_EDGE]
                    - graph.nodes[: graph.meter[NODES], FIRST_EDGE]
                ).sum()
            ),
        )
        edge_work = 15 + stored / graph.meter.item(NODES) / 2
        self.work_left = 2 * edge_work * graph.meter.item(EDGES)
        self._room = bits.unpacked(moves.room).astype(np.float64)
        self._counts = np.zeros(stored)
        yield from self._forward(edge_work, 0.0)
        layouts: int | float = self._counts.item(0)
        labels = math.prod(map(math.factorial, self._problem.candidates.ships.tolist()))
        if layouts < 2**53:
            layouts = int(layouts)
        elif layouts * labels < 1.5 * 2**63:
            # A float has lost the last few digits by now. The count modulo a power of two restores them.
            self._counts[:] = 0
            yield from self._forward(edge_work, float(_MODULUS))
            lost = (int(self._counts[0]) - int(layouts) + _MODULUS // 2) % _MODULUS - _MODULUS // 2
            layouts = int(layouts) + lost
            self._counts[:] = 0
            yield from self._forward(edge_work, 0.0)
        self._counts[0], by_move, sums = 1, np.zeros(len(moves.slot)), np.zeros(self._musters)
        for stretch, work in self._stretches(edge_work, backwards=True):
            passes.backward(
                moves.stride,
                moves.digit,
                graph.nodes,
                graph.edges,
                stretch,
                self._room,
                self._counts,
                sums,
                by_move,
            )
            yield work
        weights[moves.slot[moves.slot != NONE]] = by_move[moves.slot != NONE] * labels
        self.tally = Tally(layouts * labels, weights)

    def _forward(self, edge_work: float, modulus: float) -> Iterator[int]:
        moves, graph = self._moves, self._graph
        self._counts[graph.nodes[0, OFFSET]] = 1
        for stretch, work in self._stretches(edge_work, backwards=False):
            passes.forward(
                moves.stride,
                moves.digit,
                graph.nodes,
                graph.edges,
                stretch,
                self._room,
                self._counts,
                modulus,
            )
            yield work
