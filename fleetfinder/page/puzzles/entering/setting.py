"""Setting a puzzle of one's own, with its number of solutions and its grade in view.

A ship puzzle is drawn as a fleet, which the document holds as its marks. Its totals and givens then follow
from that. A Nurikabe's numbers are typed as they are when one is entered.
"""

from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from fleetfinder.page.actions import HISTORY_KEYS, history_buttons
from fleetfinder.page.host import Stage
from fleetfinder.page.puzzles.drawing import board_view
from fleetfinder.page.puzzles.entering import sizes
from fleetfinder.page.puzzles.entering.clues import ships_of
from fleetfinder.page.puzzles.entering.view import CANCEL, entry_view
from fleetfinder.page.puzzles.looks import LOOKS
from fleetfinder.page.puzzles.state import PuzzleState, edit
from fleetfinder.page.view import Action, Button, Label, Notice, View
from fleetfinder.stored.progress import Progress
from gameboard import Board, Cell, InputError, Line, Squares, union
from gameboard.errors import whole_number
from gameboard.words import capitalised, counted
from solitaire.answer import Answer
from solitaire.bimaru.editing import with_totals
from solitaire.bimaru.puzzle import Bimaru
from solitaire.kinds import KINDS, solver_for
from solitaire.reasoning.explanation import GRADE_NAMES, explain
from solitaire.reasoning.solver import Solver

_SOLVING_SECONDS, _COUNTING_SECONDS, _GRADING_SECONDS = 10, 3, 20
_GLANCE_SECONDS = 0.2


class _Standing(NamedTuple):
    answer: Answer
    grade: int | None = None
    is_final: bool = True


def begin(state: PuzzleState) -> None:
    blank = LOOKS[state.spec.name].blank()
    state.start(Progress.fresh(blank, stage="fleet" if KINDS[state.spec.name].has_fleet else "setting"))


def draw_fleet(state: PuzzleState) -> None:
    ships_of(state)
    edit(state, replace(state.document, stage="fleet"))


def take_fleet(state: PuzzleState) -> None:
    """Whatever was drawn is the fleet. Squares that were given, and totals that were hidden, stay so."""
    before, ships = ships_of(state), state.document.marks.filled
    if not ships or _touching(state):
        raise InputError("Draw at least one ship, and let no two touch.")
    puzzle = _redrawn(state, _given(before))
    edit(state, replace(state.document, puzzle=puzzle, stage="setting"))
    other = f"The fleet is now {', '.join(map(str, puzzle.fleet))}. " if puzzle.fleet != before.fleet else ""
    text = f"{other}Tap a square to print it or not, and a total to hide or show it."
    state.notice = Notice("Choose what is printed", text)


def give(state: PuzzleState, cell: Cell) -> None:
    """Print this square, or stop printing it."""
    state.selected = cell
    puzzle = _redrawn(state, _given(ships_of(state)) ^ state.grid.bit(cell))
    edit(state, replace(state.document, puzzle=puzzle))


def hide_total(state: PuzzleState, number: int) -> None:
    """Hide this total, or show it again."""
    puzzle, lines = ships_of(state), state.grid.lines
    line = lines[whole_number(number, "A line's number", 0, len(lines) - 1)]
    total = None if line in puzzle.totals else (state.document.marks.filled & line.squares).bit_count()
    edit(state, replace(state.document, puzzle=with_totals(puzzle, {line: total})))


def finish(state: PuzzleState) -> None:
    """The puzzle is an entry of its own, so that the draft can be taken up again."""
    puzzle = state.document.puzzle
    state.start(Progress.fresh(puzzle, f"{puzzle.grid}, my own"))
    text = "Copy its link, or use More to print or export it. Your draft stays in My puzzles."
    state.notice = Notice("Your puzzle is ready", text, tone="good")


def without_answer(progress: Progress) -> Progress:
    """What a link holds. Once a draft is a puzzle, the drawn fleet would give it away."""
    holds_answer = progress.stage == "setting" and progress.marks.filled
    return Progress.fresh(progress.puzzle) if holds_answer else progress


def _layout(state: PuzzleState) -> Board:
    ships = state.document.marks.filled
    return Board(state.grid, ships, state.grid.everything & ~ships)


def _touching(state: PuzzleState) -> Squares:
    """Ship squares that meet at a corner, as they do where a ship bends too."""
    ships = state.document.marks.filled
    return state.grid.corners(ships) & ships


def _given(puzzle: Bimaru) -> Squares:
    return puzzle.start.filled | puzzle.start.empty


def _redrawn(state: PuzzleState, given: Squares) -> Bimaru:
    """The drawn fleet's puzzle. A fleet that is taken for the first time shows every total."""
    totals = ships_of(state).totals
    is_new = state.document.stage == "fleet" and not totals
    hidden = [] if is_new else [line for line in state.grid.lines if line not in totals]
    return with_totals(Bimaru.of_layout(_layout(state), given), dict.fromkeys(hidden))


# What is on show


def view(state: PuzzleState) -> View:
    puzzle = state.document.puzzle
    if state.document.stage == "fleet" or not _has_clues(state):
        return bare_view(state)
    standing = state.jobs.when_ready("setting", puzzle, partial(_solved, solver_for(puzzle)), _GLANCE_SECONDS)
    return replace(_clues_view(state, standing), pending=not (standing and standing.is_final))


def bare_view(state: PuzzleState) -> View:
    return _fleet_view(state) if state.document.stage == "fleet" else _clues_view(state, None)


