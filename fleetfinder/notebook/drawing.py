"""A board as SVG, and the HTML around it. Everyone's text is escaped here.

A square sets both its colours, and other text takes the page's own, so that any theme will do.
"""

from collections.abc import Callable, Iterable, Sequence
from html import escape
from typing import NamedTuple

from gameboard import Cell, Grid, Squares

SIDE = 20
"""Of a square, in the drawing's own units."""
MARKED = "#e8590c"

_WIDEST = 720
_STYLE = "font-family:system-ui,sans-serif;max-width:100%;height:auto"


class Tile(NamedTuple):
    """How one square looks."""

    colour: str
    text: str = ""
    ink: str = "#1a1a1a"
    shape: str = ""
    """A path within a square whose corner is at 0,0."""


def board(
    grid: Grid,
    tile: Callable[[Cell], Tile],
    headings: tuple[Sequence[str], Sequence[str]],
    *,
    totals: tuple[Sequence[str], Sequence[str]] = ((), ()),
    marked: Squares = 0,
    pixels: int = 32,
) -> str:
    """`headings` and `totals` each give those of the columns, then those of the rows."""
    margins = 2 if totals[0] else 1
    width, height = (grid.columns + margins) * SIDE + 2, (grid.rows + margins) * SIDE + 2
    shown = min(_WIDEST, width * pixels // SIDE)
    parts = [_tile(cell, tile(cell)) for cell in grid.cells()]
    parts += [_outline(cell) for cell in grid.cells(marked)]
    parts += _margins(*headings, Cell(-1, -1), 'font-size="8" opacity=".65"')
    parts += _margins(*totals, Cell(grid.rows, grid.columns), 'font-size="10" font-weight="bold"')
    return (
        f'<svg role="img" aria-label="A board of {grid}" width="{shown}" height="{shown * height // width}" '
        f'viewBox="-{SIDE} -{SIDE} {width} {height}" text-anchor="middle" style="{_STYLE}">'
        f"{''.join(parts)}</svg>"
    )


def figure(
    drawing: str, title: str, *sentences: str, narrow: bool = False, details: Sequence[str] = ()
) -> str:
    """A drawing over its caption. The `details` are a list that opens on a click."""
    caption = " ".join([f"<b>{escape(title)}</b>", *map(escape, filter(None, sentences))])
    if details:
        items = "".join(f"<li>{escape(detail)}</li>" for detail in details)
        caption += f"<details><summary>The argument</summary><ol>{items}</ol></details>"
    width = "width:min-content;min-width:15em" if narrow else "max-width:45em"
    classes = "tex2jax_ignore mathjax_ignore"  # A ship's name with dollar signs is not a formula.
    return f'<div class="{classes}" style="{width};text-align:left">{drawing}<div>{caption}</div></div>'


def side_by_side(figures: Iterable[str]) -> str:
    """In rows that wrap. A long run of them scrolls."""
    style = "display:flex;flex-wrap:wrap;gap:1em 1.5em;max-height:48em;overflow-y:auto"
    return f'<div style="{style}">{"".join(figures)}</div>'


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    def line(tag: str, texts: Sequence[str]) -> str:
        return f"<tr>{''.join(f'<{tag}>{escape(text)}</{tag}>' for text in texts)}</tr>"

    return f"<table>{line('th', headings)}{''.join(line('td', row) for row in rows)}</table>"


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


def _outline(cell: Cell) -> str:
    corner, side = f"{cell.column * SIDE + 1} {cell.row * SIDE + 1}", SIDE - 2
    return f'<path d="M{corner}h{side}v{side}h-{side}z" fill="none" stroke="{MARKED}" stroke-width="2"/>'


def _margins(of_columns: Sequence[str], of_rows: Sequence[str], corner: Cell, style: str) -> list[str]:
    places = [(Cell(corner.row, column), text) for column, text in enumerate(of_columns)]
    places += [(Cell(row, corner.column), text) for row, text in enumerate(of_rows)]
    return [_text(cell, text, f'fill="currentColor" {style}') for cell, text in places]


def _text(cell: Cell, text: str, style: str) -> str:
    x, y = cell.column * SIDE + SIDE // 2, cell.row * SIDE + SIDE // 2
    return f'<text x="{x}" y="{y}" dy=".35em" {style}>{escape(text)}</text>'
