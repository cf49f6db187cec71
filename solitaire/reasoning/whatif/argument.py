"""Make one step of a split and the chains that refute some of its cases."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from gameboard import Board, Cell, Grid, Squares, union
from gameboard.words import counted
from solitaire.reasoning.logic import Logic
from solitaire.reasoning.split import Case, Split
from solitaire.reasoning.step import BY_CASES, CONTRADICTION, NESTED_WHAT_IF, PLAIN_WHAT_IF, Step

_Plan = TypeVar("_Plan")

Chains = Mapping[Case, Sequence[Step]]
"""For each case that fails, the steps from its assumption to a contradiction."""


class OneSquare(Split):
    """A square is filled, or it is empty."""

    def __init__(self, logic: Logic[Any], grid: Grid, square: Squares) -> None:
        self._logic, self._grid, self._square = logic, grid, square
        self.cases = (Case(filled=square), Case(empty=square))

    def basis(self) -> Step:
        return Step(PLAIN_WHAT_IF, str, focus=self._square)

    def again(self, facts: Any) -> Split:
        return self

    def claim(self, case: Case) -> str:
        state = self._logic.filled_word if case.filled else self._logic.empty_word
        return f"{self._grid.cell(self._square)} is {state}"

    def supposing(self, case: Case, used: Case) -> str:
        return f"Suppose {self.claim(case)}."

    def verdict(self, failed: Sequence[Case], left: Sequence[Case], decided: Case) -> str:
        return f"{self.claim(decided)}."


@dataclass(frozen=True, slots=True, kw_only=True)
class Argument(Step):
    """A what-if or an argument by cases, with what a replay needs to make it again."""

    split: Split
    chains: Chains = field(compare=False)


def argued(board: Board, split: Split, chains: Chains) -> Argument | None:
    """The step that these refutations prove on this board. None if they decide nothing."""
    failed, left = list(chains), [case for case in split.cases if case not in chains]
    agreed = split.agreed(left)
    decided = _fresh(board, agreed or Case())
    if agreed and (not any(decided) or agreed.filled & agreed.empty):
        return None
    basis, told = split.basis(), [_opened(board, split, case, chains[case]) for case in failed]
    chain = tuple(step for steps in told for step in steps)

    def grounds(known: Squares) -> Squares:
        needed = basis.rests_on(known)
        for case in failed:
            needed |= _needs(chains[case], known | needed | union(case)) & ~union(case)
        return needed & ~board.undecided

    def naming(filled: Squares, empty: Squares) -> str:
        verdict = split.verdict(failed, left, Case(filled, empty))
        if isinstance(split, OneSquare):
            return _what_if(board.grid.cell(basis.focus), split.claim(failed[0]), chain, verdict)
        return verdict

    by_cases = not isinstance(split, OneSquare)
    name = NESTED_WHAT_IF if any(step.chain for step in chain) else BY_CASES if by_cases else PLAIN_WHAT_IF
    seen = union(step.evidence & ~union(case) for case in failed for step in chains[case])
    return Argument(
        name if agreed else CONTRADICTION,
        lambda: naming(*decided),
        *decided,
        evidence=(basis.evidence if by_cases else seen) & ~board.undecided,
        lines=basis.lines,
        shapes=tuple(case.filled for case in left) if by_cases else (),
        chain=chain,
        grounds=grounds,
        cases=tuple(map(len, told)) if by_cases else (),
        focus=basis.focus,
        about=basis.about,
        naming=naming,
        split=split,
        chains=chains,
    )


def argued_afresh(
    logic: Logic[Any],
    board: Board,
    split: Split,
    plans: Mapping[Case, _Plan],
    refute: Callable[[Board, _Plan], Sequence[Step] | None],
) -> Argument | None:
    """An argument that was planned on another board, with a chain made from each case's plan.

    None if it does not hold on this one.
    """
    if not (here := split.again(logic.facts(board))):
        return None
    chains = {}
    for case, plan in plans.items():
        if here.offers(board, case):
            if not (steps := refute(case.applied(board), plan)):
                return None
            chains[case] = steps
    return argued(board, here, chains) if chains else None


def _fresh(board: Board, case: Case) -> Case:
    return Case(case.filled & board.undecided, case.empty & board.undecided)


def _needs(steps: Sequence[Step], known: Squares) -> Squares:
    """The marks that these steps rest on, with few beyond those `known` and their own."""
    needed = 0
    for step in steps:
        needed |= step.rests_on(known | needed)
        known |= step.decided
    return needed


def _opened(board: Board, split: Split, case: Case, steps: Sequence[Step]) -> list[Step]:
    """The steps, after the assumption that they start from."""
    fresh = _fresh(board, case)

    def wording() -> str:
        used = _needs(steps, board.filled | board.empty | union(case))
        return split.supposing(case, Case(fresh.filled & used, fresh.empty & used))

    return [Step("assumption", wording, *fresh), *steps]


def _what_if(cell: Cell, assumed: str, chain: Sequence[Step], verdict: str) -> str:
    """A short what-if in one sentence. A longer one leaves its assumption and its end to the chain."""
    _, *links = chain
    if Step(PLAIN_WHAT_IF, str, chain=tuple(chain)).tells_its_chain:
        return f"If {assumed}, then {'; then '.join(_as_clause(link.reason) for link in links)}; so {verdict}"
    return (
        f"Trying {cell} the other way breaks a rule in "
        f"{counted(sum(1 + link.length for link in links), 'step')}, so {verdict}"
    )


def _as_clause(sentence: str) -> str:
    """`Row 2 is full.` becomes `row 2 is full`."""
    first = sentence[0] if re.match(r"R\d", sentence) else sentence[0].lower()
    return first + sentence[1:].removesuffix(".")
