"""Make a unique candidate so hard that plain what-ifs stall on it.

Few puzzles are, and how much what-ifs leave open is no guide while that is nothing. So the climb goes by
the effort that they take, and changes the candidate where the direct techniques stall. It has to defeat
the explainer's own what-ifs, so it measures with those.
"""

import math
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from gameboard import Board, Budget, Squares
from solitaire.nurikabe.generator.candidate import Candidate
from solitaire.nurikabe.logic import NurikabeLogic
from solitaire.nurikabe.techniques.ladder import UP_TO_FEW_SHAPES, UP_TO_ROOM
from solitaire.reasoning.refute import Refuter

_MOST_TRIALS = 200
"""A climb that succeeds mostly does so early, and a fresh candidate is cheap."""
_SETBACK = 0.9
"""A change is kept if it takes at least this share of the effort."""
_WORK_FOR_A_GLANCE = 400
_WORK_FOR_A_PROOF = 3_000
"""The rounds spent looking for a second solution: near the last change, and anywhere once what-ifs stall."""
_EFFORT_OF_A_STALL = 4
"""How much more it counts when a chain reach finds nothing, than when it finds a what-if."""


class _Trial(NamedTuple):
    effort: int
    open_to_direct: Squares
    open_to_what_ifs: Squares


def made_nested(
    candidate: Candidate, enough: float, random: Random, budget: Callable[[float], Budget]
) -> Candidate | None:
    """One on which plain what-ifs leave `enough` squares open. `budget` makes a budget of so much work."""
    best = _tried(candidate, 0, budget) or _Trial(0, 0, 0)
    for _ in range(_MOST_TRIALS):
        if best.open_to_what_ifs.bit_count() >= enough:
            return candidate
        rival = _varied_change(candidate, best.open_to_direct, random)
        if budget(1).out_of_time:
            break
        changed = rival.wall ^ candidate.wall | rival.clues ^ candidate.clues
        if (trial := _tried(rival, changed, budget)) and trial.effort >= _SETBACK * best.effort:
            candidate, best = rival, trial
    return None


def _varied_change(candidate: Candidate, hard: Squares, random: Random) -> Candidate:
    """A change that leaves the islands varied, mostly in or beside the `hard` squares."""
    grid = candidate.grid
    while True:
        around = random.choice([hard, grid.sides(hard) & ~hard, 0]) or grid.everything
        if not (rival := candidate.changed(around, random)).monotony:
            return rival


def _tried(candidate: Candidate, changed: Squares, budget: Callable[[float], Budget]) -> _Trial | None:
    """None unless it is proved to have one solution. What-ifs that finish it are such a proof."""
    logic, solution = NurikabeLogic(puzzle := candidate.puzzle), candidate.solution
    refuter = Refuter(logic, budget(math.inf), solution)
    start = board = logic.settle(puzzle.start, UP_TO_FEW_SHAPES, refuter.budget) or puzzle.start
    if (
        _is_unique(logic, _settled_far_from(changed, board, solution), solution, budget(_WORK_FOR_A_GLANCE))
        is False
    ):
        return None
    is_unique: bool | None = None
    effort = near = reach = 0
    while board.undecided and is_unique is not False and reach < len(logic.chain_reaches):
        wrong = next(refuter.refuted(board, logic.chain_reaches[reach], near), None)
        effort += board.undecided.bit_count() * (1 if wrong else _EFFORT_OF_A_STALL)
        if wrong:
            board = refuter.settled(board, wrong.opposite(), UP_TO_FEW_SHAPES) or board
            near, reach = wrong.square, 0
        else:
            is_unique = bool(is_unique or _is_unique(logic, board, solution, budget(_WORK_FOR_A_PROOF)))
            reach += 1
    return None if is_unique is False else _Trial(effort, start.undecided, board.undecided)


def _settled_far_from(changed: Squares, board: Board, solution: Board) -> Board:
    """A second solution mostly differs only in and around the islands near the last change."""
    grid = board.grid
    near = changed | grid.ring(changed)
    near |= grid.flood(grid.sides(near) & solution.empty, solution.empty)
    far = ~(near | grid.ring(near))
    return board.adding(solution.filled & far, solution.empty & far)


def _is_unique(logic: NurikabeLogic, board: Board, solution: Board, budget: Budget) -> bool | None:
    """Guess and backtrack, against the known solution first: quicker here than SAT. None is out of budget."""
    waiting = [(board, 0)]
    while waiting:
        guessed, near = waiting.pop()
        settled = logic.settle(guessed, UP_TO_ROOM, budget)
        if budget.exhausted:
            return None
        if settled and settled.undecided:
            square = next(logic.worth_assuming(settled, near))
            guesses = [(settled.adding(filled=square), square), (settled.adding(empty=square), square)]
            waiting += guesses if square & solution.filled else guesses[::-1]
        elif settled and settled != solution:
            return False
    return True
