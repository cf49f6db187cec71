"""The printed pieces of a ship puzzle, told apart by which of their corners are square."""

from typing import NamedTuple

import cv2
import numpy as np

from gameboard import Cell
from solitaire.formats.picture.marks.light import evenly_lit
from solitaire.formats.picture.pixels import MARGIN, SIDE, Pixels, Straightened, blurred

_SQUARE_CORNERS = {
    "o": (0, 0, 0, 0),
    "+": (1, 1, 1, 1),
    "^": (0, 0, 1, 1),
    "v": (1, 1, 0, 0),
    "<": (0, 1, 0, 1),
    ">": (1, 0, 1, 0),
}
"""Top left, top right, bottom left, bottom right."""
_INNER, _CORE = np.s_[7:-7, 7:-7], np.s_[17:-17, 17:-17]


class PrintedPiece(NamedTuple):
    sign: str
    runner_up: str
    is_sure: bool


def pieces_in(picture: Straightened) -> dict[Cell, PrintedPiece]:
    """Every square that is not blank."""
    grid, edge = picture.grid, MARGIN * SIDE
    colour = evenly_lit(blurred(np.ascontiguousarray(picture.colour[edge:-edge, edge:-edge]), 0.8))
    tiles = colour.reshape(grid.rows, SIDE, grid.columns, SIDE, 3).swapaxes(1, 2)
    inner = tiles[:, :, 7:-7:2, 7:-7:2]
    paper = np.median(np.median(inner, axis=(2, 3)), axis=(0, 1))
    grain = 6 * float(np.percentile(inner.std(axis=(2, 3)).mean(-1), 20))
    found = {cell: _piece_in(tiles[cell.row, cell.column], paper, grain) for cell in grid.cells()}
    return {cell: piece for cell, piece in found.items() if piece}


def _piece_in(tile: Pixels, paper: Pixels, grain: float) -> PrintedPiece | None:
    unlike_paper = np.linalg.norm(tile - paper, axis=2)
    marked = float((unlike_paper[_INNER] > max(22, grain)).mean())
    if marked < 0.04:
        return None
    if np.percentile(unlike_paper[_CORE], 30) > max(70, grain):
        ink = np.median(tile[_CORE].reshape(-1, 3), 0)
        is_ink = np.linalg.norm(tile - ink, axis=2) < 0.4 * np.median(unlike_paper[_CORE])
        if (piece := _solid_piece(is_ink, is_pale=ink.mean() > 110)) is not None:
            return piece
    return PrintedPiece("~", "?", marked > 0.16) if marked > 0.09 else PrintedPiece("?", "~", is_sure=False)


def _solid_piece(is_ink: Pixels, *, is_pale: bool) -> PrintedPiece | None:
    """None if nothing solid is left once thin strokes, such as waves and rules, are worn away."""
    wear = np.ones((9, 9), np.uint8)
    solid = cv2.morphologyEx(np.pad(is_ink.astype(np.uint8), 1), cv2.MORPH_OPEN, wear)[3:-3, 3:-3]
    left, top, width, height = cv2.boundingRect(solid)
    if solid.sum() < 150:
        return None
    shape = solid[top : top + height, left : left + width]
    if is_pale and min(shape.shape) > 0.85 * SIDE and shape.mean() > 0.9:
        return PrintedPiece("~", "+", is_sure=True)  # A tinted square.
    if max(shape.shape) < 0.52 * SIDE:
        return PrintedPiece("#", "~", is_sure=shape.mean() > 0.92)  # A small disc may be a dot for water.
    side = min(shape.shape) // 4
    corners = [shape[rows, columns].mean() for rows in _ends(side) for columns in _ends(side)]
    misfit = {
        sign: np.abs(np.array(corners) - (0.35 + 0.6 * np.array(square))).sum()
        for sign, square in _SQUARE_CORNERS.items()
    }
    best, second, *_ = sorted(misfit, key=misfit.__getitem__)
    is_neat = shape.mean() > 0.7 and min(shape.shape) > 0.75 * max(shape.shape)
    return PrintedPiece(best, second, is_neat and misfit[second] - misfit[best] > 0.3)


def _ends(length: int) -> tuple[slice, slice]:
    return slice(length), slice(-length, None)
