"""The counter's depth-first search. It places all but the last few ships, and lists where that ends.

While a hit is open, branch on the ships that could cover the hit with the fewest. Then place the other
ships, longest first. The stack is explicit, so the search can stop after any node and go on later.
"""

from typing import NamedTuple

import numpy as np

from gameboard.arrays import ZERO, Ints, Words
from gameboard.compiled import kernel, merged
from heatmap.odds.problem import Candidates, bits

# The columns of `Stack.frames`.
_TRIED = 0  # The candidate being tried.
_WAYS = 1  # In how many ways the ships can be dealt to the candidates placed.
_RUN = 2  # How many free ships of one group were placed last.
_OPEN = 3  # How many hits are open.
BRANCHES = 4  # How many candidates there were to try.
_HITS = 5  # From here on: the open hits.

# The columns of `Endings.rows`.
WAYS = 0
LAST = 1  # Three columns: the groups of the ships that are left, in order, and then `NO_SHIP`.
PLACED = 4  # From here on: the slots of the ships placed.

NO_SHIP = -1
UNSTARTED, FINISHED = -1, -2


class Stack(NamedTuple):
    """All but `left` have a row for each depth, which is the number of ships placed."""

    frames: Ints
    alive: Words
    """The candidates that fit the ships placed, and have a ship left to take them."""
    untried: Words
    left: Ints
    """By group: the ships not yet placed."""


class Endings(NamedTuple):
    """Nodes at which the ships that are left may take any living candidates that fit one another."""

    rows: Ints
    alive: Words
    paired: Ints
    """[group, group]: 1 once an ending has three ships left, of which two are from these groups."""


def new_stack(candidates: Candidates, ships: int) -> Stack:
    hits, words = candidates.on_hit.shape
    frames, alive = np.empty((ships, _HITS + hits), np.int64), np.empty((ships, words), np.uint64)
    frames[0], alive[0] = (0, 1, 0, hits, 0, *range(hits)), candidates.usable
    return Stack(frames, alive, np.empty_like(alive), candidates.ships.copy())


@merged
def _place(candidates: Candidates, stack: Stack, depth: int, slot: int) -> None:
    """Fill in the frame below `depth` for one more ship."""
    frames, alive, _, left = stack
    group = candidates.group[slot]
    run, ways = 0, left[group]
    if not frames[depth, _OPEN]:  # Equal free ships are placed in rising order, so n stand for n! orders.
        follows = frames[depth, _RUN] > 0 and candidates.group[frames[depth - 1, _TRIED]] == group
        run = ways = frames[depth, _RUN] * follows + 1
    left[group] -= 1
    spent = ZERO if left[group] else ~ZERO
    for word in range(alive.shape[1]):
        alive[depth + 1, word] = (
            alive[depth, word] & candidates.fits[slot, word] & ~(candidates.of_group[group, word] & spent)
        )
    still_open = 0
    for index in range(frames[depth, _OPEN]):
        hit = frames[depth + 1, _HITS + still_open] = frames[depth, _HITS + index]
        still_open += not bits.has(candidates.on_hit[hit], slot)
    frames[depth, _TRIED], frames[depth + 1, _OPEN] = slot, still_open
    frames[depth + 1, _RUN], frames[depth + 1, _WAYS] = run, frames[depth, _WAYS] * ways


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
        covering = candidates.on_hit[frames[depth, _HITS + index]]
        count = bits.shared(alive[: candidates.free[0]], covering)
        if count < fewest:
            options, fewest = covering, count
    bits.intersect(untried, alive, options)
    if frames[depth, _RUN] and candidates.group[frames[depth - 1, _TRIED]] == longest:
        bits.drop_below(untried, frames[depth - 1, _TRIED])
    frames[depth, BRANCHES] = bits.size(untried)


@merged
def _end(candidates: Candidates, stack: Stack, depth: int, endings: Endings, listed: int) -> bool:
    """Write down an ending, and return whether anything is alive there. A last ship must cover the rest."""
    frames, row, alive = stack.frames, endings.rows[listed], endings.alive[listed]
    living = ZERO
    for word in range(len(alive)):
        kept, index = stack.alive[depth, word], 0
        while kept and index < frames[depth, _OPEN]:
            kept &= candidates.on_hit[frames[depth, _HITS + index], word]
            index += 1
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
def search(
    candidates: Candidates, stack: Stack, endings: Endings, depth: int, last_few: int, nodes: int, room: int
) -> tuple[int, int, int]:
    """Go on from `depth` for this many `nodes`, or until there is no `room` for another ending.

    An ending has one ship left, or up to `last_few` and no open hit. Returns the depth reached, which may
    be `FINISHED`, the nodes visited and the endings listed.
    """
    visited = listed = 0
    while True:
        if depth != UNSTARTED:
            slot = bits.pop_first(stack.untried[depth])
            if slot < 0 and depth == 0:
                return FINISHED, visited, listed
            if slot < 0:
                depth -= 1
                stack.left[candidates.group[stack.frames[depth, _TRIED]]] += 1
                continue
            _place(candidates, stack, depth, slot)
        depth += 1
        visited += 1
        bits.clear(stack.untried[depth])
        if len(stack.frames) - depth <= (1 if stack.frames[depth, _OPEN] else last_few):
            listed += _end(candidates, stack, depth, endings, listed)
        else:
            _branch(candidates, stack, depth)
        if visited == nodes or listed == room:
            return depth, visited, listed
