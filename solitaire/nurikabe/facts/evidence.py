"""The marks that a fact about reach rests on. A chain is trimmed by these, so they leave nothing out."""

from gameboard import Squares, union
from solitaire.nurikabe.facts.board import NurikabeFacts
from solitaire.nurikabe.facts.island import Island
from solitaire.nurikabe.facts.shapes import Prospect
from solitaire.nurikabe.geometry import first, flood_diagonally, nearest, spread


def of_range(facts: NurikabeFacts, island: Island) -> Squares:
    """Its body, and the walls and other islands that stop it short."""
    grid = facts.grid
    if not island.missing:
        return island.body
    inner = spread(grid, island.body, island.range, island.missing - 1)[-1]
    stops = grid.sides(inner) & ~island.range
    neighbours = grid.flood(grid.sides(stops & ~facts.wall) & facts.claimed, facts.claimed)
    return island.body | stops & facts.wall | neighbours


def of_reach(facts: NurikabeFacts, island: Island) -> Squares:
    return of_range(facts, island) | island.strays_near


def of_isolation(facts: NurikabeFacts, squares: Squares, *, strays: bool = False) -> Squares:
    """Why no more islands get to these squares: by their range, or with `strays` by their reach."""
    grid, found = facts.grid, 0
    pocket = grid.flood(squares & ~facts.wall, facts.undecided | facts.land)
    if not pocket & facts.claimed:
        return grid.sides(pocket) & ~pocket
    nearness = spread(grid, squares, grid.everything, grid.rows + grid.columns)
    unfinished = {island.clue: island for island in facts.islands}
    for clue, size in facts.puzzle.sizes.items():
        if clue & nearness[min(size - 1, len(nearness) - 1) if size > 0 else -1]:
            island = unfinished.get(clue)
            if island is None:
                found |= grid.flood(clue, facts.land)
            else:
                found |= of_reach(facts, island) if strays else of_range(facts, island)
    return found


def of_duties(facts: NurikabeFacts, duties: tuple[Squares, ...]) -> Squares:
    """Why these strays and blocks are left to one island."""
    squares = union(duties)
    if not squares:
        return 0
    return squares & ~facts.undecided | of_isolation(facts, squares & ~facts.wall, strays=True)


def of_shapes(facts: NurikabeFacts, prospect: Prospect) -> Squares:
    return of_reach(facts, prospect.island) | of_duties(facts, prospect.duties)


def land_that_cuts(facts: NurikabeFacts, here: Squares, there: Squares, space: Squares) -> Squares:
    """The squares outside `space` that fence `here` off from `there`."""
    grid, land = facts.grid, facts.grid.everything & ~space
    near, far = grid.flood(here, space), grid.flood(there, space)
    return grid.ring(near) & flood_diagonally(grid, grid.ring(near) & grid.ring(far) & land, land)


def of_cut(facts: NurikabeFacts, wall: Squares, space: Squares) -> tuple[Squares, Squares, Squares]:
    """Where `space` leaves `wall` in pieces: the rim of the smaller side with a wall square on each side.

    Those two squares follow, the one on the smaller side first.
    """
    grid = facts.grid
    near = grid.flood(first(wall), space)
    inner, outer = sorted((near, grid.flood(first(wall & ~near), space)), key=int.bit_count)
    rim = grid.sides(inner) & ~inner
    here = nearest(grid, rim & facts.undecided or rim, inner & wall)
    there = nearest(grid, rim & facts.undecided or here, outer & wall)
    return rim | here | there, here, there
