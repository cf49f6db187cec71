"""Output for people: coloured on a terminal, plain when piped or under NO_COLOR."""

import os
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from rich.console import Console
from rich.text import Text

from fleetfinder.captions import heat_colours
from gameboard import Cell, Grid
from gameboard.text import plain

MARKED = "bold #1a1a1a on #ffd84d"
"""The style of the squares to look at. Each also carries a sign, so that colour is never the only one."""

LONGEST_LINE = 100


class Face(NamedTuple):
    """How one square looks. A style sets both colours, so that it reads on any background."""

    text: str
    style: str = ""


class Margins(NamedTuple):
    """The names of a board's columns and rows, and any totals to its right and under it."""

    top: Sequence[str]
    left: Sequence[str]
    right: Sequence[str] = ()
    bottom: Sequence[str] = ()


def console() -> Console:
    """Standard output. It reads no markup, so someone's text stays text."""
    colours: Literal["auto"] | None = None if os.environ.get("NO_COLOR") else "auto"
    return Console(markup=False, emoji=False, highlight=False, color_system=colours, soft_wrap=True)


def has_graphics() -> bool:
    """Whether to draw with colour and shapes rather than in plain ASCII."""
    out = console()
    return out.color_system is not None and not out.options.ascii_only


def say(*parts: str | tuple[str, str], lead: str = "") -> None:
    """Print a sentence from parts, each perhaps with a style. On a terminal it wraps to hang after `lead`."""
    out = console()
    text = Text.assemble(*(plain(p) if isinstance(p, str) else (plain(p[0]), p[1]) for p in parts))
    width = max(min(out.width, LONGEST_LINE) - len(lead), 20)
    for number, line in enumerate(text.wrap(out, width) if out.is_terminal else [text]):
        line.rstrip()
        out.print(Text.assemble((" " * len(lead) if number else lead, "dim"), line))


def draw(grid: Grid, face: Callable[[Cell], Face], margins: Margins, width: int) -> None:
    """Print a framed board whose squares are `width` characters wide."""
    rule, side, corners = ("─", "│", "┌┐└┘") if has_graphics() else ("-", "|", "++++")
    indent = max(map(len, margins.left)) + 1

    def labels(words: Sequence[str], style: str) -> Text:
        return Text(" " * (indent + 1) + "".join(fitted(word, width) for word in words), style)

    def edge(left: str, right: str) -> Text:
        return Text(" " * indent + left + rule * width * grid.columns + right, "dim")

    lines = [labels(margins.top, "dim"), edge(corners[0], corners[1])]
    for row, name in enumerate(margins.left):
        faces = (face(Cell(row, column)) for column in range(grid.columns))
        squares = ((fitted(text, width), style) for text, style in faces)
        total = (f" {margins.right[row]}" if margins.right else "", "bold")
        lines.append(
            Text.assemble((f"{name} {side}".rjust(indent + 1), "dim"), *squares, (side, "dim"), total)
        )
    lines.append(edge(corners[2], corners[3]))
    if margins.bottom:
        lines.append(labels(margins.bottom, "bold"))
    for line in lines:
        line.rstrip()
    console().print(Text("\n").join(lines))


def fitted(text: str, width: int) -> str:
    """Aligned right, one place short of the edge. That place is for a sign or a bracket."""
    return text.rjust(width - 1).ljust(width)


def shade(share: float) -> str:
    """From nearly white at 0 to dark green at 1."""
    return " on ".join(heat_colours(share))
