"""What stands in the squares of a ship puzzle, and whether it was printed or drawn by hand.

Print is even, and has a shape that a ruler and a compass would draw. A printed piece is known by which of its
corners are square, and printed water by its tint or its waves. All else is the player's.
"""

from typing import NamedTuple

import cv2
import numpy as np

from gameboard import Cell
from solitaire.formats.picture.marks.blots import INNER, Blot, blots_in
from solitaire.formats.picture.pixels import SIDE, Pixels, Straightened

_SQUARE_CORNERS = {
    "o": (0, 0, 0, 0),
    "+": (1, 1, 1, 1),
    "^": (0, 0, 1, 1),
    "v": (1, 1, 0, 0),
    "<": (0, 1, 0, 1),
    ">": (1, 0, 1, 0),
}
"""Top left, top right, bottom left, bottom right."""
_CORE = np.s_[17:-17, 17:-17]
_PALER = 0.78
"""A mark with less than this of the strength of a printed one of its sort is in another ink."""
_PALER_ON_A_PLAYED_PAGE = 0.88
_MARKS_OF_PLAY = 3


class Piece(NamedTuple):
    sign: str
    """What it is as a clue, or would be if it were printed. `?` is a square that is probably blank."""
    runner_up: str
    is_sure: bool
    is_printed: bool = True


def pieces_in(picture: Straightened, print_strength: float) -> dict[Cell, Piece]:
    """Every square that is not blank. `print_strength` is the contrast of the totals."""
    blots = blots_in(picture, picture.paper())
    pieces = {cell: _printed(blot) or _by_hand(blot, print_strength) for cell, blot in blots.items()}
    drawn = {cell: blots[cell] for cell, piece in pieces.items() if not piece.is_printed}
    water = {cell: blot for cell, blot in drawn.items() if pieces[cell].sign == "~"}
    copies = _copies(water, print_strength, is_screenshot=picture.is_screenshot)
    pieces |= dict.fromkeys(copies, Piece("~", "?", is_sure=True))
    others = drawn.keys() - copies
    if picture.is_screenshot and len(water.keys() - copies) < _MARKS_OF_PLAY:
        pieces |= {cell: _drawn_by_a_program(blots[cell], pieces[cell]) for cell in others}
    return _with_paler_ones_as_marks(pieces, blots, print_strength)


def _drawn_by_a_program(blot: Blot, as_a_mark: Piece) -> Piece:
    """A screenshot's pieces may be textured, and its water may be any sign."""
    return _printed(blot, must_be_neat=False) or as_a_mark._replace(is_printed=True)


def _with_paler_ones_as_marks(
    pieces: dict[Cell, Piece], blots: dict[Cell, Blot], print_strength: float
) -> dict[Cell, Piece]:
    """Neat pencil has a printed shape, but not its darkness."""
    pieces = dict(pieces)
    printed = {cell: piece for cell, piece in pieces.items() if piece.is_printed and piece.sign != "?"}
    is_played_on = any(not piece.is_printed and piece.is_sure for piece in pieces.values())
    water = {cell: blots[cell].strength for cell, piece in printed.items() if piece.sign == "~"}
    ships = {cell: blots[cell].tone for cell in printed if cell not in water}
    for cell, strength in water.items():
        if is_played_on and strength < _PALER * max(water.values()):
            pieces[cell] = pieces[cell]._replace(is_printed=False, is_sure=False)
    for cell, tone in ships.items():
        share = tone / max(ships.values())
        if share < (_PALER_ON_A_PLAYED_PAGE if is_played_on else _PALER):
            is_sure = share < (_PALER if is_played_on else 0.9 * _PALER)
            pieces[cell] = pieces[cell]._replace(is_printed=False, is_sure=is_sure)
        elif is_played_on and tone < _PALER_ON_A_PLAYED_PAGE * print_strength:
            pieces[cell] = pieces[cell]._replace(is_sure=False)
    return pieces


def _by_hand(blot: Blot, print_strength: float) -> Piece:
    if blot.strength < 0.5 * print_strength and blot.is_trace_of_light:
        return Piece("?", "~", is_sure=not blot.is_tint)
    if blot.strength < max(0.17 * print_strength, 1.4 * blot.faintest):
        return Piece("?", "~", is_sure=blot.cover < 0.04)
    mark = blot.as_drawn_by_hand()
    sign, runner_up = "#~" if mark.is_filled else "~#"
    is_sure = mark.is_sure and blot.strength > 0.27 * print_strength
    return Piece(sign, runner_up, is_sure, is_printed=False)


