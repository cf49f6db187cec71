"""The exact engine for many ships: build the graph of skylines, prune it, and count along it both ways."""

import math

import numpy as np

from gameboard import machine
from gameboard.arrays import Ints
from heatmap.odds.problem import Problem, Tally
from heatmap.odds.sweep.graph import END_EDGE, FIRST_EDGE, HIGH, LOW, OFFSET
from heatmap.odds.sweep.moves import WATER
from heatmap.odds.sweep.stages import CountedGraph, sweep


class Sweep:
    """A sweep in progress. With `any_will_do`, it stops once it knows whether there is a layout.

    It knows nothing of areas.
    """

    def __init__(self, problem: Problem, any_will_do: bool = False, share_of_memory: float = 1.0) -> None:
        self._ships = problem.ships
        self._moments = sweep(problem, any_will_do, share_of_memory * machine.search_bytes)
        self._counted: CountedGraph | None = None
        self.work_done = 0
        self.work_left = 0.0
        """A forecast, which is infinite if memory would not do."""
        self.tally: Tally | None = None

    def advance(self, work: int) -> None:
        """Do about this much more work. Sets `tally` on finishing."""
        until = self.work_done + work
        try:
            while self.work_done < until and not self.tally and self.work_left < math.inf:
                done, self.work_left = next(self._moments)
                self.work_done += int(done)
        except StopIteration as end:
            self.tally, self._counted = end.value
            self.work_left = 0.0 if self.tally else math.inf
        except MemoryError:
            self.work_left = math.inf

    def draw(self, count: int, random: np.random.Generator) -> Ints:
        """Layouts in proportion to their weights, as rows of slots, from a finished sweep that found some.

        For each, a walker goes through the graph from the start until it has placed every ship.
        """
        layouts = np.empty((count, self._ships), np.int64)
        if self._counted is None:
            return layouts
        moves, walker = self._counted.moves, np.arange(count)
        node, usage, placed = np.zeros((3, count), np.int64)
        while len(walker):
            node, move = _choose_edges(self._counted, node, usage, random)
            layouts[walker, placed] = moves.slot[move]
            usage = usage + moves.stride[move]
            placed = placed + (moves.slot[move] != WATER)
            going = placed < self._ships
            walker, node, usage, placed = walker[going], node[going], usage[going], placed[going]
        return layouts


def _choose_edges(
    counted: CountedGraph, node: Ints, usage: Ints, random: np.random.Generator
) -> tuple[Ints, Ints]:
    """Each walker takes an edge in proportion to the ways out beyond it. Returns their targets and moves."""
    moves, graph, room, counts = counted
    nodes = graph.nodes
    first, degree = nodes[node, FIRST_EDGE], nodes[node, END_EDGE] - nodes[node, FIRST_EDGE]
    choices = np.arange(degree.max())[:, None]
    child, move = graph.edges[first + choices % degree].transpose(2, 0, 1)
    after = usage + moves.stride[move]
    live = (choices < degree) & (nodes[child, LOW] <= after) & (after < nodes[child, HIGH])
    ways = counts[(nodes[child, OFFSET] + after) * live] * room[moves.digit[move], usage] * live
    ways *= moves.weight[move]
    reach = np.cumsum(ways, axis=0)
    taken = (reach <= random.random(len(node)) * reach[-1]).sum(axis=0), np.arange(len(node))
    return child[taken], move[taken]
