"""Simulated pictures of our own printed puzzles: pencilled in, shaded and carelessly photographed."""

import io
from collections.abc import Callable
from typing import Any

import cv2
import numpy as np
import pypdfium2
from numpy.random import Generator
from PIL import Image

from fleetfinder.printing.diagrams import DIAGRAMS
from fleetfinder.printing.pen import Box, Pen
from gameboard import Board
from solitaire.formats.picture.pixels import Pixels, blurred
from solitaire.puzzle import Puzzle

PAGE = 520
cv2.setNumThreads(1)  # The tests run side by side already.


def printed(puzzle: Puzzle, scale: float = 2.0) -> Pixels:
    """The puzzle alone on a white page, as an RGB array."""
    return _page(puzzle, scale)[0]


def _page(puzzle: Puzzle, scale: float) -> tuple[Pixels, Box]:
    pen = Pen((PAGE, PAGE), "")
    frame = DIAGRAMS[puzzle.kind].draw_puzzle(pen, Box(50, 50, PAGE - 100, PAGE - 100), puzzle)
    return rendered(pen.finish(), scale), Box(*(scale * length for length in frame))


def rendered(pdf: bytes, scale: float) -> Pixels:
    return np.array(pypdfium2.PdfDocument(pdf)[0].render(scale).to_pil().convert("RGB"))


# A player's signs. Each is some strokes, in a square that reaches from -1 to 1.


def _shading(random: Generator) -> list[Pixels]:
    count = random.integers(10, 22)
    return [np.column_stack([np.linspace(-1, 1, count), (-1) ** np.arange(count)])]


def _spiral(_random: Generator) -> list[Pixels]:
    turn = np.linspace(0, 1, 90)
    return [np.sqrt(turn)[:, None] * np.column_stack([np.cos(40 * turn), np.sin(40 * turn)])]


def _tilde(_random: Generator) -> list[Pixels]:
    along = np.linspace(-1, 1, 12)
    return [np.column_stack([along, 0.25 * np.sin(4 * along)])]


SIGNS: dict[str, Callable[[Generator], list[Pixels]]] = {
    "shading": _shading,
    "spiral": _spiral,
    "cross": lambda _: [np.array([(-1, -1), (1, 1)]), np.array([(1, -1), (-1, 1)])],
    "dot": lambda random: [0.15 * stroke for stroke in _spiral(random)],
    "dash": lambda _: [np.array([(-0.8, 0), (0.8, 0)])],
    "tilde": _tilde,
}


def pencilled(
    puzzle: Puzzle, marks: Board, filled: str = "shading", empty: str = "cross", seed: int = 0
) -> Pixels:
    """The printed page, marked in two of the `SIGNS` by an unsteady hand. The seed chooses the pencil too."""
    random = np.random.default_rng(seed)
    page, frame = _page(puzzle, 2)
    side = frame.width / puzzle.grid.columns
    width, darkness = max(1, round(side * random.uniform(0.03, 0.07))), random.uniform(0.45, 0.8)
    lead = np.zeros(page.shape[:2], np.uint8)
    for squares, sign, reach in ((marks.filled, filled, 0.36), (marks.empty, empty, 0.27)):
        for cell in puzzle.grid.cells(squares & puzzle.start.undecided):
            centre = np.array([cell.column, cell.row]) + random.normal(0.5, 0.03, 2)
            slant = reach * random.uniform(0.85, 1.15) * (np.eye(2) + random.normal(0, 0.08, (2, 2)))
            for stroke in SIGNS[sign](random):
                unsteady = stroke @ slant + random.normal(0, 0.015, stroke.shape)
                points = (frame.left, frame.top) + side * (centre + unsteady)
                pressure = int(random.integers(200, 256))
                cv2.polylines(lead, [points.astype(np.int32)], False, pressure, width, cv2.LINE_AA)
    grain = (1 + blurred(random.normal(0, 0.4, lead.shape), 0.8)).clip(0, 1.2)
    return np.asarray((page * (1 - darkness * grain * lead / 255)[..., None]).astype(np.uint8))


def shaded(page: Pixels, seed: int = 0) -> Pixels:
    """Under the shadow of a phone, whose corner lies on the page. Its edge is anything from crisp to soft."""
    random = np.random.default_rng(seed)
    height, width = page.shape[:2]
    angle = random.choice([random.uniform(0, 2 * np.pi), np.pi / 2 * random.integers(4)], p=(0.8, 0.2))
    sides = np.array([(np.cos(angle), np.sin(angle)), (-np.sin(angle), np.cos(angle))])
    outline = np.array([(0, 0), (1, 0), (1, 0.5), (0, 0.5)]) @ sides + random.uniform(0.25, 0.75, 2)
    shadow = cv2.fillConvexPoly(np.zeros((height, width), np.uint8), np.int32(outline * (width, height)), 1)
    light = 1 - random.uniform(0.2, 0.55) * blurred(shadow, width / random.choice([600, 250, 120, 60]))
    return np.asarray((page * light[..., None]).astype(np.uint8))


def photographed(page: Pixels, seed: int = 0) -> Pixels:
    """Tilted, on tinted paper, unevenly lit, out of focus and grainy."""
    random = np.random.default_rng(seed)
    size = page.shape[1::-1]
    corners = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])
    moved = corners + random.uniform(-0.07, 0.07, (4, 2))
    view = cv2.getPerspectiveTransform(np.float32(corners * size), np.float32(moved * size))
    tilted = cv2.warpPerspective(page, view, size, borderValue=(120, 100, 80))
    light = cv2.resize(random.uniform(0.5, 0.95, (3, 3)), size, interpolation=cv2.INTER_CUBIC)
    soft = blurred((25 + 0.85 * tilted) * light[..., None] * (1, 0.96, 0.86), 1.3)
    return np.asarray((soft + random.normal(0, 3, soft.shape[:2])[..., None]).clip(0, 255).astype(np.uint8))


def file_of(pixels: Pixels, format: str = "PNG", **options: Any) -> bytes:
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, format, **options)
    return file.getvalue()


def photo_of(puzzle: Puzzle, seed: int = 0) -> bytes:
    return file_of(photographed(printed(puzzle), seed), "JPEG")
