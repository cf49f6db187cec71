"""The options and the file of the commands that write a PDF."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from fleetfinder.cli.show.screen import say
from fleetfinder.printing import Paper, check_print_options, write_pdf
from fleetfinder.printing.entry import Entry
from gameboard import InputError
from gameboard.errors import quoted
from gameboard.words import counted
from solitaire.generation import Generated

PerPage = Annotated[int, typer.Option(metavar="N", help="With --pdf: 1, 2, 4 or 6 puzzles a page.")]
PaperSize = Annotated[Paper, typer.Option(case_sensitive=False, help="With --pdf: the size of a page.")]
Title = Annotated[str | None, typer.Option(metavar="TEXT", help="With --pdf: the heading.")]
Font = Annotated[
    Path | None, typer.Option(metavar="FILE", help="With --pdf: a TrueType font for the heading.")
]


class PdfFile(NamedTuple):
    path: Path
    per_page: int
    paper: Paper
    title: str | None
    font: Path | None

    def check(self) -> None:
        """Raise `InputError` before the puzzles are made, and leave any file that is there alone."""
        from fleetfinder.printing.title import NoFontError

        try:
            check_print_options(self.per_page, self.paper, self.title, self.font)
        except NoFontError as error:
            raise InputError(f"{error} Or give --font a TrueType file that has it.") from None
        try:
            is_new = not os.path.lexists(self.path)
            self.path.open("ab").close()
            if is_new:
                self.path.unlink()
        except OSError as error:
            raise self._cannot_write(error) from None

    def write(self, puzzles: Sequence[Generated | Entry], remark: str = "", *, quietly: bool) -> None:
        data = write_pdf(puzzles, self.per_page, self.paper, self.title, self.font, remark=remark)
        try:
            self.path.write_bytes(data)
        except OSError as error:
            raise self._cannot_write(error) from None
        if not quietly:
            say(f"Wrote {counted(len(puzzles), 'puzzle')}, with answers, to {self.path}")

    def _cannot_write(self, error: OSError) -> InputError:
        return InputError(f"Cannot write {quoted(str(self.path))}: {(error.strerror or str(error)).lower()}.")
