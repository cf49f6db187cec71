"""A Nurikabe from the numbers in a straightened grid, with the walls and dots that the player has drawn."""

import numpy as np

from gameboard import Board, Cell, Grid, InputError
from solitaire.formats.picture.draft import Doubt, Draft, marks_note
from solitaire.formats.picture.marks.blots import Blot, HandMark, blots_in
from solitaire.formats.picture.marks.numbers import LEGIBLE, SURE, Number, number_in
from solitaire.formats.picture.pixels import SIDE, Straightened
from solitaire.nurikabe.puzzle import Nurikabe, clue_text

_FAINT_CHANCE = 0.01
"""Enough for a mark as tall and as dark as the numbers: it is read, and marked as doubtful."""
_MARKS_OF_PLAY = 3
"""Fewer may be stains, and are only called doubtful."""


def legibility(picture: Straightened) -> float:
    """From 0 to 1: how much a sample of the strongest marks look like upright numbers."""
    middle = np.s_[SIDE // 4 : -SIDE // 4, SIDE // 4 : -SIDE // 4]
    tiles = sorted(picture.tiles().values(), key=lambda tile: -np.ptp(tile[middle]))[:24]
    numbers = [number for tile in tiles if (number := number_in(tile, ruled=True, quickly=True))]
    return float(np.mean([number.chance if number.value else 0 for number in numbers])) if numbers else 0.0


def read_nurikabe(picture: Straightened) -> Draft:
    grid, tiles = picture.grid, picture.tiles().items()
    numbers = {cell: number.not_zero() for cell, tile in tiles if (number := number_in(tile, ruled=True))}
    plain, contrast, height = _plain_print(picture, numbers)
    blots = _blots(picture, plain)
    if sum(blots[cell].is_off_the_middle for cell in plain if cell in blots) > max(0.7 * len(plain), 4):
        raise InputError("This looks like a crossword: its numbers stand in the corners of their squares.")
    blots = {cell: blot for cell, blot in blots.items() if _is_plain(blot, contrast)}
    drawn = {cell: blot for cell, blot in blots.items() if _is_drawn(blot, numbers.get(cell), contrast)}
    if len(drawn) >= _MARKS_OF_PLAY:
        marks, notes = _marks(grid, drawn)
        doubts = []
    else:
        marks, notes = Board(grid), ()
        drawn = {cell: blot for cell, blot in drawn.items() if _is_wall(blot)}
        doubts = [Doubt(cell, f"{cell} is shaded, which may hide a number.") for cell in drawn]

    clues, long_shots = {}, []
    for cell, number in numbers.items():
        strength, size = number.ink.contrast / contrast, number.ink.height / height
        if cell in drawn or strength < 0.22 or (strength < 0.45 and size < 0.7):
            continue  # The faint ones are print showing through from the back of the page, or specks.
        is_like_the_others = 0.8 < size < 1.3 and strength > 0.45
        least_chance = _FAINT_CHANCE if is_like_the_others else LEGIBLE
        value, *others = number.value, *number.runners_up
        if number.chance < least_chance or size < 0.68 or strength < 0.33:
            doubts.append(
                Doubt(cell, f"{cell} holds a mark that was not read as a number.", (value, *others))
            )
            continue
        clues[grid.bit(cell)] = value
        if number.chance < SURE or not is_like_the_others:
            doubts.append(
                Doubt(cell, f"{cell} was read as {clue_text(value)}, but is unclear.", (*others, 0))
            )
        elif others:
            long_shots.append(Doubt(cell, "", (others[0],)))
    return Draft(
        Nurikabe.from_sizes(grid, clues), tuple(doubts), notes, long_shots=tuple(long_shots), marks=marks
    )


def _plain_print(picture: Straightened, numbers: dict[Cell, Number]) -> tuple[list[Cell], float, float]:
    """The squares whose numbers read best, and the contrast and the height of their print."""
    faintest = picture.faintest_print
    legible = {cell: n for cell, n in numbers.items() if n.chance > 0.6 and n.ink.contrast > faintest}
    if not legible:
        raise InputError(f"The picture shows a {picture.grid} grid, but no numbers that can be read in it.")
    plain = {cell: number for cell, number in legible.items() if number.chance >= SURE} or legible
    contrast = float(np.percentile([number.ink.contrast for number in plain.values()], 80))
    dark = {cell: number for cell, number in plain.items() if number.ink.contrast > 0.6 * contrast}
    return list(dark), contrast, float(np.median([number.ink.height for number in dark.values()]))


def _blots(picture: Straightened, numbered: list[Cell]) -> dict[Cell, Blot]:
    """The paper is what the numbers stand on. Some programs tint all else, which is too much to be a wall."""
    grid, blots = picture.grid, blots_in(picture, picture.paper(numbered))
    walls = grid.squares(cell for cell, blot in blots.items() if _is_wall(blot))
    pairs = walls & walls >> 1
    if (pairs & pairs >> grid.stride).bit_count() < 0.15 * grid.rows * grid.columns:
        return blots
    tinted = blots_in(picture, picture.paper(grid.cells(walls)))
    return {cell: blot for cell, blot in tinted.items() if cell in blots}


def _is_plain(blot: Blot, contrast: float) -> bool:
    """Whether it is more than a stain, or what is left of a shadow."""
    may_be_light = blot.is_trace_of_light and not blot.is_tint
    return blot.strength > (0.5 if may_be_light else 0.2) * contrast


def _is_wall(blot: Blot) -> bool:
    return blot.as_drawn_by_hand() == HandMark(is_filled=True, is_sure=True)


def _is_drawn(blot: Blot, number: Number | None, contrast: float) -> bool:
    """Whether it is shading, a dot or a cross. The gaps in shading may look like a number, but a pale one."""
    chance, strength = (number.chance, number.ink.contrast / contrast) if number else (0, 0)
    if _is_wall(blot):
        is_pale_gap = strength < 0.8 and not blot.is_tint
        return chance < LEGIBLE or (blot.spread > 0.5 and (chance < SURE or is_pale_gap))
    return (blot.is_dot and chance < SURE) or (blot.is_cross and chance < 0.5)


def _marks(grid: Grid, drawn: dict[Cell, Blot]) -> tuple[Board, tuple[str, ...]]:
    """A cross is an island beside shading, and a wall beside dots. By itself it may be either."""
    walls = grid.squares(cell for cell, blot in drawn.items() if _is_wall(blot))
    dots = grid.squares(cell for cell, blot in drawn.items() if blot.is_dot)
    crosses = grid.squares(drawn) & ~walls & ~dots
    if crosses and walls:
        marks, notes = Board(grid, walls, dots | crosses), ["Crosses are taken as land."]
    elif crosses and dots:
        marks, notes = Board(grid, crosses, dots), ["Crosses are taken as walls."]
    else:
        marks = Board(grid, walls, dots)
        notes = ["Crosses are left out: they may mean wall or land."] if crosses else []
    return marks, (*marks_note(marks), *notes)
