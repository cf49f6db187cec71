"""Grade 2: what holds however an island is finished.

Each technique is told how many shapes it may compare, so that a step with few comes before one with many.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from gameboard import Squares
from solitaire.nurikabe import grounds, shape_reasons
from solitaire.nurikabe.geometry import first
from solitaire.nurikabe.harm import Surroundings
from solitaire.nurikabe.shapes import FEW_SHAPES, MOST_SHAPES, Listing, Shapes, list_shapes
from solitaire.nurikabe.survey import Survey
from solitaire.reasoning.step import Step

_FEW = range(FEW_SHAPES + 1)
_MANY = range(FEW_SHAPES + 1, MOST_SHAPES + 1)


def island_shapes(survey: Survey, counts: range = _FEW) -> Iterator[Step]:
    """A square in every shape of an island is land, and a square beside every shape is wall."""
    for listing, shapes in _fewest_first(survey, counts):
        wall, land = shapes.beside & survey.undecided, shapes.always & survey.undecided
        if wall or land or not shapes.options:
            listing = _with_fewest_duties(listing, partial(_agree, wall, land))
            wording = partial(shape_reasons.island_shapes, listing, wall, land)
            name = "island shapes" if shapes.options else "no shape"
            yield Step(name, wording, wall, land, grounds.of_shapes(survey, listing), shapes=listing.outlines)


def no_shape_covers(survey: Survey, counts: range = _FEW) -> Iterator[Step]:
    """A square within an island's reach may still lie in none of its shapes. If so for all, it is wall."""
    left = survey.in_reach & ~survey.claimed
    for listing in survey.listings:
        left &= ~(listing.limit if len(listing.outlines) < counts.stop else listing.island.reach)
    lost = first(left & survey.strays)
    for squares in [lost] if lost else survey.grid.groups(left):
        listings = [
            _with_fewest_duties(listing, partial(_avoid, squares))
            for listing in survey.listings
            if listing.island.reach & squares
        ]
        evidence = lost | grounds.of_isolation(survey, squares, strays=True)
        for listing in listings:
            evidence |= grounds.of_duties(survey, listing.duties)
        yield Step(
            "lost land" if lost else "no shape covers",
            partial(shape_reasons.no_shape_covers, listings, squares, is_land=bool(lost)),
            filled=squares ^ lost,
            evidence=evidence,
            shapes=tuple(shape for listing in listings for shape in listing.outlines),
        )


def harmless_shapes(survey: Survey, counts: range = _FEW) -> Iterator[Step]:
    """A shape that would break a rule elsewhere is out, and the shapes that are left may agree."""
    for listing, shapes in _fewest_first(survey, counts):
        around = Surroundings(survey, listing)
        if _harm_decides(survey, shapes, around):
            yield _harmless_step(survey, listing, shapes, around)


def many_shapes(survey: Survey) -> Iterator[Step]:
    """The three arguments about shapes, for an island with more shapes than one would care to draw."""
    for technique in (island_shapes, no_shape_covers, harmless_shapes):
        steps = [replace(s, technique="many shapes") if s.decided else s for s in technique(survey, _MANY)]
        if steps:
            yield from steps
            return


def _fewest_first(survey: Survey, counts: range) -> list[tuple[Listing, Shapes]]:
    listed = [
        (one, one.shapes) for one in survey.listings if one.shapes and len(one.shapes.options) in counts
    ]
    return sorted(listed, key=lambda pair: len(pair[1].options))


def _harm_decides(survey: Survey, shapes: Shapes, around: Surroundings) -> bool:
    """Judges only the shapes that would spoil the agreement so far, which are seldom more than a few."""
    land = wall = survey.undecided
    unused = shapes.cover & survey.undecided & ~around.left_to_others
    for shape, rim in shapes.options.items():
        if (land & ~shape or wall & ~rim or unused & shape) and not around.harm(shape, rim):
            land, wall, unused = land & shape, wall & rim, unused & ~shape
            if not land | wall | unused:
                return False
    return True


def _harmless_step(survey: Survey, listing: Listing, shapes: Shapes, around: Surroundings) -> Step:
    harms = {shape: harm for shape, rim in shapes.options.items() if (harm := around.harm(shape, rim))}
    left = Shapes.of(option for option in shapes.options.items() if option[0] not in harms)
    wall, land = left.beside & survey.undecided, left.always & survey.undecided
    unused = 0
    if left.options and not wall | land:
        unused = shapes.cover & survey.undecided & ~left.cover & ~around.left_to_others

    def harm_done(_known: Squares) -> Squares:
        marks = grounds.of_absence(survey, unused)
        for harm in harms.values():
            marks |= harm.evidence()
        return marks

    return Step(
        "harmless shapes" if left.options else "no shape",
        partial(shape_reasons.harmless_shapes, listing, list(harms.values()), wall, land, unused),
        wall | unused,
        land,
        grounds.of_shapes(survey, listing),
        shapes=listing.outlines,
        grounds=harm_done,
    )


def _agree(wall: Squares, land: Squares, shapes: Shapes) -> bool:
    if not wall | land:
        return not shapes.options
    return not (wall & ~shapes.beside or land & ~shapes.always)


def _avoid(squares: Squares, shapes: Shapes) -> bool:
    return not shapes.cover & squares


def _with_fewest_duties(listing: Listing, suffice: Callable[[Shapes], bool]) -> Listing:
    """Leave out each duty that the conclusion does not need, unless that makes few shapes into many."""
    most = FEW_SHAPES if len(listing.outlines) <= FEW_SHAPES else MOST_SHAPES
    for duty in listing.duties[::-1]:
        fewer = tuple(other for other in listing.duties if other != duty)
        wider = list_shapes(listing.island, fewer)
        if wider and len(wider.options) <= most and suffice(wider):
            listing = Listing(listing.island, fewer, wider)
    return listing
