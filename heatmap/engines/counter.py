"""The exact counter for a few ships: a depth-first search that ends in closed forms.

While a hit is uncovered, branch on the ships that could cover the hit with the fewest. Then place the
other ships, longest first, until three are left, and count those without placing them (`last_ships`).
On the way back up, each placement is credited with the layouts found below it.

The stack is explicit, so the search can stop after any amount of work and go on later.
"""

import math
from typing import NamedTuple

import numpy as np

from gameboard.compiled import kernel, lowest_bit
from heatmap.engines import bits
from heatmap.engines.bits import ONE, ZERO, Floats, Ints, Words, part
from heatmap.engines.candidates import Candidates, Tally
from heatmap.engines.last_ships import TOO_LARGE, WORK, Tables, count_beside, tables_for

# The rows of `_Stack.frames`. A column is a depth: the number of ships placed.
_PLACED = 0  # The candidate being tried.
_WAYS = 1  # In how many ways the ships can be dealt to the candidates placed.
_RUN = 2  # How many free ships of one group were placed last.
_OPEN_HITS = 3  # How many hits are uncovered.
_BRANCHES = 4  # How many candidates there were to try.
_TOTALS = 5  # Not by depth: the present depth, and the layouts found, modulo 2**64.
_DEPTH, _LAYOUTS = range(2)
_NODE_WORK = 40


class _Stack(NamedTuple):
    frames: Ints
    alive: Words
    """By depth: the candidates that fit the ships placed and have a ship left to take them."""
    untried: Words
    open_hits: Ints
    found: Floats
    """By depth: the layouts found so far below this node."""
    left: Ints
    """By group: the ships not yet placed."""
    weights: Floats


class Counter:
    """A count in progress. With `any_will_do`, it stops at the first layout."""

    def __init__(self, candidates: Candidates, ships: int, any_will_do: bool = False) -> None:
        slots, words = candidates.fits.shape
        self._candidates, self._any_will_do = candidates, any_will_do
        self._tables = tables_for(candidates)
        self._stack = _Stack(
            np.zeros((6, ships + 1), np.int64),
            np.empty((ships + 1, words), np.uint64),
            np.empty((ships + 1, words), np.uint64),
            np.empty((ships + 1, len(candidates.on_hit)), np.int64),
            np.zeros(ships + 1),
            candidates.ships.copy(),
            np.zeros(slots),
        )
        self.work_done = 0
        self.tally: Tally | None = None

    def advance(self, work: int) -> None:
        """Do about this much more work. Sets `tally` on finishing."""
        stack = self._stack
        finished = _search(self._candidates, stack, self._tables, self.work_done + work, self._any_will_do)
        self.work_done = self._tables.meter.item(WORK)
        if finished and self.work_done < TOO_LARGE:
            rough = max(stack.found.tolist())
            exact = stack.frames.item(_TOTALS, _LAYOUTS) % 2**64
            self.tally = Tally(exact if rough < 1.5 * 2**63 else rough, stack.weights)

    @property
    def work_left(self) -> float:
        """A forecast that takes the branches still untried to be like those already searched."""
        if self.work_done >= TOO_LARGE:
            return math.inf
        stack = self._stack
        done, share = 0.0, 1.0
        for depth in range(stack.frames[_TOTALS, _DEPTH]):
            branches = int(stack.frames[_BRANCHES, depth])
            share /= branches
            done += share * (branches - 1 - int(np.bitwise_count(stack.untried[depth]).sum()))
        return self.work_done * (1 / max(done, share) - 1)


@part
def _start(candidates: Candidates, stack: _Stack) -> None:
    bits.intersect(stack.alive[0], candidates.usable, candidates.usable)
    stack.frames[_WAYS, 0], stack.frames[_OPEN_HITS, 0] = 1, len(candidates.on_hit)
    for hit in range(len(candidates.on_hit)):
        stack.open_hits[0, hit] = hit


@part
def _place(candidates: Candidates, stack: _Stack, depth: int, slot: int) -> None:
    """Fill in the frame below `depth` for one more ship."""
    frames, group = stack.frames, candidates.group[slot]
    frames[_PLACED, depth] = slot
    if frames[_OPEN_HITS, depth]:
        run, ways = 0, stack.left[group]
    else:  # Equal free ships are placed in rising order, so n of them stand for n! orders.
        follows = frames[_RUN, depth] > 0 and candidates.group[frames[_PLACED, depth - 1]] == group
        run = ways = frames[_RUN, depth] + 1 if follows else 1
    frames[_RUN, depth + 1], frames[_WAYS, depth + 1] = run, frames[_WAYS, depth] * ways
    stack.left[group] -= 1
    bits.intersect(stack.alive[depth + 1], stack.alive[depth], candidates.fits[slot])
    if stack.left[group] == 0:
        bits.subtract(stack.alive[depth + 1], candidates.of_group[group])
    still_open = 0
    for index in range(frames[_OPEN_HITS, depth]):
        hit = stack.open_hits[depth, index]
        stack.open_hits[depth + 1, still_open] = hit
        still_open += not bits.has(candidates.on_hit[hit], slot)
    frames[_OPEN_HITS, depth + 1] = still_open


