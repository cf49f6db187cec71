"""Why a puzzle has no solution: totals that do not add up, or clues from which none can be dropped."""

from collections.abc import Collection
from dataclasses import replace
from typing import TypeAlias

from gameboard import Budget, Cell, Line
from gameboard.words import counted, joined
from solitaire.answer import Answer
from solitaire.bimaru import words
from solitaire.bimaru.puzzle import GIVEN_NAMES, Bimaru
from solitaire.bimaru.solver.decide import by_both

Clue: TypeAlias = Line | Cell

_TURNS_A_TRIAL = 2
"""The work that the first pass spends on dropping a clue. Each later pass spends four times as much."""


def arithmetic_clash(puzzle: Bimaru) -> Answer | None:
    """A clash that needs no search: a fleet too large for the board, or totals that cannot be met."""
    grid, fleet = puzzle.grid, puzzle.fleet
    if fleet[0] > max(grid.rows, grid.columns):
        return _none(f"A {words.ship(fleet[0])} does not fit on a {grid} board.")
    # With the water below it and to its right, a ship takes 2 by length + 1 of a board one square larger.
    if sum(2 * (length + 1) for length in fleet) > (grid.rows + 1) * (grid.columns + 1):
        return _none(_crowded(puzzle))
    for line, total in puzzle.totals.items():
        if total > (length := line.squares.bit_count()):
            return _none(
                f"{words.title(line)} has a total of {total} but only {counted(length, 'square')}.", line
            )
    return _sum_clash(puzzle)


def _sum_clash(puzzle: Bimaru) -> Answer | None:
    size, faults = sum(puzzle.fleet), []
    lines: list[Line] = []
    for name, totals in (("row", puzzle.rows), ("column", puzzle.columns)):
        shown = {line: total for line, total in puzzle.totals.items() if line.is_row == (name == "row")}
        hidden_room = totals.count(None) * (len(puzzle.columns) if name == "row" else len(puzzle.rows))
        added = sum(shown.values())
        if not added <= size <= added + hidden_room:
            rest = f" and the hidden ones hold at most {hidden_room}" if hidden_room and added < size else ""
            faults.append(f"the {name} totals add up to {added}{rest}")
            lines += shown
    if not faults:
        return None
    return _none(f"The fleet has {words.ship_squares(size)}, but {joined(faults)}.", *lines)


def smallest_clash(puzzle: Bimaru, budget: Budget) -> Answer:
    """Drop clues for as long as the puzzle has no solution. Totals go first, many at a time."""
    clues: list[Clue] = [*puzzle.totals, *map(puzzle.grid.cell, puzzle.pieces)]
    needed: set[Clue] = set()
    batch, turns = max(1, len(clues) // 2), _TURNS_A_TRIAL
    while (doubtful := [clue for clue in clues if clue not in needed]) and not budget.exhausted:
        for start in range(0, len(doubtful), batch):
            dropped = doubtful[start : start + batch]
            rest = [clue for clue in clues if clue not in dropped]
            relaxed = _keeping(puzzle, rest)
            answer = by_both(relaxed, relaxed.start, Budget(budget.seconds_left, turns), enough=1)
            if answer.status == "none":
                clues = rest
            elif answer.solution and len(dropped) == 1:
                needed.update(dropped)
            if budget.exhausted:
                break
        batch, turns = max(1, batch // 2), turns * (4 if batch == 1 else 1)
    return _none(_reason(puzzle, clues, minimal=len(needed) == len(clues)), *clues, puzzle=puzzle)


def _keeping(puzzle: Bimaru, clues: Collection[Clue]) -> Bimaru:
    kept, rows = set(clues), puzzle.grid.rows
    totals = tuple(puzzle.totals[line] if line in kept else None for line in puzzle.grid.lines)
    givens = tuple(
        "".join(sign if Cell(row, column) in kept else "?" for column, sign in enumerate(signs))
        for row, signs in enumerate(puzzle.givens)
    )
    return replace(puzzle, rows=totals[:rows], columns=totals[rows:], givens=givens)


def _reason(puzzle: Bimaru, clues: list[Clue], minimal: bool) -> str:
    if not clues:
        return _crowded(puzzle)
    names = [
        f"the {puzzle.totals[clue]} of {clue}"
        if isinstance(clue, Line)
        else f"the {GIVEN_NAMES[puzzle.givens[clue.row][clue.column]]} at {clue}"
        for clue in clues
    ]
    if len(names) == 1:
        return f"No layout of this fleet agrees with {names[0]}."
    ending = (
        "Drop any one of them and the others can."
        if minimal
        else "Time ran out before the list was cut shorter."
    )
    return f"With this fleet, these {len(names)} clues cannot all hold: {joined(names, most=12)}. {ending}"


def _crowded(puzzle: Bimaru) -> str:
    return f"This fleet does not fit on a {puzzle.grid} board without ships touching."


def _none(reason: str, *clues: Clue, puzzle: Bimaru | None = None) -> Answer:
    lines = tuple(clue for clue in clues if isinstance(clue, Line))
    squares = puzzle.grid.squares(clue for clue in clues if isinstance(clue, Cell)) if puzzle else 0
    return Answer("none", reason=reason, clash=squares, clash_lines=lines, count=0)
