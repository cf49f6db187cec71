"""Put a refuted assumption into words: replay it through the techniques, and keep only what it used."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from gameboard import Board, Budget, Squares, union
from solitaire.reasoning.logic import Logic
from solitaire.reasoning.refute import Assumption
from solitaire.reasoning.step import Step


def follow(logic: Logic[Any], board: Board, rungs: int, budget: Budget) -> tuple[list[Step], Board | None]:
    """Apply worded steps, easiest first, until they stall or end in a contradiction (then no board).

    A round applies all of one technique's steps, so the search spreads outwards and chains stay short.
    """
    steps: list[Step] = []
    broadly = logic.thoroughness.every_technique
    while not budget.exhausted:
        budget.spend()
        before = board
        for step in _every_step(logic, before, rungs) if broadly else logic.steps(before, rungs):
            if not step.decided:
                return [*steps, step], None
            if step.filled & board.empty or step.empty & board.filled:
                continue  # Two steps of this round disagree; the next round finds the broken rule.
            if fresh := step.decided & board.undecided:
                steps.append(replace(step, filled=step.filled & fresh, empty=step.empty & fresh))
                board = step.applied(board)
        if board == before:
            break
    return steps, board


def _every_step(logic: Logic[Any], board: Board, rungs: int) -> Iterator[Step]:
    facts = logic.facts(board)
    if broken := logic.contradiction(facts):
        yield broken
        return
    for technique in logic.ladder[:rungs]:
        yield from technique.find(facts)


def trimmed(steps: list[Step], board: Board) -> list[Step]:
    """Walk back from the contradiction, keeping only the steps whose squares a kept step rests on.

    The marks on `board`, where the steps start, cost nothing.
    """
    kept = [steps[-1]]
    needed = steps[-1].rests_on(board.filled | board.empty)
    for step in reversed(steps[:-1]):
        if step.decided & needed:
            kept.append(step)
            needed |= step.rests_on(board.filled | board.empty | needed & ~step.decided)
    return kept[::-1]


def what_if_step(logic: Logic[Any], board: Board, wrong: Assumption, steps: list[Step]) -> Step:
    """The step that `wrong` is false, given the steps that lead from it to a contradiction."""
    cell, right, chain = board.grid.cell(wrong.square), wrong.opposite(), trimmed(steps, wrong.applied(board))
    assumed, proved = wrong.applied(Board(board.grid)), right.applied(Board(board.grid))
    opening = Step(
        "assumption", lambda: f"Suppose {cell} is {wrong.state(logic)}.", assumed.filled, assumed.empty
    )

    def wording() -> str:
        between = len(chain) - 1
        path = {0: "", 1: " One step later, a rule breaks."}.get(
            between, f" {between} steps later, a rule breaks."
        )
        return f"{opening.reason}{path} {chain[-1].reason} So {cell} is {right.state(logic)}."

    def grounds(known: Squares) -> Squares:
        needed = 0
        known |= wrong.square
        for step in chain:
            needed |= step.rests_on(known | needed)
            known |= step.decided
        return needed & ~board.undecided

    evidence = union(step.evidence for step in chain) & ~board.undecided
    name = "nested what-if" if any(step.chain for step in chain) else "what-if"
    return Step(
        name, wording, proved.filled, proved.empty, evidence, chain=(opening, *chain), grounds=grounds
    )
