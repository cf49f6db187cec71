"""Puzzles as a black-and-white vector PDF. Reportlab is loaded only when one is written."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal, TypeAlias

from fleetfinder.printing.entry import Entry
from fleetfinder.settings import one_of
from gameboard import InputError, limits
from gameboard.errors import quoted, whole_number
from solitaire.generation import Generated

Paper: TypeAlias = Literal["a4", "letter"]

PAPER_SIZES = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}
"""Width and height in points."""
ARRANGEMENTS = {1: (1, 1), 2: (2, 1), 4: (2, 2), 6: (3, 2)}
"""The rows and columns of puzzles, for each number that a page may hold."""


def check_print_options(per_page: int, paper: str, title: str | None, font: Path | None = None) -> None:
    """Raise now the `InputError` that `write_pdf` would raise after the puzzles had been made."""
    from fleetfinder.printing.title import typeset

    if type(per_page) is not int or per_page not in ARRANGEMENTS:
        raise InputError(f"A page holds 1, 2, 4 or 6 puzzles, not {quoted(per_page)}.")
    one_of(paper, "The paper", PAPER_SIZES)
    if not isinstance(title, str | None):
        raise InputError(f"The title must be text, not {quoted(title)}.")
    typeset(title or "", font)


def check_print_count(count: int) -> None:
    whole_number(count, "The number of puzzles to print", 1, limits.SHEET_PUZZLES)


def write_pdf(
    puzzles: Sequence[Generated | Entry],
    per_page: int = 4,
    paper: Paper = "a4",
    title: str | None = None,
    font: Path | None = None,
    *,
    remark: str = "",
) -> bytes:
    """The rules, the puzzles from the easiest up, and then the answers on pages of their own.

    `font` is a TrueType file for the title, and a `remark` follows the rules.
    Raises `InputError`, also for a title that cannot be set rightly.
    """
    from fleetfinder.printing.book import Book

    check_print_options(per_page, paper, title, font)
    check_print_count(len(puzzles))
    book = Book(list(map(Entry.of, puzzles)), PAPER_SIZES[paper], title or "", font)
    return book.pdf(ARRANGEMENTS[per_page], remark)
