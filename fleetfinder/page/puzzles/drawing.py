"""Either puzzle's board as the panel draws it, with whatever a notice points at."""

from dataclasses import replace

from fleetfinder.page.puzzles.looks import LOOKS
from fleetfinder.page.view import Label, Notice, Square, View, heat
from gameboard import Board, Squares, singles
from gameboard.words import percent
from solitaire.puzzle import Puzzle

_SPOKEN = {
    "changed": "just decided",
    "evidence": "part of the reason",
    "look": "look here",
    "shaded": "a clue may be missing here",
    "doubtful": "doubtful",
    "shape": "in this shape",
    "wrong": "at fault",
    "supposed": "supposed",
}


def board_view(puzzle: Puzzle, board: Board, notice: Notice | None = None) -> View:
    grid = puzzle.grid
    shown = (notice and notice.supposed) or board
    look = LOOKS[puzzle.kind]
    squares, fleet = look.squares(puzzle, shown), look.fleet(puzzle, (notice and notice.counted_on) or shown)
    labels = [look.label(puzzle, shown, line) for line in grid.lines]
    if notice:
        squares = _pointed_out(squares, notice.beneath or board, notice, look.filled)
        used = set(notice.lines)
        labels = [
            _styled(label, "used") if line in used else label
            for line, label in zip(grid.lines, labels, strict=True)
        ]
    cells, blank = grid.cells(), Square()
    return View(
        puzzle.kind,
        [squares.get(grid.bit(cell), blank) for cell in cells],
        labels[grid.rows :],
        labels[: grid.rows],
        list(map(str, cells)),
        notice=notice,
        fleet=fleet,
        subject=puzzle,
    )


def trial_view(puzzle: Puzzle, firm: Board, tried: Board, notice: Notice | None) -> View:
    """The supposed marks are hatched, and the firm ones cannot be changed."""
    view = board_view(puzzle, tried, Notice("", supposed=tried, beneath=firm))
    is_firm = (not firm.undecided & puzzle.grid.bit(cell) for cell in puzzle.grid.cells())
    squares = [replace(square, locked=locked) for square, locked in zip(view.squares, is_firm, strict=True)]
    return replace(view, squares=squares, notice=notice)


def _styled(label: Label, style: str) -> Label:
    return replace(label, style=f"{label.style} {style}")


def _pointed_out(
    squares: dict[Squares, Square], board: Board, notice: Notice, filled: str
) -> dict[Squares, Square]:
    grid, drawn = board.grid, dict(squares)
    if notice.shares:
        for cell in grid.cells(board.undecided):
            share = notice.shares[cell.row][cell.column]
            text = percent(share, share in (0, 1))
            style = heat(share) if share else "proved-water"
            drawn[grid.bit(cell)] = Square(
                say=f"{filled} in {text} percent of solutions", text=text, style=style
            )
    supposed = board.undecided & ~notice.supposed.undecided if notice.supposed else 0
    for style, marked in {"supposed": supposed, **notice.outlines}.items():
        for square in singles(marked):
            old = drawn.get(square, Square())
            say = ", ".join(filter(None, (old.say, _SPOKEN.get(style))))
            drawn[square] = replace(old, style=f"{old.style} {style}", say=say)
    return drawn
