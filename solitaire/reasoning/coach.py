"""Help for someone who is solving by hand. Everything here starts from the player's own marks."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from gameboard import Board, Budget, Grid, Squares, singles, union
from gameboard.words import counted, joined
from solitaire.reasoning.explanation import (
    SOLVING_SHARE,
    answer_with_marks,
    deepest_grade,
    why_stopped,
    with_clues,
)
from solitaire.reasoning.ladder import next_step, walk
from solitaire.reasoning.logic import BASIC
from solitaire.reasoning.solver import Solver
from solitaire.reasoning.step import Step


@dataclass(frozen=True)
class Mistakes:
    status: Literal["right", "wrong", "unknown", "unsolvable"]
    squares: Squares = 0
    """The marks to take back. A solution agrees with all the others."""


@dataclass(frozen=True)
class Hint:
    """Told in stages: `where`, then the step's technique, then `message`."""

    kind: Literal["mistake", "step", "solved", "stalled", "several", "out of time", "unsolvable"]
    message: str
    step: Step | None = None
    squares: Squares = 0
    """The squares to look at: the wrong marks, or the place of the step, which gives no move away."""
    where: str = ""


def mistakes(solver: Solver[Any], board: Board, seconds: float = 10) -> Mistakes:
    """Whether some solution agrees with every mark, and if not, which marks are in the way."""
    solver.kind.warm_up()
    budget, board = Budget(seconds), with_clues(solver.puzzle, board)
    answer = solver.answer(seconds)
    if answer.status == "none":
        return Mistakes("unsolvable")
    fits = _fits(solver, board, budget)
    if fits:
        return Mistakes("right")
    if fits is None or not answer.solution:
        return Mistakes("unknown")
    wrong = board.disagreement(answer.solution)
    if answer.status != "unique":  # Spare each mark that some other solution allows, along with the rest.
        for square in singles(wrong):
            fits = _fits(solver, board.clearing(wrong & ~square), budget)
            if fits is None:
                return Mistakes("unknown")
            wrong &= ~square if fits else wrong
    return Mistakes("wrong", wrong)


def first_mistake(solver: Solver[Any], boards: Sequence[Board], seconds: float = 10) -> int | None:
    """Where in a history the mistakes that still stand began. Every board from there on fits no solution.

    A slip that was put right later does not count. None if the last board is right, or time ran out.
    """
    solver.kind.warm_up()
    budget = Budget(seconds)
    if solver.answer(seconds).status == "none":
        return None
    for index in reversed(range(len(boards))):
        fits = _fits(solver, with_clues(solver.puzzle, boards[index]), budget)
        if fits is not False:
            return index + 1 if fits and index + 1 < len(boards) else None
    return 0 if boards else None


def hint(solver: Solver[Any], board: Board, seconds: float = 10, *, brief: bool = True) -> Hint:
    """A mistake if there is one, or else the easiest next step.

    Someone who will read every step to the end reads less in all if it is not `brief`.
    """
    solver.kind.warm_up(reasoning=True)
    budget, board = Budget(seconds), with_clues(solver.puzzle, board)
    if solver.puzzle.is_solution(board):
        return Hint("solved", "The puzzle is solved.")
    answer = answer_with_marks(solver, board, seconds * SOLVING_SHARE)
    if answer.status == "none":
        return _mistake_hint(solver, board, budget)
    step = next_step(solver.logic(), board, budget, answer.common, deepest_grade(answer), brief=brief)
    if step and not step.decided:
        return Hint("mistake", step.reason, squares=step.evidence, where=_place(board, step)[1])
    if step:
        return Hint("step", step.reason, step, *_place(board, step))
    message = why_stopped(answer, board, budget)
    if answer.solution and answer.other:
        return Hint("several", message, squares=answer.solution.disagreement(answer.other))
    return Hint("out of time" if budget.exhausted else "stalled", message)


def obvious_empties(solver: Solver[Any], board: Board) -> Board:
    """The board with every empty square that a basic technique shows at a glance. No square is filled."""
    logic, board = solver.logic(), with_clues(solver.puzzle, board)
    while True:
        facts, empty = logic.facts(board), 0
        for technique in logic.ladder[: logic.rungs(BASIC)]:
            for step in technique.find(facts):
                empty |= step.empty & board.undecided
        if not empty:
            return board
        board = board.adding(empty=empty)


def steps_to_next_filled(solver: Solver[Any], board: Board, seconds: float = 10) -> list[Step]:
    """The steps up to the first that fills a square, or as far as they go. None follow from a mistake."""
    solver.kind.warm_up(reasoning=True)
    budget, board = Budget(seconds), with_clues(solver.puzzle, board)
    answer = answer_with_marks(solver, board, seconds * SOLVING_SHARE)
    steps: list[Step] = []
    if answer.status != "none":
        for step in walk(solver.logic(), board, budget, answer.common, deepest_grade(answer)):
            if not step.decided:
                return []
            steps.append(step)
            if step.filled:
                break
    return steps


def _fits(solver: Solver[Any], board: Board, budget: Budget) -> bool | None:
    """Whether a solution agrees with the board. None if time ran out."""
    answer = answer_with_marks(solver, board, budget.seconds_left)
    return True if answer.solution else False if answer.status == "none" else None


def _mistake_hint(solver: Solver[Any], board: Board, budget: Budget) -> Hint:
    found = mistakes(solver, board, budget.seconds_left)
    if found.status == "unsolvable":
        return Hint("unsolvable", solver.answer(budget.seconds_left).reason)
    if found.status != "wrong":
        return Hint(
            "out of time", "These marks fit no solution, but time ran out before the cause was found."
        )
    cells = board.grid.cells(found.squares)
    verb, them = ("fits", "it") if len(cells) == 1 else ("fit", "them")
    return Hint(
        "mistake",
        f"Take back {joined(cells)}: no solution agrees with {them}.",
        squares=found.squares,
        where=f"{counted(len(cells), 'mark')} {verb} no solution. Look at row {cells[0].row + 1}.",
    )


def _place(board: Board, step: Step) -> tuple[Squares, str]:
    """Where to look for a step, as squares and in words."""
    grid = board.grid
    if step.about:
        return step.focus, f"Look at {step.about}."
    if step.focus:
        return step.focus | grid.ring(step.focus), f"Look around {_places(grid, step.focus)}."
    if step.lines and not step.chain:
        return union(
            line.squares for line in step.lines
        ), f"Look at {joined(step.lines, most=len(step.lines))}."
    near = step.decided | grid.ring(step.decided)
    centre = (
        step.evidence & near if not step.chain and step.evidence & near else step.decided or step.evidence
    )
    if not centre:
        return 0, "Look at the whole board."
    return near | centre, f"Look around {grid.cell(centre)}."


def _places(grid: Grid, squares: Squares) -> str:
    """The first square of each group."""
    return joined(grid.cell(group) for group in grid.groups(squares))
