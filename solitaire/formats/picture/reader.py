"""The way from a file to a draft: find the grid, straighten it, turn it upright, and read it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

import numpy as np

from gameboard import Grid, InputError, limits
from gameboard.errors import quoted, whole_number
from gameboard.words import counted, joined
from solitaire.bimaru.puzzle import Bimaru
from solitaire.formats.picture import islands, ships
from solitaire.formats.picture.draft import Crop, Draft
from solitaire.formats.picture.files import decoded
from solitaire.formats.picture.grid.lattice import Lattice, Window
from solitaire.formats.picture.grid.places import in_reading_order
from solitaire.formats.picture.grid.search import Found, grids_in
from solitaire.formats.picture.marks.light import evenly_lit
from solitaire.formats.picture.marks.totals import totals_beside
from solitaire.formats.picture.pixels import MARGIN, SIDE, Pixels, Straightened
from solitaire.nurikabe.puzzle import Nurikabe

_Seen = TypeVar("_Seen")

_LONGEST_SIDES = {Bimaru.kind: limits.BIMARU_SIDE, Nurikabe.kind: limits.NURIKABE_SIDE}
_NO_GRID = (
    "No grid was found in the picture. Take it from straight above, in even light, with the whole puzzle "
    "in view; or crop it to the grid and give the size."
)
_NO_PUZZLE = (
    "This does not look like a puzzle: most of what is in its {} grid cannot be read. If it is one, "
    "take it again from closer, and in focus."
)
_CUT_OFF = "The edge of the grid is unclear, so part of the puzzle may be missing. Check the size."


def read(data: bytes, kind: str | None, size: Grid | None, crop: Crop, number: int | None) -> Draft:
    if kind is not None and kind not in _LONGEST_SIDES:
        raise InputError(f"The kind must be {joined(_LONGEST_SIDES, 'or')}, not {quoted(kind)}.")
    colour = np.asarray(decoded(data, crop))
    grids = grids_in(colour)
    puzzles = _puzzles_among(colour, grids, kind) if len(grids) > 1 else []
    count = max(1, len(puzzles))
    if number is not None and whole_number(number, "The puzzle's number", 1, 99) > count:
        raise InputError(
            f"There is no puzzle {number}. The picture seems to show {counted(count, 'puzzle')}."
        )
    if not puzzles:
        return _read_grid(colour, grids[0] if grids else None, kind, size)
    order, places = in_reading_order([grid.corners for grid, _ in puzzles])
    puzzles = [puzzles[index] for index in order]
    areas = [grid.area for grid, _ in puzzles]
    number = number or next(n for n, area in enumerate(areas, 1) if area > 0.6 * max(areas))
    grid, draft = puzzles[number - 1]
    draft = _read_grid(colour, grid, kind, size) if size else draft
    return replace(draft, places=places, number=number) if count > 1 else draft


def _puzzles_among(colour: Pixels, grids: list[Found], kind: str | None) -> list[tuple[Found, Draft]]:
    """The grids that read as puzzles. Beside the best one, only whole ones count."""
    puzzles = []
    for grid in grids:
        with suppress(InputError):
            draft = _read_grid(colour, grid, kind, None)
            if grid is grids[0] or _is_whole(draft):
                puzzles.append((grid, draft))
    return puzzles


def _is_whole(draft: Draft) -> bool:
    """The scrap of a neighbour is cut off. A drawing of the fleet, or an answer, is full or lacks totals."""
    puzzle = draft.puzzle
    has_totals = not isinstance(puzzle, Bimaru) or len(puzzle.totals) > len(puzzle.grid.lines) / 2
    return has_totals and not draft.may_hold_marks and _CUT_OFF not in draft.notes


def _read_grid(colour: Pixels, found: Found | None, kind: str | None, size: Grid | None) -> Draft:
    lattice, window, notes = _window_in(colour, found, size)
    longest = _LONGEST_SIDES[kind or Nurikabe.kind]
    if max(window.rows, window.columns) > longest:
        raise InputError(
            f"The grid is {window.rows}x{window.columns}; a side may have at most {longest} squares."
        )
    flat = lattice.straightened(colour, window.grown(MARGIN), SIDE)
    picture = Straightened.of(flat, evenly_lit(flat))
    if not notes and picture.rules_run_on():
        notes = (_CUT_OFF,)
    upright, draft = _read_upright(picture, kind)
    if _is_mostly_unclear(draft):
        raise InputError(_NO_PUZZLE.format(upright.grid))
    return replace(draft, notes=draft.notes + notes, straightened=upright.jpeg())


def _is_mostly_unclear(draft: Draft) -> bool:
    """Whether far more is in doubt than was read, as in a crossword, a keyboard or a page of text."""
    puzzle, unclear = draft.puzzle, {doubt.place for doubt in draft.doubts}
    if isinstance(puzzle, Bimaru):
        return len(puzzle.totals.keys() - unclear) < len(unclear & set(puzzle.grid.lines))
    sure = set(puzzle.grid.cells(puzzle.start.empty)) - unclear
    return len(unclear) > max(2 * len(sure), 4)


def _window_in(
    colour: Pixels, found: Found | None, size: Grid | None
) -> tuple[Lattice, Window, tuple[str, ...]]:
    """With a size that the rules do not bear out, the grid's outline, or the picture, is divided evenly."""
    height, width = colour.shape[:2]
    corners = np.array([(0, 0), (width, 0), (width, height), (0, height)]) - 0.5
    if found:
        lattice, ruling, extent = found
        if size is None and found.is_large_enough:
            return lattice, extent, (_CUT_OFF,) if ruling.is_open(extent) else ()
        if size and (extent.columns, extent.rows) == (size.rows, size.columns):
            return lattice, extent, ()  # It lies on its side.
        if size and (window := ruling.best_window(size)):
            return lattice, window, ()
        corners = found.corners
    if size is None:
        raise InputError(_NO_GRID)
    divided = "grid's outline" if found else "picture"
    note = f"No {size} grid was found, so the {divided} was divided evenly. Check every square."
    return Lattice.filling(corners, size.rows, size.columns), Window(0, 0, size.columns, size.rows), (note,)


def _read_upright(picture: Straightened, kind: str | None) -> tuple[Straightened, Draft]:
    """Pencil may look like numbers, so totals that read well on two sides settle the kind."""
    if kind != Bimaru.kind:
        upright, legibility = _best_turn(picture, islands.legibility, float)
        too_large = max(picture.grid.rows, picture.grid.columns) > limits.BIMARU_SIDE
        if kind == Nurikabe.kind or too_large:
            return upright, islands.read_nurikabe(upright)
    turned, totals = _best_turn(picture, totals_beside, lambda totals: totals.legibility)
    if kind is None and totals.legibility < (0.8 if legibility > 0.85 else max(0.3, legibility - 0.2)):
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
