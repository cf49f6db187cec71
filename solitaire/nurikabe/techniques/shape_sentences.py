"""What the steps that compare an island's shapes say. They count the shapes, and give each a line."""

from collections import Counter
from collections.abc import Mapping, Sequence

from gameboard import Grid, Squares, union
from gameboard.words import capitalised
from solitaire.nurikabe.facts.shapes import Prospect
from solitaire.nurikabe.techniques.objections import Objection
from solitaire.nurikabe.techniques.phrases import are, block_name, few
from solitaire.nurikabe.techniques.sentences import LOST_LAND
from solitaire.reasoning.telling import Telling, Way, in_each, listed, named, sentences, some, spelled

_MOST_FAULTS = 2
"""More kinds of fault than this share one sentence."""


def island_shapes(prospect: Prospect, wall: Squares, land: Squares) -> Telling:
    island, shapes = prospect.island, prospect.outlines
    if shapes:
        text = f"{_opening(prospect)} {_agreement(island.grid, 'Each' if shapes[1:] else 'It', wall, land)}"
    elif prospect.duties:
        text = f"{_duties(prospect)} No shape of {island.size} squares does so."
    else:
        text = f"{capitalised(str(island))} cannot be finished with exactly {island.size} squares."
    return _telling([prospect], text, [_shape(island.grid, shape, "is possible") for shape in shapes])


def no_shape_covers(prospects: Sequence[Prospect], lost: Squares, wall: Squares, _land: Squares) -> Telling:
    """It ends in the `wall`, or with `lost` land in a contradiction."""
    grid = prospects[0].island.grid
    prospects = [one for one in prospects if one.island.reach & (lost | wall)]
    place = f"the land at {grid.cell(lost)}" if lost else named(grid, wall, "or")
    if len(prospects) == 1:
        none = "It does not take" if len(prospects[0].outlines) == 1 else "None takes"
        why = f"{_opening(prospects[0])} {none} in {place}, and no other island gets there."
    else:
        islands = few([one.island for one in prospects], "island")
        given = "Given what each must reach, they" if any(one.duties for one in prospects) else "They"
        counts = listed(spelled(len(one.outlines)) for one in prospects)
        why = f"Only {islands} could get to {place}. {given} have {counts} possible shapes. None gets there."
    end = "But all land must be joined to a clue." if lost else f"So {are(grid, wall, 'wall')}."
    ways = [
        _shape(grid, shape, f"of {one.island} misses {place}") for one in prospects for shape in one.outlines
    ]
    return _telling(prospects, f"{why} {end}", ways)._replace(breaks=LOST_LAND)


def harmless_shapes(
    prospect: Prospect, objections: Mapping[Squares, Objection], unused: bool, wall: Squares, land: Squares
) -> Telling:
    """The `wall` borders the shapes that are left, or if it is `unused` lies in none of them."""
    grid, kept = prospect.island.grid, [shape for shape in prospect.outlines if shape not in objections]
    rest = f"Each of the other {spelled(len(kept))}" if kept[1:] else "The one that is left"
    if not kept:
        end = f"So {prospect.island} cannot be finished."
    elif unused:
        misses = f"{rest} misses {named(grid, wall)}, which no other island can reach."
        end = f"{misses} So {are(grid, wall, 'wall')}."
    else:
        end = _agreement(grid, rest, wall, land)
    ways = [
        _shape(grid, shape, f"would {objection.effect(grid)}", objection.at_fault())
        for shape, objection in objections.items()
    ]
    text = sentences(_opening(prospect), _faults(grid, list(objections.values()), len(kept)), end)
    told = _telling([prospect], text, [*ways, *(_shape(grid, shape, "breaks no rule") for shape in kept)])
    return told._replace(shows=told.shows | ways[0].fault) if len(ways) == 1 else told


def _telling(prospects: Sequence[Prospect], text: str, ways: Sequence[Way]) -> Telling:
    shows = union(one.island.body | union(one.duties) for one in prospects)
    return Telling(text, shows, ways, "shape", f"leave {prospects[0].island} no possible shape")


def _shape(grid: Grid, shape: Squares, verdict: str, fault: Squares = 0) -> Way:
    return Way(shape, f"This shape {verdict}.", grid.sides(shape) & ~shape, shape, fault)


def _faults(grid: Grid, objections: Sequence[Objection], kept: int) -> str:
    """How many shapes would do each kind of harm. A block or a neighbour is named if they agree on it."""
    effects = Counter(objection.effect(grid) for objection in objections)
    if len(effects) > _MOST_FAULTS:
        effects = Counter(objection.in_general for objection in objections)
    if len(effects) > _MOST_FAULTS:
        effects = Counter({listed(effects, "or"): len(objections)})
    if not kept and len(effects) == 1:
        return f"{'Each' if objections[1:] else 'It'} would {next(iter(effects))}."
    return sentences(*(f"{capitalised(spelled(times))} would {effect}." for effect, times in effects.items()))


def _duties(prospect: Prospect) -> str:
    """What only this island can do."""
    island, grid = prospect.island, prospect.island.grid
    strays = [grid.cell(duty) for duty in prospect.duties if duty & island.strays]
    blocks = [duty for duty in prospect.duties if not duty & island.strays]
    tasks = [f"take in the land at {few(strays, 'place')}"] if strays else []
    if len(blocks) == 1:
        tasks.append(f"put land in {block_name(grid, blocks[0])}")
    elif blocks:
        tasks.append(
            f"put land in {some(len(blocks), '2x2 block')}, such as the one from {grid.cell(blocks[0])}"
        )
    return f"Only {island} can {'. It alone can also '.join(tasks)}."


def _opening(prospect: Prospect) -> str:
    count = len(prospect.outlines)
    shapes = "just " * (count == 1) + some(count, "possible shape")
    if prospect.duties:
        return f"{_duties(prospect)} That leaves it {shapes}."
    return f"{capitalised(str(prospect.island))} has {shapes}."


def _agreement(grid: Grid, subject: str, wall: Squares, land: Squares) -> str:
    again = "Each" if subject.startswith("Each") else "It"
    return sentences(
        in_each(subject, "takes in", grid, land, "land") if land else "",
        in_each(again if land else subject, "borders", grid, wall, "wall") if wall else "",
    )
