"""A drill is the board just before a step of one technique, in a new puzzle."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import Any

from gameboard import Board, Budget, Grid, Squares, singles, union
from gameboard.errors import quoted
from solitaire.generation import Generated, GenerationError
from solitaire.kind import Kind
from solitaire.kinds import kind_of, solver_for
from solitaire.practice.puzzles import Wanted
from solitaire.puzzle import Puzzle
from solitaire.reasoning.coach import Hint, hint
from solitaire.reasoning.explanation import explain
from solitaire.reasoning.ladder import next_step
from solitaire.reasoning.lesson import Family
from solitaire.reasoning.step import NESTED_WHAT_IF, Step
from solitaire.reasoning.whatif import WhatIfSearch

SIZES = {"bimaru": Grid(7, 7), "nurikabe": Grid(6, 6)}
"""Small enough for a phone, and quick to make."""

_SECONDS = 60
_TRIES, _ENOUGH_OPEN = 3, 8
"""A board with fewer open squares gives its move away, and a few puzzles are tried for a better one."""
_LONGEST_CHAIN = 7
"""In steps. A player is to find the what-if without a pencil."""


@dataclass(frozen=True)
class Drill:
    puzzle: Puzzle
    board: Board
    solution: Board
    step: Step
    """The easiest there is."""
    place: Squares
    where: str
    """Where to look for it, as a hint says."""
    sought: Squares
    """All that the step's family decides on this board."""

    def is_true(self, square: Squares, filled: bool) -> bool:
        return bool(self.solution.filled & square) == filled


def drilled(family: Family) -> list[str]:
    """A nested what-if has a lesson, but is too long to find as an exercise."""
    return [technique for technique in family.techniques if technique != NESTED_WHAT_IF]


def new_drill(kind: Kind[Any], technique: str, seed: int) -> Drill:
    """The same seed gives the same drill. Raises `GenerationError` if none is found in time."""
    drills = []
    for drill in islice(_drills(kind, technique, seed), _TRIES):
        if drill.board.undecided.bit_count() >= _ENOUGH_OPEN:
            return drill
        drills.append(drill)
    return max(drills, key=lambda drill: drill.board.undecided.bit_count())


def _drills(kind: Kind[Any], technique: str, seed: int) -> Iterator[Drill]:
    random, clock = Random(seed), Budget(_SECONDS)
    puzzles = Wanted(kind, technique, size=SIZES[kind.name]).puzzles(seed, _SECONDS)
    while not clock.out_of_time:
        made = next(puzzles)
        for board in _boards_before(made, technique, random):
            found = _hint(made, board)
            if (step := found.step) and step.technique == technique and step.length <= _LONGEST_CHAIN:
                sought = _decided_by_family(made, board, step)
                yield Drill(made.puzzle, board, made.solution, step, found.squares, found.where, sought)
                break
    raise GenerationError(f"No drill on {quoted(technique)} was found in {_SECONDS} s.")


def _hint(made: Generated, board: Board) -> Hint:
    """The coach takes a board that lacks only empty squares for solved, but a drill still asks for those."""
    solver = solver_for(made.puzzle)
    if made.puzzle.is_solution(board):
        return Hint("step", "", next_step(solver.logic(), board, Budget()), where="Look at what is finished.")
    return hint(solver, board, _SECONDS)


def reason_for(drill: Drill, square: Squares) -> Step | None:
    """A step that decides this square, of the drill's family if it can be. None if it takes more than one."""
    if drill.step.decided & square:
        return drill.step
    kind, board = kind_of(drill.puzzle), drill.board
    logic, family = kind.logic(drill.puzzle), kind.family_of(drill.step.technique)
    rungs = sorted(logic.ladder, key=lambda rung: rung.name not in family.techniques)
    direct = (step for rung in rungs for step in rung.find(logic.facts(board)) if step.decided & square)
    return next(direct, None) or WhatIfSearch(logic, Budget(_SECONDS), drill.solution).about(board, square)


def _boards_before(made: Generated, technique: str, random: Random) -> Iterator[Board]:
    """In random order, but a board that is nearly full gives its move away, and tends to come last."""
    board, boards = made.puzzle.start, []
    for step in explain(solver_for(made.puzzle), _SECONDS).steps:
        if step.technique == technique:
            boards.append(board)
        board = step.applied(board)
    return iter(sorted(boards, key=lambda board: -board.undecided.bit_count() * random.uniform(1, 2)))


def _decided_by_family(made: Generated, board: Board, step: Step) -> Squares:
    kind = kind_of(made.puzzle)
    logic, family = kind.logic(made.puzzle), kind.family_of(step.technique)
    if not step.chain:
        rungs = [rung for rung in logic.ladder if rung.name in family.techniques]
        return union(each.decided for rung in rungs for each in rung.find(logic.facts(board)))

    def is_refuted(square: Squares) -> bool:
        wrong = board.adding(square & made.solution.empty, square & made.solution.filled)
        return not logic.settle(wrong, logic.chain_reaches[-1], Budget())

    return step.decided | union(filter(is_refuted, singles(board.undecided)))
