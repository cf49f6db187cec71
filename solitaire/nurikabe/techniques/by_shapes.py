"""Grade 2: what holds however an island is finished.

Each technique is told how many shapes it may compare, so that a step with few comes before one with many.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from gameboard import Squares
from solitaire.nurikabe.facts import evidence
from solitaire.nurikabe.facts.board import NurikabeFacts
from solitaire.nurikabe.facts.shapes import FEW_SHAPES, MOST_SHAPES, Prospect, Shapes, list_shapes
from solitaire.nurikabe.geometry import first
from solitaire.nurikabe.techniques import shape_sentences
from solitaire.nurikabe.techniques.objections import Surroundings
from solitaire.reasoning.step import Step

_FEW = range(FEW_SHAPES + 1)
_MANY = range(FEW_SHAPES + 1, MOST_SHAPES + 1)


def island_shapes(facts: NurikabeFacts, counts: range = _FEW) -> Iterator[Step]:
    """A square in every shape of an island is land, and a square beside every shape is wall."""
    for prospect, shapes in _fewest_first(facts, counts):
        wall, land = shapes.beside & facts.undecided, shapes.always & facts.undecided
        if wall or land or not shapes.options:
            prospect = _with_fewest_duties(prospect, partial(_agree, wall, land))
            wording = partial(shape_sentences.island_shapes, prospect, wall, land)
            name = "island shapes" if shapes.options else "no shape"
            yield Step(
                name, wording, wall, land, evidence.of_shapes(facts, prospect), shapes=prospect.outlines
            )


def no_shape_covers(facts: NurikabeFacts, counts: range = _FEW) -> Iterator[Step]:
    """A square within an island's reach may still lie in none of its shapes. If so for all, it is wall."""
    left = facts.in_reach & ~facts.claimed
    for prospect in facts.prospects:
        left &= ~(prospect.limit if len(prospect.outlines) < counts.stop else prospect.island.reach)
    lost = first(left & facts.strays)
    for squares in [lost] if lost else facts.grid.groups(left):
        prospects = [
            _with_fewest_duties(prospect, partial(_avoid, squares))
            for prospect in facts.prospects
            if prospect.island.reach & squares
        ]
        marks = lost | evidence.of_isolation(facts, squares, strays=True)
        for prospect in prospects:
            marks |= evidence.of_duties(facts, prospect.duties)
        yield Step(
            "lost land" if lost else "no shape covers",
            partial(shape_sentences.no_shape_covers, prospects, squares, is_land=bool(lost)),
            filled=squares ^ lost,
            evidence=marks,
            shapes=tuple(shape for prospect in prospects for shape in prospect.outlines),
        )


def harmless_shapes(facts: NurikabeFacts, counts: range = _FEW) -> Iterator[Step]:
    """A shape that would break a rule elsewhere is out, and the shapes that are left may agree."""
    for prospect, shapes in _fewest_first(facts, counts):
        around = Surroundings(facts, prospect)
        if _objections_decide(facts, shapes, around):
            yield _harmless_step(facts, prospect, shapes, around)


def many_shapes(facts: NurikabeFacts) -> Iterator[Step]:
    """The three arguments about shapes, for an island with more shapes than one would care to draw."""
    for technique in (island_shapes, no_shape_covers, harmless_shapes):
        steps = [replace(s, technique="many shapes") if s.decided else s for s in technique(facts, _MANY)]
        if steps:
            yield from steps
            return


def _fewest_first(facts: NurikabeFacts, counts: range) -> list[tuple[Prospect, Shapes]]:
    listed = [
        (one, one.shapes) for one in facts.prospects if one.shapes and len(one.shapes.options) in counts
    ]
    return sorted(listed, key=lambda pair: len(pair[1].options))


def _objections_decide(facts: NurikabeFacts, shapes: Shapes, around: Surroundings) -> bool:
    """Judges only the shapes that would spoil the agreement so far, which are seldom more than a few."""
    land = wall = facts.undecided
    unused = shapes.cover & facts.undecided & ~around.left_to_others
    for shape, rim in shapes.options.items():
        if (land & ~shape or wall & ~rim or unused & shape) and not around.objection_to(shape, rim):
            land, wall, unused = land & shape, wall & rim, unused & ~shape
            if not land | wall | unused:
                return False
    return True


def _harmless_step(facts: NurikabeFacts, prospect: Prospect, shapes: Shapes, around: Surroundings) -> Step:
    objections = {
        shape: objection
        for shape, rim in shapes.options.items()
        if (objection := around.objection_to(shape, rim))
    }
    left = Shapes.of(option for option in shapes.options.items() if option[0] not in objections)
    wall, land = left.beside & facts.undecided, left.always & facts.undecided
    unused = 0
    if left.options and not wall | land:
        unused = shapes.cover & facts.undecided & ~left.cover & ~around.left_to_others

    def behind_objections(_known: Squares) -> Squares:
        marks = evidence.of_absence(facts, unused)
        for objection in objections.values():
            marks |= objection.evidence()
        return marks

    return Step(
        "harmless shapes" if left.options else "no shape",
        partial(shape_sentences.harmless_shapes, prospect, list(objections.values()), wall, land, unused),
        wall | unused,
        land,
        evidence.of_shapes(facts, prospect),
        shapes=prospect.outlines,
        grounds=behind_objections,
    )


def _agree(wall: Squares, land: Squares, shapes: Shapes) -> bool:
    if not wall | land:
        return not shapes.options
    return not (wall & ~shapes.beside or land & ~shapes.always)


def _avoid(squares: Squares, shapes: Shapes) -> bool:
    return not shapes.cover & squares


def _with_fewest_duties(prospect: Prospect, suffice: Callable[[Shapes], bool]) -> Prospect:
    """Leave out each duty that the conclusion does not need, unless that makes few shapes into many."""
    most = FEW_SHAPES if len(prospect.outlines) <= FEW_SHAPES else MOST_SHAPES
    for duty in prospect.duties[::-1]:
        fewer = tuple(other for other in prospect.duties if other != duty)
        wider = list_shapes(prospect.island, fewer)
        if wider and len(wider.options) <= most and suffice(wider):
            prospect = Prospect(prospect.island, fewer, wider)
    return prospect
