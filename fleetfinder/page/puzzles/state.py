"""What a puzzle's page keeps besides the puzzle and its marks, and the edits that all its actions share."""

import datetime
import json
import zlib
from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, TypeAlias

from fleetfinder.page.state import PageState
from fleetfinder.page.view import Notice
from fleetfinder.stored.progress import Progress
from gameboard import Board, Cell, Grid, InputError
from gameboard.words import counted
from solitaire.answer import Answer
from solitaire.formats.picture import Crop, Draft, Offer
from solitaire.kinds import solver_for
from solitaire.puzzle import Puzzle
from solitaire.reasoning import coach
from solitaire.reasoning.solver import Solver
from solitaire.reasoning.step import Step
from solitaire.slips import LikelySlips


class Told(NamedTuple):
    technique: str
    reason: str


@dataclass(frozen=True)
class Help:
    """The note on an edit that explained steps made."""

    steps: tuple[Told, ...] = ()
    evidence: tuple[Cell, ...] = ()
    lines: tuple[int, ...] = ()
    """What the last step speaks of. A line is its place in `Grid.lines`."""
    has_chain: bool = False
    ways: int = 0
    """How many shapes, places or other ways the last step compared."""


class Taken(NamedTuple):
    before: Board
    step: Step


class Unfolding(NamedTuple):
    hint: coach.Hint
    stage: int
    notice: Notice | None
    """The hint goes on unfolding only while this is still on show."""


class Fault(NamedTuple):
    """A puzzle that has no solution or several, and what may have been miscopied."""

    puzzle: Puzzle
    answer: Answer
    likely: LikelySlips[Any]
    may_look_longer: bool


class Original(NamedTuple):
    """What a puzzle went by before its clues were changed, and a checksum of those clues."""

    checksum: int
    title: str
    daily: datetime.date | None


class Doubted(NamedTuple):
    place: str
    """The name of a square or a line."""
    reason: str


@dataclass(frozen=True)
class Picture:
    """A picture that the player sent, how it is to be read, and what came of that."""

    data: bytes
    size: Grid | None = None
    crop: Crop = field(default_factory=Crop)
    number: int | None = None
    """Which of its several puzzles is the player's, once they have said."""
    draft: Draft | None = None
    offers: tuple[Offer, ...] = ()


@dataclass
class PuzzleSettings:
    hints: int = 0
    answer_shown: bool = False
    """Help is counted here, where no undo reaches it, and written into the puzzle's record by each edit."""
    seconds: float | None = None
    """How long the solving has taken up to the last edit. None if it was begun without the clock."""
    slot: int = 0
    """The total that is being typed."""
    typed: str = ""
    """Of a two-digit total: `_` before its first digit, then that digit."""
    piece: str = ""
    """The piece that a tap enters. Until one is chosen, a tap only selects."""
    original: Original | None = None
    doubts: tuple[Doubted, ...] = ()
    """They are saved, so that a reload does not make a draft look sure."""
    signs: tuple[str, ...] = ()
    """Of a ship puzzle's picture, by row: the clue that each square would be, if it was printed."""


@dataclass
class PuzzleMemory:
    hint: Unfolding | None = None
    found: dict[Hashable, Any] = field(default_factory=dict)
    """What the views show and was slow to work out: steps, answers and maps."""
    fault: Fault | None = None
    picture: Picture | None = None


PuzzleState: TypeAlias = PageState[Progress, PuzzleSettings, PuzzleMemory]


def hints_used(state: PuzzleState) -> int:
    return max(state.settings.hints, state.document.hints)


def count_hint(state: PuzzleState) -> None:
    state.settings.hints = hints_used(state) + 1


def was_answer_shown(state: PuzzleState) -> bool:
    return state.settings.answer_shown or state.document.answer_shown


def edit(state: PuzzleState, progress: Progress, group: Hashable = None, note: Help | None = None) -> None:
    """Edit the puzzle, and record the help so far. An edit that changes nothing else stays none."""
    _count_time(state)
    before = state.document if group is None else state.before_group(group)
    if replace(progress, hints=before.hints, answer_shown=before.answer_shown) == before:
        progress = before
    else:
        progress = replace(progress, hints=hints_used(state), answer_shown=was_answer_shown(state))
    state.edit(progress, group, note)


def _count_time(state: PuzzleState) -> None:
    """The clock runs while a puzzle is in play and unsolved."""
    progress, so_far, lap = state.document, state.settings.seconds, state.seconds
    state.seconds = 0
    is_timed = so_far is not None or progress.tried == progress.puzzle.start
    if lap and is_timed and progress.stage == "play" and not progress.puzzle.is_solution(progress.board):
        state.settings.seconds = round((so_far or 0) + lap, 1)


def change_clues(state: PuzzleState, puzzle: Puzzle, group: Hashable = None) -> None:
    """Marks that are still on the board stay. A puzzle has its title and its day only with its own clues."""
    before = state.document
    if puzzle == before.puzzle:
        return
    if before.title or before.daily:
        state.settings.original = Original(_checksum(before.puzzle), before.title, before.daily)
    original = state.settings.original
    title, daily = original[1:] if original and original.checksum == _checksum(puzzle) else ("", None)
    old, grid = before.marks, puzzle.grid
    filled, empty = (
        grid.squares(cell for cell in old.grid.cells(squares) if cell in grid)
        for squares in (old.filled, old.empty)
    )
    marks = Board(grid, filled, empty)
    edit(state, replace(before, puzzle=puzzle, marks=marks, trial=None, title=title, daily=daily), group)
    tell_losses(state, before)


def _checksum(puzzle: Puzzle) -> int:
    return zlib.crc32(json.dumps(puzzle.to_json()).encode())


def losses(before: Progress, after: Progress) -> list[str]:
    """A sentence for each thing of the player's that an edit has dropped."""
    lost = len(_own_marks(before) - _own_marks(after))
    gone = [f"{counted(lost, 'mark')} of yours {'is' if lost == 1 else 'are'} gone."] if lost else []
    if before.title and not after.title:
        gone.append(f"With other clues it is no longer “{before.title}”.")
    return gone


def _own_marks(progress: Progress) -> set[tuple[Cell, bool]]:
    """Each square that the player has marked, firmly or in a trial, and whether it is filled."""
    board, grid = progress.tried.clearing(~progress.puzzle.start.undecided), progress.puzzle.grid
    return {(cell, bool(board.filled & grid.bit(cell))) for cell in grid.cells(board.filled | board.empty)}


def tell_losses(state: PuzzleState, before: Progress, title: str = "The clues have changed") -> None:
    if gone := losses(before, state.document):
        state.notice = Notice(title, " ".join([*gone, "Undo takes this back."]))


def solver_of(state: PuzzleState) -> Solver[Any]:
    """For any kind of help. Raises `InputError` during a trial, whose marks are not meant as facts."""
    if state.document.trial:
        raise InputError("Keep or discard what you are trying first.")
    return solver_for(state.document.puzzle)
