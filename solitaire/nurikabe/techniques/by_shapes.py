"""What holds however an island is finished.

Each technique is told how many shapes it may compare, so that a step with few comes before one with many.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from gameboard import Squares
from solitaire.nurikabe.facts import evidence
from solitaire.nurikabe.facts.board import NurikabeFacts
from solitaire.nurikabe.facts.shapes import FEW_SHAPES, MOST_SHAPES, Prospect, Shapes, list_shapes
from solitaire.nurikabe.geometry import first
from solitaire.nurikabe.techniques import shape_sentences
from solitaire.nurikabe.techniques.deduction import deduction
from solitaire.nurikabe.techniques.objections import Objection, Surroundings
from solitaire.reasoning.step import Step


class ShapeLimits(NamedTuple):
    counts: range
    """How many shapes an island may have, to be argued from."""
    knows_neighbours: bool = False
    """Whether the neighbours' shapes count too, however many. No sentence could show that."""

    @property
    def most_listed(self) -> int:
        return MOST_SHAPES if self.knows_neighbours else self.counts[-1]


FEW = ShapeLimits(range(FEW_SHAPES + 1))
MANY = ShapeLimits(range(FEW_SHAPES + 1, MOST_SHAPES + 1))


def island_shapes(facts: NurikabeFacts, limits: ShapeLimits = FEW) -> Iterator[Step]:
    """A square in every shape of an island is land, and a square beside every shape is wall."""
    for prospect, shapes in _fewest_first(facts, limits):
        wall, land = shapes.beside & facts.undecided, shapes.always & facts.undecided
        if wall or land or not shapes.options:
            prospect = _with_fewest_duties(prospect, partial(_agree, wall, land))
            yield deduction(
                "island shapes" if shapes.options else "no shape",
                partial(shape_sentences.island_shapes, prospect),
                wall=wall,
                land=land,
                evidence=evidence.of_shapes(facts, prospect),
                focus=prospect.island.body,
                shapes=prospect.outlines,
            )


def no_shape_covers(facts: NurikabeFacts, limits: ShapeLimits = FEW) -> Iterator[Step]:
    """A square within an island's reach may still lie in none of its shapes. If so for all, it is wall."""
    left, every = facts.in_reach & ~facts.claimed, facts.prospects(limits.most_listed)
    for prospect in every:
        left &= ~(prospect.limit if len(prospect.outlines) <= limits.counts[-1] else prospect.island.reach)
    lost = first(left & facts.strays)
    for squares in [lost] if lost else facts.grid.groups(left):
        prospects = [
            _with_fewest_duties(one, partial(_avoid, squares)) for one in every if one.island.reach & squares
        ]
        marks = lost | evidence.of_isolation(facts, squares, strays=True)
        for prospect in prospects:
            marks |= evidence.of_duties(facts, prospect.duties)
        yield deduction(
            "lost land" if lost else "no shape covers",
            partial(shape_sentences.no_shape_covers, prospects, lost),
            wall=squares ^ lost,
            evidence=marks,
            focus=prospects[0].island.body,
            shapes=tuple(shape for prospect in prospects for shape in prospect.outlines),
        )


def harmless_shapes(facts: NurikabeFacts, limits: ShapeLimits = FEW) -> Iterator[Step]:
    """A shape that would break a rule elsewhere is out, and the shapes that are left may agree."""
    if limits.knows_neighbours:
        others = facts.prospects(limits.most_listed)
    else:
        others = [Prospect(island, (), None) for island in facts.growing]
    for prospect, shapes in _fewest_first(facts, limits):
        around = Surroundings(facts, prospect, others)
        if _objections_decide(facts, shapes, around):
            judged = {shape: around.objection_to(shape, rim) for shape, rim in shapes.options.items()}
            if objections := {shape: objection for shape, objection in judged.items() if objection}:
                yield _harmless_step(facts, prospect, shapes, around, objections)


def many_shapes(facts: NurikabeFacts, limits: ShapeLimits = MANY) -> Iterator[Step]:
    """The three arguments with more shapes than a reader could check, for the solver and the generator."""
    for technique in (island_shapes, no_shape_covers, harmless_shapes):
        steps = [replace(s, technique="many shapes") if s.decided else s for s in technique(facts, limits)]
        if steps:
            yield from steps
            return


def _fewest_first(facts: NurikabeFacts, limits: ShapeLimits) -> list[tuple[Prospect, Shapes]]:
    prospects = facts.prospects(limits.most_listed)
    listed = [
        (one, one.shapes) for one in prospects if one.shapes and len(one.shapes.options) in limits.counts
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


def _harmless_step(
    facts: NurikabeFacts,
    prospect: Prospect,
    shapes: Shapes,
    around: Surroundings,
    objections: dict[Squares, Objection],
) -> Step:
    left = Shapes.of(option for option in shapes.options.items() if option[0] not in objections)
    wall, land = left.beside & facts.undecided, left.always & facts.undecided
    unused = 0
    if left.options and not wall | land:
        unused = shapes.cover & facts.undecided & ~left.cover & ~around.left_to_others

    def behind_objections(_known: Squares) -> Squares:
        marks = around.why_unwanted(unused)
        for objection in objections.values():
            marks |= objection.evidence()
        return marks

    return deduction(
        "harmless shapes" if left.options else "no shape",
        partial(shape_sentences.harmless_shapes, prospect, objections, bool(unused)),
        wall=wall | unused,
        land=land,
        evidence=evidence.of_shapes(facts, prospect),
        focus=prospect.island.body,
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
        wider = list_shapes(prospect.island, fewer, most)
        if wider and suffice(wider):
            prospect = Prospect(prospect.island, fewer, wider)
    return prospect
