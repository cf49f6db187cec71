"""What the Battleship page keeps besides the game."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, TypeAlias

from fleetfinder.page.state import PageState
from fleetfinder.page.view import Square
from gameboard import Cell, Grid
from heatmap.game import Game, Position

if TYPE_CHECKING:
    from heatmap.arena.rating import Rating

Whose: TypeAlias = Literal["mine", "theirs"]
Method: TypeAlias = Literal["Automatic", "Monte Carlo", "Exact"]


@dataclass(frozen=True)
class VolleyDraft:
    """A volley that is being aimed or answered. It is saved, since the answer may come days later."""

    about: int
    """A checksum of the position that it was made for. It counts for no other."""
    turn: int
    """How many volleys come before it. An earlier volley is corrected through a draft too."""
    squares: tuple[Cell, ...] = ()
    stage: Literal["aiming", "answering", "seeing"] = "aiming"
    struck: tuple[Cell, ...] = ()
    ships: tuple[int, ...] = ()
    chance: float | None = None
    """That of any hit, while the squares are the advised ones."""


@dataclass(frozen=True)
class Painting:
    """The squares of a whole fleet, while they are being marked on the board."""

    whose: Whose
    cells: tuple[Cell, ...] = ()


@dataclass
class GameSettings:
    method: Method = "Automatic"
    expert: bool = False
    map: bool = True
    draft: VolleyDraft | None = None
    painting: Painting | None = None


@dataclass
class GameMemory:
    advised: tuple[Position, Cell | None] | None = None
    last_map: tuple[Grid, dict[Cell, Square]] | None = None
    tapped: Cell | None = None
    """The square that was marked on the board itself, if that was the last edit."""
    volley: int = 0
    """The one that the Volley drawer is about."""
    drawing: frozenset[Cell] = frozenset()
    """The shape that is being drawn."""
    offered: dict[str, Position] = field(default_factory=dict)
    """The earlier games that were listed, so that one which came with a link can be brought back."""
    rated: "tuple[Game, Rating] | None" = None
    """The player's own fleet, with the rules under which it was rated."""


GameState: TypeAlias = PageState[Game, GameSettings, GameMemory]