def _has_clues(state: PuzzleState) -> bool:
    return KINDS[state.spec.name].has_fleet or bool(state.document.puzzle.start.empty)


def _fleet_view(state: PuzzleState) -> View:
    """The fleet of the chosen size is ticked off as it is drawn, but any other will do."""
    puzzle, ships, touching = ships_of(state), state.document.marks.filled, _touching(state)
    board = _ships_view(
        state, Bimaru.blank(puzzle.grid, puzzle.fleet), Notice("", outlines={"wrong": touching})
    )
    totals = [Label(str((ships & line.squares).bit_count()), "total", str(line)) for line in state.grid.lines]
    drawn = f"{counted(len(list(state.grid.groups(ships))), 'ship')} so far" if ships else "Tap or drag"
    onward = Button("Next", Action("take-fleet") if ships and not touching else None, "main")
    keys = {key: Action("put", {"mark": mark}, paints=mark) for key, mark in [("s", "ship"), ("Delete", "")]}
    return replace(
        board,
        top=totals[state.grid.rows :],
        side=totals[: state.grid.rows],
        headline="Draw your fleet",
        detail="Ships may not touch or bend" if touching else drawn,
        cycle=("", "ship"),
        drags=True,
        menu=sizes.menu(state),
        buttons=(CANCEL, onward),
        keys={**HISTORY_KEYS, **keys},
    )


def _ships_view(state: PuzzleState, puzzle: Bimaru, pointers: Notice) -> View:
    """Ships have their whole shapes, and water is drawn only where it is given."""
    board = board_view(puzzle, _layout(state), pointers)
    squares = [
        replace(square, mark="", say="") if square.mark == "water" and not square.locked else square
        for square in board.squares
    ]
    tools = history_buttons(state)
    return replace(board, squares=squares, notice=state.notice, selected=state.selected, tools=tools)


def _clues_view(state: PuzzleState, standing: _Standing | None) -> View:
    is_sound = standing and standing.answer.status in ("unique", "unknown")
    done = Button("Done", Action("finish-setting") if is_sound else None, "main")
    if KINDS[state.spec.name].has_fleet:
        board = replace(_givens_view(state, standing), buttons=(Button("Redraw", Action("draw-fleet")), done))
    else:
        board = replace(_numbers_view(state, standing), buttons=(CANCEL, done))
    if not _has_clues(state):
        return board
    headline, detail = _words(state, standing) if standing else ("Solving…", "")
    return replace(board, headline=headline, detail=detail)


def _givens_view(state: PuzzleState, standing: _Standing | None) -> View:
    puzzle = ships_of(state)
    answer = standing.answer if standing else Answer("unknown")
    doubt = union(_layout(state).disagreement(found) for found in (answer.solution, answer.other) if found)
    totals = [_total(puzzle, line, number) for number, line in enumerate(state.grid.lines)]
    return replace(
        _ships_view(state, puzzle, Notice("", outlines={"look": doubt})),
        top=totals[state.grid.rows :],
        side=totals[: state.grid.rows],
        fleet=LOOKS[puzzle.kind].fleet(puzzle, Board(state.grid)),
        tap=Action("give"),
        keys=HISTORY_KEYS,
    )


def _total(puzzle: Bimaru, line: Line, number: int) -> Label:
    total = str(puzzle.totals.get(line, ""))
    say = f"{capitalised(str(line))}, total {f'{total}. Hide it' if total else 'hidden. Show it'}"
    return Label(total, "total slot", say, Action("hide-total", {"number": number}))


def _numbers_view(state: PuzzleState, standing: _Standing | None) -> View:
    answer = standing.answer if standing else Answer("unknown")
    doubt = answer.solution.disagreement(answer.other) if answer.solution and answer.other else 0
    return replace(entry_view(state, Notice("", outlines={"look": doubt, "wrong": answer.clash})), paste=None)


def _words(state: PuzzleState, standing: _Standing) -> tuple[str, str]:
    """The headline and the detail."""
    answer, grade, is_final = standing
    if answer.status == "multiple":
        has_fleet = KINDS[state.spec.name].has_fleet
        advice = "Tap a shaded square to print it" if has_fleet else "Two differ where it is shaded"
        return f"{answer.how_many} solutions", advice
    if answer.status == "none":
        return "No solution", "Add or change a number"
    if answer.status == "unknown":
        return (
            "Out of time",
            "It has a solution, perhaps more" if answer.solution else "No solution was found",
        )
    if grade:
        return "One solution", f"Grade {grade}: {GRADE_NAMES[grade]}"
    return "One solution", "No explanation was finished, so it has no grade" if is_final else "Grading…"


def _solved(solver: Solver[Any]) -> _Standing | Stage[_Standing]:
    """Whether it has one solution is known long before how many it has, or its grade."""
    answer = solver.answer(_SOLVING_SECONDS)
    if answer.status not in ("unique", "multiple"):
        return _Standing(answer)
    return Stage(_Standing(answer, is_final=False), partial(_measured, solver, answer))


def _measured(solver: Solver[Any], answer: Answer) -> _Standing:
    """The two solutions stay the same, so that the shading does not move when the count comes."""
    if answer.status == "multiple":
        counting = solver.solve(_COUNTING_SECONDS, count=True)
        return _Standing(replace(answer, count=counting.count, at_least=counting.found))
    told = explain(solver, _GRADING_SECONDS)
    return _Standing(answer, told.grade if told.finished else None)