@part
def _take_back(candidates: Candidates, stack: _Stack, depth: int) -> None:
    slot = stack.frames[_PLACED, depth]
    stack.weights[slot] += stack.found[depth + 1]
    stack.found[depth] += stack.found[depth + 1]
    stack.left[candidates.group[slot]] += 1


@part
def _lacks_room(candidates: Candidates, stack: _Stack, depth: int) -> bool:
    """Whether some group has more ships left than candidates."""
    for group in range(len(stack.left)):
        left = stack.left[group]
        if left and bits.shared(stack.alive[depth], candidates.of_group[group]) < left:
            return True
    return False


@part
def _branch_on_hit(candidates: Candidates, stack: _Stack, depth: int) -> None:
    alive = stack.alive[depth]
    fewest, hardest = 1 << 30, 0
    for index in range(stack.frames[_OPEN_HITS, depth]):
        hit = stack.open_hits[depth, index]
        count = bits.shared(alive[: candidates.free[0]], candidates.on_hit[hit])
        if count < fewest:
            fewest, hardest = count, hit
    bits.intersect(stack.untried[depth], alive, candidates.on_hit[hardest])


@part
def _next_group(left: Ints, skipped: int) -> int:
    """The group of the next ship to place after skipping so many, or -1."""
    for group in range(len(left)):
        skipped -= left[group]
        if skipped < 0:
            return group
    return -1


@part
def _branch_on_ship(candidates: Candidates, stack: _Stack, depth: int) -> None:
    group, untried = _next_group(stack.left, np.int64(0)), stack.untried[depth]
    bits.intersect(untried, stack.alive[depth], candidates.of_group[group])
    if stack.frames[_RUN, depth]:
        previous = stack.frames[_PLACED, depth - 1]
        if candidates.group[previous] == group:
            bits.clear(untried[: previous >> 6])
            untried[previous >> 6] &= ~ZERO << np.uint64(previous & 63)


@part
def _count_last_one(candidates: Candidates, stack: _Stack, depth: int) -> int:
    """The last ship must lie on every hit that is still open."""
    alive, worth = stack.alive[depth], float(stack.frames[_WAYS, depth])
    for index in range(stack.frames[_OPEN_HITS, depth]):
        bits.intersect(alive, alive, candidates.on_hit[stack.open_hits[depth, index]])
    for word in range(len(alive)):
        living, weights = alive[word], stack.weights[64 * word :]
        if word < candidates.free[0]:
            while living:
                weights[lowest_bit(living)] += worth
                living &= living - ONE
        elif living:
            for bit in range(64):
                weights[bit] += worth if living >> np.uint64(bit) & ONE else 0.0
    return bits.size(alive)


@part
def _count_last_few(candidates: Candidates, stack: _Stack, tables: Tables, depth: int) -> int:
    """Count two or three free ships, once for each of their groups so that all get their weights."""
    left = stack.left
    a, b, c = _next_group(left, np.int64(0)), _next_group(left, np.int64(1)), _next_group(left, np.int64(2))
    count = 0
    for group in range(len(left)):
        if left[group]:
            last = (a, b, c) if group == a else (b, a, c) if group == b else (c, a, b)
            worth = float(stack.frames[_WAYS, depth]) * left[group]
            placed = stack.frames[_PLACED][:depth]
            count = count_beside(candidates, tables, stack.alive[depth], placed, last, stack.weights, worth)
    return count


@part
def _visit(candidates: Candidates, stack: _Stack, tables: Tables, depth: int, any_will_do: bool) -> None:
    """Count the layouts below a new node outright, or else list its branches."""
    frames = stack.frames
    ships_left, count = len(stack.found) - 1 - depth, 0
    bits.clear(stack.untried[depth])
    if ships_left == 1:
        count = _count_last_one(candidates, stack, depth)
    elif _lacks_room(candidates, stack, depth):
        count = 0
    elif frames[_OPEN_HITS, depth]:
        _branch_on_hit(candidates, stack, depth)
    elif ships_left > 3 or any_will_do:
        _branch_on_ship(candidates, stack, depth)
    else:
        count = _count_last_few(candidates, stack, tables, depth)
    frames[_BRANCHES, depth] = bits.size(stack.untried[depth])
    frames[_TOTALS, _LAYOUTS] += count * frames[_WAYS, depth]
    stack.found[depth] = count * float(frames[_WAYS, depth])
    tables.meter[WORK] += (
        _NODE_WORK + 2 * len(candidates.usable) + frames[_OPEN_HITS, depth] * candidates.free[0]
    )


@kernel
def _search(candidates: Candidates, stack: _Stack, tables: Tables, until: int, any_will_do: bool) -> bool:
    """Search until the work done reaches `until`. Returns whether the search is over."""
    depth = stack.frames[_TOTALS, _DEPTH]
    if depth == 0:
        _start(candidates, stack)
    while tables.meter[WORK] < until:
        _visit(candidates, stack, tables, depth, any_will_do)
        if any_will_do and stack.found[depth]:
            return True
        while bits.size(stack.untried[depth]) == 0:
            if depth == 0:
                return True
            depth -= 1
            _take_back(candidates, stack, depth)
        _place(candidates, stack, depth, bits.pop_first(stack.untried[depth]))
        depth += 1
    stack.frames[_TOTALS, _DEPTH] = depth
    return False
