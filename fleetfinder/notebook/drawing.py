"""The HTML around a board. Everyone's text is escaped here."""

from collections.abc import Iterable, Sequence
from html import escape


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
