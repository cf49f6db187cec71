"""The sentences of the steps that compare an island's shapes. Each says how many shapes there are."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from gameboard import Grid, Squares, common
from gameboard.words import capitalised, counted, joined
from solitaire.nurikabe.facts.shapes import FEW_SHAPES, Prospect
from solitaire.nurikabe.geometry import nearest
from solitaire.nurikabe.techniques.objections import Objection
from solitaire.nurikabe.techniques.phrases import are, block_name, squares_named, they_are
from solitaire.nurikabe.techniques.telling_apart import descriptions, in_words

_ALL = 1000
"""As the length of a list that must not be cut short."""


def island_shapes(prospect: Prospect, wall: Squares, land: Squares) -> str:
    island, count = prospect.island, len(prospect.outlines)
    if count:
        agreement = _agreement(island.grid, "it" if count == 1 else "each", wall, land)
        return f"{capitalised(_opening(prospect))}; {agreement}."
    if prospect.duties:
        return f"{capitalised(_premise(prospect))}, but no shape of {island.size} squares does so."
    return f"{capitalised(str(island))} cannot be finished with exactly {island.size} squares."


def no_shape_covers(prospects: Sequence[Prospect], lost: Squares, wall: Squares, _land: Squares) -> str:
    """It ends in the `wall`, or with `lost` land in a contradiction."""
    grid = prospects[0].island.grid
    prospects = [one for one in prospects if one.island.reach & (lost | wall)]
    place = f"the land at {grid.cell(lost)}" if lost else squares_named(grid, wall, "or")
    outcome = "but all land must be joined to a clue" if lost else f"so {are(grid, wall, 'wall')}"
    openings = capitalised("; ".join(map(_opening, prospects)))
    none = "it does not take" if sum(len(one.outlines) for one in prospects) == 1 else "none of them takes"
    return f"{openings}; {none} in {place}, and no other island gets there, {outcome}."


def harmless_shapes(
    prospect: Prospect, objections: Mapping[Squares, Objection], unused: bool, wall: Squares, land: Squares
) -> str:
    """The `wall` borders the shapes that are left, or if it is `unused` lies in none of them."""
    grid, kept = prospect.island.grid, len(prospect.outlines) - len(objections)
    opening, faults = capitalised(_opening(prospect)), _faults(prospect, objections)
    if not kept:
        return f"{opening}, but {faults}, so {prospect.island} cannot be finished."
    rest = "the one that is left" if kept == 1 else f"each of the other {kept}"
    if not unused:
        return f"{opening}, but {faults}; {_agreement(grid, rest, wall, land)}."
    misses = f"misses {squares_named(grid, wall)}, which no other island can reach"
    return f"{opening}, but {faults}; {rest} {misses}, so {are(grid, wall, 'wall')}."


def _faults(prospect: Prospect, objections: Mapping[Squares, Objection]) -> str:
    """The shapes that are out, by what they would do. Those that are easiest to pick out come first."""
    grid, shapes = prospect.island.grid, prospect.outlines
    groups: defaultdict[str, list[Squares]] = defaultdict(list)
    for shape, objection in objections.items():
        groups[objection.effect(grid, placed=len(shapes) <= FEW_SHAPES)].append(shape)
    left, parts = list(shapes), list[str]()
    while groups:
        which = {effect: _which(grid, group, left, shapes) for effect, group in groups.items()}
        effect = min(groups, key=lambda effect: len(which[effect]))
        group = groups.pop(effect)
        if stranded := common(objections[shape].stranded() for shape in group):
            place = grid.cell(nearest(grid, prospect.island.body, stranded))
            parts.append(f"{which[effect]} would leave wall at {place} cut off from the rest")
        else:
            parts.append(f"{which[effect]} would {effect}")
        left = [shape for shape in left if shape not in group]
    return "; ".join(parts)


def _which(grid: Grid, some: Sequence[Squares], left: Sequence[Squares], shapes: Sequence[Squares]) -> str:
    """Some of the shapes that are `left` of all. They are only counted if there are too many to look at."""
    number = "one" if len(some) == 1 else f"{len(some)} shapes"  # "The 3" alone would be a clue.
    if len(some) == len(shapes):
        return "it" if len(some) == 1 else "each"
    if len(some) == len(left):
        return "the last" if len(some) == 1 else f"the other {number}"
    if len(shapes) > FEW_SHAPES:
        return number if len(left) == len(shapes) else f"{len(some)} more"
    found = descriptions(some, [shape for shape in left if shape not in some])
    fits_others = any(one.fits(shape) for one in found for shape in shapes if shape not in left)
    return f"{'of the rest, ' * fits_others}the {number} {in_words(grid, found)}"


def _premise(prospect: Prospect) -> str:
    """What only this island can do."""
    island, grid = prospect.island, prospect.island.grid
    strays = [grid.cell(duty) for duty in prospect.duties if duty & island.strays]
    blocks = [duty for duty in prospect.duties if not duty & island.strays]
    tasks = [f"take in the land at {joined(strays, most=_ALL)}"] if strays else []
    if len(blocks) == 1:
        tasks.append(f"put land in {block_name(grid, blocks[0])}")
    elif blocks:
        corners = joined(map(grid.cell, blocks), most=_ALL)
        tasks.append(f"put land in the 2x2 blocks whose top left squares are {corners}")
    return f"only {island} can {' and '.join(tasks)}"


def _opening(prospect: Prospect) -> str:
    count = len(prospect.outlines)
    shapes = "just one possible shape" if count == 1 else counted(count, "possible shape")
    if prospect.duties:
        return f"{_premise(prospect)}, which leaves it {shapes}"
    return f"{prospect.island} has {shapes}"


def _agreement(grid: Grid, subject: str, wall: Squares, land: Squares) -> str:
    if wall and land:
        return (
            f"{subject} takes in {squares_named(grid, land)}, so {they_are(land)} land, "
            f"and borders {squares_named(grid, wall)}, so {they_are(wall)} wall"
        )
    verb, state = ("borders", "wall") if wall else ("takes in", "land")
    return f"{subject} {verb} {squares_named(grid, wall | land)}, so {they_are(wall | land)} {state}"
