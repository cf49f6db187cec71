"""The marks that a fact about reach rests on. A chain is trimmed by these, so they leave nothing out."""

from gameboard import Squares, union
from solitaire.nurikabe.geometry import first, spread
from solitaire.nurikabe.island import Island
from solitaire.nurikabe.shapes import Listing
from solitaire.nurikabe.survey import Survey


def of_range(survey: Survey, island: Island) -> Squares:
    """Its body, and the walls and other islands that stop it short."""
    grid = survey.grid
    if not island.missing:
        return island.body
    inner = spread(grid, island.body, island.range, island.missing - 1)[-1]
    stops = grid.sides(inner) & ~island.range
    neighbours = grid.flood(grid.sides(stops & ~survey.wall) & survey.claimed, survey.claimed)
    return island.body | stops & survey.wall | neighbours


def of_reach(survey: Survey, island: Island) -> Squares:
    return of_range(survey, island) | island.strays_near


def of_isolation(survey: Survey, squares: Squares, *, strays: bool = False) -> Squares:
    """Why no more islands get to these squares: by their range, or with `strays` by their reach."""
    grid, found = survey.grid, 0
    pocket = grid.flood(squares & ~survey.wall, survey.undecided | survey.land)
    if not pocket & survey.claimed:
        return grid.sides(pocket) & ~pocket
    nearness = spread(grid, squares, grid.everything, grid.rows + grid.columns)
    unfinished = {island.clue: island for island in survey.islands}
    for clue, size in survey.puzzle.sizes.items():
        if clue & nearness[min(size - 1, len(nearness) - 1) if size > 0 else -1]:
            island = unfinished.get(clue)
            if island is None:
                found |= grid.flood(clue, survey.land)
            else:
                found |= of_reach(survey, island) if strays else of_range(survey, island)
    return found


def of_duties(survey: Survey, duties: tuple[Squares, ...]) -> Squares:
    """Why these strays and blocks are left to one island."""
    squares = union(duties)
    if not squares:
        return 0
    return squares & ~survey.undecided | of_isolation(survey, squares & ~survey.wall, strays=True)


def of_shapes(survey: Survey, listing: Listing) -> Squares:
    return of_reach(survey, listing.island) | of_duties(survey, listing.duties)


def of_absence(survey: Survey, squares: Squares) -> Squares:
    """Why these squares lie in no more shapes than they do."""
    found = of_isolation(survey, squares, strays=True) if squares else 0
    for listing in survey.listings:
        if listing.island.reach & squares:
            found |= of_duties(survey, listing.duties)
    return found


def of_cut(survey: Survey, wall: Squares, space: Squares) -> tuple[Squares, Squares, Squares]:
    """Where `space` leaves `wall` in pieces: the rim of the smaller side with a wall square on each side.

    Those two squares follow, the one on the smaller side first.
    """
    grid = survey.grid
    near = grid.flood(first(wall), space)
    inner, outer = sorted((near, grid.flood(first(wall & ~near), space)), key=int.bit_count)
    rim = grid.sides(inner) & ~inner
    here = survey.nearest(rim & survey.undecided or rim, inner & wall)
    there = survey.nearest(rim & survey.undecided or here, outer & wall)
    return rim | here | there, here, there
