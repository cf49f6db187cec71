"""A Nurikabe from the numbers in a straightened grid."""

import numpy as np

from gameboard import Cell, InputError
from solitaire.formats.picture.draft import Doubt, Draft
from solitaire.formats.picture.marks.numbers import LEGIBLE, SURE, Number, number_in
from solitaire.formats.picture.pixels import SIDE, Pixels, Straightened
from solitaire.nurikabe.puzzle import Nurikabe, clue_text

_FAINT_CHANCE = 0.01
"""Enough for a mark as tall and as dark as the numbers: it is read, and marked as doubtful."""
_MARKS_OF_PLAY = 4
_PLAYED_ON = "The grid seems to have been played on. Only its numbers were read: check each of them."


def legibility(picture: Straightened) -> float:
    """From 0 to 1: how much a sample of the strongest marks look like upright numbers."""
    middle = np.s_[SIDE // 4 : -SIDE // 4, SIDE // 4 : -SIDE // 4]
    tiles = sorted(picture.tiles().values(), key=lambda tile: -np.ptp(tile[middle]))[:24]
    numbers = [number for tile in tiles if (number := number_in(tile, ruled=True, quickly=True))]
    return float(np.mean([number.chance if number.value else 0 for number in numbers])) if numbers else 0.0


def read_nurikabe(picture: Straightened) -> Draft:
    tiles = picture.tiles()
    marks = {
        cell: number.not_zero() for cell, tile in tiles.items() if (number := number_in(tile, ruled=True))
    }
    faintest = picture.faintest_print
    plain = [
        number.ink for number in marks.values() if number.chance > 0.6 and number.ink.contrast > faintest
    ]
    if not plain:
        raise InputError(f"The picture shows a {picture.grid} grid, but no numbers that can be read in it.")
    contrast = float(np.percentile([ink.contrast for ink in plain], 80))
    height = float(np.median([ink.height for ink in plain if ink.contrast > 0.6 * contrast]))

    clues, doubts, long_shots = {}, [], []
    strays = _shaded(tiles, set(marks), contrast)
    for cell, number in marks.items():
        strength, size = number.ink.contrast / contrast, number.ink.height / height
        if strength < 0.22 or (strength < 0.45 and size < 0.7):
            continue  # Print showing through from the back of the page, or a speck.
        is_like_the_others = 0.8 < size < 1.3 and strength > 0.45
        least_chance = _FAINT_CHANCE if is_like_the_others else LEGIBLE
        if number.chance < least_chance or size < 0.68 or strength < 0.33:
            strays.append(Doubt(cell, f"{cell} holds a mark that was not read as a number.", _clues(number)))
            continue
        clues[picture.grid.bit(cell)] = number.value
        others = _clues(number)[1:]
        if number.chance < SURE or not is_like_the_others:
            doubts.append(
                Doubt(cell, f"{cell} was read as {clue_text(number.value)}, but is unclear.", (*others, 0))
            )
        elif others:
            long_shots.append(Doubt(cell, "", others[:1]))
    return Draft(
        Nurikabe.from_sizes(picture.grid, clues),
        tuple(doubts + strays),
        (_PLAYED_ON,) if len(strays) >= _MARKS_OF_PLAY else (),
        long_shots=tuple(long_shots),
    )


def _clues(number: Number) -> tuple[int, ...]:
    return (number.value, *number.runners_up)


def _shaded(tiles: dict[Cell, Pixels], marked: set[Cell], contrast: float) -> list[Doubt]:
    """Blank squares that are much darker or lighter than a blank square beside them."""
    tones = {
        cell: float(np.median(tile[12:-12:3, 12:-12:3])) for cell, tile in tiles.items() if cell not in marked
    }
    shaded = []
    for cell, tone in tones.items():
        beside = (
            Cell(cell.row + down, cell.column + right) for down, right in ((0, 1), (0, -1), (1, 0), (-1, 0))
        )
        if any(tones.get(other, tone) - tone > 0.4 * contrast for other in beside):
            shaded.append(Doubt(cell, f"{cell} is shaded, which may hide a number."))
    return shaded
