"""Whether the puzzle has one solution, and if not, the way to the typo. Nothing is given away unasked."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from fleetfinder.page.puzzles.coaching.looking import looking, recalled, remember, waiting
from fleetfinder.page.puzzles.looks import LOOKS
from fleetfinder.page.puzzles.state import (
    Fault,
    PuzzleState,
    change_clues,
    count_hint,
    losses,
    solver_of,
    was_answer_shown,
)
from fleetfinder.page.view import Action, Button, Notice, View
from gameboard import Board, InputError, union
from gameboard.errors import whole_number
from gameboard.words import capitalised, counted, joined
from solitaire.answer import Answer
from solitaire.kinds import kind_of
from solitaire.reasoning.solver import Solver
from solitaire.slips import LikelySlips, Slip

SECONDS = 10
SOLVING = f"Solving, for up to {SECONDS} seconds…"
FIND_TYPO = Button("Find the typo", Action("verdict"))
EDIT_CLUES = Button("Edit clues", Action("edit-clues"))

_SHOW_MAP = Button("Show the map", Action("map"))
_MAP = "The map of solutions"
_COUNTING_SECONDS = 3
_SLIP_SECONDS, _LONG_SLIP_SECONDS = 4, 30
_OFFERS_AT_ONCE = 3


def verdict(state: PuzzleState, longer: bool = False) -> None:
    solver, seconds = solver_of(state), _LONG_SLIP_SECONDS if longer else _SLIP_SECONDS
    puzzle = solver.puzzle

    def look_for_slips(answer: Answer) -> None:
        def found(likely: LikelySlips[Any]) -> None:
            state.memory.fault = Fault(puzzle, answer, likely, not (longer or likely.complete))
            offer_slips(state)

        label = f"{_title(answer)}. Looking for a typo, for up to {seconds} seconds…"
        state.work(label, partial(kind_of(puzzle).likely_slips, puzzle, answer, seconds), found)

    def tell(answer: Answer) -> None:
        if answer.status == "unique":
            state.notice = Notice("Exactly one solution", "Solve it by hand, or ask for a hint.", tone="good")
        elif answer.status != "unknown":
            look_for_slips(answer)
        elif answer.solution:
            state.notice = Notice("It has a solution", "It is not proved to be the only one: time ran out.")
        else:
            state.notice = Notice("Out of time", answer.reason)

    state.work(SOLVING, partial(solver.answer, SECONDS), tell)


def offer_slips(state: PuzzleState, first: int = 0) -> None:
    """Wrong clues are offered by name. A missed one is only shaded, since its value is part of the answer."""
    fault = _fault(state)
    wrong = [slip for slip in fault.likely.slips if not slip.missed]
    missed = [slip for slip in fault.likely.slips if slip.missed]
    longer = [Button("Look longer", Action("verdict", {"longer": True}))] if fault.may_look_longer else []
    if not fault.likely.slips:
        _explain(state, fault, longer, f" No likely typo was found. {_limits(fault.likely)}")
        return
    shown = wrong[first : first + _OFFERS_AT_ONCE]
    choices = [_offer(fault, slip) for slip in shown]
    if len(wrong) > _OFFERS_AT_ONCE:
        onward = first + _OFFERS_AT_ONCE if first + _OFFERS_AT_ONCE < len(wrong) else 0
        choices.append(Button("Others", Action("slips", {"first": onward})))
    why = Button("Why?", Action("why")) if fault.answer.status == "none" else _SHOW_MAP
    state.notice = Notice(
        f"{_title(fault.answer)}: a typo?",
        f"{_advice(state, len(wrong), missed)} {_limits(fault.likely)}",
        [*choices, EDIT_CLUES, why, *longer],
        "bad",
        {"shaded": union(slip.squares for slip in missed), "wrong": union(slip.squares for slip in shown)},
        [line for slip in (*shown, *missed) for line in slip.lines],
    )


def mend(state: PuzzleState, number: int) -> None:
    slips = _fault(state).likely.slips
    slip = slips[whole_number(number, "The change's number", 0, len(slips) - 1)]
    before = state.document
    change_clues(state, slip.mended)
    gone = losses(before, state.document)
    text = " ".join([f"Changed: {slip.remedy}.", *gone, "If your puzzle says otherwise, press Undo."])
    state.notice = Notice("Exactly one solution", text, (), "good", {"changed": slip.squares}, slip.lines)


def why(state: PuzzleState) -> None:
    """The clash that leaves no solution."""
    _explain(state, _fault(state), [Button("Back", Action("slips"))])


def show_map(state: PuzzleState, sure: bool = False) -> None:
    """Where all the solutions agree the map is the answer, so the player is asked first."""
    solver = solver_of(state)

    def show(answer: Answer) -> None:
        remember(state, (_MAP, solver.puzzle), answer)
        question = _asking_first(answer, state.document.board)
        if question and not (sure or was_answer_shown(state)):
            state.notice = question
            return
        if answer.shares:
            count_hint(state)
        if sure:
            offer_slips(state)  # The way back leads to the typos, not to the question.
        state.look_at("map")

    if sure and (known := state.memory.found.get((_MAP, solver.puzzle))):
        show(known)
    else:
        state.work(f"Counting, for up to {_COUNTING_SECONDS} seconds…", partial(_counted, solver), show)


def _asking_first(answer: Answer, board: Board) -> Notice | None:
    """None if the map settles no square that is still open."""
    cells, shares = board.grid.cells(board.undecided), answer.shares
    if not (shares and (settled := sum(shares[row][column] in (0, 1) for row, column in cells))):
        return None
    text = f"It gives away {settled} of your {counted(len(cells), 'open square')}."
    choices = [Button("Not yet", Action("slips"), "main"), Button("Show it", Action("map", {"sure": True}))]
    return Notice("Show the map?", text, choices)


def map_view(state: PuzzleState) -> View:
    """Each square's share of the solutions, around the player's marks."""
    solver, puzzle = solver_of(state), state.document.puzzle
    if not (answer := recalled(state, (_MAP, puzzle), partial(_counted, solver))):
        return waiting(state, _MAP, state.document)
    if answer.shares:
        text = f"Each number is the percentage of them with {LOOKS[puzzle.kind].filled} there."
    else:
        text = "There was not time to count them all, so there is no map."
    outlines = {}
    if best := kind_of(puzzle).best_clue(puzzle, answer):
        text, outlines = f"{text} {best[1]}", {"changed": puzzle.grid.bit(best[0])}
    title = f"{answer.how_many} solutions"
    notice = Notice(title, text, [EDIT_CLUES], outlines=outlines, shares=answer.shares)
    return looking(state, _MAP, state.document, notice)


def _counted(solver: Solver[Any]) -> Answer:
    """A count that ran out of time may have found fewer solutions than the check of the clues did."""
    answer = solver.solve(_COUNTING_SECONDS, count=True)
    return answer if answer.other else solver.answer(SECONDS)


def fault_of(state: PuzzleState) -> Fault | None:
    """What was last found wrong, unless the clues have changed since."""
    fault = state.memory.fault
    return fault if fault and fault.puzzle == state.document.puzzle else None


def _fault(state: PuzzleState) -> Fault:
    if fault := fault_of(state):
        return fault
    raise InputError("The clues have changed since they were checked.")


def _title(answer: Answer) -> str:
    return "No solution" if answer.status == "none" else "Several solutions"


def _offer(fault: Fault, slip: Slip[Any]) -> Button:
    action = Action("mend", {"number": fault.likely.slips.index(slip)})
    return Button(slip.remedy, action, points_at=fault.puzzle.grid.cells(slip.squares))


def _advice(state: PuzzleState, offers: int, missed: Sequence[Slip[Any]]) -> str:
    clue = LOOKS[state.spec.name].clue
    gaps = [f"a {clue} missing from a shaded square"] if any(slip.squares for slip in missed) else []
    gaps += ["a total left blank"] if any(slip.lines for slip in missed) else []
    if not offers:
        return f"{capitalised(joined(gaps, 'or'))} could explain it."
    otherwise = f", or look for {joined(gaps, 'or')}" if gaps else ""
    which, them = ("The change", "it") if offers == 1 else ("Each change", "them")
    return f"{which} below leaves one solution. Compare {them} with your puzzle{otherwise}."


def _limits(likely: LikelySlips[Any]) -> str:
    """What the search did not try. Even a whole one tries only the usual slips, one at a time."""
    untried = f"{likely.left_out} were not tried" if likely.left_out else ""
    gaps = [gap for gap in ("" if likely.complete else "the search was cut short", untried) if gap]
    return f"{capitalised(joined(gaps) if gaps else 'only single slips were tried')}, so it may be elsewhere."


def _explain(state: PuzzleState, fault: Fault, more: Sequence[Button], remark: str = "") -> None:
    answer = fault.answer
    if answer.solution and answer.other:
        text = "A clue may be missing or wrong. Two of the solutions differ on the shaded squares."
        choices = [EDIT_CLUES, _SHOW_MAP, *more]
        outlines = {"look": answer.solution.disagreement(answer.other)}
        state.notice = Notice(_title(answer), text + remark, choices, "bad", outlines)
    else:
        outlines = {"wrong": answer.clash}
        state.notice = Notice(
            _title(answer), answer.reason + remark, [EDIT_CLUES, *more], "bad", outlines, answer.clash_lines
        )