def _printed(blot: Blot, *, must_be_neat: bool = True) -> Piece | None:
    core = float(np.median(blot.depth[_CORE]))
    if np.percentile(blot.depth[_CORE], 30) > 1.5 * blot.faintest:
        ink = np.median(blot.colour[_CORE].reshape(-1, 3), 0)
        is_ink = np.linalg.norm(blot.colour - ink, axis=2) / np.sqrt(3) < 0.4 * core
        if piece := _solid_piece(blot, is_ink, is_pale=ink.mean() > 110, must_be_neat=must_be_neat):
            return piece
    return Piece("~", "?", is_sure=True) if _is_waves(blot) else None


def _solid_piece(blot: Blot, is_ink: Pixels, *, is_pale: bool, must_be_neat: bool) -> Piece | None:
    """None if nothing even and regular is left once thin strokes, such as waves and rules, are worn away."""
    whole = cv2.morphologyEx(np.pad(is_ink.astype(np.uint8), 1), cv2.MORPH_OPEN, np.ones((9, 9), np.uint8))
    solid = whole[3:-3, 3:-3]
    if solid.sum() < 150 or (must_be_neat and _mottle(blot, whole[1:-1, 1:-1]) > 0.06):
        return None
    left, top, width, height = cv2.boundingRect(solid)
    shape = solid[top : top + height, left : left + width]
    if min(shape.shape) > 0.85 * SIDE and shape.mean() > 0.9 and (is_pale or blot.strength < 40):
        return Piece("~", "+", is_sure=True)  # A tinted square.
    if blot.strength < 40:
        return None
    if max(shape.shape) < 0.52 * SIDE:
        return Piece("#", "~", is_sure=shape.mean() > 0.92)  # A small disc may be a dot for water.
    side = min(shape.shape) // 4
    corners = [shape[rows, columns].mean() for rows in _ends(side) for columns in _ends(side)]
    misfit = {
        sign: np.abs(np.array(corners) - (0.35 + 0.6 * np.array(square))).sum()
        for sign, square in _SQUARE_CORNERS.items()
    }
    best, second, *_ = sorted(misfit, key=misfit.__getitem__)
    raggedness = _raggedness(shape, best) if min(shape.shape) > 0.75 * max(shape.shape) else 1
    if must_be_neat and raggedness > 0.12:
        return None
    return Piece(best, second, misfit[second] - misfit[best] > 0.3 and raggedness < 0.08)


def _ends(length: int) -> tuple[slice, slice]:
    return slice(length), slice(-length, None)


def _mottle(blot: Blot, solid: Pixels) -> float:
    """How much the depth varies from place to place inside a solid shape, as a share of it."""
    inside = cv2.erode(solid, np.ones((7, 7), np.uint8), borderValue=0) > 0
    low, usual, high = np.percentile(blot.depth[inside], (20, 50, 80))
    return float(high - low - 3) / float(usual + 1) / 2


def _raggedness(shape: Pixels, sign: str) -> float:
    """The share of its box in which a shape differs from the piece of this sign."""
    down, across = np.meshgrid(*((np.arange(n) + 0.5) * 2 / n - 1 for n in shape.shape), indexing="ij")
    is_square = np.array(_SQUARE_CORNERS[sign], bool)[2 * (down > 0) + (across > 0)]
    return float(np.mean((is_square | (np.hypot(down, across) < 1)) != (shape > 0)))


def _is_waves(blot: Blot) -> bool:
    """Level strokes, one above another. Those of a scribble are joined up, and those of a cross slant."""
    down, across = np.gradient(blot.depth[INNER])
    if (down**2).sum() < 1.3 * (across**2).sum() or blot.spread < 0.25 or blot.is_trace_of_light:
        return False
    ridges = cv2.morphologyEx(blot.depth, cv2.MORPH_TOPHAT, np.ones((9, 1), np.uint8))[INNER]
    crests = (ridges > 0.12 * blot.strength) & (blot.depth[INNER] > blot.faintest)
    widths = cv2.connectedComponentsWithStats(crests.astype(np.uint8))[2][1:, cv2.CC_STAT_WIDTH]
    return bool(np.sum(widths > 0.35 * SIDE) >= 2)


def _copies(water: dict[Cell, Blot], print_strength: float, *, is_screenshot: bool) -> set[Cell]:
    """Some sources print a dot or a cross for water. No hand draws it the same each time.

    Pencilled dots may be alike, so in a photo they must be as dark as print too.
    """
    darkest = max((blot.strength for blot in water.values()), default=0)
    dark = {cell: blot for cell, blot in water.items() if blot.strength > _PALER * darkest}
    is_as_dark_as_print = darkest > _PALER * print_strength
    if len(dark) < 2 or not (is_as_dark_as_print or is_screenshot):
        return set()
    model, *others = (blot.depth.astype(np.float32) for blot in dark.values())
    matches = (cv2.matchTemplate(other[4:-4, 4:-4], model[INNER], cv2.TM_CCOEFF_NORMED) for other in others)
    least = 0.85 if is_screenshot and is_as_dark_as_print else 0.95
    return set(dark) if all(match.max() > least for match in matches) else set()
