"""What may have gone wrong in copying a ship puzzle."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, pairwise

from gameboard import Budget, Cell, Line, limits
from solitaire.answer import Answer
from solitaire.bimaru.editing import with_givens, with_totals
from solitaire.bimaru.puzzle import GIVEN_NAMES, Bimaru
from solitaire.bimaru.solver import solve
from solitaire.bimaru.solver.clash import arithmetic_clash
from solitaire.bimaru.solver.decide import by_both
from solitaire.bimaru.solver.several import CountedAnswer
from solitaire.slips import LikelySlips, Slip, sift

_TURNS_A_TRIAL = 6
_MOST_BLANKS = 4
"""With more hidden totals than this, the setter hid them."""


def likely_slips(puzzle: Bimaru, answer: Answer, budget: Budget) -> LikelySlips[Bimaru]:
    """Wrong totals come first: that one of those leaves a single solution is seldom chance."""

    def trial(mended: Bimaru) -> Answer:
        work = Budget(budget.seconds_left, _TURNS_A_TRIAL)
        return arithmetic_clash(mended) or by_both(mended, mended.start, work)

    candidates = chain(_wrong_sums(puzzle), _swapped_totals(puzzle), _wrong_pieces(puzzle))
    if answer.status == "none":
        return sift(chain(candidates, _stray_pieces(puzzle)), trial, budget)
    counted = solve(puzzle, budget.seconds_left / 3, count=True)
    found = sift(chain(candidates, _missed_totals(puzzle)), trial, budget)
    if len(_blanks(puzzle)) > _MOST_BLANKS:
        found = replace(found, left_out="the blank totals")
    if not isinstance(counted, CountedAnswer):
        return replace(found, complete=False)
    return replace(found, slips=(*found.slips, *_missed_pieces(puzzle, counted)))


def _edges(puzzle: Bimaru) -> list[list[Line]]:
    """The rows whose totals are shown, and the columns."""
    return [[line for line in puzzle.totals if line.is_row == is_row] for is_row in (True, False)]


def _wrong_sums(puzzle: Bimaru) -> Iterator[Slip[Bimaru]]:
    """An edge that misses the fleet's size holds a wrong total. If both miss alike, the fleet is wrong."""
    size = sum(puzzle.fleet)
    shortfalls = []
    for edge, typed in zip(_edges(puzzle), (puzzle.rows, puzzle.columns), strict=True):
        short = size - sum(puzzle.totals[line] for line in edge)
        shortfalls.append(None if None in typed else short)
        changes = (1, -1) if None in typed else (short,) if short else ()
        for line in edge:
            for change in changes:
                if (total := puzzle.totals[line] + change) >= 0:
                    yield _with_total(puzzle, line, total)
    rows, columns = shortfalls
    if rows and rows == columns:
        yield from _wrong_fleet(puzzle, rows)


def _wrong_fleet(puzzle: Bimaru, surplus: int) -> Iterator[Slip[Bimaru]]:
    fleet = list(puzzle.fleet)
    if surplus in fleet and len(fleet) > 1:
        fleet.remove(surplus)
        yield Slip(replace(puzzle, fleet=tuple(fleet)), f"One ship of {surplus} fewer")
    elif 0 < -surplus <= limits.SHIP_LENGTH and len(fleet) < limits.BIMARU_SHIPS:
        yield Slip(replace(puzzle, fleet=(*fleet, -surplus)), f"One more ship of {-surplus}")


def _swapped_totals(puzzle: Bimaru) -> Iterator[Slip[Bimaru]]:
    totals = puzzle.totals
    for edge in _edges(puzzle):
        for one, other in pairwise(edge):
            if other.number == one.number + 1 and totals[one] != totals[other]:
                mended = with_totals(puzzle, {one: totals[other], other: totals[one]})
                names = f"{'rows' if one.is_row else 'columns'} {one.number + 1} and {other.number + 1}"
                yield Slip(mended, f"Swap {names}", lines=(one, other))
    # With no piece to tell left from down, exchanging the edges only mirrors the puzzle.
    if len(puzzle.rows) == len(puzzle.columns) and puzzle.pieces:
        exchanged = replace(puzzle, rows=puzzle.columns, columns=puzzle.rows)
        yield Slip(exchanged, "Swap top and side totals")


def _blanks(puzzle: Bimaru) -> list[Line]:
    return [line for line in puzzle.grid.lines if line not in puzzle.totals]


def _missed_totals(puzzle: Bimaru) -> Iterator[Slip[Bimaru]]:
    blanks = _blanks(puzzle)
    for line in blanks if len(blanks) <= _MOST_BLANKS else ():
        for total in range(line.squares.bit_count() + 1):
            yield replace(_with_total(puzzle, line, total), missed=True)


def _with_total(puzzle: Bimaru, line: Line, total: int) -> Slip[Bimaru]:
    return Slip(with_totals(puzzle, {line: total}), f"{str(line).capitalize()} is {total}", lines=(line,))


def _wrong_pieces(puzzle: Bimaru) -> Iterator[Slip[Bimaru]]:
    """A piece on the square beside its own, or with another shape."""
    grid = puzzle.grid
    for square, sign in puzzle.pieces.items():
        cell = grid.cell(square)
        for beside in grid.cells(grid.sides(square) & puzzle.start.undecided):
            mended = with_givens(puzzle, {cell: "?", beside: sign})
            yield Slip(mended, f"Move {cell} to {beside}", square | grid.bit(beside))
    for square, sign in puzzle.pieces.items():
        for other in GIVEN_NAMES:
            if other not in (sign, "#"):
                yield _with_piece(puzzle, grid.cell(square), other)


def _stray_pieces(puzzle: Bimaru) -> Iterator[Slip[Bimaru]]:
    for square in puzzle.pieces:
        cell = puzzle.grid.cell(square)
        yield Slip(with_givens(puzzle, {cell: "?"}), f"Erase {cell}", square)


def _missed_pieces(puzzle: Bimaru, counted: CountedAnswer) -> Iterator[Slip[Bimaru]]:
    """The count has already told which signs show in just one solution."""
    for cell in puzzle.grid.cells(puzzle.start.undecided):
        signs = counted.signs[cell]
        solutions = {**signs, "#": signs.total() - signs["~"]}
        for sign in (sign for sign, number in solutions.items() if number == 1):
            yield replace(_with_piece(puzzle, cell, sign), missed=True)


def _with_piece(puzzle: Bimaru, cell: Cell, sign: str) -> Slip[Bimaru]:
    piece = "water" if sign == "~" else f"a {GIVEN_NAMES[sign]}"
    return Slip(with_givens(puzzle, {cell: sign}), f"{cell} is {piece}", puzzle.grid.bit(cell))
