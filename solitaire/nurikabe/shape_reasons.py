"""The sentences of the steps that compare an island's shapes."""

from collections import Counter
from collections.abc import Sequence

from gameboard import Grid, Squares
from gameboard.words import capitalised, counted, joined, named
from solitaire.nurikabe.harm import Harm
from solitaire.nurikabe.reasons import duty_name, they_are
from solitaire.nurikabe.shapes import Listing


def island_shapes(listing: Listing, wall: Squares, land: Squares) -> str:
    island, count = listing.island, len(listing.outlines)
    if count:
        return f"{_opening(listing)}. {_agreement(island.grid, count, wall, land)}"
    if listing.duties:
        return f"{_premise(listing)}It has no shape of {island.size} squares that does so."
    return f"{capitalised(str(island))} cannot be finished with exactly {island.size} squares."


def no_shape_covers(listings: Sequence[Listing], squares: Squares, *, is_land: bool) -> str:
    grid = listings[0].island.grid
    place = f"the land at {grid.cell(squares)}" if is_land else named(grid, squares, "or")
    outcome = "but all land must be joined to a clue" if is_land else f"so {they_are(squares)} wall"
    openings = " ".join(f"{_opening(listing)}." for listing in listings)
    none = "That shape misses" if sum(len(one.outlines) for one in listings) == 1 else "None of them takes in"
    return f"{openings} {none} {place}, and no other island gets there, {outcome}."


def harmless_shapes(
    listing: Listing, harms: Sequence[Harm], wall: Squares, land: Squares, unused: Squares
) -> str:
    grid, kept = listing.island.grid, len(listing.outlines) - len(harms)
    deeds = Counter(harm.deed.format(harm.victim) for harm in harms)
    if len(deeds) == 1 and not kept:
        return f"{_opening(listing)}, and {'it' if len(harms) == 1 else 'each'} would {joined(deeds)}."
    faults = joined(f"{count} of them would {deed}" for deed, count in deeds.items())
    if not kept:
        return f"{_opening(listing)}, and none will do: {faults}."
    rest = "The shape that is left" if kept == 1 else f"Each of the {kept} shapes that are left"
    if unused:
        misses = f"misses {named(grid, unused)}, which no other island can take"
        return f"{_opening(listing)}, but {faults}. {rest} {misses}, so {they_are(unused)} wall."
    return f"{_opening(listing)}, but {faults}. {_agreement(grid, kept, wall, land, rest)}"


def _premise(listing: Listing) -> str:
    """What only this island can do."""
    island = listing.island
    grid = island.grid
    strays = [grid.cell(duty) for duty in listing.duties if duty & island.strays]
    blocks = [duty_name(island, duty) for duty in listing.duties if not duty & island.strays]
    tasks = [f"take in the land at {joined(strays)}"] if strays else []
    tasks += [f"put land in {joined(blocks, most=3)}"] if blocks else []
    return f"Only {island} can {', and '.join(tasks)}. "


def _opening(listing: Listing) -> str:
    count = len(listing.outlines)
    shapes = "just one possible shape" if count == 1 else counted(count, "possible shape")
    if listing.duties:
        return f"{_premise(listing)}That leaves it {shapes}"
    return f"{capitalised(str(listing.island))} has {shapes}"


def _agreement(grid: Grid, count: int, wall: Squares, land: Squares, subject: str = "") -> str:
    subject = subject or ("It" if count == 1 else "Each")
    if wall and land:
        return (
            f"{subject} takes in {named(grid, land)}, so {they_are(land)} land, "
            f"and borders {named(grid, wall)}, so {they_are(wall)} wall."
        )
    verb, state = ("borders", "wall") if wall else ("takes in", "land")
    return f"{subject} {verb} {named(grid, wall | land)}, so {they_are(wall | land)} {state}."
