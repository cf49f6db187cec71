"""A puzzle with the player's marks on it."""

from dataclasses import dataclass, replace
from typing import Any, Self

from fleetfinder.stored.versions import read_versioned
from gameboard import Board, InputError, limits
from gameboard.errors import listed, quoted, record
from solitaire.bimaru.kind import BIMARU
from solitaire.kinds import KINDS
from solitaire.puzzle import Puzzle
from solitaire.reasoning.explanation import with_clues

KIND = "progress"
STAGES = ("play", "totals", "clues")


@dataclass(frozen=True)
class Progress:
    puzzle: Puzzle
    marks: Board
    """The player's own marks. One that lies under a clue is ignored."""
    title: str = ""
    stage: str = "play"
    """`totals` or `clues` while the puzzle is being entered."""

    @classmethod
    def fresh(cls, puzzle: Puzzle, title: str = "", stage: str = "play") -> Self:
        return cls(puzzle, Board(puzzle.grid), title, stage)

    @property
    def board(self) -> Board:
        """The clues and the marks together."""
        return with_clues(self.puzzle, self.marks)

    def showing(self, board: Board) -> Self:
        """The same puzzle, marked as `board` is."""
        return replace(self, marks=board.clearing(~self.puzzle.start.undecided))

    def to_json(self) -> dict[str, Any]:
        return {
            "kind": KIND,
            "version": 1,
            "puzzle": self.puzzle.to_json(),
            "marks": self.marks.to_rows(),
            "title": self.title,
            "stage": self.stage,
        }

    @classmethod
    def from_json(cls, value: object) -> Self:
        """Raises `InputError`, naming the part at fault."""
        return read_versioned(value, "The saved puzzle", {1: cls._from_version_1})

    @classmethod
    def _from_version_1(cls, value: dict[str, Any]) -> Self:
        if value.get("kind") != KIND:
            raise InputError(f"This is not a saved puzzle: its kind is {quoted(value.get('kind'))}.")
        data = record(value, "The saved puzzle", ("kind", "puzzle", "marks", "title", "stage"))
        inner, title, stage = data.get("puzzle"), data.get("title", ""), data.get("stage", "play")
        named = inner.get("kind") if isinstance(inner, dict) else None
        kind = KINDS.get(str(named), BIMARU)
        puzzle = kind.from_json(inner)
        rows = listed(data.get("marks", []), "'marks'")
        if (
            rows
            and [isinstance(row, str) and len(row) for row in rows]
            != [puzzle.grid.columns] * puzzle.grid.rows
        ):
            raise InputError(f"'marks' must be a string for each row of the {puzzle.grid} board.")
        if not isinstance(title, str) or len(title) > limits.TITLE_LENGTH or not title.isprintable():
            raise InputError(f"'title' must be one short line of text, not {quoted(title)}.")
        if stage not in STAGES or (stage == "totals" and not kind.has_fleet):
            raise InputError(f"{quoted(stage)} is not a stage of this puzzle.")
        return cls(puzzle, Board.from_rows(rows) if rows else Board(puzzle.grid), title, stage)
