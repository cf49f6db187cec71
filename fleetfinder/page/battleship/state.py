"""What the Battleship page keeps besides the game."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from fleetfinder.page import hosted
from fleetfinder.page.battleship.ships import ships_in_words
from fleetfinder.page.state import PageState
from fleetfinder.page.view import Notice, Square
from fleetfinder.stored.games import Game
from gameboard import Cell, Grid, InputError
from gameboard.words import capitalised
from heatmap.diagnosis.sinkings import settled
from heatmap.game import Player, Position, Side

if TYPE_CHECKING:
    from heatmap.play.rating import Rating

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
    sank: tuple[int, ...] = ()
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
    firing: Player = Player.ME
    """Whose shots are on the board in hand."""
    other_draft: VolleyDraft | None = None
    """That of the other board."""
    follows: bool = True
    """False if my fleet is only a layout to look at, and their shots are not entered."""
    their_view: bool = False
    peeks: bool = False
    """The map is shown against the computer."""
    left: str = ""
    """The entry that was left for a game with the computer."""


@dataclass
class GameMemory:
    followed: tuple[Player, ...] | None = None
    """The order of moves for which the board in hand was last chosen."""
    foreseeing: Callable[[], Any] | None = None
    """The job that is thinking ahead."""
    advised: tuple[Position, Cell | None] | None = None
    last_map: tuple[Grid, dict[Cell, Square]] | None = None
    tapped: Cell | None = None
    """The square that was marked on the board itself, if that was the last edit."""
    brush: Literal["miss", "hit"] = "miss"
    """What a tap paints while a game is being copied."""
    knows_wrecks: bool = False
    """The player has said that no other ship of the copied game is sunk."""
    wants_guidance: bool = True
    """False once the player has closed the message that says how to begin."""
    volley: int = 0
    """The one that the Volley drawer is about."""
    drawing: frozenset[Cell] = frozenset()
    """The shape that is being drawn."""
    offered: dict[str, Position] = field(default_factory=dict)
    """The earlier games that were listed, so that one which came with a link can be brought back."""
    rated: "tuple[Side, Rating] | None" = None
    """The player's own fleet, with the rules under which it was rated."""


GameState: TypeAlias = PageState[Game, GameSettings, GameMemory]


def is_two_sided(state: GameState) -> bool:
    """When I fire alone nobody calls a square, even if the game holds a fleet of mine."""
    game = state.document
    is_alone = game.mine.hidden and not game.rival.computer
    return game.theirs is not None and (game.theirs.moves > 0 or (state.settings.follows and not is_alone))


def shows_map(state: GameState) -> bool:
    """Of my own shots. It can be hidden where the computer hid the fleet, and ends when mine is sunk."""
    game, settings = state.document, state.settings
    if game.side(Player.THEM).is_won:
        return False
    return settings.peeks if game.rival.computer else settings.map or not game.mine.hidden


def hides_odds(state: GameState) -> bool:
    """The player is firing without the map, and nothing is to give it away."""
    return in_hand(state) is Player.ME and not shows_map(state) and not state.document.is_finished


def in_hand(state: GameState) -> Player:
    """Whose shots the taps and buttons mark."""
    return state.settings.firing if is_two_sided(state) else Player.ME


def side_of(state: GameState) -> Side:
    return state.document.side(in_hand(state))


def edit_side(state: GameState, side: Side, group: Hashable = None) -> None:
    """The sinkings that the new marks force are part of the edit, and the player is told of them."""
    before, player = state.before_group(group).side(in_hand(state)), in_hand(state)
    if before.hidden and (side.shots, side.sunk_ships) != (before.shots, before.sunk_ships):
        raise InputError("On this board the page gives the answers, so they cannot be marked by hand.")
    after = settled(side) if hosted.allows_fleet(side.rules.shapes) else side
    state.edit(state.document.with_side(player, after), group)
    if sunk := [ship for ship in after.inferred if not before.is_sunk(ship)]:
        ships = capitalised(ships_in_words(side.rules, sunk))
        state.notice = None if after.is_finished else Notice(f"{ships} must be sunk", tone="good")
