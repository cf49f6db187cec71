"""What may have gone wrong in copying a Nurikabe."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from gameboard import Budget, Cell, Squares, singles
from solitaire.answer import Answer
from solitaire.nurikabe.puzzle import ANY_SIZE, Nurikabe
from solitaire.nurikabe.solver import solve_within
from solitaire.slips import LikelySlips, Slip, sift

_WORK_A_TRIAL = 1_500
_SECONDS_A_TRIAL = 1.5
_LARGEST_GUESS = 12
"""A number that is more than one off, or was left out, is tried up to this."""
_ONE_OFF, _MOVED, _MISSED, _MISREAD = range(4)
"""The sorts of slip, likeliest first."""


class _Guess(NamedTuple):
    sort: int
    clues: dict[Squares, int]
    """The squares to change, with 0 for no clue."""
    size: int = 0


def likely_slips(puzzle: Nurikabe, answer: Answer, budget: Budget) -> LikelySlips[Nurikabe]:
    """The search spreads from where the trouble shows, since a large board leaves no time to try all."""

    def trial(mended: Nurikabe) -> Answer:
        return solve_within(mended, Budget(min(budget.seconds_left, _SECONDS_A_TRIAL), _WORK_A_TRIAL))

    trouble = answer.solution.disagreement(answer.other) if answer.solution and answer.other else answer.clash
    distances = _distances(puzzle, trouble)

    def remoteness(guess: _Guess) -> float:
        return min(map(distances.__getitem__, guess.clues)) + (0, 1, 1, 3)[guess.sort] + guess.size / 2

    guesses = sorted(_guesses(puzzle), key=remoteness)
    found = sift(map(partial(_slip, puzzle), guesses), trial, budget)
    largest = _largest_guess(puzzle)
    return replace(found, left_out=f"numbers above {largest}") if largest < _room(puzzle) else found


def _largest_guess(puzzle: Nurikabe) -> int:
    return min(_LARGEST_GUESS, max(puzzle.sizes.values(), default=0) + 4)


def _room(puzzle: Nurikabe) -> int:
    """No number can be larger than this: the board, less the islands of all the clues but the largest."""
    islands = sorted(max(size, 1) for size in puzzle.sizes.values())
    return puzzle.grid.everything.bit_count() - sum(islands[:-1])


def _distances(puzzle: Nurikabe, trouble: Squares) -> dict[Squares, int]:
    """How many squares each square lies from the trouble."""
    grid, distances = puzzle.grid, dict[Squares, int]()
    reached, ring, distance = 0, trouble or puzzle.grid.everything, 0
    while ring:
        distances |= dict.fromkeys(singles(ring), distance)
        reached |= ring
        ring, distance = grid.sides(ring) & ~reached, distance + 1
    return distances


def _guesses(puzzle: Nurikabe) -> Iterator[_Guess]:
    grid, clues = puzzle.grid, puzzle.start.empty
    sizes = range(1, _largest_guess(puzzle) + 1)
    for square, size in puzzle.sizes.items():
        if size != ANY_SIZE:
            yield from (_Guess(_ONE_OFF, {square: near}) for near in (size - 1, size + 1) if near)
        for beside in singles(grid.sides(square) & ~clues & ~grid.sides(clues ^ square)):
            yield _Guess(_MOVED, {square: 0, beside: size})
        yield _Guess(_MISREAD, {square: 0})
        yield from (_Guess(_MISREAD, {square: other}, other) for other in sizes if other != size)
    for square in singles(grid.everything & ~clues & ~grid.sides(clues)):
        yield from (_Guess(_MISSED, {square: size}, size) for size in sizes)


def _slip(puzzle: Nurikabe, guess: _Guess) -> Slip[Nurikabe]:
    cells: list[Cell] = [puzzle.grid.cell(square) for square in guess.clues]
    size = list(guess.clues.values())[-1]
    if guess.sort == _MOVED:
        remedy = f"Move {cells[0]} to {cells[1]}"
    else:
        remedy = f"{cells[0]} is {size}" if size else f"Erase {cells[0]}"
    mended = Nurikabe.from_sizes(puzzle.grid, puzzle.sizes | guess.clues)
    return Slip(mended, remedy, sum(guess.clues), missed=guess.sort == _MISSED)
