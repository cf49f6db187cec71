"""Grade 2: land that meets at corners stops the wall just as an island does.

Two islands are linked if they meet at a corner, and an island is linked to the edge if it touches it.
Wall lies on both sides of such a corner, so a closed loop of links would cut the wall in two.
"""

from collections.abc import Iterator, Sequence
from functools import partial

from gameboard import Squares, union
from solitaire.nurikabe.facts import evidence
from solitaire.nurikabe.facts.board import NurikabeFacts
from solitaire.nurikabe.facts.island import Island
from solitaire.nurikabe.geometry import edge_of, flood_diagonally
from solitaire.nurikabe.techniques.deduction import deduction
from solitaire.nurikabe.techniques.phrases import are, few, islands_named
from solitaire.reasoning.step import Step
from solitaire.reasoning.telling import Telling, listed, named

_EDGE = 0
"""The edge's place in a path of islands."""


def diagonal_land(facts: NurikabeFacts) -> Iterator[Step]:
    """An island may not be linked a second time to the edge or to another island.

    So a square that only it can reach is wall, if taking that square would make the second link.
    """
    grid, claimed, edge = facts.grid, facts.claimed, edge_of(facts.grid)
    tied_to_edge = flood_diagonally(grid, claimed & edge, claimed)
    for island in facts.growing:
        if not (own := island.reach & facts.undecided & ~facts.contested):
            continue
        if island.body & tied_to_edge:
            linked = tied_to_edge
            # It may run on along the edge, since that need not leave any wall behind.
            shore = grid.flood(island.body & edge, edge & ~facts.wall)
            if wall := own & edge & ~shore:
                own ^= wall
                yield _second_link(facts, island, _EDGE, wall, grid.sides(shore) & edge & facts.wall)
        else:
            linked = flood_diagonally(grid, island.body, claimed)
        for other in grid.groups(grid.flood(grid.corners(own) & linked & ~island.body, claimed)):
            if wall := own & grid.corners(other):
                own ^= wall
                yield _second_link(facts, island, other, wall, 0)


def _second_link(facts: NurikabeFacts, island: Island, goal: Squares, wall: Squares, ends: Squares) -> Step:
    """`ends` is the wall that closes the island's own stretch of the edge."""
    between = _path(facts, island.body, goal)
    marks = island.body | union(between) | goal | ends | evidence.of_isolation(facts, wall, strays=True)
    sentence = partial(_sentence, facts, island, between, goal)
    return deduction("diagonal land", sentence, wall=wall, evidence=marks, focus=island.body)


def _path(facts: NurikabeFacts, start: Squares, goal: Squares) -> list[Squares]:
    """The fewest islands, and perhaps the edge, that link two ends which are known to be linked."""
    grid, edge = facts.grid, edge_of(facts.grid)
    left, paths = facts.claimed & ~start, {start: list[Squares]()}
    queue = [start]
    for here in queue:
        if here == goal:
            break
        touched = grid.flood((grid.corners(here) if here != _EDGE else edge) & left, left)
        left ^= touched
        for there in [*([_EDGE] if here & edge and _EDGE not in paths else []), *grid.groups(touched)]:
            paths[there] = [*paths[here], there]
            queue.append(there)
    return paths[goal][:-1]


def _sentence(
    facts: NurikabeFacts,
    island: Island,
    between: Sequence[Squares],
    goal: Squares,
    wall: Squares,
    _land: Squares,
) -> Telling:
    def name(end: Squares) -> str:
        return "the edge" if end == _EDGE else islands_named(facts.puzzle, end)

    grid = facts.grid
    if list(between) == [_EDGE]:
        link = f"It and {name(goal)} both touch the edge."
    elif between:
        islands = [name(end) for end in between if end != _EDGE]
        path = [few(islands, "other island"), *([name(_EDGE)] if _EDGE in between else [])]
        link = f"Corner to corner, it is linked to {name(goal)} through {listed(path)}."
    elif goal == _EDGE:
        link = f"It already touches the edge at {grid.cell(island.body & edge_of(grid))}."
    else:
        link = f"It already meets {name(goal)} at a corner."
    if goal == _EDGE:
        fault = "run from edge to edge, and cut the wall in two"
    elif _EDGE in between:
        fault = "link the two from edge to edge, and cut the wall in two"
    else:
        fault = "link the two again, and close a loop round some wall"
    squares = named(grid, wall, "or")
    text = (
        f"Only {island} can get to {squares}. {link} Land there would {fault}. So {are(grid, wall, 'wall')}."
    )
    return Telling(text, island.body | union(between) | goal)
