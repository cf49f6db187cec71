"""What the solvers say: whether the marks are right, how many solutions there are, and the answer."""

from fleetfinder.stored.progress import Progress
from fleetfinder.web.puzzles.looks import LOOKS
from fleetfinder.web.puzzles.state import Help, PuzzleState
from fleetfinder.web.view import Action, Button, Notice
from gameboard import Squares
from gameboard.words import counted
from solitaire.answer import Answer
from solitaire.kinds import kind_of, solver_for
from solitaire.reasoning import coach
from solitaire.reasoning.explanation import answer_with_marks

_SECONDS = 10
_COUNTING_SECONDS = 3
SOLVING = f"Solving, for up to {_SECONDS} seconds…"
SHOW_ANSWER = Button("Show the answer", Action("answer", wait=SOLVING))

_EDIT_CLUES = Button("Edit clues", Action("edit-clues"), "main")


def check(state: PuzzleState) -> None:
    """Say whether the marks are right, and give nothing away."""
    found = _mistakes(state)
    if found.status == "unsolvable":
        verdict(state)
    elif found.status == "unknown":
        state.notice = Notice("Out of time", "Your marks could be neither confirmed nor faulted.")
    elif found.status == "wrong":
        choices = (
            Button("Show the mistakes", Action("mistakes")),
            Button("Rewind to the first", Action("rewind")),
        )
        state.notice = Notice("Not quite", "No solution agrees with all of your marks.", choices, "bad")
    elif marked := state.document.marks.filled | state.document.marks.empty:
        state.notice = Notice(
            "Right so far", f"No mistakes in {counted(marked.bit_count(), 'mark')}.", tone="good"
        )
    else:
        state.notice = Notice("Nothing to check yet", "Tap a square to mark it, or ask for a hint.")


def _mistakes(state: PuzzleState) -> coach.Mistakes:
    return coach.mistakes(solver_for(state.document.puzzle), state.document.board, _SECONDS)


def show_mistakes(state: PuzzleState) -> None:
    if wrong := _mistakes(state).squares:
        show_wrong_marks(state, wrong, "The outlined marks fit no solution. All the others do.")
    else:
        check(state)


def show_wrong_marks(state: PuzzleState, wrong: Squares, text: str) -> None:
    take_back = Button(f"Take {'it' if wrong.bit_count() == 1 else 'them'} back", Action("take-back"), "main")
    state.notice = Notice(counted(wrong.bit_count(), "mistake"), text, [take_back], "bad", {"wrong": wrong})


def take_back(state: PuzzleState) -> None:
    state.edit(state.document.showing(state.document.board.clearing(_mistakes(state).squares)))


def rewind(state: PuzzleState) -> None:
    """Undo to just before the first mistake that still stands."""
    puzzle = state.document.puzzle
    places = [at for at in state.span(lambda progress: progress.puzzle == puzzle) if at <= state.history.at]
    boards = [state.document_at(at).board for at in places]
    first = coach.first_mistake(solver_for(puzzle), boards, _SECONDS)
    if first is None:
        check(state)
    elif first == 0:
        take_back(state)
        state.notice = Notice(
            "Mistakes taken back", "They were older than the history, so there was no rewinding."
        )
    else:
        undone = counted(state.history.at - places[first - 1], "move")
        state.go_to(places[first - 1])
        state.notice = Notice(
            "Back before the first mistake", f"That undid {undone}. All is right here.", tone="good"
        )


def show_answer(state: PuzzleState) -> None:
    """Of several solutions, show one that agrees with the player's marks if there is one."""
    progress = state.document
    answer = solver_for(progress.puzzle).answer(_SECONDS)
    state.show_board()
    if not answer.solution:
        state.notice = _no_solution(answer)
        return
    several = answer.status == "multiple"
    solution = (
        several and answer_with_marks(solver_for(progress.puzzle), progress.board, _SECONDS).solution
    ) or answer.solution
    state.edit(progress.showing(solution), note=Help(answer=True))
    undo = Button("Back to my marks", Action("undo"))
    if answer.other:
        differences = solution.disagreement(answer.other) or solution.disagreement(answer.solution)
        choices = (undo, Button("Count them", Action("verdict", wait=SOLVING)))
        text = "Another solution differs on the outlined squares."
        state.notice = Notice("One of several solutions", text, choices, outlines={"look": differences})
    elif answer.status == "unique":
        state.notice = Notice("The answer", "It is the only one.", [undo], "good")
    else:
        state.notice = Notice("A solution", "It is not proved to be the only one: time ran out.", [undo])


def verdict(state: PuzzleState) -> None:
    """Say how many solutions the puzzle has, without giving one away."""
    answer = solver_for(state.document.puzzle).answer(_SECONDS)
    if answer.status == "unique":
        state.notice = Notice("Exactly one solution", "Solve it by hand, or ask for a hint.", tone="good")
    elif answer.status == "multiple":
        state.notice = _several(state.document, answer)
    elif answer.solution:
        state.notice = Notice("It has a solution", "It is not proved to be the only one: time ran out.")
    else:
        state.notice = _no_solution(answer)
    state.show_board()


def _no_solution(answer: Answer) -> Notice:
    if answer.status == "unknown":
        return Notice("Out of time", answer.reason)
    return Notice(
        "No solution", answer.reason, [_EDIT_CLUES], "bad", {"wrong": answer.clash}, answer.clash_lines
    )


def _several(progress: Progress, two: Answer) -> Notice:
    puzzle = progress.puzzle
    full = solver_for(puzzle).solve(_COUNTING_SECONDS, count=True)
    assert two.solution
    assert two.other
    outlines = {"look": two.solution.disagreement(two.other)}
    text = "Two of them differ on the shaded squares."
    shares = None
    if advice := kind_of(puzzle).best_clue(puzzle, full if full.count else two):
        shares = full.shares
        text += (
            " Each number is the percentage of solutions with a ship there." * bool(shares) + f" {advice[1]}"
        )
        outlines["changed"] = puzzle.grid.bit(advice[0])
    title = f"{(full if full.other else two).how_many} solutions: {LOOKS[puzzle.kind].missing_clue}"
    return Notice(
        title,
        text,
        [_EDIT_CLUES],
        "bad",
        outlines,
        supposed=puzzle.start,
        beneath=puzzle.start,
        shares=shares,
    )
