"""Either puzzle's board as the panel draws it, with whatever a notice points at."""

from dataclasses import replace

from fleetfinder.web.puzzles.ships import fleet_list, ship_squares, total_label
from fleetfinder.web.view import Label, Notice, Square, View, heat
from gameboard import Board, Squares, singles
from gameboard.words import percent
from solitaire.bimaru.puzzle import Bimaru
from solitaire.formats import AnyPuzzle
from solitaire.nurikabe.puzzle import ANY_SIZE, Nurikabe, clue_text

_SPOKEN = {
    "changed": "just decided",
    "evidence": "part of the reason",
    "look": "look here",
    "shape": "in this shape",
    "wrong": "at fault",
    "supposed": "supposed",
}


def board_view(puzzle: AnyPuzzle, board: Board, notice: Notice | None = None) -> View:
    grid = puzzle.grid
    shown = (notice and notice.supposed) or board
    numbers = [Label(str(line.number + 1), say=str(line)) for line in grid.lines]
    if isinstance(puzzle, Bimaru):
        squares, fleet = ship_squares(puzzle, shown), fleet_list(puzzle, shown)
        labels = [total_label(puzzle, shown, line) for line in grid.lines]
    else:
        squares, fleet, labels = _nurikabe_squares(puzzle, shown), [], numbers
    if notice:
        squares = _pointed_out(squares, notice.beneath or board, notice)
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
    )


def _styled(label: Label, style: str) -> Label:
    return replace(label, style=f"{label.style} {style}")


def _nurikabe_squares(puzzle: Nurikabe, board: Board) -> dict[Squares, Square]:
    squares = dict.fromkeys(singles(board.filled), Square("wall", "wall"))
    squares |= dict.fromkeys(singles(board.empty), Square("island", "island"))
    for square, clue in puzzle.sizes.items():
        say = "clue of unknown size" if clue == ANY_SIZE else f"clue {clue}"
        squares[square] = Square(say=say, text=clue_text(clue), style="clue", locked=True)
    return squares


def _pointed_out(squares: dict[Squares, Square], board: Board, notice: Notice) -> dict[Squares, Square]:
    grid, drawn = board.grid, dict(squares)
    if notice.shares:
        for cell in grid.cells(board.undecided):
            share = notice.shares[cell.row][cell.column]
            text = percent(share, share in (0, 1))
            style = heat(share) if share else "proved-water"
            drawn[grid.bit(cell)] = Square(
                say=f"a ship in {text} percent of solutions", text=text, style=style
            )
    supposed = board.undecided & ~notice.supposed.undecided if notice.supposed else 0
    for style, marked in {"supposed": supposed, **notice.outlines}.items():
        for square in singles(marked):
            old = drawn.get(square, Square())
            say = ", ".join(filter(None, (old.say, _SPOKEN.get(style))))
            drawn[square] = replace(old, style=f"{old.style} {style}", say=say)
    return drawn
