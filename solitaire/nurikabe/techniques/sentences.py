"""What contradictions say, and the steps that list no shapes.

A step's function takes the wall and the land to name as its last two arguments, and ends in them.
"""

from collections.abc import Sequence

from gameboard import Grid, Squares, union
from gameboard.words import capitalised, counted
from solitaire.nurikabe.facts.board import NurikabeFacts
from solitaire.nurikabe.facts.evidence import land_that_cuts
from solitaire.nurikabe.facts.island import Island
from solitaire.nurikabe.geometry import first
from solitaire.nurikabe.techniques.phrases import are, block_name, few, islands_named, they_are
from solitaire.reasoning.step import Step
from solitaire.reasoning.telling import Telling, by_name, named, some

LOST_LAND = "leave land that no island can reach"


def _subject(island: Island) -> str:
    return capitalised(str(island))


def pool(grid: Grid, block: Squares) -> Telling:
    name = block_name(grid, block)
    return Telling(f"{capitalised(name)} is all wall, which is not allowed.", breaks=f"fill {name} with wall")


def joined_islands(one: Island, other: Island) -> Telling:
    text = f"{_subject(one)} is joined to {other}, but an island holds only one clue."
    return Telling(text, breaks=f"join {one} to {other}")


def island_too_big(island: Island) -> Telling:
    text = f"{_subject(island)} has {island.body.bit_count()} squares, which is too many."
    return Telling(text, breaks=f"make {island} too big")


def cut_wall(facts: NurikabeFacts, here: Squares, there: Squares) -> Telling:
    cell = facts.grid.cell
    text = (
        f"Land cuts the wall at {cell(here)} off from the wall at {cell(there)}, "
        "but the wall must be one piece."
    )
    fence = land_that_cuts(facts, here, there, facts.wall | facts.undecided)
    return Telling(text, fence, breaks="cut the wall in two")


def no_room(island: Island, room: Squares) -> Telling:
    total = counted(room.bit_count(), "square")
    if not (more := room & ~island.body):
        text = f"{_subject(island)} is shut in with only {total}, which is too few."
    else:
        text = f"{_subject(island)} can add only {named(island.grid, more)}, and {total} are too few."
    return Telling(text, room, breaks=f"leave {island} too little room")


def lost_land(grid: Grid, stray: Squares) -> Telling:
    text = f"No island can reach the land at {grid.cell(stray)}, but all land must be joined to a clue."
    return Telling(text, stray, breaks=LOST_LAND)


def unwanted_land(grid: Grid, stray: Squares) -> Telling:
    text = (
        f"Any island that reached the land at {grid.cell(stray)} would be too big. "
        "But all land must be joined to a clue."
    )
    return Telling(text, stray, breaks=LOST_LAND)


def complete_island(island: Island, wall: Squares, _land: Squares) -> str:
    small = {1: "is a whole island by itself", 2: "has both of its squares"}
    state = small.get(island.size, f"has all {island.size} of its squares")
    return f"{_subject(island)} {state}, so {are(island.grid, wall, 'wall', 'wall surrounds it')}."


def complete_islands(facts: NurikabeFacts, steps: Sequence[Step]) -> str:
    islands = capitalised(islands_named(facts.puzzle, _focus(steps)))
    return f"{islands} have all their squares, so {_ending(facts, steps, 'wall', 'wall surrounds them')}."


def between_islands(one: Island, other: Island, wall: Squares, _land: Squares) -> str:
    verb = "touches" if wall.bit_count() == 1 else "each touch"
    return (
        f"{capitalised(named(one.grid, wall))} {verb} both {one} and {other}, which may not join, "
        f"so {they_are(wall)} wall."
    )


def all_between_islands(facts: NurikabeFacts, steps: Sequence[Step]) -> Telling:
    squares = capitalised(named(facts.grid, _decided(steps)))
    return Telling(f"{squares} each touch two islands, which may not join, so they are wall.", _focus(steps))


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


def all_island_exits(facts: NurikabeFacts, steps: Sequence[Step]) -> Telling:
    grid, clues = facts.grid, facts.puzzle.start.empty
    names = [
        islands_named(facts.puzzle, step.focus)
        if step.focus & clues
        else f"the land at {grid.cell(step.focus)}"
        for step in steps
    ]
    subject = few(names, "island") if all(step.focus & clues for step in steps) else few(names, "land area")
    text = (
        f"{capitalised(subject)} must each grow and have just one way out, "
        f"so {_ending(facts, steps, 'land', 'each way out is land')}."
    )
    return Telling(text, _focus(steps))


def all_wall_exits(facts: NurikabeFacts, steps: Sequence[Step]) -> Telling:
    places = union(first(step.focus) for step in steps)
    names = by_name(facts.grid, places)
    pieces = (
        f"The pieces of wall at {names}" if names else f"{capitalised(some(len(steps), 'piece'))} of wall"
    )
    end = _ending(facts, steps, "wall", "each such way is wall")
    return Telling(f"{pieces} each have just one way to join the rest, so {end}.", places)


