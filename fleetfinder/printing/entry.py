"""A puzzle as it goes on paper, whether it was generated or given."""

from typing import NamedTuple

from gameboard import Board, InputError
from solitaire.generation import Generated
from solitaire.kinds import solver_for
from solitaire.puzzle import Puzzle
from solitaire.reasoning.explanation import explain

_CAVEATS = {"multiple": "one of several solutions", "unknown": "perhaps not the only solution"}


class Entry(NamedTuple):
    puzzle: Puzzle
    solution: Board
    grade: int | None
    """None if no explanation was finished."""
    caveat: str = ""
    """It is printed with an answer that is not proved to be the only one."""

    @staticmethod
    def of(made: "Generated | Entry") -> "Entry":
        return made if isinstance(made, Entry) else Entry(made.puzzle, made.solution, made.grade)


def entry_for(puzzle: Puzzle, seconds: float) -> Entry:
    """Solving and grading get `seconds` each. Raises `InputError` if there is no answer to print."""
    solver = solver_for(puzzle)
    solver.kind.warm_up()
    answer = solver.answer(seconds)
    if not answer.solution:
        lead = "It has no solution to print." if answer.status == "none" else "No answer was found to print."
        raise InputError(f"{lead} {answer.reason}")
    if answer.status != "unique":
        return Entry(puzzle, answer.solution, None, _CAVEATS[answer.status])
    told = explain(solver, seconds)
    return Entry(puzzle, answer.solution, told.grade if told.finished else None)
