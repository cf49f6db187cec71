"""What the solvers say: whether the marks are right, how many solutions there are, and the answer."""

from fleetfinder.stored.progress import Progress
from fleetfinder.web.desk import Desk
from fleetfinder.web.puzzles.looks import LOOKS
from fleetfinder.web.view import Action, Button, Event, Notice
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
ANSWER_SHOWN = "answer"
"""The cause of an edit that filled in the answer, which is nothing to celebrate."""

_EDIT_CLUES = Button("Edit clues", Action("edit-clues"), "main")
_CLOSE = Button("Close", Action("dismiss"))


def check(desk: Desk[Progress], _event: Event) -> None:
    """Say whether the marks are right, and give nothing away."""
    found = _mistakes(desk)
    if found.status == "unsolvable":
        verdict(desk)
    elif found.status == "unknown":
        desk.notice = Notice("Out of time", "Your marks could be neither confirmed nor faulted.")
    elif found.status == "wrong":
        choices = (
            Button("Show the mistakes", Action("mistakes")),
            Button("Rewind to the first", Action("rewind")),
        )
        desk.notice = Notice("Not quite", "No solution agrees with all of your marks.", choices, "bad")
    elif marked := desk.document.marks.filled | desk.document.marks.empty:
        desk.notice = Notice(
            "Right so far", f"No mistakes in {counted(marked.bit_count(), 'mark')}.", tone="good"
        )
    else:
        desk.notice = Notice("Nothing to check yet", "Tap a square to mark it, or ask for a hint.")


def _mistakes(desk: Desk[Progress]) -> coach.Mistakes:
    return coach.mistakes(solver_for(desk.document.puzzle), desk.document.board, _SECONDS)


def show_mistakes(desk: Desk[Progress], event: Event) -> None:
    if wrong := _mistakes(desk).squares:
        show_wrong_marks(desk, wrong, "The outlined marks fit no solution. All the others do.")
    else:
        check(desk, event)


def show_wrong_marks(desk: Desk[Progress], wrong: Squares, text: str) -> None:
    take_back = Button(f"Take {'it' if wrong.bit_count() == 1 else 'them'} back", Action("take-back"), "main")
    desk.notice = Notice(
        counted(wrong.bit_count(), "mistake"), text, [take_back, _CLOSE], "bad", {"wrong": wrong}
    )


def take_back(desk: Desk[Progress], _event: Event) -> None:
    desk.edit(desk.document.showing(desk.document.board.clearing(_mistakes(desk).squares)))


def rewind(desk: Desk[Progress], event: Event) -> None:
    """Undo to just before the first mistake that still stands."""
    puzzle = desk.document.puzzle
    places = [at for at in desk.span(lambda progress: progress.puzzle == puzzle) if at <= desk.history.at]
    boards = [desk.opened(desk.history.entries[at].link).board for at in places]
    first = coach.first_mistake(solver_for(puzzle), boards, _SECONDS)
    if first is None:
        check(desk, event)
    elif first == 0:
        take_back(desk, event)
        desk.notice = Notice(
            "Mistakes taken back", "They were older than the history, so there was no rewinding."
        )
    else:
        undone = counted(desk.history.at - places[first - 1], "move")
        desk.go_to(places[first - 1])
        desk.notice = Notice(
            "Back before the first mistake", f"That undid {undone}. All is right here.", tone="good"
        )


def show_answer(desk: Desk[Progress], _event: Event) -> None:
    """Of several solutions, show one that agrees with the player's marks if there is one."""
    progress = desk.document
    answer = solver_for(progress.puzzle).answer(_SECONDS)
    desk.recall()
    if not answer.solution:
        desk.notice = _no_solution(answer)
        return
    several = answer.status == "multiple"
    solution = (
        several and answer_with_marks(solver_for(progress.puzzle), progress.board, _SECONDS).solution
    ) or answer.solution
    desk.edit(progress.showing(solution), cause=ANSWER_SHOWN)
    undo = Button("Back to my marks", Action("undo"))
    if answer.other:
        differences = solution.disagreement(answer.other) or solution.disagreement(answer.solution)
        choices = (undo, Button("Count them", Action("verdict", wait=SOLVING)))
        text = "Another solution differs on the outlined squares."
        desk.notice = Notice("One of several solutions", text, choices, outlines={"look": differences})
    elif answer.status == "unique":
        desk.notice = Notice("The answer", "It is the only one.", [undo], "good")
    else:
        desk.notice = Notice("A solution", "It is not proved to be the only one: time ran out.", [undo])


def verdict(desk: Desk[Progress], _event: Event | None = None) -> None:
    """Say how many solutions the puzzle has, without giving one away."""
    answer = solver_for(desk.document.puzzle).answer(_SECONDS)
    if answer.status == "unique":
        desk.notice = Notice("Exactly one solution", "Solve it by hand, or ask for a hint.", tone="good")
    elif answer.status == "multiple":
        desk.notice = _several(desk.document, answer)
    elif answer.solution:
        desk.notice = Notice("It has a solution", "It is not proved to be the only one: time ran out.")
    else:
        desk.notice = _no_solution(answer)
    desk.recall()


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
        (_EDIT_CLUES, _CLOSE),
        "bad",
        outlines,
        supposed=puzzle.start,
        beneath=puzzle.start,
        shares=shares,
    )