def three_walls(grid: Grid, walls: Squares, _wall: Squares, land: Squares) -> str:
    return f"{are(grid, walls, 'wall')} and no 2x2 block is all wall, so {are(grid, land, 'land')}."


def all_three_walls(facts: NurikabeFacts, steps: Sequence[Step]) -> str:
    return f"Wall at {named(facts.grid, _decided(steps), 'or')} would fill a 2x2 block, so they are land."


def out_of_reach(grid: Grid, is_enclosed: bool, wall: Squares, _land: Squares) -> Telling:
    if is_enclosed:
        text = f"{capitalised(are(grid, wall, 'walled off'))} from every clue, so {they_are(wall)} wall too."
        return Telling(text, grid.sides(wall))
    squares = named(grid, wall, "or")
    text = f"No island can get to {squares} with the squares that it has left, so {they_are(wall)} wall."
    return Telling(text, wall)


def all_out_of_reach(facts: NurikabeFacts, steps: Sequence[Step]) -> Telling:
    return out_of_reach(facts.grid, False, _decided(steps), 0)


def corner(island: Island, exits: Squares, wall: Squares, _land: Squares) -> Telling:
    text = (
        f"{_subject(island)} takes its last square at {named(island.grid, exits, 'or')}. "
        f"Either way it borders {named(island.grid, wall)}, so {they_are(wall)} wall."
    )
    return Telling(text, island.body)


def cut_off(grid: Grid, rest: Squares, _wall: Squares, land: Squares) -> str:
    return (
        f"Wall at {named(grid, land, 'or')} could never join the wall at {grid.cell(rest)}, "
        f"so {they_are(land)} land."
    )


def all_cut_off(facts: NurikabeFacts, steps: Sequence[Step]) -> str:
    return cut_off(facts.grid, facts.wall, 0, _decided(steps))


def wall_bottleneck(
    facts: NurikabeFacts, here: Squares, there: Squares, wall: Squares, _land: Squares
) -> Telling:
    grid = facts.grid
    text = (
        f"Land at {named(grid, wall, 'or')} would cut the wall at {grid.cell(here)} off from "
        f"the wall at {grid.cell(there)}, so {they_are(wall)} wall."
    )
    return Telling(text, land_that_cuts(facts, here, there, (facts.wall | facts.undecided) ^ first(wall)))


def too_big_to_join(islands: list[Island], wall: Squares, _land: Squares) -> Telling:
    grid = islands[0].grid
    islands = [island for island in islands if island.range & wall]
    strays = union(island.too_big for island in islands)
    places = few([grid.cell(stray) for stray in grid.groups(strays)], "place", "or")
    text = (
        f"Only {few(islands, 'island', 'or')} could get to {named(grid, wall, 'or')}. "
        f"On the way {'each' if islands[1:] else 'it'} would join the land at {places}, and be too big. "
        f"So {are(grid, wall, 'wall')}."
    )
    return Telling(text, strays | union(island.body for island in islands))


def exact_fit(island: Island, _wall: Squares, land: Squares) -> Telling:
    end = are(island.grid, land, "land", "it takes them all")
    return Telling(f"{_subject(island)} has room for exactly {island.size} squares, so {end}.", island.reach)


def island_bottleneck(island: Island, _wall: Squares, land: Squares) -> Telling:
    grid = island.grid
    room = counted(island.room_without(land), "square")
    if land.bit_count() == 1:
        text = f"Without {grid.cell(land)}, {island} has room for only {room}, so {are(grid, land, 'land')}."
    else:
        text = (
            f"Without any one of {named(grid, land)}, {island} has room for {room} at most, so they are land."
        )
    return Telling(text, grid.flood(island.body, island.reach & ~land))


def only_route(islands: list[Island], duty: Squares, _wall: Squares, land: Squares) -> Telling:
    grid = islands[0].grid
    if duty & islands[0].strays:
        need = f"The land at {grid.cell(duty)} must join a clue"
    else:
        need = f"{capitalised(block_name(grid, duty))} needs land"
    route = "route" if any(not island.sized for island in islands) else "route that is short enough"
    text = (
        f"{need}, and only {few(islands, 'island', 'or')} can get there. "
        f"Every {route} takes in {named(grid, land)}, so {they_are(land)} land."
    )
    return Telling(text, duty | union(island.body for island in islands))


def _ending(facts: NurikabeFacts, steps: Sequence[Step], state: str, plainly: str) -> str:
    return are(facts.grid, _decided(steps), state, plainly)


def _decided(steps: Sequence[Step]) -> Squares:
    return union(step.decided for step in steps)


def _focus(steps: Sequence[Step]) -> Squares:
    return union(step.focus for step in steps)
