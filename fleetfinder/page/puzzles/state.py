"""What a puzzle's page keeps besides the puzzle and its marks, and the edits that all its actions share."""

from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, TypeAlias

from fleetfinder.page.state import PageState
from fleetfinder.page.view import Notice
from fleetfinder.stored.progress import Progress
from gameboard import Board, Cell, Grid, InputError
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
    """What the last step rests on. A line is its place in `Grid.lines`."""
    has_chain: bool = False
    ways: int = 0
    """How many shapes or placements the last step compared."""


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
    draft: Draft | None = None
    offers: tuple[Offer, ...] = ()


@dataclass
class PuzzleSettings:
    hints: int = 0
    answer_shown: bool = False
    """Help is counted here, where no undo reaches it, and written into the puzzle's record by each edit."""
    slot: int = 0
    """The total that is being typed."""
    typed: str = ""
    """Of a two-digit total: `_` before its first digit, then that digit."""
    piece: str = "o"
    """The piece that a tap enters."""
    doubts: tuple[Doubted, ...] = ()
    """They are saved, so that a reload does not make a draft look sure."""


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
    before = state.document if group is None else state.before_group(group)
    if replace(progress, hints=before.hints, answer_shown=before.answer_shown) == before:
        progress = before
    else:
        progress = replace(progress, hints=hints_used(state), answer_shown=was_answer_shown(state))
    state.edit(progress, group, note)


def change_clues(state: PuzzleState, puzzle: Puzzle, group: Hashable = None) -> None:
    """Marks that are still on the board stay. With other clues it no longer goes by its title or its day."""
    if puzzle == state.document.puzzle:
        return
    old, grid = state.document.marks, puzzle.grid
    filled, empty = (
        grid.squares(cell for cell in old.grid.cells(squares) if cell in grid)
        for squares in (old.filled, old.empty)
    )
    marks = Board(grid, filled, empty)
    edit(state, replace(state.document, puzzle=puzzle, marks=marks, trial=None, title="", daily=None), group)


def solver_of(state: PuzzleState) -> Solver[Any]:
    """For any kind of help. Raises `InputError` during a trial, whose marks are not meant as facts."""
    if state.document.trial:
        raise InputError("Keep or discard what you are trying first.")
    return solver_for(state.document.puzzle)
