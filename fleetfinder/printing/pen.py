"""Drawing on a page in black and white, measured in points from its top left corner."""

import io
from typing import Literal, NamedTuple

from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

REGULAR, BOLD = "Helvetica", "Helvetica-Bold"

_CAP_HEIGHT = 0.72
_TO_ALIGN = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.left + self.width / 2, self.top + self.height / 2

    def inset(self, margin: float) -> "Box":
        return Box(self.left + margin, self.top + margin, self.width - 2 * margin, self.height - 2 * margin)

    def below(self, depth: float) -> "Box":
        """What is left after this much is taken off the top."""
        return Box(self.left, self.top + depth, self.width, self.height - depth)

    def divided(self, rows: int, columns: int, gutter: float) -> list["Box"]:
        across, down = (self.width + gutter) / columns, (self.height + gutter) / rows
        return [
            Box(self.left + column * across, self.top + row * down, across - gutter, down - gutter)
            for row in range(rows)
            for column in range(columns)
        ]


def width_of(text: str, size: float, font: str = REGULAR) -> float:
    return float(stringWidth(text, font, size))


def wrapped(text: str, size: float, width: float) -> list[str]:
    return list(simpleSplit(text, REGULAR, size, width))


class Pen:
    """One document. The same drawing always gives the same bytes."""

    def __init__(self, paper: tuple[float, float], title: str) -> None:
        self._file, self._height = io.BytesIO(), paper[1]
        self._canvas = Canvas(self._file, pagesize=paper, invariant=True, pageCompression=True)
        self._canvas.setTitle(title)
        self._canvas.setCreator("Fleetfinder")
        self._canvas.setAuthor("")
        self._canvas.setSubject("")

    def text(
        self,
        at: tuple[float, float],
        text: str,
        size: float,
        font: str = REGULAR,
        align: Literal["left", "centre", "right"] = "left",
    ) -> None:
        """Write with the middle of the capitals at this height."""
        self._canvas.setFont(font, size)
        x = at[0] - _TO_ALIGN[align] * width_of(text, size, font)
        self._canvas.drawString(x, self._height - at[1] - _CAP_HEIGHT * size / 2, text)

    def line(self, start: tuple[float, float], end: tuple[float, float], weight: float) -> None:
        self._canvas.setLineWidth(weight)
        self._canvas.line(start[0], self._height - start[1], end[0], self._height - end[1])

    def wave(self, box: Box, weight: float) -> None:
        """One crest and one trough across a box."""
        middle, path = self._height - box.centre[1], self._canvas.beginPath()
        path.moveTo(box.left, middle)
        crest, trough = box.left + 0.4 * box.width, box.left + 0.6 * box.width
        path.curveTo(crest, middle + box.height, trough, middle - box.height, box.right, middle)
        self._canvas.setLineWidth(weight)
        self._canvas.drawPath(path)

    def outline(self, box: Box, weight: float, radius: float = 0) -> None:
        self._canvas.setLineWidth(weight)
        self._shape(box, radius, fill=False)

    def fill(self, box: Box, radius: float = 0) -> None:
        self._shape(box, radius, fill=True)

    def turn_page(self) -> None:
        self._canvas.showPage()

    def finish(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    def _shape(self, box: Box, radius: float, *, fill: bool) -> None:
        place = box.left, self._height - box.bottom, box.width, box.height
        if radius:
            self._canvas.roundRect(*place, radius, stroke=not fill, fill=fill)
        else:
            self._canvas.rect(*place, stroke=not fill, fill=fill)
