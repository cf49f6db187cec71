"""A whole puzzle explained, one step at a time."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from gameboard import Board, Budget
from gameboard.words import counted
from solitaire.answer import Answer
from solitaire.puzzle import Puzzle
from solitaire.reasoning.ladder import grade_of, walk
from solitaire.reasoning.logic import BASIC, NESTED, WHAT_IF
from solitaire.reasoning.solver import Solver
from solitaire.reasoning.step import Step

GRADE_NAMES = {1: "basic techniques", 2: "direct techniques", 3: "what-ifs", 4: "nested what-ifs"}
SOLVING_SHARE = 1 / 3
"""How much of the time may go to finding the solution that steers the what-ifs."""
_LONG, _KEY_MOVES = 15, 3
"""An explanation of so many steps opens with so many of its hardest."""


@dataclass(frozen=True)
class Explanation:
    steps: tuple[Step, ...]
    finished: bool
    reason: str
    """Why it is not finished."""
    end: Board
    grade: int
    """That of its hardest step. Each step is the easiest there is, so no lower grade would finish it."""
    key_moves: tuple[int, ...] = ()
    """Where the hardest few of many steps stand, counted from 0."""

    @property
    def tally(self) -> dict[str, int]:
        """How often each technique was used, in order of first use."""
        return dict(Counter(step.technique for step in self.steps))

    def to_json(self) -> dict[str, Any]:
        outcome = {"grade": self.grade} if self.finished else {"reason": self.reason}
        steps = [step.to_json(self.end.grid) for step in self.steps]
        summary = {"tally": self.tally, "key_moves": list(self.key_moves)}
        return {"finished": self.finished, **outcome, **summary, "steps": steps}


def explain(
    solver: Solver[Any],
    seconds: float = 30,
    *,
    board: Board | None = None,
    on_step: Callable[[Step, Board], object] | None = None,
) -> Explanation:
    """Explain the puzzle from its clues, or from the marks on `board`.

    `on_step` is told each step as it is found, with the board after it.
    """
    solver.kind.warm_up(reasoning=True)
    budget, logic = Budget(seconds), solver.logic()
    board = with_clues(solver.puzzle, board)
    answer = answer_with_marks(solver, board, seconds * SOLVING_SHARE)
    if answer.status == "none":
        return Explanation((), False, answer.reason, board, BASIC)
    steps, broken = [], ""
    for step in walk(logic, board, budget, answer.common, deepest_grade(answer)):
        if not step.decided:
            broken = f"There is no solution. {step.reason}"
            break
        steps.append(step)
        board = step.applied(board)
        if on_step:
            on_step(step, board)
    finished = not board.undecided and solver.puzzle.is_solution(board)
    reason = "" if finished else broken or why_stopped(answer, board, budget)
    grade = max((grade_of(logic, step) for step in steps), default=BASIC)
    key_moves = logic.hardest(steps, _KEY_MOVES) if len(steps) >= _LONG else ()
    return Explanation(tuple(steps), finished, reason, board, grade, tuple(key_moves))


def with_clues(puzzle: Puzzle, board: Board | None) -> Board:
    """A player's marks together with the printed clues, which win wherever the two differ."""
    start = puzzle.start
    return (board or start).clearing(start.filled | start.empty).adding(start.filled, start.empty)


def answer_with_marks(solver: Solver[Any], board: Board, seconds: float) -> Answer:
    """The solutions that agree with every mark on the board."""
    budget = Budget(seconds)
    answer = solver.answer(seconds)
    if answer.status == "none" or board == solver.puzzle.start:
        return answer
    if answer.status == "unique" and answer.solution:
        wrong = board.disagreement(answer.solution)
        return Answer("none", reason="These marks fit no solution.") if wrong else answer
    if answer.status == "unknown" and answer.solution and not board.disagreement(answer.solution):
        return answer
    return solver.solve(budget.seconds_left, marks=board)


def deepest_grade(answer: Answer) -> int:
    """Nothing finishes a puzzle with several solutions, so it is spared the search for nested what-ifs."""
    return WHAT_IF if answer.status == "multiple" else NESTED


def why_stopped(answer: Answer, board: Board, budget: Budget) -> str:
    left = counted(board.undecided.bit_count(), "square")
    if answer.status == "multiple":
        return f"The puzzle has more than one solution, so reasoning cannot finish it. It leaves {left} open."
    if budget.exhausted:
        return f"Time ran out with {left} still open."
    return f"No technique applies, not even a what-if inside a what-if. That leaves {left} open."
