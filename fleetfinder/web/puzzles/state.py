"""What a puzzle's page keeps besides the puzzle and its marks."""

from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from fleetfinder.stored.progress import Progress
from fleetfinder.web.state import PageState
from fleetfinder.web.view import Notice
from gameboard import Board
from solitaire.reasoning import coach
from solitaire.reasoning.step import Step


class Told(NamedTuple):
    technique: str
    reason: str


@dataclass(frozen=True)
class Help:
    """The note on an edit that the player did not make by hand."""

    steps: tuple[Told, ...] = ()
    answer: bool = False


class Taken(NamedTuple):
    before: Board
    step: Step


class Unfolding(NamedTuple):
    hint: coach.Hint
    stage: int
    notice: Notice | None
    """The hint goes on unfolding only while this is still on show."""


@dataclass
class PuzzleSettings:
    hints: int = 0
    slot: int = 0
    typed: str = ""
    piece: str = "o"


@dataclass
class PuzzleMemory:
    hint: Unfolding | None = None
    steps: dict[str, Taken] = field(default_factory=dict)
    """By the document that each led to."""


PuzzleState: TypeAlias = PageState[Progress, PuzzleSettings, PuzzleMemory]
