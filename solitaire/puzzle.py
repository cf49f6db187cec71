"""What every puzzle has. A puzzle is data: its kind (`solitaire.kind`) solves, explains and makes it."""

from typing import Any, ClassVar, Protocol

from gameboard import Board, Grid


class Puzzle(Protocol):
    """An immutable, hashable puzzle that was validated when it was made."""

    kind: ClassVar[str]
    """The name of its kind, in JSON and in `solitaire.kinds.KINDS`."""

    def __hash__(self) -> int: ...

    @property
    def grid(self) -> Grid: ...

    @property
    def start(self) -> Board:
        """The printed clues, as marks."""

    def to_json(self) -> dict[str, Any]: ...

    def is_solution(self, board: Board) -> bool:
        """Whether the board keeps every rule, with its undecided squares taken as empty."""
