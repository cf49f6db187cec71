"""What the Battleship page keeps besides the game."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from fleetfinder.web.state import PageState
from fleetfinder.web.view import Square
from gameboard import Cell, Grid, Placement
from heatmap.game import Game
from heatmap.game.position import Position

Method: TypeAlias = Literal["Automatic", "Monte Carlo", "Exact"]


@dataclass
class GameSettings:
    method: Method = "Automatic"
    expert: bool = False
    ask_ship: bool = False
    map: bool = True


@dataclass
class GameMemory:
    advised: tuple[Position, Cell | None] | None = None
    last_map: tuple[Grid, dict[Cell, Square]] | None = None
    my_fleet: tuple[Game, tuple[Placement, ...]] | None = None


GameState: TypeAlias = PageState[Game, GameSettings, GameMemory]
