"""Grade 2: what holds however an island is finished."""

from collections.abc import Callable, Iterator
from functools import partial

from gameboard import Squares
from solitaire.nurikabe import grounds, reasons
from solitaire.nurikabe.geometry import block_at, first, full_blocks
from solitaire.nurikabe.island import Island
from solitaire.nurikabe.shapes import Shape, Shapes, list_shapes
from solitaire.nurikabe.survey import Listing, Survey
from solitaire.step import Step


def island_shapes(survey: Survey) -> Iterator[Step]:
    """A square in every shape of an island is land, and a square beside every shape is wall."""
    undecided = survey.undecided
    for island, duties, shapes in survey.listings:
        if shapes and _settles(shapes, undecided):
            wall, land = shapes.beside & undecided, shapes.always & undecided
            duties, shapes = _fewest_duties(
                island, duties, shapes, lambda wider, shapes=shapes: _agree(wider, shapes, undecided)
            )
            evidence = grounds.of_reach(survey, island) | grounds.of_duties(survey, duties)
            if not shapes.options:
                yield Step("no shape", partial(reasons.no_shape, island, duties), evidence=evidence)
                return
            wording = partial(reasons.island_shapes, island, duties, len(shapes.options), wall, land)
            yield Step("island shapes", wording, wall, land, evidence, shapes=_outlines(shapes.options))


def no_shape_covers(survey: Survey) -> Iterator[Step]:
    """A square within an island's reach may still lie in none of its shapes. If so for all, it is wall."""
    grid, left = survey.grid, survey.in_reach & ~survey.covered
    lost = first(left & survey.strays)
    for squares in [lost] if lost else grid.groups(left & survey.undecided):
        evidence, listed, outlines = lost | grounds.of_isolation(survey, squares, strays=True), [], ()
        for island, duties, shapes in survey.listings:
            if shapes and island.reach & squares:
                duties, shapes = _fewest_duties(
                    island, duties, shapes, lambda wider, squares=squares: not wider.cover & squares
                )
                evidence |= grounds.of_duties(survey, duties)
                listed.append((island, duties, len(shapes.options)))
                outlines += _outlines(shapes.options)
        wording = partial(reasons.no_shape_covers, listed, squares, is_land=bool(lost))
        name = "lost land" if lost else "no shape covers"
        yield Step(name, wording, filled=squares ^ lost, evidence=evidence, shapes=outlines)


def harmless_shapes(survey: Survey) -> Iterator[Step]:
    """A shape that would make a pool, cut the wall or leave a neighbour no shape is out. The rest may agree."""
    for listing in survey.listings:
        if listing.shapes and _harm_decides(survey, listing.island, listing.shapes):
            yield _harmless_step(survey, listing, listing.shapes)


def _harm_decides(survey: Survey, island: Island, shapes: Shapes) -> bool:
    """Looks only at shapes that would spoil the agreement so far, which is seldom more than three."""
    land = wall = survey.undecided
    for shape, rim in shapes.options:
        if (land & ~shape or wall & ~rim) and not _harm(survey, island, shape, rim):
            land, wall = land & shape, wall & rim
            if not land | wall:
                return False
    return True


def _harm(
    survey: Survey, island: Island, shape: Squares, rim: Squares
) -> tuple[str, Callable[[], Squares]] | None:
    grid, wall = survey.grid, survey.wall | rim
    if pools := full_blocks(grid, wall):
        return "close a 2x2 block of wall", lambda: block_at(grid, first(pools)) & survey.wall
    taken = shape | rim
    for other in survey.listings:
        if other.island is island or not other.island.reach & taken:
            continue
        if other.shapes:
            if all(option & taken for option, _ in other.shapes.options):
                return (
                    f"leave {other.island} no shape",
                    lambda: grounds.of_reach(survey, other.island) | grounds.of_duties(survey, other.duties),
                )
        elif not holds(grid, other.island.body, other.island.reach & ~taken, other.island.size):
            return f"leave {other.island} no shape", lambda: grounds.of_reach(survey, other.island)
    space = (survey.wall | survey.undecided) & ~shape
    near = grid.flood(first(wall), space)
    if apart := wall & ~near:

        def evidence() -> Squares:
            inner, outer = sorted((near, grid.flood(first(apart), space)), key=int.bit_count)
            return (
                grid.sides(inner) & survey.land
                | (survey.nearest(shape, inner & wall) | survey.nearest(shape, outer & wall)) & survey.wall
            )

        return "cut the wall in two", evidence
    return None


def _harmless_step(survey: Survey, listing: Listing, shapes: Shapes) -> Step:
    island, duties = listing.island, listing.duties
    evidence = grounds.of_reach(survey, island) | grounds.of_duties(survey, duties)
    kept, harms = [], {}
    for option in shapes.options:
        if harm := _harm(survey, island, *option):
            harms[harm[0]] = None
            evidence |= harm[1]()
        else:
            kept.append(option)
    left = Shapes.of(kept)
    wall, land = left.beside & survey.undecided, left.always & survey.undecided
    counts = len(shapes.options), len(kept)
    wording = partial(reasons.harmless_shapes, island, duties, counts, list(harms), wall, land)
    name = "harmless shapes" if kept else "no shape"
    return Step(name, wording, wall, land, evidence, shapes=_outlines(left.options or shapes.options))


def _settles(shapes: Shapes, undecided: Squares) -> bool:
    return not shapes.options or bool((shapes.always | shapes.beside) & undecided)


def _agree(wider: Shapes, shapes: Shapes, undecided: Squares) -> bool:
    if not shapes.options:
        return not wider.options
    return not (wider.always ^ shapes.always | wider.beside ^ shapes.beside) & undecided


def _fewest_duties(
    island: Island, duties: tuple[Squares, ...], shapes: Shapes, suffices: Callable[[Shapes], bool]
) -> tuple[tuple[Squares, ...], Shapes]:
    """Leave out each duty that the conclusion does not need, so that the reason names no more than it uses."""
    for duty in duties[::-1]:
        fewer = tuple(other for other in duties if other != duty)
        wider = list_shapes(island, fewer)
        if wider and suffices(wider):
            duties, shapes = fewer, wider
    return duties, shapes


def _outlines(options: tuple[Shape, ...]) -> tuple[Squares, ...]:
    return tuple(shape for shape, _ in options)


from solitaire.nurikabe.geometry import holds
