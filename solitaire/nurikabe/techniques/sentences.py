"""The sentences of contradictions, and of the steps that list no shapes.

A step's sentence takes the wall and the land to name as its last two arguments, and ends in them.
"""

from collections.abc import Sequence

from gameboard import Grid, Squares, union
from gameboard.words import capitalised, counted, joined
from solitaire.nurikabe.facts.board import NurikabeFacts
from solitaire.nurikabe.facts.island import Island
from solitaire.nurikabe.geometry import first
from solitaire.nurikabe.techniques.phrases import are, block_name, islands_named, squares_named, they_are
from solitaire.reasoning.step import Step


def _subject(island: Island) -> str:
    return capitalised(str(island))


def pool(grid: Grid, block: Squares) -> str:
    return f"{capitalised(block_name(grid, block))} is all wall, which is not allowed."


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
    total = counted(room.bit_count(), "square")
    if not (more := room & ~island.body):
        return f"{_subject(island)} is shut in with only {total}, which is too few."
    return f"{_subject(island)} can add only {squares_named(island.grid, more)}, and {total} are too few."


def lost_land(grid: Grid, stray: Squares) -> str:
    return f"No island can reach the land at {grid.cell(stray)}, but all land must be joined to a clue."


def unwanted_land(grid: Grid, stray: Squares) -> str:
    return (
        f"Any island that reached the land at {grid.cell(stray)} would be too big, "
        "but all land must be joined to a clue."
    )


def complete_island(island: Island, wall: Squares, _land: Squares) -> str:
    state = "is a whole island by itself" if island.size == 1 else f"has all {island.size} of its squares"
    return f"{_subject(island)} {state}, so {are(island.grid, wall, 'wall')}."


def complete_islands(facts: NurikabeFacts, steps: Sequence[Step]) -> str:
    islands = capitalised(islands_named(facts.puzzle, union(step.focus for step in steps)))
    return f"{islands} have all their squares, so {are(facts.grid, _decided(steps), 'wall')}."


def between_islands(one: Island, other: Island, wall: Squares, _land: Squares) -> str:
    verb = "touches" if wall.bit_count() == 1 else "each touch"
    return (
        f"{squares_named(one.grid, wall)} {verb} both {one} and {other}, which may not join, "
        f"so {they_are(wall)} wall."
    )


def all_between_islands(facts: NurikabeFacts, steps: Sequence[Step]) -> str:
    squares = squares_named(facts.grid, _decided(steps))
    return f"{squares} each touch two islands, which may not join, so they are wall."


def island_exit(island: Island, _wall: Squares, way: Squares) -> str:
    lacks, cell = counted(island.missing, "more square"), island.grid.cell(way)
    return f"{_subject(island)} needs {lacks} and has just one way out, so {cell} is land."


def stray_exit(grid: Grid, stray: Squares, _wall: Squares, way: Squares) -> str:
    return (
        f"The land at {grid.cell(stray & grid.sides(way))} must join a clue and has just one way out, "
        f"so {grid.cell(way)} is land."
    )


def wall_exit(grid: Grid, piece: Squares, way: Squares, _land: Squares) -> str:
    return (
        f"The wall at {grid.cell(piece & grid.sides(way))} must join the rest of the wall "
        f"and has just one way out, so {grid.cell(way)} is wall."
    )


def all_island_exits(facts: NurikabeFacts, steps: Sequence[Step]) -> str:
    grid, clues = facts.grid, facts.puzzle.start.empty
    names = [
        islands_named(facts.puzzle, step.focus)
        if step.focus & clues
        else f"the land at {grid.cell(step.focus)}"
        for step in steps
    ]
    return (
        f"{capitalised(joined(names, most=len(names)))} must each grow and have just one way out, "
        f"so {are(grid, _decided(steps), 'land')}."
    )


def all_wall_exits(facts: NurikabeFacts, steps: Sequence[Step]) -> str:
    pieces = squares_named(facts.grid, union(first(step.focus) for step in steps))
    return (
        f"The pieces of wall at {pieces} must each join the rest and have just one way out, "
        f"so {are(facts.grid, _decided(steps), 'wall')}."
    )


