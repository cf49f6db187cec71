"""Puzzles, their answers and their explanations, for people."""

import re
from collections.abc import Callable
from itertools import groupby

from fleetfinder.cli.screen import MARKED, Face, Margins, draw, has_graphics, say, shade
from fleetfinder.kinds import GRADE_NAMES, PUZZLE_NAMES
from gameboard import Board, Cell, Fleet, Mark, Squares
from gameboard.words import capitalised, counted, joined, percent
from solitaire.answer import Answer
from solitaire.bimaru.puzzle import Bimaru, piece_at
from solitaire.bimaru.solver import best_given
from solitaire.formats import AnyPuzzle
from solitaire.nurikabe.puzzle import Nurikabe, clue_text
from solitaire.reasoning.explanation import Explanation
from solitaire.reasoning.step import Step

_MARK_NAMES = {"bimaru": ("Ship", "Water"), "nurikabe": ("Wall", "Land")}
_SHAPES = {"o": " ● ", "<": " ◀█", ">": "█▶ ", "^": " ▲ ", "v": " ▼ ", "+": " ■ ", "#": " ◆ "}
_OPEN, _WATER, _LAND = "#9a9a9a on #ffffff", "#5b93c4 on #d9ecfb", "#4a4a4a on #f3efe0"
_SHIP, _GIVEN, _WALL = "#1f5fa8 on #d9ecfb", "bold #101010 on #b5d5f0", "#55606b on #2b3138"


def show_board(puzzle: AnyPuzzle, board: Board, marked: Squares = 0) -> None:
    """The clues and the marks, with brackets around the `marked` squares."""
    graphics = has_graphics()
    width = (
        3 if isinstance(puzzle, Bimaru) else max(3, len(str(max(map(max, puzzle.clues)))) + 1 + bool(marked))
    )

    def face(cell: Cell) -> Face:
        if isinstance(puzzle, Nurikabe):
            text, style = _nurikabe_face(puzzle, board, cell)
        else:
            text, style = _ship_face(puzzle, board, cell, graphics=graphics)
        if marked & puzzle.grid.bit(cell):
            return Face(
                f"[{text[len(text) // 2] if isinstance(puzzle, Bimaru) else text}]".rjust(width), MARKED
            )
        return Face(text, style)

    _draw(puzzle, face, width)


def show_puzzle(puzzle: AnyPuzzle, board: Board | None = None, marked: Squares = 0) -> None:
    """The board, and under a ship puzzle its fleet."""
    show_board(puzzle, board or puzzle.start, marked)
    if isinstance(puzzle, Bimaru):
        say(("Fleet  ", "dim"), _fleet_picture(puzzle.fleet))


def show_answer(puzzle: AnyPuzzle, answer: Answer) -> None:
    grid, found = puzzle.grid, answer.solution
    if answer.status == "none":
        show_puzzle(puzzle, marked=answer.clash)
        say(("No solution. ", "bold red"), answer.reason)
    elif answer.status == "unique":
        show_puzzle(puzzle, found)
        say(("Solved. ", "bold green"), "This is the only solution.")
    elif answer.status == "unknown":
        show_puzzle(puzzle, found)
        verdict = "This is a solution, not proved to be the only one. " if found else "Not solved. "
        say((verdict, "bold yellow"), answer.reason)
    else:
        differing = found.disagreement(answer.other) if found and answer.other else 0
        show_puzzle(puzzle, found, differing)
        number = f"{answer.count:,}" if answer.count else f"At least {max(answer.at_least, 2):,}"
        where = f"This is one. Another differs at {joined(grid.cells(differing))}, in brackets. "
        say((f"{number} solutions. ", "bold yellow"), where, answer.reason)
        if isinstance(puzzle, Bimaru) and (narrowing := best_given(puzzle, answer)) and answer.count:
            say(narrowing[1])
        if answer.shares:
            _show_shares(puzzle, answer)


