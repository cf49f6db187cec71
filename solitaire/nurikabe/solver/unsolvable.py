"""Why a puzzle has no solution, as plainly as it can be said."""

import math

from gameboard import Board, Budget, union
from gameboard.words import counted
from solitaire.answer import Answer
from solitaire.nurikabe.geometry import first
from solitaire.nurikabe.puzzle import ANY_SIZE, Nurikabe, clue_name
from solitaire.nurikabe.techniques.fixed import FixedLogic
from solitaire.reasoning.ladder import walk
from solitaire.reasoning.logic import WHAT_IF
from solitaire.reasoning.step import Step
from solitaire.reasoning.whatif.chain import trimmed

_WORK = 5_000
"""What may be spent on finding words for a contradiction that is already proved."""


def misprint(puzzle: Nurikabe, start: Board) -> Answer | None:
    """A fault that shows without any reasoning."""
    grid, sizes, clues = puzzle.grid, puzzle.sizes, puzzle.start.empty
    area = grid.rows * grid.columns

    def name(clue: int) -> str:
        return clue_name(grid, clue, sizes[clue])

    for clue, size in sizes.items():
        if size > area:
            reason = f"The board has only {counted(area, 'square')}, too few for {name(clue)}."
            return Answer("none", reason=reason, clash=clue)
    if one := first(clues & grid.sides(clues)):
        other = first(clues & grid.sides(one))
        reason = f"Two clues may not share an island, but {name(one)} is right beside {name(other)}."
        return Answer("none", reason=reason, clash=one | other)
    if (land := sum(map(abs, sizes.values()))) > area:
        reason = f"The clues ask for {counted(land, 'square')} of land, but the board has only {area:,}."
        return Answer("none", reason=reason, clash=clues)
    blocks, broken = (grid.rows - 1) * (grid.columns - 1), _most_blocks_broken(puzzle)
    if broken < blocks:
        reason = (
            f"There is too little land. Each of the {counted(blocks, 'block')} of 2x2 squares needs some, "
            f"and the islands can reach only {broken:,} of them."
        )
        return Answer("none", reason=reason, clash=clues)
    if both := start.filled & start.empty:
        return Answer("none", reason=f"{grid.cell(both)} cannot be both land and wall.", clash=both & clues)
    return None


def _most_blocks_broken(puzzle: Nurikabe) -> float:
    """A clue lies in up to four 2x2 blocks. Each further square of its island adds two at most."""
    grid, most = puzzle.grid, 0
    for clue, size in puzzle.sizes.items():
        if size == ANY_SIZE:
            return math.inf
        most += grid.corners(clue).bit_count() + 2 * (size - 1)
    return most


def why_none(puzzle: Nurikabe, start: Board, budget: Budget) -> Answer:
    """For a puzzle that is proved to have no solution: the rule that reasoning runs into."""
    steps: list[Step] = []
    for step in walk(FixedLogic(puzzle), start, Budget(budget.seconds_left, _WORK), grade=WHAT_IF):
        steps.append(step)
        if not step.decided:
            *before, broken = trimmed(steps, start)
            place = broken.named(puzzle.grid) or broken.evidence
            if len(before) > 2:
                reason = f"After {len(before)} forced steps, a rule breaks. {broken.reason}"
                return Answer("none", reason=reason, clash=place)
            told = (*before, broken)
            clues = union(step.evidence for step in told) & puzzle.start.empty
            near = place | puzzle.grid.ring(place)
            near |= puzzle.grid.ring(near)
            return Answer("none", reason=" ".join(step.reason for step in told), clash=place | clues & near)
    return Answer("none", reason="A complete search found no wall that gives every clue its island.")
