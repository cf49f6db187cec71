"""Make one step of a split and the chains that refute some of its cases."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from gameboard import Board, Squares, union
from solitaire.reasoning.logic import Logic
from solitaire.reasoning.split import Case, Chains, Split
from solitaire.reasoning.step import BY_CASES, CONTRADICTION, NESTED_WHAT_IF, Step
from solitaire.reasoning.telling import Telling
from solitaire.reasoning.whatif.squares import OneSquare

_Plan = TypeVar("_Plan")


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
            needed |= needs(chains[case], known | needed | union(case)) & ~union(case)
        return needed & ~board.undecided

    def naming(filled: Squares, empty: Squares) -> Telling:
        return split.verdict(chains, left, Case(filled, empty))

    by_cases = basis.technique == BY_CASES
    name = NESTED_WHAT_IF if any(step.chain for step in chain) else basis.technique
    seen = union(step.evidence & ~union(case) for case in failed for step in chains[case])
    return Argument(
        name if agreed else CONTRADICTION,
        partial(naming, *decided),
        *decided,
        evidence=(basis.evidence if by_cases else seen) & ~board.undecided,
        lines=basis.lines,
        shapes=tuple(case.filled for case in left) if by_cases else (),
        chain=chain,
        grounds=grounds,
        cases=() if isinstance(split, OneSquare) else tuple(map(len, told)),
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


def needs(steps: Sequence[Step], known: Squares) -> Squares:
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
        used = needs(steps, board.filled | board.empty | union(case))
        return split.supposing(case, Case(fresh.filled & used, fresh.empty & used))

    return [Step("assumption", wording, *fresh), *steps]
