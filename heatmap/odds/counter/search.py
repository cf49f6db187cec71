"""The counter's depth-first search. It places all but the last few ships, and lists where that ends.

While a need is open, branch on the candidates for the need with the fewest. A candidate that has been
tried is withheld from the later branches, so that no layout is found twice when several ships share an
area. Then place the other ships, longest first. The stack is explicit, so the search can stop after any
node and go on later.
"""

from typing import NamedTuple

import numpy as np

from gameboard.arrays import ONE, ZERO, Ints, Words
from gameboard.compiled import kernel, merged
from heatmap.odds.problem import Candidates, Problem, bits

# The columns of `Stack.frames`.
_TRIED = 0  # The candidate being tried.
_WAYS = 1  # In how many ways the ships can be dealt to the candidates placed.
_RUN = 2  # How many free ships of one group were placed last.
_OPEN = 3  # How many needs are open.
_BRANCHES = 4  # How many candidates there were to try.
_NEEDS = 5  # From here on, two columns for each open need: its number, and what it still wants.

# The columns of `Endings.rows`.
WAYS = 0
LAST = 1  # Three columns: the groups of the ships that are left, in order, and then `NO_SHIP`.
PLACED = 4  # From here on: the slots of the ships placed.

NO_SHIP = -1
MOST_ENDINGS = 1024
_UNSTARTED, _FINISHED = -1, -2
_CALL_WORK = 15_000


class Stack(NamedTuple):
    """All but `left` have a row for each depth, which is the number of ships placed."""

    frames: Ints
    alive: Words
    """The candidates that fit the ships placed, overfill no need, and have a ship left to take them."""
    untried: Words
    left: Ints
    """By group: the ships not yet placed."""


class Endings(NamedTuple):
    """Nodes at which the ships that are left may take any living candidates that fit one another."""

    rows: Ints
    alive: Words
    paired: Ints
    """[group, group]: 1 once an ending has three ships left, of which two are from these groups."""


class Backtracker:
    """A search in progress. An ending has one ship left, or up to `last_few` and no open need."""

    def __init__(self, problem: Problem, last_few: int) -> None:
        candidates = self._candidates = problem.candidates
        groups, words = candidates.of_group.shape
        self.last_few, self.work = last_few, 0
        self.endings = Endings(
            np.empty((MOST_ENDINGS, PLACED + problem.ships), np.int64),
            np.empty((MOST_ENDINGS, words), np.uint64),
            np.zeros((groups, groups), np.int64),
        )
        self._stack, self._depth = _new_stack(candidates, problem.ships), _UNSTARTED
        self.node_work = 30 + 4 * words + 2 * len(candidates.wanted)

    @property
    def finished(self) -> bool:
        return self._depth == _FINISHED

    @property
    def share_done(self) -> float:
        """A forecast that takes the branches still untried to be like those already searched."""
        done, share = 0.0, 1.0
        untried = np.bitwise_count(self._stack.untried).sum(axis=1).tolist()
        for depth in range(self._depth):
            branches = self._stack.frames.item(depth, _BRANCHES)
            share /= branches
            done += share * (branches - 1 - untried[depth])
        return done + share

    def run(self, nodes: int, room: int = MOST_ENDINGS) -> int:
        """Visit this many more nodes, or fill this much room in `endings`. Returns how many it listed."""
        self._depth, visited, listed = _search(
            self._candidates, self._stack, self.endings, self._depth, self.last_few, nodes, room
        )
        self.work += visited * self.node_work + _CALL_WORK
        return listed

    def start_with(self, slots: Words) -> None:
        """Before the search begins: let the first ship try only these."""
        self.run(nodes=1)
        self._stack.untried[0] &= slots
        self._stack.frames[0, _BRANCHES] = np.bitwise_count(self._stack.untried[0]).sum()


def _new_stack(candidates: Candidates, ships: int) -> Stack:
    needs = [number for need in enumerate(candidates.wanted.tolist()) for number in need]
    frames = np.empty((ships, _NEEDS + len(needs)), np.int64)
    alive = np.empty((ships, len(candidates.usable)), np.uint64)
    frames[0], alive[0] = (0, 1, 0, len(candidates.wanted), 0, *needs), candidates.usable
    return Stack(frames, alive, np.empty_like(alive), candidates.ships.copy())


