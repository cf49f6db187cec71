"""Square holes between rules, and the families of them that lie side by side."""

import itertools
from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from solitaire.formats.picture.pixels import Pixels, blurred


class _Threshold(NamedTuple):
    """A rule is darker than its surroundings by `depth` grey levels, after a blur."""

    blur: float
    surroundings: int
    depth: float
    light_rules: bool = False


_THRESHOLDS = (
    _Threshold(1.0, 31, 4),
    _Threshold(1.0, 31, 12),
    _Threshold(2.2, 41, 1.5),
    _Threshold(1.0, 31, 3, light_rules=True),
    _Threshold(3.0, 61, 0.5),
)
_LEAST_AREA = 90
_SHORTEST_RULE = 71


class Holes(NamedTuple):
    centres: Pixels
    axes: Pixels
    """For each hole, its top side and its left side as vectors."""

    @property
    def sizes(self) -> Pixels:
        return np.asarray(np.sqrt(np.abs(np.linalg.det(self.axes))))


def holes_at_each_threshold(grey: Pixels) -> Iterator[Holes]:
    """No one threshold suits crisp screenshots, blurred newsprint and dark themes alike."""
    for threshold in _THRESHOLDS:
        smooth = blurred(255 - grey if threshold.light_rules else grey, threshold.blur)
        around = cv2.blur(smooth, (threshold.surroundings, threshold.surroundings))
        paper = cv2.erode((smooth > around - threshold.depth).astype(np.uint8), np.ones((3, 3), np.uint8))
        outlines, nesting = cv2.findContours(paper, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
        outer = (outline for number, outline in enumerate(outlines) if nesting[0, number, 3] < 0)
        boxes = [box for outline in outer if (box := _box_of(outline, grey.size / 9)) is not None]
        if boxes:
            yield Holes(np.array(boxes)[:, 0], np.array(boxes)[:, 1:])


def without_marks(grey: Pixels) -> Pixels:
    """Only what is dark along a straight line, nearly level or upright: the rules, and no wave or cross."""
    reach, kept = _SHORTEST_RULE // 2, grey.max() + np.zeros_like(grey)
    for rise in range(-6, 7):
        line = np.zeros((13, _SHORTEST_RULE), np.uint8)
        line[6 + np.round(rise * np.arange(-reach, reach + 1) / reach).astype(int), range(_SHORTEST_RULE)] = 1
        for shape in (line, line.T):
            kept = np.minimum(kept, cv2.morphologyEx(grey, cv2.MORPH_CLOSE, shape))
    return np.asarray(kept)


def _box_of(outline: Pixels, largest_area: float) -> Pixels | None:
    """The centre and the two axes of an outline that is nearly a square."""
    area = cv2.contourArea(outline)
    if not _LEAST_AREA <= area <= largest_area:
        return None
    centre, (width, height), degrees = cv2.minAreaRect(outline)
    if area < 0.72 * width * height or max(width, height) > 2.2 * min(width, height):
        return None
    quarters = round(degrees / 90)
    if quarters % 2:
        width, height = height, width
    angle = np.radians(degrees - 90 * quarters)
    cos, sin = np.cos(angle), np.sin(angle)
    return np.array([centre, (width * cos, width * sin), (-height * sin, height * cos)])


def families(holes: Holes, shape: tuple[int, ...], reach: int) -> list[dict[int, tuple[int, int]]]:
    """Holes that are joined by steps of up to `reach` squares, largest family first.

    Each hole has its column and row from the first of its family.
    """
    steps = [step for step in itertools.product(range(-reach, reach + 1), repeat=2) if any(step)]
    steps.sort(key=lambda step: abs(step[0]) + abs(step[1]))
    neighbours = _neighbours(holes, shape, np.array(steps))
    placed: set[int] = set()
    found = []
    for first in range(len(neighbours)):
        if first in placed:
            continue
        family, members = {first: (0, 0)}, [first]
        placed.add(first)
        for hole in members:
            for (right, down), other in zip(steps, neighbours[hole], strict=True):
                if other >= 0 and other not in placed:
                    family[other] = (family[hole][0] + right, family[hole][1] + down)
                    placed.add(other)
                    members.append(other)
        found.append(family)
    return sorted(found, key=len, reverse=True)


def _neighbours(holes: Holes, shape: tuple[int, ...], steps: Pixels) -> list[list[int]]:
    """For each hole and step, the hole of its own size that lies squarely there, or -1."""
    owner = np.full(shape, -1, np.int32)
    corners = holes.centres[:, None] + np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) / 2 @ holes.axes
    for hole in np.argsort(-holes.sizes):
        cv2.fillConvexPoly(owner, corners[hole].astype(np.int32), int(hole))

    lengths = np.abs(steps).max(1)
    probes = (holes.centres[:, None] + (1 + 0.3 / lengths[:, None]) * steps @ holes.axes).astype(int)
    found = owner[probes[..., 1].clip(0, shape[0] - 1), probes[..., 0].clip(0, shape[1] - 1)]
    offsets = (holes.centres[found] - holes.centres[:, None]) @ np.linalg.inv(holes.axes)
    pitch = (offsets * steps).sum(-1) / (steps**2).sum(-1)
    in_line = np.abs(offsets - pitch[..., None] * steps).max(-1) < 0.25
    alike = np.abs(np.log(holes.sizes[found] / holes.sizes[:, None])) < 0.22
    is_near = (pitch > 0.9) & ((lengths == 1) | (pitch < 1.35))
    return list(np.where(in_line & alike & is_near, found, -1).tolist())
