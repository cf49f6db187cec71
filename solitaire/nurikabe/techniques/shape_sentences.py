"""The sentences of the steps that compare an island's shapes."""

from collections import Counter
from collections.abc import Sequence

from gameboard import Grid, Squares
from gameboard.words import capitalised, counted, joined, named
from solitaire.nurikabe.facts.shapes import Prospect
from solitaire.nurikabe.techniques.objections import Objection
from solitaire.nurikabe.techniques.sentences import duty_name, they_are


def island_shapes(prospect: Prospect, wall: Squares, land: Squares) -> str:
    island, count = prospect.island, len(prospect.outlines)
    if count:
        return f"{_opening(prospect)}. {_agreement(island.grid, count, wall, land)}"
    if prospect.duties:
        return f"{_premise(prospect)}It has no shape of {island.size} squares that does so."
    return f"{capitalised(str(island))} cannot be finished with exactly {island.size} squares."


def no_shape_covers(prospects: Sequence[Prospect], squares: Squares, *, is_land: bool) -> str:
    grid = prospects[0].island.grid
    place = f"the land at {grid.cell(squares)}" if is_land else named(grid, squares, "or")
    outcome = "but all land must be joined to a clue" if is_land else f"so {they_are(squares)} wall"
    openings = " ".join(f"{_opening(prospect)}." for prospect in prospects)
    none = (
        "That shape misses" if sum(len(one.outlines) for one in prospects) == 1 else "None of them takes in"
    )
    return f"{openings} {none} {place}, and no other island gets there, {outcome}."


def harmless_shapes(
    prospect: Prospect, objections: Sequence[Objection], wall: Squares, land: Squares, unused: Squares
) -> str:
    grid, kept = prospect.island.grid, len(prospect.outlines) - len(objections)
    effects = Counter(objection.effect.format(objection.neighbour) for objection in objections)
    if len(effects) == 1 and not kept:
        return (
            f"{_opening(prospect)}, and {'it' if len(objections) == 1 else 'each'} would {joined(effects)}."
        )
    faults = joined(f"{count} of them would {effect}" for effect, count in effects.items())
    if not kept:
        return f"{_opening(prospect)}, and none will do: {faults}."
    rest = "The shape that is left" if kept == 1 else f"Each of the {kept} shapes that are left"
    if unused:
        misses = f"misses {named(grid, unused)}, which no other island can take"
        return f"{_opening(prospect)}, but {faults}. {rest} {misses}, so {they_are(unused)} wall."
    return f"{_opening(prospect)}, but {faults}. {_agreement(grid, kept, wall, land, rest)}"


def _premise(prospect: Prospect) -> str:
    """What only this island can do."""
    island = prospect.island
    grid = island.grid
    strays = [grid.cell(duty) for duty in prospect.duties if duty & island.strays]
    blocks = [duty_name(island, duty) for duty in prospect.duties if not duty & island.strays]
    tasks = [f"take in the land at {joined(strays)}"] if strays else []
    tasks += [f"put land in {joined(blocks, most=3)}"] if blocks else []
    return f"Only {island} can {', and '.join(tasks)}. "


def _opening(prospect: Prospect) -> str:
    count = len(prospect.outlines)
    shapes = "just one possible shape" if count == 1 else counted(count, "possible shape")
    if prospect.duties:
        return f"{_premise(prospect)}That leaves it {shapes}"
    return f"{capitalised(str(prospect.island))} has {shapes}"


def _agreement(grid: Grid, count: int, wall: Squares, land: Squares, subject: str = "") -> str:
    subject = subject or ("It" if count == 1 else "Each")
    if wall and land:
        return (
            f"{subject} takes in {named(grid, land)}, so {they_are(land)} land, "
            f"and borders {named(grid, wall)}, so {they_are(wall)} wall."
        )
    verb, state = ("borders", "wall") if wall else ("takes in", "land")
    return f"{subject} {verb} {named(grid, wall | land)}, so {they_are(wall | land)} {state}."