@merged
def _place(candidates: Candidates, stack: Stack, depth: int, slot: int) -> None:
    """Fill in the frame below `depth` for one more ship, all but its needs."""
    frames, alive, _, left = stack
    group = candidates.group[slot]
    run, ways = 0, left[group]
    if frames[depth, _OPEN]:
        alive[depth, slot >> 6] &= ~(ONE << np.uint64(slot & 63))
    else:  # Equal free ships are placed in rising order, so n stand for n! orders.
        follows = frames[depth, _RUN] > 0 and candidates.group[frames[depth - 1, _TRIED]] == group
        run = ways = frames[depth, _RUN] * follows + 1
    left[group] -= 1
    spent = ZERO if left[group] else ~ZERO
    for word in range(alive.shape[1]):
        fitting = alive[depth, word] & candidates.fits[slot, word]
        alive[depth + 1, word] = fitting & ~(candidates.of_group[group, word] & spent)
    frames[depth, _TRIED] = slot
    frames[depth + 1, _RUN], frames[depth + 1, _WAYS] = run, frames[depth, _WAYS] * ways


@merged
def _meet_needs(candidates: Candidates, stack: Stack, depth: int, slot: int) -> None:
    """Hand down the needs that stay open, and rule out what would overfill those that the ship lies on."""
    frames, still_open = stack.frames, 0
    for index in range(frames[depth, _OPEN]):
        need, wanted = frames[depth, _NEEDS + 2 * index], frames[depth, _NEEDS + 2 * index + 1]
        met = bits.depth(candidates.exceeds[need], slot)
        if met:
            bits.subtract(
                stack.alive[depth + 1, : candidates.free[0]], candidates.exceeds[need, wanted - met]
            )
        frames[depth + 1, _NEEDS + 2 * still_open] = need
        frames[depth + 1, _NEEDS + 2 * still_open + 1] = wanted - met
        still_open += wanted > met
    frames[depth + 1, _OPEN] = still_open


@merged
def _branch(candidates: Candidates, stack: Stack, depth: int) -> None:
    """List what to try at a node: nothing, if some group has more ships left than candidates."""
    frames, left, alive, untried = stack.frames, stack.left, stack.alive[depth], stack.untried[depth]
    longest = 0
    for group in range(len(left) - 1, -1, -1):
        if left[group]:
            longest = group
            if bits.shared(alive, candidates.of_group[group]) < left[group]:
                return
    options, fewest = candidates.of_group[longest], len(candidates.placement) + 1
    for index in range(frames[depth, _OPEN]):
        covering = candidates.exceeds[frames[depth, _NEEDS + 2 * index], 0]
        count = bits.shared(alive[: candidates.free[0]], covering)
        if count < fewest:
            options, fewest = covering, count
    bits.intersect(untried, alive, options)
    if frames[depth, _RUN] and candidates.group[frames[depth - 1, _TRIED]] == longest:
        bits.drop_below(untried, frames[depth - 1, _TRIED])
    frames[depth, _BRANCHES] = bits.size(untried)


@merged
def _end(candidates: Candidates, stack: Stack, depth: int, endings: Endings, listed: int) -> bool:
    """Write down an ending, and return whether anything is alive there. A last ship must meet every need."""
    frames, row, alive = stack.frames, endings.rows[listed], endings.alive[listed]
    living, end = ZERO, _NEEDS + 2 * frames[depth, _OPEN]
    for word in range(len(alive)):
        kept, column = stack.alive[depth, word], _NEEDS
        while kept and column < end:
            kept &= candidates.exceeds[frames[depth, column], frames[depth, column + 1] - 1, word]
            column += 2
        alive[word] = kept
        living |= kept
    if not living:
        return False
    row[WAYS] = frames[depth, _WAYS]
    row[LAST + 1] = row[LAST + 2] = NO_SHIP
    column = LAST
    for group in range(len(stack.left)):
        for _ in range(stack.left[group]):
            row[column] = group
            column += 1
    a, b, c = row[LAST], row[LAST + 1], row[LAST + 2]
    if c != NO_SHIP:
        endings.paired[a, b] = endings.paired[a, c] = endings.paired[b, c] = 1
    for above in range(depth):
        row[PLACED + above] = frames[above, _TRIED]
    return True


@kernel
def _search(
    candidates: Candidates, stack: Stack, endings: Endings, depth: int, last_few: int, nodes: int, room: int
) -> tuple[int, int, int]:
    """Returns the depth reached, which may be `_FINISHED`, the nodes visited and the endings listed."""
    visited = listed = 0
    while True:
        if depth != _UNSTARTED:
            slot = bits.pop_first(stack.untried[depth])
            if slot < 0 and depth == 0:
                return _FINISHED, visited, listed
            if slot < 0:
                depth -= 1
                stack.left[candidates.group[stack.frames[depth, _TRIED]]] += 1
                continue
            _place(candidates, stack, depth, slot)
            _meet_needs(candidates, stack, depth, slot)
        depth += 1
        visited += 1
        bits.clear(stack.untried[depth])
        if len(stack.frames) - depth <= (1 if stack.frames[depth, _OPEN] else last_few):
            listed += _end(candidates, stack, depth, endings, listed)
        else:
            _branch(candidates, stack, depth)
        if visited == nodes or listed == room:
            return depth, visited, listed
