"""Find a puzzle on which what-ifs and arguments by cases stall, where a small board makes those rare.

Ships and givens are moved by simulated annealing, towards a moment with many open squares and few arguments.
"""

from math import inf
from random import Random
from typing import NamedTuple

from gameboard import Board, Budget, Squares, singles
from solitaire.bimaru.generator.layouts import with_ship_moved
from solitaire.bimaru.puzzle import Bimaru
from solitaire.bimaru.solver.decide import by_search
from solitaire.bimaru.techniques.logic import BimaruLogic
from solitaire.reasoning.whatif.proofs import ProofSearch

_MOST_TRIALS = 2_000
_COOL, _WARM, _TINY = 3, 6, 6 * 6
"""The temperature, in open squares: cool on a tiny board, where hardness varies less."""
_GIVEN_CHANGES, _SECOND_MOVES = 0.3, 0.3
"""How often a given is changed and no ship, and how often two ships are moved at once."""


class Setting(NamedTuple):
    """A layout, and the squares of it that are given."""

    layout: Board
    shown: Squares

    @property
    def puzzle(self) -> Bimaru:
        return Bimaru.of_layout(self.layout, self.shown)


def made_nested(layout: Board, fewest_givens: int, rng: Random, clock: Budget) -> Setting | None:
    """A unique puzzle that needs nesting, if a climb from this layout reaches one."""
    squares = list(singles(layout.grid.everything))
    setting, hardness = Setting(layout, sum(rng.sample(squares, min(fewest_givens, len(squares))))), -inf
    known: dict[Setting, float] = {}
    temperature = _COOL if len(squares) <= _TINY else _WARM
    for _ in range(_MOST_TRIALS):
        if clock.out_of_time:
            break
        if (rival := _changed(setting, squares, rng)).shown.bit_count() < fewest_givens:
            continue
        if rival not in known:
            known[rival] = _hardness(rival, clock)
        if known[rival] == inf:
            return rival
        if known[rival] >= hardness - temperature * rng.expovariate(1):
            setting, hardness = rival, known[rival]
    return None


def _changed(setting: Setting, squares: list[Squares], rng: Random) -> Setting:
    """With a ship or two moved, or with a given added, dropped or moved."""
    layout, shown = setting
    if rng.random() < _GIVEN_CHANGES:
        dropped = rng.choice([0, *singles(shown), *singles(shown)])
        return Setting(layout, shown ^ dropped | rng.choice([0, rng.choice(squares)]))
    layout = with_ship_moved(layout, rng)
    return Setting(with_ship_moved(layout, rng) if rng.random() < _SECOND_MOVES else layout, shown)


def _hardness(setting: Setting, clock: Budget) -> float:
    """Open squares less arguments, at its hardest moment. Endless if they stall; lowest if not unique."""
    puzzle = setting.puzzle
    if by_search(puzzle, puzzle.start, Budget(work=1)).status != "unique":
        return -inf
    logic = BimaruLogic(puzzle)
    [rungs] = logic.chain_reaches
    search, board = ProofSearch(logic, clock, rungs), logic.settle(puzzle.start, rungs, clock)
    hardest = -puzzle.grid.everything.bit_count()
    while board and board.undecided and _open(board) > hardest + 1:
        if not (proofs := search.plain(board, setting.layout, 0, logic.thoroughness.rivals)):
            return inf
        hardest = max(hardest, _open(board) - len(proofs))
        board = min((proof.after for proof in proofs if proof.after), key=_open, default=None)
    return hardest


def _open(board: Board) -> int:
    return board.undecided.bit_count()
