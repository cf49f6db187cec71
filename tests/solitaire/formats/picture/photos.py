"""Pictures for the tests: our own printed sheets, as a screenshot or as a careless photo."""

import io

import cv2
import numpy as np
import pypdfium2
from PIL import Image

from fleetfinder.printing.diagrams import DIAGRAMS
from fleetfinder.printing.pen import Box, Pen

PAGE = 520
cv2.setNumThreads(1)  # The tests run side by side already.


def printed(puzzle, scale=2.0):
    """The puzzle alone on a white page, as an RGB array."""
    pen = Pen((PAGE, PAGE), "")
    DIAGRAMS[puzzle.kind].draw_puzzle(pen, Box(50, 50, PAGE - 100, PAGE - 100), puzzle)
    return np.array(pypdfium2.PdfDocument(pen.finish())[0].render(scale).to_pil().convert("RGB"))


def photographed(page, seed=0):
    """Tilted, on tinted paper, under a shadow, out of focus and grainy."""
    random = np.random.default_rng(seed)
    side = len(page)
    corners = np.float32([(0, 0), (side, 0), (side, side), (0, side)])
    moved = np.float32(corners + random.uniform(-0.07, 0.07, (4, 2)) * side)
    view = cv2.getPerspectiveTransform(corners, moved)
    tilted = cv2.warpPerspective(page, view, (side, side), borderValue=(120, 100, 80))
    light = cv2.resize(random.uniform(0.5, 0.95, (3, 3)), (side, side), interpolation=cv2.INTER_CUBIC)
    lit = (25 + 0.85 * tilted) * light[..., None] * (1, 0.96, 0.86)
    soft = cv2.GaussianBlur(lit.astype(np.float32), (0, 0), side / 800)
    return (soft + random.normal(0, 3, soft.shape[:2])[..., None]).clip(0, 255).astype(np.uint8)


def file_of(pixels, format="PNG", **options):
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, format, **options)
    return file.getvalue()


def photo_of(puzzle, seed=0):
    return file_of(photographed(printed(puzzle), seed), "JPEG")
