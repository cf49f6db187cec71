"""The way from a file to a draft: find the grid, straighten it, turn it upright, and read it."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

import numpy as np

from gameboard import Grid, InputError, limits
from gameboard.errors import quoted
from gameboard.words import joined
from solitaire.bimaru.puzzle import Bimaru
from solitaire.formats.picture import islands, ships
from solitaire.formats.picture.draft import Crop, Draft
from solitaire.formats.picture.files import decoded
from solitaire.formats.picture.grid.extent import Ruling
from solitaire.formats.picture.grid.lattice import Lattice, Window, find_lattice
from solitaire.formats.picture.marks.totals import totals_beside
from solitaire.formats.picture.pixels import MARGIN, SIDE, Pixels, Straightened, grey_of
from solitaire.nurikabe.puzzle import Nurikabe

_Seen = TypeVar("_Seen")

_LONGEST_SIDES = {Bimaru.kind: limits.BIMARU_SIDE, Nurikabe.kind: limits.NURIKABE_SIDE}
_SHORTEST_SIDE = 3
_NO_GRID = (
    "No grid was found in the picture. Take it from straight above, in even light, with the whole puzzle "
    "in view; or crop it to the grid and give the size."
)
_CUT_OFF = "The edge of the grid is unclear, so part of the puzzle may be missing. Check the size."


def read(data: bytes, kind: str | None, size: Grid | None, crop: Crop) -> Draft:
    if kind is not None and kind not in _LONGEST_SIDES:
        raise InputError(f"The kind must be {joined(_LONGEST_SIDES, 'or')}, not {quoted(kind)}.")
    colour = np.asarray(decoded(data, crop))
    lattice, window, notes = _grid_in(colour, size)
    longest = _LONGEST_SIDES[kind or Nurikabe.kind]
    if max(window.rows, window.columns) > longest:
        raise InputError(
            f"The grid is {window.rows}x{window.columns}; a side may have at most {longest} squares."
        )
    picture = Straightened.of(lattice.straightened(colour, window.grown(MARGIN), SIDE))
    if not notes and picture.rules_run_on():
        notes = (_CUT_OFF,)
    upright, draft = _read_upright(picture, kind)
    return replace(draft, notes=draft.notes + notes, straightened=upright.jpeg())


def _grid_in(colour: Pixels, size: Grid | None) -> tuple[Lattice, Window, tuple[str, ...]]:
    """With a size that the rules do not bear out, the grid's outline, or the picture, is divided evenly."""
    lattice = find_lattice(grey_of(colour))
    height, width = colour.shape[:2]
    corners = np.array([(0, 0), (width, 0), (width, height), (0, height)]) - 0.5
    if lattice:
        ruling = Ruling.of(colour, lattice)
        extent = ruling.extent()
        if size is None and min(extent.rows, extent.columns) >= _SHORTEST_SIDE:
            return lattice, extent, (_CUT_OFF,) if ruling.is_open(extent) else ()
        if size and (extent.columns, extent.rows) == (size.rows, size.columns):
            return lattice, extent, ()  # It lies on its side.
        if size and (window := ruling.best_window(size)):
            return lattice, window, ()
        left, top, right, bottom = extent
        corners = lattice.pixels_at(np.array([(left, top), (right, top), (right, bottom), (left, bottom)]))
    if size is None:
        raise InputError(_NO_GRID)
    divided = "grid's outline" if lattice else "picture"
    note = f"No {size} grid was found, so the {divided} was divided evenly. Check every square."
    return Lattice.filling(corners, size.rows, size.columns), Window(0, 0, size.columns, size.rows), (note,)


def _read_upright(picture: Straightened, kind: str | None) -> tuple[Straightened, Draft]:
    if kind != Bimaru.kind:
        upright, legibility = _best_turn(picture, islands.legibility, float)
        too_large = max(picture.grid.rows, picture.grid.columns) > limits.BIMARU_SIDE
        if kind == Nurikabe.kind or legibility > 0.85 or too_large:
            return upright, islands.read_nurikabe(upright)
    turned, totals = _best_turn(picture, totals_beside, lambda totals: totals.legibility)
    if kind is None and totals.legibility < max(0.3, legibility - 0.2):
        return upright, islands.read_nurikabe(upright)
    return turned, ships.read_ships(turned, totals)


def _best_turn(
    picture: Straightened, look: Callable[[Straightened], _Seen], legibility: Callable[[_Seen], float]
) -> tuple[Straightened, _Seen]:
    """The quarter turn at which the numbers read best. Any turn must do clearly better than none."""
    tried = []
    for quarters in (0, 1, 3, 2):
        turned = picture.turned(quarters)
        seen = look(turned)
        tried.append((legibility(seen) + (0.1 if quarters == 0 else 0), turned, seen))
        if tried[-1][0] > 0.95:
            break
    _, turned, seen = max(tried, key=lambda one: one[0])
    return turned, seen
