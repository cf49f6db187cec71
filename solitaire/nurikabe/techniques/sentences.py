"""The sentences of contradictions, and of the steps that list no shapes."""

from gameboard import Cell, Grid, Squares
from gameboard.words import are, capitalised, counted, joined, named
from solitaire.nurikabe.facts.island import Island


def they_are(squares: Squares) -> str:
    return "it is" if squares.bit_count() == 1 else "they are"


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
    return f"{_subject(island)} {state}, so it is walled in: {are(island.grid, wall, 'wall')}."


def between_islands(islands: list[Island], wall: Squares) -> str:
    grid, verb = islands[0].grid, "touches" if wall.bit_count() == 1 else "each touch"
    return f"{named(grid, wall)} {verb} {joined(islands)}. Islands may not join, so {they_are(wall)} wall."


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
    return f"{are(grid, walls, 'wall')}. A 2x2 block may not be all wall, so {are(grid, land, 'land')}."


def out_of_reach(grid: Grid, wall: Squares, enclosed: bool) -> str:
    if enclosed:
        return f"{are(grid, wall, 'walled off')} from every clue, so {they_are(wall)} wall too."
    return f"No island has enough squares left to get to {named(grid, wall, 'or')}, so {they_are(wall)} wall."


def corner(island: Island, exits: Squares, wall: Squares) -> str:
    return (
        f"{_subject(island)} takes its last square at {named(island.grid, exits, 'or')}. "
        f"Either way {island.grid.cell(wall)} borders the finished island, so it is wall."
    )


def cut_off(grid: Grid, land: Squares, wall: Squares) -> str:
    return (
        f"Land cuts {named(grid, land)} off from the wall at {grid.cell(wall)}. "
        f"The wall must be one piece, so {they_are(land)} land."
    )


def wall_bottleneck(grid: Grid, here: Squares, there: Squares, square: Squares) -> str:
    return (
        f"Land at {grid.cell(square)} would cut the wall at {grid.cell(here)} off from the wall at "
        f"{grid.cell(there)}. The wall must be one piece, so {grid.cell(square)} is wall."
    )


def too_big_to_join(islands: list[Island], strays: Squares, wall: Squares) -> str:
    grid = islands[0].grid
    stray = joined((grid.cell(part) for part in grid.groups(strays)), "or")
    return (
        f"Only {joined(islands, 'or')} could get to {named(grid, wall, 'or')}, and only by taking in "
        f"the land at {stray} as well. That would make {'it' if len(islands) == 1 else 'any of them'} "
        f"too big, so {are(grid, wall, 'wall')}."
    )


def exact_fit(island: Island, land: Squares) -> str:
    return (
        f"{_subject(island)} has room for exactly {island.size} squares, "
        f"so it takes them all: {are(island.grid, land, 'land')}."
    )


def island_bottleneck(island: Island, land: Squares, room: int) -> str:
    cell = island.grid.cell(land)
    return f"Without {cell}, {island} would have room for only {counted(room, 'square')}, so {cell} is land."


def duty_name(island: Island, duty: Squares) -> str:
    grid = island.grid
    return f"the land at {grid.cell(duty)}" if duty & island.strays else _block(grid, duty)


def only_route(islands: list[Island], duty: Squares, land: Squares) -> str:
    grid, target = islands[0].grid, duty_name(islands[0], duty)
    need = "must be joined to a clue" if duty & islands[0].strays else "needs a square of land"
    who = f"only {joined(islands, 'or')} can get there"
    short = "route" if any(not island.sized for island in islands) else "route that is short enough"
    return (
        f"{capitalised(target)} {need}, and {who}. Every {short} takes in "
        f"{named(grid, land)}, so {they_are(land)} land."
    )
