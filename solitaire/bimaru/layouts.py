"""Random layouts of a fleet, with no two ships touching."""

from random import Random

from gameboard import Board, Budget, Fleet, Grid, Squares, placements
from solitaire.bimaru.decide import by_turns
from solitaire.bimaru.puzzle import Bimaru
from solitaire.generation import GenerationError

_BLIND_TRIES = 8
_FRESH_STARTS = 20
_TURNS_TO_PACK = 3


def draw_layout(grid: Grid, fleet: Fleet, rng: Random, budget: Budget) -> Board | None:
    """A layout, or None if this try found none. Raises `GenerationError` if there is none to find.

    Ships are dropped at random, longest first. A fleet too tight for that is packed by the solvers,
    around fewer and fewer of the ships that were dropped.
    """
    ships: list[Squares] = []
    for _ in range(_FRESH_STARTS):
        ships = []
        while len(ships) < len(fleet) and (ship := _free_berth(grid, fleet[len(ships)], sum(ships), rng)):
            ships.append(ship)
        if len(ships) == len(fleet):
            return _layout(grid, sum(ships))
    open_sea = Bimaru.blank(grid, fleet)
    while True:
        ships = rng.sample(ships, len(ships) // 2)
        marks = Board(grid, sum(ships), grid.ring(sum(ships)))
        answer = by_turns(open_sea, marks, Budget(budget.seconds_left, _TURNS_TO_PACK), enough=1)
        if answer.status == "none" and not ships:
            raise GenerationError(f"This fleet does not fit on a {grid} board without ships touching.")
        if answer.solution or not ships:
            return answer.solution


def with_ship_moved(layout: Board, rng: Random) -> Board:
    """The layout with one ship lifted and dropped again, perhaps where it was."""
    grid = layout.grid
    ship = rng.choice(list(grid.groups(layout.filled)))
    others = layout.filled ^ ship
    return _layout(grid, others | _free_berth(grid, ship.bit_count(), others, rng))


def _free_berth(grid: Grid, length: int, ships: Squares, rng: Random) -> Squares:
    """Any berth that touches none of the ships, each as likely as the next. Empty if there is none."""
    berths, closed = placements(grid, length), ships | grid.ring(ships)
    for _ in range(_BLIND_TRIES):
        if not (berth := rng.choice(berths).squares) & closed:
            return berth
    return rng.choice([berth.squares for berth in berths if not berth.squares & closed] or [0])


def _layout(grid: Grid, ships: Squares) -> Board:
    return Board(grid, ships, grid.everything & ~ships)
