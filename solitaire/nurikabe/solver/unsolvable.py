"""Why a puzzle has no solution, as plainly as it can be said."""

from gameboard import Board, Budget, union
from gameboard.words import counted
from solitaire.answer import Answer
from solitaire.nurikabe.geometry import first
from solitaire.nurikabe.puzzle import Nurikabe, clue_name
from solitaire.nurikabe.techniques.logic import NurikabeLogic
from solitaire.reasoning.chain import trimmed
from solitaire.reasoning.ladder import walk
from solitaire.reasoning.logic import WHAT_IF
from solitaire.reasoning.step import Step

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
    if both := start.filled & start.empty:
        return Answer("none", reason=f"{grid.cell(both)} cannot be both land and wall.", clash=both & clues)
    return None


def why_none(puzzle: Nurikabe, start: Board, budget: Budget) -> Answer:
    """For a puzzle that is proved to have no solution: the rule that reasoning runs into."""
    steps: list[Step] = []
    for step in walk(NurikabeLogic(puzzle), start, Budget(budget.seconds_left, _WORK), grade=WHAT_IF):
        steps.append(step)
        if not step.decided:
            *before, broken = trimmed(steps, start)
            if len(before) > 2:
                path = [f"After {len(before)} forced steps, a rule breaks."]
            else:
                path = [earlier.reason for earlier in before]
            clash = union(used.evidence for used in (*before, broken)) & puzzle.start.empty
            return Answer("none", reason=" ".join([*path, broken.reason]), clash=clash)
    return Answer("none", reason="A complete search found no wall that gives every clue its island.")
