"""Whether the player's marks are right, and the ways back if they are not."""

from collections.abc import Callable
from functools import partial

from fleetfinder.page.puzzles.coaching.verdict import SECONDS, SOLVING, verdict
from fleetfinder.page.puzzles.state import PuzzleState, count_hint, edit, solver_of, tell_losses
from fleetfinder.page.view import Action, Button, Notice
from gameboard import Squares
from gameboard.words import counted
from solitaire.reasoning import coach


def check(state: PuzzleState) -> None:
    """Say whether the marks are right, and give nothing away."""

    def admit(_wrong: Squares) -> None:
        choices = (
            Button("Show the mistakes", Action("mistakes")),
            Button("Rewind to the first", Action("rewind")),
        )
        state.notice = Notice("Not quite", "No solution agrees with all of your marks.", choices, "bad")

    _with_mistakes(state, admit)


def show_mistakes(state: PuzzleState) -> None:
    def show(wrong: Squares) -> None:
        count_hint(state)
        show_wrong_marks(state, wrong, "The outlined marks fit no solution. All the others do.")

    _with_mistakes(state, show)


def show_wrong_marks(state: PuzzleState, wrong: Squares, text: str) -> None:
    take_back = Button(f"Take {'it' if wrong.bit_count() == 1 else 'them'} back", Action("take-back"), "main")
    state.notice = Notice(counted(wrong.bit_count(), "mistake"), text, [take_back], "bad", {"wrong": wrong})


def take_back(state: PuzzleState) -> None:
    _with_mistakes(state, lambda wrong: _clear(state, wrong))


def rewind(state: PuzzleState) -> None:
    """Undo to just before the first mistake that still stands."""
    solver = solver_of(state)
    places = range(state.span(lambda progress: progress.puzzle == solver.puzzle).start, state.history.at + 1)
    boards = [state.document_at(at).board for at in places]

    def clear(wrong: Squares) -> None:
        count_hint(state)
        _clear(state, wrong)
        text = "They were older than the history, so there was no rewinding."
        state.notice = Notice("Mistakes taken back", text)

    def go_back(first: int | None) -> None:
        if first is None:
            check(state)
        elif first == 0:
            _with_mistakes(state, clear)
        else:
            count_hint(state)
            text = f"That undid {counted(len(places) - first, 'move')}. All your firm marks are right here."
            state.go_to(places[first - 1])
            state.notice = Notice("Back before the first mistake", text, tone="good")

    state.work(SOLVING, partial(coach.first_mistake, solver, boards, SECONDS), go_back)


def _clear(state: PuzzleState, squares: Squares) -> None:
    before = state.document
    edit(state, before.showing(before.board.clearing(squares)))
    tell_losses(state, before, "Mistakes taken back")


def _with_mistakes(state: PuzzleState, then: Callable[[Squares], None]) -> None:
    """Give `then` the wrong marks. If there are none to give, say why. With no marks, check the clues."""
    solver, board = solver_of(state), state.document.board
    marked = (solver.puzzle.start.undecided & ~board.undecided).bit_count()

    def judge(found: coach.Mistakes) -> None:
        if found.status == "wrong":
            then(found.squares)
        elif found.status == "unsolvable" or not marked:
            verdict(state)
        elif found.status == "unknown":
            state.notice = Notice("Out of time", "Your marks could be neither confirmed nor faulted.")
        elif solver.puzzle.is_solution(board):
            state.notice = Notice("All right", "This is a solution.", tone="good")
        else:
            state.notice = Notice("Right so far", f"No mistakes in {counted(marked, 'mark')}.", tone="good")

    state.work(SOLVING, partial(coach.mistakes, solver, board, SECONDS), judge)
