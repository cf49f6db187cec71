"""The pages: a heading with the rules, the puzzles, then the answers."""

import math
from collections.abc import Iterator, Sequence
from pathlib import Path

from fleetfinder.printing.diagrams import DIAGRAMS
from fleetfinder.printing.entry import Entry
from fleetfinder.printing.pen import BOLD, REGULAR, Box, Pen, width_of, wrapped
from fleetfinder.printing.title import typeset
from gameboard.text import plain
from solitaire.kinds import KINDS
from solitaire.reasoning.explanation import GRADE_NAMES

_MARGIN, _FOOTER, _GUTTER = 42.0, 22.0, 26.0
_CAPTION = 20.0
_TEXT_SIZE, _LEADING = 9.0, 12.0


class Book:
    def __init__(
        self, puzzles: Sequence[Entry], paper: tuple[float, float], title: str, font: Path | None
    ) -> None:
        self._entries = sorted(
            puzzles, key=lambda entry: (entry.grade or math.inf, entry.puzzle.grid.everything.bit_count())
        )
        self._kinds = sorted({entry.puzzle.kind for entry in puzzles})
        self._title = typeset(
            plain(title).strip() or " and ".join(KINDS[kind].title for kind in self._kinds), font
        )
        self._page = Box(0, 0, paper[0], paper[1] - _FOOTER).inset(_MARGIN)
        self._pen = Pen(paper, self._title.text)
        self._pages_done = 0

    def pdf(self, arrangement: tuple[int, int], remark: str) -> bytes:
        opening = self._rules(self._heading(self._title.text, self._title.font), remark)
        for number, entry, box in self._laid_out(opening, *arrangement):
            grid = DIAGRAMS[entry.puzzle.kind].draw_puzzle(self._pen, box.below(_CAPTION), entry.puzzle)
            self._caption(grid, number, entry.grade)
        longest_side = max(max(entry.puzzle.grid.rows, entry.puzzle.grid.columns) for entry in self._entries)
        answers = (3, 2) if len(self._entries) <= 6 or longest_side > 15 else (4, 3)
        for number, entry, box in self._laid_out(self._heading("Answers", BOLD), *answers):
            diagrams = DIAGRAMS[entry.puzzle.kind]
            grid = diagrams.draw_answer(self._pen, box.below(0.7 * _CAPTION), entry.puzzle, entry.solution)
            y = grid.top - 0.4 * _CAPTION
            self._pen.text((grid.left, y), str(number), 10, BOLD)
            if entry.caveat:
                self._pen.text((grid.left + width_of(str(number), 10, BOLD) + 4, y), entry.caveat, 7)
        return self._pen.finish()

    def _laid_out(self, first_page: Box, rows: int, columns: int) -> Iterator[tuple[int, Entry, Box]]:
        """Each puzzle's number and its place. Pages are turned along the way, and after the last."""
        for start in range(0, len(self._entries), rows * columns):
            boxes = (self._page if start else first_page).divided(rows, columns, _GUTTER)
            for number, (entry, box) in enumerate(zip(self._entries[start:], boxes, strict=False), start + 1):
                yield number, entry, box
            self._close_page()

    def _heading(self, text: str, font: str) -> Box:
        """Head the page, and return the room that is left."""
        page = self._page
        size = min(22, page.width / width_of(text, 1, font))
        self._pen.text((page.left, page.top + 8), text, size, font)
        self._pen.line((page.left, page.top + 25), (page.right, page.top + 25), 1.5)
        return page.below(38)

    def _rules(self, room: Box, remark: str) -> Box:
        for kind in self._kinds:
            lead = f"{KINDS[kind].title}. " if self._title.text != KINDS[kind].title else ""
            room = self._paragraph(room, lead + " ".join(KINDS[kind].rules))
            puzzles = [entry.puzzle for entry in self._entries if entry.puzzle.kind == kind]
            room = DIAGRAMS[kind].draw_key(self._pen, room, puzzles, _TEXT_SIZE)
        if remark:
            room = self._paragraph(room, remark).below(4)
        self._pen.line((room.left, room.top - 4), (room.right, room.top - 4), 0.5)
        return room.below(10)

    def _paragraph(self, room: Box, text: str) -> Box:
        for line in wrapped(text, _TEXT_SIZE, room.width):
            self._pen.text((room.left, room.top), line, _TEXT_SIZE)
            room = room.below(_LEADING)
        return room

    def _caption(self, grid: Box, number: int, grade: int | None) -> None:
        """The number on the left; on the right the grade, in words and as so many discs out of four."""
        y, disc, pitch = grid.top - 0.55 * _CAPTION, 6.0, 8.5
        self._pen.text((grid.left, y), str(number), 14, BOLD)
        if grade is None:
            return
        words = f"Grade {grade}"
        needed = width_of(str(number), 14, BOLD) + width_of(words, 8.5) + len(GRADE_NAMES) * pitch + 10
        left = max(grid.right, grid.left + needed) - (len(GRADE_NAMES) - 1) * pitch - disc
        self._pen.text((left - 5, y), words, 8.5, REGULAR, "right")
        for index in range(len(GRADE_NAMES)):
            place = Box(left + index * pitch, y - disc / 2, disc, disc)
            self._pen.outline(place, 0.6, disc / 2)
            if index < grade:
                self._pen.fill(place, disc / 2)

    def _close_page(self) -> None:
        self._pages_done += 1
        page, (text, font) = self._page, self._title
        y = page.bottom + _FOOTER
        self._pen.text((page.left, y), text, min(8, 0.9 * page.width / width_of(text, 1, font)), font)
        self._pen.text((page.right, y), str(self._pages_done), 8, REGULAR, "right")
        self._pen.turn_page()
