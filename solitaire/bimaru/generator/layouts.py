"""Random layouts of a fleet, with no two ships touching."""

from random import Random

from gameboard import Board, Budget, Fleet, Grid, Squares, placements
from solitaire.bimaru.puzzle import Bimaru
from solitaire.bimaru.solver.backtrack import Backtracker
from solitaire.bimaru.solver.decide import NODES_A_TURN, by_both
from solitaire.generation import GenerationError

_BLIND_TRIES = 8
_FRESH_STARTS = 20
_TURNS_TO_PACK = 3
_COUNTLESS = 1 << 30
_MOVES_IN_THE_DARK = 8
"""On a large board no count finishes, and moving ships is soon given up."""


def draw_layout(grid: Grid, fleet: Fleet, rng: Random, budget: Budget) -> Board | None:
    """A layout, or None if this try found none. Raises `GenerationError` if there is none to find.

    Ships are dropped at random, longest first. A fleet too tight for that is packed by the solvers,
    around fewer and fewer of the ships that were dropped.
    """
    ships: list[Squares] = []
    for _ in range(_FRESH_STARTS):
        ships = []
        while len(ships) < len(fleet) and (ship := _free_placement(grid, fleet[len(ships)], sum(ships), rng)):
            ships.append(ship)
        if len(ships) == len(fleet):
            return _layout(grid, sum(ships))
    open_sea = Bimaru.blank(grid, fleet)
    while True:
        ships = rng.sample(ships, len(ships) // 2)
        marks = Board(grid, sum(ships), grid.ring(sum(ships)))
        answer = by_both(open_sea, marks, Budget(budget.seconds_left, _TURNS_TO_PACK), enough=1)
        if answer.status == "none" and not ships:
            raise GenerationError(f"This fleet does not fit on a {grid} board without ships touching.")
        if answer.solution or not ships:
            return answer.solution


def tightened(layout: Board, moves: int, rng: Random, clock: Budget) -> Board:
    """A layout whose totals alone have fewer solutions: a ship is moved whenever that makes no more."""
    solutions = _solutions(layout, _COUNTLESS)
    for move in range(moves):
        if solutions == 1 or clock.out_of_time or (solutions == _COUNTLESS and move == _MOVES_IN_THE_DARK):
            break
        rival = with_ship_moved(layout, rng)
        if (found := _solutions(rival, solutions)) <= solutions:
            layout, solutions = rival, found
    return layout


def _solutions(layout: Board, most: int) -> int:
    """How many layouts share this one's totals, if a short search shows that they are at most so many."""
    puzzle = Bimaru.of_layout(layout)
    search = Backtracker(puzzle, puzzle.start)
    search.run(NODES_A_TURN, enough=most + 1)
    return search.found if search.done else _COUNTLESS


def with_ship_moved(layout: Board, rng: Random) -> Board:
    """The layout with one ship lifted and dropped again, perhaps where it was."""
    grid = layout.grid
    ship = rng.choice(list(grid.groups(layout.filled)))
    others = layout.filled ^ ship
    return _layout(grid, others | _free_placement(grid, ship.bit_count(), others, rng))


def _free_placement(grid: Grid, length: int, ships: Squares, rng: Random) -> Squares:
    """Any placement that touches none of the ships, each as likely as the next. Empty if there is none."""
    anywhere, closed = placements(grid, length), ships | grid.ring(ships)
    for _ in range(_BLIND_TRIES):
        if not (ship := rng.choice(anywhere).squares) & closed:
            return ship
    return rng.choice([one.squares for one in anywhere if not one.squares & closed] or [0])


def _layout(grid: Grid, ships: Squares) -> Board:
    return Board(grid, ships, grid.everything & ~ships)
