"""Puzzles, their answers and their explanations, for people."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from fleetfinder.captions import explanation_verdict, key_moves, verdict
from fleetfinder.cli.show.puzzle_faces import faces_of
from fleetfinder.cli.show.screen import LONGEST_LINE, MARKED, Face, Margins, console, draw, say, shade
from gameboard import Board, Cell, Grid, Squares, union
from gameboard.words import capitalised, percent
from solitaire.answer import Answer
from solitaire.formats.picture import Draft
from solitaire.kinds import kind_of
from solitaire.puzzle import Puzzle
from solitaire.reasoning.explanation import Explanation
from solitaire.reasoning.step import Step
from solitaire.reasoning.telling import Way

_VERDICT_STYLES = {"none": "bold red", "unique": "bold green"}
_BETWEEN_SHAPES = "   "


def show_board(puzzle: Puzzle, board: Board, marked: Squares = 0) -> None:
    """The clues and the marks, with brackets around the `marked` squares."""
    faces = faces_of(puzzle)
    width = faces.width(brackets=bool(marked))
    plain = faces.faces(board)

    def face(cell: Cell) -> Face:
        if marked & puzzle.grid.bit(cell):
            return Face(faces.in_brackets(plain[cell].text).rjust(width), MARKED)
        return plain[cell]

    _draw(puzzle, face, width)


def show_puzzle(puzzle: Puzzle, board: Board | None = None, marked: Squares = 0) -> None:
    """The board, and under a ship puzzle its fleet."""
    show_board(puzzle, board or puzzle.start, marked)
    if fleet := faces_of(puzzle).fleet():
        say(("Fleet  ", "dim"), fleet)


def show_draft(draft: Draft) -> None:
    doubtful = draft.puzzle.grid.squares(one.place for one in draft.doubts if isinstance(one.place, Cell))
    brackets = " Squares in brackets are unclear." if doubtful else ""
    say(("Read from the picture. ", "bold"), f"Compare the two.{brackets}")
    show_puzzle(draft.puzzle, draft.board, doubtful)
    say()


def show_answer(puzzle: Puzzle, answer: Answer) -> None:
    found, (headline, rest) = answer.solution, verdict(answer, "in brackets")
    differing = found.disagreement(answer.other) if found and answer.other else 0
    show_puzzle(puzzle, found, answer.clash or differing)
    say((f"{headline} ", _VERDICT_STYLES.get(answer.status, "bold yellow")), rest)
    if answer.status == "multiple":
        if answer.count and (narrowing := kind_of(puzzle).best_clue(puzzle, answer)):
            say(narrowing[1])
        if answer.shares:
            _show_shares(puzzle, answer)


def show_explanation(puzzle: Puzzle, start: Board, explanation: Explanation, *, boards: bool) -> None:
    """Every step from `start` on, and with `boards` the board after each."""
    steps, board = explanation.steps, start
    indent = len(str(len(steps))) + 2
    say((f"{kind_of(puzzle).title}, {puzzle.grid}", "bold"))
    show_puzzle(puzzle, start)
    say()
    if opening := key_moves(explanation):
        say(opening)
        say()
    for number, step in enumerate(steps, 1):
        _show_step(puzzle, step, f"{number}. ".rjust(indent))
        board = step.applied(board)
        if boards:
            show_board(puzzle, board, step.decided)
            say()
    if steps and not boards:
        say()
        show_board(puzzle, board)
    headline, rest = explanation_verdict(explanation)
    say((f"{headline} ", "bold green" if explanation.finished else "bold yellow"), rest)
    if steps:
        say((f"Used: {', '.join(f'{name} ({times})' for name, times in explanation.tally.items())}.", "dim"))


def _show_step(puzzle: Puzzle, step: Step, lead: str) -> None:
    """Its sentences, the ways that it compares, each case, and the squares that it leaves unnamed."""
    say((f"{capitalised(step.technique)}. ", "bold cyan"), step.reason, lead=lead)
    indent = " " * len(lead)
    _show_ways(puzzle, step, indent)
    for number, (assumption, *links) in enumerate(step.by_case, 1):
        say((f"Case {number}. " if step.cases[1:] else "", "bold"), assumption.reason, lead=indent)
        for link in links:
            _show_step(puzzle, link, f"{indent}  - ")
    _show_unnamed(puzzle, step, indent)


def _show_ways(puzzle: Puzzle, step: Step, indent: str) -> None:
    """A line for each that the step has not named. Shapes are drawn, and need one only if they fail."""
    ways, is_drawn = step.telling.ways, not kind_of(puzzle).has_fleet
    if ways and is_drawn:
        _show_shapes(puzzle.grid, ways, indent)
    named, numbers = step.named(puzzle.grid), defaultdict[str, list[str]](list)
    for number, way in enumerate(ways, 1):
        if (way.fault or (not is_drawn and way.squares & ~named)) and way.text not in step.reason:
            numbers[way.text].append(str(number))
    for text, alike in numbers.items():
        line = text.replace("This shape", "These shapes") if alike[1:] else text
        say((line, "dim"), lead=f"{indent}  ({', '.join(alike)}) ")


def _show_shapes(grid: Grid, ways: Sequence[Way], indent: str) -> None:
    """Side by side, numbered, and each in the same few rows and columns."""
    shapes = [way.squares for way in ways]
    out, cells = console(), grid.cells(union(shapes))
    rows = range(cells[0].row, cells[-1].row + 1)
    columns = range(min(cell.column for cell in cells), max(cell.column for cell in cells) + 1)
    names = [name.rjust(len(f"R{rows.stop}")) for name in ("", "C", *(f"R{row + 1}" for row in rows))]
    pictures = [_shape_lines(grid, shape, number, rows, columns) for number, shape in enumerate(shapes, 1)]
    room = min(out.width, LONGEST_LINE) - len(indent) - len(names[0])
    across = max(1, room // len(_BETWEEN_SHAPES + pictures[0][0]))
    for first in range(0, len(pictures), across):
        for parts in zip(names, *pictures[first : first + across], strict=True):
            out.print(indent + _BETWEEN_SHAPES.join(parts).rstrip(), style="dim")


def _shape_lines(grid: Grid, shape: Squares, number: int, rows: range, columns: range) -> list[str]:
    """Its number, a line of column numbers, then a line for each row."""
    width = len(str(columns.stop))
    lines = [[str(column + 1) for column in columns]]
    lines += [["o" if shape & grid.bit(Cell(row, column)) else "-" for column in columns] for row in rows]
    picture = [f"({number})", *(" ".join(sign.rjust(width) for sign in line) for line in lines)]
    return [line.ljust(max(len("(12)"), len(picture[-1]))) for line in picture]


def _show_unnamed(puzzle: Puzzle, step: Step, indent: str) -> None:
    """The squares that a step decides, unless its sentence names them all."""
    kind, named = kind_of(puzzle), step.named(puzzle.grid)
    for squares, word in (step.filled, kind.filled), (step.empty, kind.empty):
        if squares & ~named:
            cells = " ".join(map(str, puzzle.grid.cells(squares)))
            say((f"{capitalised(word)}: ", "green"), cells, lead=indent)


def _show_shares(puzzle: Puzzle, answer: Answer) -> None:
    shares = answer.shares or ()

    def face(cell: Cell) -> Face:
        share = shares[cell.row][cell.column]
        return Face(percent(share, share in (0, 1)), shade(share))

    say()
    _draw(puzzle, face, 4)
    say(f"The percentage of solutions in which each square is {kind_of(puzzle).filled}.")


def _draw(puzzle: Puzzle, face: Callable[[Cell], Face], width: int) -> None:
    grid = puzzle.grid
    top = [f"C{n}" if len(str(n)) < width - 1 else str(n) for n in range(1, grid.columns + 1)]
    margins = Margins(top, [f"R{n}" for n in range(1, grid.rows + 1)])
    draw(grid, face, faces_of(puzzle).with_totals(margins), width)
