"""What the wall needs to stay in one piece, and what an island needs for room and routes."""

from gameboard.compiled import inlined, inner
from solitaire.nurikabe.compiled.layers import (
    BROKEN,
    CELLS,
    DISTANCE,
    DUTIES,
    DUTY_COUNT,
    FIRST_SCRATCH,
    IN_REACH,
    LAND,
    MARK,
    MISSING,
    NOWHERE,
    OPEN,
    QUEUE,
    REACH,
    REACH_SIZE,
    REACH_STAMP,
    SEEN,
    SIZE,
    STATE,
    WALL,
    WALLS,
    WANTED,
    Table,
    block_cell,
    decide,
    keep_out,
    new_stamp,
    queue_piece,
    side,
    spread,
    was_seen,
)
from solitaire.nurikabe.compiled.reach import meets
from solitaire.nurikabe.facts.island import WIDEST_REACH

_DEPTH, _HIGHEST, _BELOW, LOST, _TRIED, _PATH = range(FIRST_SCRATCH, FIRST_SCRATCH + 6)


@inner
def weigh_losses(work: Table, root: int, layer: int, one: int, other: int) -> int:
    """For each square of an area, set LOST to what its loss would cut off from `root`. Returns the whole.

    The area is where `layer` holds `one` or `other`. In MARK only wall counts; elsewhere every square does.
    This is a depth-first walk: a branch is cut off with its parent unless it touches something higher up.
    """
    stamp, depth = new_stamp(work), 0
    _enter(work, root, 0, stamp, layer)
    while True:
        cell = work[QUEUE, depth]
        if work[_TRIED, cell] < 4:
            beside = side(work, cell, work[_TRIED, cell])
            work[_TRIED, cell] += 1
            if work[SEEN, beside] == stamp:
                work[_HIGHEST, cell] = min(work[_HIGHEST, cell], work[_DEPTH, beside])
            elif work[layer, beside] in (one, other):
                depth += 1
                _enter(work, beside, depth, stamp, layer)
        elif depth:
            depth -= 1
            parent = work[QUEUE, depth]
            work[_BELOW, parent] += work[_BELOW, cell]
            work[_HIGHEST, parent] = min(work[_HIGHEST, parent], work[_HIGHEST, cell])
            if work[_HIGHEST, cell] >= depth:
                work[LOST, parent] += work[_BELOW, cell]
        else:
            return int(work[_BELOW, root])


@inlined
def _enter(work: Table, cell: int, depth: int, stamp: int, layer: int) -> None:
    work[QUEUE, depth] = cell
    work[SEEN, cell] = stamp
    work[_DEPTH, cell] = work[_HIGHEST, cell] = depth
    work[LOST, cell] = work[_TRIED, cell] = 0
    work[_BELOW, cell] = layer != MARK or work[MARK, cell] == WALL


@inner
def first_wall(work: Table) -> int:
    for cell in range(work[STATE, CELLS]):
        if work[MARK, cell] == WALL:
            return cell
    return 0


@inner
def keep_wall_whole(work: Table) -> None:
    """Cut off and wall bottleneck. A wall that is cut already is a contradiction."""
    root = first_wall(work)
    if not root:
        return
    work[STATE, BROKEN] |= weigh_losses(work, root, MARK, WALL, OPEN) < work[STATE, WALLS]
    for cell in range(work[STATE, CELLS]):
        if work[MARK, cell] == OPEN and (not was_seen(work, cell) or work[LOST, cell]):
            decide(work, cell, WALL if was_seen(work, cell) else LAND)


@inner
def give_room(work: Table, island: int) -> None:
    """Island's room and only route, for the island in hand."""
    size, stamp = work[STATE, REACH_SIZE], work[STATE, REACH_STAMP]
    if size > WIDEST_REACH:
        return
    weigh_losses(work, island, IN_REACH, stamp, stamp)
    for index in range(size):
        cell = work[REACH, index]
        if size - 1 - work[LOST, cell] < work[WANTED, island]:
            decide(work, cell, LAND)
    for number in range(work[STATE, DUTY_COUNT]):
        duty = work[DUTIES, number]
        if duty > 0:
            _only_route(work, island, duty, work[MISSING, island] - work[SIZE, duty] + 1)
        elif _walls_in_block(work, -duty) >= 2:
            _only_route(work, island, duty, work[MISSING, island])


@inlined
def _walls_in_block(work: Table, corner: int) -> int:
    walls = 0
    for number in range(4):
        walls += work[MARK, block_cell(work, corner, number)] == WALL
    return walls


@inner
def _only_route(work: Table, island: int, duty: int, steps: int) -> None:
    """A square on every route is on the shortest one, so try doing without each square of that."""
    cell = _arrival(work, island, duty, steps, NOWHERE)
    length = work[DISTANCE, cell] if cell else 0
    for distance in range(length, 0, -1):
        work[_PATH, distance] = cell
        for direction in range(4):
            beside = side(work, work[_PATH, distance], direction)
            if was_seen(work, beside) and work[DISTANCE, beside] == distance - 1:
                cell = beside
    for distance in range(1, length + 1):
        cell = work[_PATH, distance]
        if work[MARK, cell] == OPEN and not _arrival(work, island, duty, steps, cell):
            decide(work, cell, LAND)


@inner
def _arrival(work: Table, island: int, duty: int, steps: int, avoided: int) -> int:
    """The nearest square of a duty that the island gets to in `steps`, round the `avoided` one. Or 0."""
    size, stamp = queue_piece(work, island), work[STATE, REACH_STAMP]
    keep_out(work, avoided)
    for index in range(spread(work, size, IN_REACH, stamp, stamp, steps)):
        if meets(work, work[QUEUE, index], duty):
            return int(work[QUEUE, index])
    return 0
