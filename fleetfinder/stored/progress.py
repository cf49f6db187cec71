"""A puzzle with the player's marks on it."""

import datetime
from dataclasses import dataclass, replace
from typing import Any, Literal, Self, TypeAlias, get_args

from fleetfinder.stored.versions import read_versioned
from gameboard import Board, Grid, InputError, limits
from gameboard.errors import listed, quoted, record, whole_number
from solitaire.bimaru.kind import BIMARU
from solitaire.kinds import KINDS
from solitaire.puzzle import Puzzle
from solitaire.reasoning.explanation import with_clues

KIND = "progress"
Stage: TypeAlias = Literal["play", "totals", "clues", "fleet", "setting"]
SETTING_STAGES = ("fleet", "setting")

_KEYS_1 = ("kind", "puzzle", "marks", "title", "stage")
_KEYS_2 = (*_KEYS_1, "trial", "daily", "hints", "answer_shown")
_MOST_HINTS = 10**6


@dataclass(frozen=True)
class Progress:
    puzzle: Puzzle
    marks: Board
    """The player's own marks. One that lies under a clue is ignored. Of a setter, the drawn fleet."""
    title: str = ""
    stage: Stage = "play"
    """`totals` or `clues` while the puzzle is being entered; `fleet` or `setting` while it is being set."""
    trial: Board | None = None
    """While the player tries something out: the marks that are only supposed."""
    daily: datetime.date | None = None
    """The day whose puzzle this is."""
    hints: int = 0
    answer_shown: bool = False

    @classmethod
    def fresh(cls, puzzle: Puzzle, title: str = "", stage: Stage = "play") -> Self:
        return cls(puzzle, Board(puzzle.grid), title, stage)

    @property
    def board(self) -> Board:
        """The clues and the firm marks together."""
        return with_clues(self.puzzle, self.marks)

    @property
    def tried(self) -> Board:
        """The board with the supposed marks too."""
        board = self.board
        supposed = self.trial.clearing(~board.undecided) if self.trial else board
        return board.adding(supposed.filled, supposed.empty)

    def showing(self, board: Board) -> Self:
        """The same puzzle, marked as `board` is. During a trial only the supposed marks can change."""
        if self.trial:
            return replace(self, trial=board.clearing(~self.board.undecided))
        return replace(self, marks=board.clearing(~self.puzzle.start.undecided))

    def to_json(self) -> dict[str, Any]:
        return {
            "kind": KIND,
            "version": 3,
            "puzzle": self.puzzle.to_json(),
            "marks": self.marks.to_rows(),
            "title": self.title,
            "stage": self.stage,
            "trial": self.trial and self.trial.to_rows(),
            "daily": self.daily and self.daily.isoformat(),
            "hints": self.hints,
            "answer_shown": self.answer_shown,
        }

    @staticmethod
    def from_json(value: object) -> "Progress":
        """Raises `InputError`, naming the part at fault. Version 3 only added the setter's stages."""
        readers = {1: _read_version_1, 2: _read_version_2, 3: _read_version_2}
        return read_versioned(value, "The saved puzzle", readers)


def _read_version_1(value: dict[str, Any]) -> Progress:
    """Only its title tells that it is a day's puzzle: `Mon 2 Mar 2026, grade 1`."""
    progress = _read_common(value, _KEYS_1)
    try:
        day = datetime.datetime.strptime(progress.title[:-1], "%a %d %b %Y, grade ")
    except ValueError:
        return progress
    return replace(progress, daily=day.date())


def _read_version_2(data: dict[str, Any]) -> Progress:
    progress = _read_common(data, _KEYS_2)
    trial, daily, shown = data.get("trial"), data.get("daily"), data.get("answer_shown", False)
    if not isinstance(shown, bool):
        raise InputError(f"'answer_shown' must be true or false, not {quoted(shown)}.")
    return replace(
        progress,
        trial=None if trial is None else _read_marks(trial, "'trial'", progress.puzzle.grid),
        daily=None if daily is None else _read_day(daily),
        hints=whole_number(data.get("hints", 0), "'hints'", 0, _MOST_HINTS),
        answer_shown=shown,
    )


def _read_common(value: dict[str, Any], keys: tuple[str, ...]) -> Progress:
    if value.get("kind") != KIND:
        raise InputError(f"This is not a saved puzzle: its kind is {quoted(value.get('kind'))}.")
    data = record(value, "The saved puzzle", keys)
    inner, title, stage = data.get("puzzle"), data.get("title", ""), data.get("stage", "play")
    named = inner.get("kind") if isinstance(inner, dict) else None
    kind = KINDS.get(str(named), BIMARU)
    puzzle = kind.from_json(inner)
    marks = _read_marks(data.get("marks", []), "'marks'", puzzle.grid)
    if not isinstance(title, str) or len(title) > limits.TITLE_LENGTH or not title.isprintable():
        raise InputError(f"'title' must be one short line of text, not {quoted(title)}.")
    if stage not in get_args(Stage) or (stage in ("totals", "fleet") and not kind.has_fleet):
        raise InputError(f"{quoted(stage)} is not a stage of this puzzle.")
    return Progress(puzzle, marks, title, stage)


def _read_marks(value: object, what: str, grid: Grid) -> Board:
    rows = listed(value, what)
    if rows and [isinstance(row, str) and len(row) for row in rows] != [grid.columns] * grid.rows:
        raise InputError(f"{what} must be a string for each row of the {grid} board.")
    return Board.from_rows(rows) if rows else Board(grid)


def _read_day(value: object) -> datetime.date:
    try:
        return datetime.date.fromisoformat(value if isinstance(value, str) else "")
    except ValueError:
        raise InputError(f"'daily' must be a date such as 2026-03-14, not {quoted(value)}.") from None
