"""Every sentence that a Nurikabe step can say. Each is built only when someone reads it."""

from gameboard import Cell, Grid, Squares
from gameboard.words import capitalised, counted, joined
from solitaire.nurikabe.island import Island


def clue_name(grid: Grid, clue: Squares, size: int) -> str:
    return f"the {size if size > 0 else '?'} at {grid.cell(clue)}"


def _names(grid: Grid, squares: Squares, last: str = "and") -> str:
    return joined(grid.cells(squares), last)


def _they(squares: Squares) -> str:
    return "it is" if squares.bit_count() == 1 else "they are"


def _are(grid: Grid, squares: Squares, state: str) -> str:
    return f"{_names(grid, squares)} {'is' if squares.bit_count() == 1 else 'are'} {state}"


def _block(grid: Grid, block: Squares) -> str:
    corner = grid.cell(block)
    return f"the 2x2 block from {corner} to {Cell(corner.row + 1, corner.column + 1)}"


def _subject(island: Island) -> str:
    return capitalised(str(island))


def _lacks(island: Island) -> str:
    return f"{_subject(island)} needs {counted(island.missing, 'more square')}"


def pool(grid: Grid, block: Squares) -> str:
    return f"{capitalised(_block(grid, block))} is all wall, which is not allowed."


def joined_islands(one: Island, other: Island) -> str:
    return f"{_subject(one)} is joined to {other}, but an island holds only one clue."


def island_too_big(island: Island) -> str:
    return f"{_subject(island)} has {island.body.bit_count()} squares, which is too many."


def cut_wall(grid: Grid, here: Squares, there: Squares) -> str:
    return (
        f"Land cuts the wall at {grid.cell(here)} off from the wall at {grid.cell(there)}, "
        "but the wall must be one piece."
    )


def no_room(island: Island, room: Squares) -> str:
    return f"{_subject(island)} has room for only {counted(room.bit_count(), 'square')}."


def lost_land(grid: Grid, stray: Squares) -> str:
    return f"No island can reach the land at {grid.cell(stray)}, but all land must be joined to a clue."


def unwanted_land(grid: Grid, stray: Squares) -> str:
    return f"No island can take in the land at {grid.cell(stray)} and still have the right size."


def complete_island(island: Island, wall: Squares) -> str:
    state = "is a whole island by itself" if island.size == 1 else f"has all {island.size} of its squares"
    return f"{_subject(island)} {state}, so it is walled in: {_are(island.grid, wall, 'wall')}."


def between_islands(islands: list[Island], wall: Squares) -> str:
    grid, verb = islands[0].grid, "touches" if wall.bit_count() == 1 else "each touch"
    return f"{_names(grid, wall)} {verb} {joined(islands)}. Islands may not join, so {_they(wall)} wall."


def island_exit(island: Island, way: Squares) -> str:
    return f"{_lacks(island)}, and its only way out is {island.grid.cell(way)}, so that is land."


def stray_exit(grid: Grid, stray: Squares, way: Squares) -> str:
    return (
        f"The land at {grid.cell(stray & grid.sides(way))} has yet to join a clue, "
        f"and its only way out is {grid.cell(way)}, so that is land."
    )


def wall_exit(grid: Grid, piece: Squares, way: Squares) -> str:
    return (
        f"The wall at {grid.cell(piece & grid.sides(way))} has yet to join the rest of the wall, "
        f"and its only way out is {grid.cell(way)}, so that is wall."
    )


def three_walls(grid: Grid, walls: Squares, land: Squares) -> str:
    return f"{_are(grid, walls, 'wall')}. A 2x2 block may not be all wall, so {_are(grid, land, 'land')}."


def out_of_reach(grid: Grid, wall: Squares, enclosed: bool) -> str:
    if enclosed:
        return f"{_are(grid, wall, 'walled off')} from every clue, so {_they(wall)} wall too."
    return f"No island has enough squares left to get to {_names(grid, wall, 'or')}, so {_they(wall)} wall."


def corner(island: Island, exits: Squares, wall: Squares) -> str:
    return (
        f"{_subject(island)} takes its last square at {_names(island.grid, exits, 'or')}. "
        f"Either way {island.grid.cell(wall)} borders the finished island, so it is wall."
    )


def cut_off(grid: Grid, land: Squares, wall: Squares) -> str:
    return (
        f"Land cuts {_names(grid, land)} off from the wall at {grid.cell(wall)}. "
        f"The wall must be one piece, so {_they(land)} land."
    )


def wall_bottleneck(grid: Grid, here: Squares, there: Squares, square: Squares) -> str:
    return (
        f"Land at {grid.cell(square)} would cut the wall at {grid.cell(here)} off from the wall at "
        f"{grid.cell(there)}. The wall must be one piece, so {grid.cell(square)} is wall."
    )