def three_walls(grid: Grid, walls: Squares, _wall: Squares, land: Squares) -> str:
    return f"{are(grid, walls, 'wall')} and no 2x2 block is all wall, so {are(grid, land, 'land')}."


def all_three_walls(facts: NurikabeFacts, steps: Sequence[Step]) -> str:
    squares = squares_named(facts.grid, _decided(steps))
    return f"Wall at any of {squares} would fill a 2x2 block, so they are land."


def out_of_reach(grid: Grid, is_enclosed: bool, wall: Squares, _land: Squares) -> str:
    if is_enclosed:
        return f"{are(grid, wall, 'walled off')} from every clue, so {they_are(wall)} wall too."
    return (
        f"No island can get to {squares_named(grid, wall, 'or')} with the squares that it has left, "
        f"so {they_are(wall)} wall."
    )


def all_out_of_reach(facts: NurikabeFacts, steps: Sequence[Step]) -> str:
    return out_of_reach(facts.grid, False, _decided(steps), 0)


def corner(island: Island, exits: Squares, wall: Squares, _land: Squares) -> str:
    return (
        f"{_subject(island)} takes its last square at {squares_named(island.grid, exits, 'or')}, and "
        f"either way borders {squares_named(island.grid, wall)}, so {are(island.grid, wall, 'wall')}."
    )


def cut_off(grid: Grid, rest: Squares, _wall: Squares, land: Squares) -> str:
    return (
        f"Wall at {squares_named(grid, land, 'or')} could never join the wall at {grid.cell(rest)}, "
        f"so {they_are(land)} land."
    )


def all_cut_off(facts: NurikabeFacts, steps: Sequence[Step]) -> str:
    return cut_off(facts.grid, facts.wall, 0, _decided(steps))


def wall_bottleneck(grid: Grid, here: Squares, there: Squares, wall: Squares, _land: Squares) -> str:
    return (
        f"Land at {squares_named(grid, wall, 'or')} would cut the wall at {grid.cell(here)} off from "
        f"the wall at {grid.cell(there)}, so {are(grid, wall, 'wall')}."
    )


def too_big_to_join(islands: list[Island], wall: Squares, _land: Squares) -> str:
    grid = islands[0].grid
    islands = [island for island in islands if island.range & wall]
    strays = joined(map(grid.cell, grid.groups(union(island.too_big for island in islands))), "or")
    return (
        f"Only {joined(islands, 'or')} could get to {squares_named(grid, wall, 'or')}, but would "
        f"join the land at {strays} on the way and be too big, so {are(grid, wall, 'wall')}."
    )


def exact_fit(island: Island, _wall: Squares, land: Squares) -> str:
    return (
        f"{_subject(island)} has room for exactly {island.size} squares, so {are(island.grid, land, 'land')}."
    )


def island_bottleneck(island: Island, _wall: Squares, land: Squares) -> str:
    grid = island.grid
    room = counted(island.room_without(land), "square")
    if land.bit_count() == 1:
        return f"Without {grid.cell(land)}, {island} has room for only {room}, so {are(grid, land, 'land')}."
    return (
        f"Without any one of {squares_named(grid, land)}, {island} has room for {room} at most, "
        "so they are land."
    )


def only_route(islands: list[Island], duty: Squares, _wall: Squares, land: Squares) -> str:
    grid = islands[0].grid
    if duty & islands[0].strays:
        need = f"The land at {grid.cell(duty)} must join a clue"
    else:
        need = f"{capitalised(block_name(grid, duty))} needs land"
    route = "route" if any(not island.sized for island in islands) else "route that is short enough"
    return (
        f"{need}, only {joined(islands, 'or')} can get there, and every {route} takes in "
        f"{squares_named(grid, land)}, so {they_are(land)} land."
    )


def _decided(steps: Sequence[Step]) -> Squares:
    return union(step.decided for step in steps)