def show_explanation(puzzle: AnyPuzzle, start: Board, explanation: Explanation, *, boards: bool) -> None:
    """Every step from `start` on, and with `boards` the board after each."""
    steps, board = explanation.steps, start
    indent = len(str(len(steps))) + 2
    say((f"{PUZZLE_NAMES[puzzle.kind]}, {puzzle.grid}", "bold"))
    show_puzzle(puzzle, start)
    say()
    for number, step in enumerate(steps, 1):
        _show_step(step, f"{number}. ".rjust(indent))
        _show_unnamed(puzzle, step, indent)
        board = step.applied(board)
        if boards:
            show_board(puzzle, board, step.decided)
            say()
    if steps and not boards:
        say()
        show_board(puzzle, board)
    if explanation.finished:
        grade = f"Grade {explanation.grade}: it takes {GRADE_NAMES[explanation.grade]}." if steps else ""
        say((f"Solved in {counted(len(steps), 'step')}. ", "bold green"), grade)
    else:
        say(("Not finished. ", "bold yellow"), explanation.reason)
    if steps:
        say((f"Used: {', '.join(f'{name} ({times})' for name, times in explanation.tally.items())}.", "dim"))


def _show_step(step: Step, lead: str) -> None:
    say((f"{capitalised(step.technique)}. ", "bold cyan"), step.reason, lead=lead)
    for link in step.chain:
        _show_step(link, " " * len(lead) + "- ")


def _show_unnamed(puzzle: AnyPuzzle, step: Step, indent: int) -> None:
    """The squares that a step decides, unless its sentence names them all."""
    named = set(re.findall(r"R\d+C\d+", step.reason))
    for squares, word in zip((step.filled, step.empty), _MARK_NAMES[puzzle.kind], strict=True):
        cells = list(map(str, puzzle.grid.cells(squares)))
        if not named.issuperset(cells):
            say((f"{word}: ", "green"), " ".join(cells), lead=" " * indent)


def _show_shares(puzzle: AnyPuzzle, answer: Answer) -> None:
    shares = answer.shares or ()

    def face(cell: Cell) -> Face:
        share = shares[cell.row][cell.column]
        return Face(percent(share, share in (0, 1)), shade(share))

    say()
    _draw(puzzle, face, 4)
    say(f"The percentage of solutions in which each square is {_MARK_NAMES[puzzle.kind][0].lower()}.")


def _draw(puzzle: AnyPuzzle, face: Callable[[Cell], Face], width: int) -> None:
    grid = puzzle.grid
    top = [f"C{n}" if len(str(n)) < width - 1 else str(n) for n in range(1, grid.columns + 1)]
    margins = Margins(top, [f"R{n}" for n in range(1, grid.rows + 1)])
    if isinstance(puzzle, Bimaru):
        right, bottom = (
            ["?" if n is None else str(n) for n in line] for line in (puzzle.rows, puzzle.columns)
        )
        margins = margins._replace(right=right, bottom=bottom)
    draw(grid, face, margins, width)


def _nurikabe_face(puzzle: Nurikabe, board: Board, cell: Cell) -> Face:
    if clue := puzzle.clues[cell.row][cell.column]:
        return Face(clue_text(clue), f"{_LAND} bold #101010")
    faces = {Mark.FILLED: Face("#", _WALL), Mark.EMPTY: Face(".", _LAND), Mark.UNDECIDED: Face("-", _OPEN)}
    return faces[board.mark(cell)]


def _ship_face(puzzle: Bimaru, board: Board, cell: Cell, *, graphics: bool) -> Face:
    """A ship square takes its shape once its neighbours are decided."""
    grid, square = puzzle.grid, puzzle.grid.bit(cell)
    if board.undecided & square:
        return Face("-", _OPEN)
    given = puzzle.pieces.get(square)
    sign = given or piece_at(grid, board.filled, square)
    if board.filled & square and given in (None, "#"):
        sign = "#" if grid.sides(square) & board.undecided else piece_at(grid, board.filled, square)
    style = _GIVEN if given else _WATER if sign == "~" else _SHIP
    if not graphics or sign == "~":
        return Face(sign, style)
    across = sign == "+" and board.filled & (square << 1 | square >> 1)
    down = sign == "+" and board.filled & grid.sides(square)
    return Face("███" if across else " █ " if down else _SHAPES[sign], style)


def _fleet_picture(fleet: Fleet) -> str:
    single, left, middle, right = "●◀■▶" if has_graphics() else "o<+>"
    pictures = []
    for length, equals in groupby(fleet):
        ship, number = single if length == 1 else left + middle * (length - 2) + right, len(list(equals))
        pictures.append(" ".join([ship] * number) if number <= 4 else f"{ship} x{number}")
    return "   ".join(pictures)
