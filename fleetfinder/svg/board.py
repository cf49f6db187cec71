"""A board of any game as SVG. Everyone's text is escaped here.

A square sets both its colours. Other text takes the page's own, so that any theme will do.
"""

import textwrap
from collections.abc import Callable, Mapping, Sequence
from html import escape
from types import MappingProxyType
from typing import NamedTuple

from gameboard import Cell, Grid, Squares

SIDE = 20
"""Of a square, in the drawing's own units."""

_SOLID = 'fill="none" stroke="#e8590c" stroke-width="2"'
_DOTTED = 'fill="none" stroke="#7048e8" stroke-width="1.5" stroke-dasharray="1.5 2"'
_VEIL = 'fill="#ffffff" opacity=".5"'
_WIDEST = 720
_STYLE = "font-family:system-ui,sans-serif;max-width:100%;height:auto"
# Of a caption, in the drawing's units. A letter's width is a generous mean, since the font is not known.
_FONT, _LETTER, _LEADING, _MARGIN, _NARROWEST = 7, 4, 10, 8, 180


class Tile(NamedTuple):
    """How one square looks."""

    colour: str
    text: str = ""
    ink: str = "#1a1a1a"
    shape: str = ""
    """A path within a square whose corner is at 0,0."""


class Pointers(NamedTuple):
    """What is drawn over the squares."""

    solid: Squares = 0
    dotted: Squares = 0
    """The two kinds of outline."""
    faint: Squares = 0
    """Marks that are only supposed."""
    texts: Mapping[Cell, str] = MappingProxyType({})


def board(
    grid: Grid,
    tile: Callable[[Cell], Tile],
    headings: tuple[Sequence[str], Sequence[str]],
    *,
    pointers: Pointers,
    totals: tuple[Sequence[str], Sequence[str]] = ((), ()),
    pixels: int = 32,
    caption: Sequence[str] | None = None,
) -> str:
    """`headings` and `totals` each give those of the columns, then those of the rows.

    With a `caption`, a list of paragraphs, it is a file of its own on white paper.
    """
    margins = 2 if totals[0] else 1
    width, height = (grid.columns + margins) * SIDE + 2, (grid.rows + margins) * SIDE + 2
    tiles = {cell: tile(cell) for cell in grid.cells()}
    tiles |= {cell: tiles[cell]._replace(text=text) for cell, text in pointers.texts.items()}
    parts = [_tile(cell, each) for cell, each in tiles.items()]
    dotted = pointers.dotted & ~pointers.solid
    for squares, style in (pointers.faint, _VEIL), (dotted, _DOTTED), (pointers.solid, _SOLID):
        parts += [_overlay(cell, style) for cell in grid.cells(squares)]
    parts += _margins(*headings, Cell(-1, -1), 'font-size="8" opacity=".65"')
    parts += _margins(*totals, Cell(grid.rows, grid.columns), 'font-size="10" font-weight="bold"')
    if caption is not None:
        width = max(width + _MARGIN, _NARROWEST if caption else 0)
        lines = _caption(caption, height - SIDE, width)
        height += len(lines) * _LEADING + _MARGIN
        paper = f'<rect x="-{SIDE}" y="-{SIDE}" width="{width}" height="{height}" fill="#ffffff"/>'
        parts = [paper, '<g color="#1a1a1a">', *parts, *lines, "</g>"]
    shown = min(_WIDEST, width * pixels // SIDE)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="A board of {grid}" '
        f'width="{shown}" height="{shown * height // width}" viewBox="-{SIDE} -{SIDE} {width} {height}" '
        f'text-anchor="middle" style="{_STYLE}">{"".join(parts)}</svg>'
    )


def _caption(paragraphs: Sequence[str], top: int, width: int) -> list[str]:
    """SVG does not wrap text, so each line is an element."""
    letters = (width - 2 * _MARGIN) // _LETTER
    lines = [line for paragraph in paragraphs for line in textwrap.wrap(paragraph, letters)]
    style = f'font-size="{_FONT}" text-anchor="start" fill="currentColor"'
    return [
        f'<text x="{_MARGIN - SIDE}" y="{top + number * _LEADING}" {style}>{escape(line)}</text>'
        for number, line in enumerate(lines, 1)
    ]


def _tile(cell: Cell, tile: Tile) -> str:
    x, y = cell.column * SIDE, cell.row * SIDE
    parts = [
        f'<path d="M{x} {y}h{SIDE}v{SIDE}h-{SIDE}z" fill="{tile.colour}" stroke="#aab" stroke-width=".5"/>'
    ]
    if tile.shape:
        parts.append(f'<path transform="translate({x} {y})" d="{tile.shape}" fill="{tile.ink}"/>')
    if tile.text:
        parts.append(
            _text(cell, tile.text, f'fill="{tile.ink}" font-size="{10 if len(tile.text) < 3 else 8}"')
        )
    return "".join(parts)


def _overlay(cell: Cell, style: str) -> str:
    corner, side = f"{cell.column * SIDE + 1} {cell.row * SIDE + 1}", SIDE - 2
    return f'<path d="M{corner}h{side}v{side}h-{side}z" {style}/>'


def _margins(of_columns: Sequence[str], of_rows: Sequence[str], corner: Cell, style: str) -> list[str]:
    places = [(Cell(corner.row, column), text) for column, text in enumerate(of_columns)]
    places += [(Cell(row, corner.column), text) for row, text in enumerate(of_rows)]
    return [_text(cell, text, f'fill="currentColor" {style}') for cell, text in places]


def _text(cell: Cell, text: str, style: str) -> str:
    x, y = cell.column * SIDE + SIDE // 2, cell.row * SIDE + SIDE // 2
    return f'<text x="{x}" y="{y}" dy=".35em" {style}>{escape(text)}</text>'