def too_big_to_join(islands: list[Island], strays: Squares, wall: Squares) -> str:
    grid = islands[0].grid
    stray = joined((grid.cell(part) for part in grid.groups(strays)), "or")
    too_big = "that would make it too big" if len(islands) == 1 else "that would make any of them too big"
    return (
        f"Only {joined(islands, 'or')} could get to {_names(grid, wall, 'or')}, and only by taking in the land at "
        f"{stray} as well. {capitalised(too_big)}, so {_are(grid, wall, 'wall')}."
    )


def exact_fit(island: Island, land: Squares) -> str:
    return (
        f"{_subject(island)} has room for exactly {island.size} squares, "
        f"so it takes them all: {_are(island.grid, land, 'land')}."
    )


def island_bottleneck(island: Island, land: Squares, room: int) -> str:
    cell = island.grid.cell(land)
    return f"Without {cell}, {island} would have room for only {counted(room, 'square')}, so {cell} is land."


def _duty(island: Island, duty: Squares) -> str:
    grid = island.grid
    return f"the land at {grid.cell(duty)}" if duty & island.strays else _block(grid, duty)


def only_route(islands: list[Island], duty: Squares, land: Squares) -> str:
    grid, target = islands[0].grid, _duty(islands[0], duty)
    need = "must be joined to a clue" if duty & islands[0].strays else "needs a square of land"
    who = f"only {joined(islands, 'or')} can get there"
    short = "route" if any(not island.sized for island in islands) else "route that is short enough"
    return (
        f"{capitalised(target)} {need}, and {who}. Every {short} takes in "
        f"{_names(grid, land)}, so {_they(land)} land."
    )


def _conditions(island: Island, duties: tuple[Squares, ...]) -> tuple[str, str]:
    """What only this island can do, as a sentence, and the words that point back to it."""
    if not duties:
        return "", ""
    tasks = [
        f"take in {_duty(island, duty)}" if duty & island.strays else f"put land in {_duty(island, duty)}"
        for duty in duties
    ]
    return f"Only {island} can {joined(tasks, most=4)}. ", " that way"


def _agreement(grid: Grid, count: int, wall: Squares, land: Squares) -> str:
    claims = [f"takes in {_names(grid, land)}"] * bool(land) + [f"borders {_names(grid, wall)}"] * bool(wall)
    if wall and land:
        verdict = f"{_are(grid, land, 'land')} and {_are(grid, wall, 'wall')}"
        return f"{'So' if count == 1 else 'In every one of them'} {verdict}."
    return (
        f"{'It' if count == 1 else 'Each'} {claims[0]}, so {_they(wall | land)} {'wall' if wall else 'land'}."
    )


def island_shapes(
    island: Island, duties: tuple[Squares, ...], count: int, wall: Squares, land: Squares
) -> str:
    premise, _ = _conditions(island, duties)
    shapes = "just one shape" if count == 1 else counted(count, "possible shape")
    opening = f"{premise}That leaves it {shapes}." if duties else f"{_subject(island)} has {shapes}."
    return f"{opening} {_agreement(island.grid, count, wall, land)}"


def no_shape(island: Island, duties: tuple[Squares, ...]) -> str:
    if duties:
        return f"{_conditions(island, duties)[0]}It has no shape of {island.size} squares that does so."
    return f"{_subject(island)} cannot be finished with exactly {island.size} squares."


def no_shape_covers(
    listed: list[tuple[Island, tuple[Squares, ...], int]], squares: Squares, *, is_land: bool
) -> str:
    grid = listed[0][0].grid
    premises = "".join(_conditions(island, duties)[0] for island, duties, _ in listed)
    counts = joined((f"{island} ({counted(count, 'shape')})" for island, _, count in listed), "or")
    place = f"the land at {grid.cell(squares)}" if is_land else _names(grid, squares, "or")
    outcome = "but all land must be joined to a clue" if is_land else f"so {_they(squares)} wall"
    return f"{premises}No shape of {counts} takes in {place}, and no other island gets there, {outcome}."


def harmless_shapes(
    island: Island,
    duties: tuple[Squares, ...],
    counts: tuple[int, int],
    harms: list[str],
    wall: Squares,
    land: Squares,
) -> str:
    total, kept = counts
    premise, _ = _conditions(island, duties)
    shapes = counted(total, "possible shape")
    opening = f"{premise}That leaves it {shapes}" if duties else f"{_subject(island)} has {shapes}"
    harm = joined(harms, "or")
    if not kept:
        return f"{opening}, and {'it' if total == 1 else 'each'} would {harm}."
    left = "just one" if kept == 1 else str(kept)
    return f"{opening}, but {total - kept} would {harm}, which leaves {left}. " + _agreement(
        island.grid, kept, wall, land
    )
