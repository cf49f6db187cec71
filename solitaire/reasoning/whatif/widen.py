"""Tell one argument once, however many squares or cases it does for.

A what-if often uses its assumption only to make a few marks, as when a ship square completes a line. Any
other square that makes those marks fails by the same chain, which then starts from the marks. Where the
assumption matters later too, each square is a case, and the later cases refer to the first.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile

from gameboard import Board, singles, union
from solitaire.reasoning.logic import BASIC
from solitaire.reasoning.split import Case, Chains, steps_in
from solitaire.reasoning.step import CONTRADICTION, Step
from solitaire.reasoning.telling import Telling, some
from solitaire.reasoning.whatif.argument import Argument, argued, needs
from solitaire.reasoning.whatif.replay import Replayer
from solitaire.reasoning.whatif.retell import retold
from solitaire.reasoning.whatif.shorten import shortened
from solitaire.reasoning.whatif.squares import OneSquare, SeveralSquares, SharedEffect

_WORTH_SHARING = 3
"""Fewer steps than this are quicker to read again than to look up."""


def widened(replayer: Replayer, board: Board, step: Argument) -> Argument:
    """The what-if, with every other square near by that its chain decides. Plans must be `borrowed`."""
    if not (what_if := _as_what_if(replayer, board, step)):
        return step
    [(case, chain)] = what_if.chains.items()
    basic = {technique.name for technique in replayer.logic.ladder if technique.grade == BASIC}
    opening = list(takewhile(lambda link: link.technique in basic, chain[:-1]))
    rivals = [_from_marks(replayer, board, case, chain, count) for count in range(1, len(opening) + 1)]
    rivals.append(_square_by_square(replayer, board, case, chain))
    return max([step, *filter(None, rivals)], key=lambda rival: rival.decided.bit_count())


def _as_what_if(replayer: Replayer, board: Board, step: Argument) -> Argument | None:
    """An argument that rules out one case, and so decides one square, can be told as a what-if on it."""
    if not step.cases:
        return step
    if len(step.cases) > 1 or step.decided.bit_count() != 1 or step.depth > 1:
        return None
    [chain] = step.chains.values()
    split = OneSquare(replayer.logic, board.grid, step.decided)
    planned = argued(board, split, {Case(step.empty, step.filled): chain})
    return planned and retold(replayer, board, planned)


def without_repeats(step: Step) -> Step:
    """The step, where a case that ends as an earlier one does says so. It can no longer be replayed."""
    cases: list[list[Step]] = []
    for case in step.by_case:
        shared = [_shared_end(earlier, case) for earlier in cases]
        links = list(map(without_repeats, case))
        if (count := max(shared, default=0)) >= _WORTH_SHARING:
            wording = partial(_as_before, shared.index(count) + 1, count, case[-1])
            marks = needs(case[-count:], 0) & ~union(link.decided for link in case[-count:])
            links[-count:] = [Step(CONTRADICTION, wording, evidence=marks, lines=case[-1].lines)]
        cases.append(links)
    chain = tuple(link for case in cases for link in case)
    return replace(step, chain=chain, cases=tuple(map(len, cases)) if step.cases else ())


def _as_before(case: int, count: int, end: Step) -> Telling:
    text = f"The last {some(count, 'step')} of case {case} follow here too, and {end.telling.breaks}."
    return Telling(text, end.telling.shows or end.evidence, breaks=end.telling.breaks)


def _shared_end(one: Sequence[Step], other: Sequence[Step]) -> int:
    """How many direct steps at the end of two chains read the same and make the same marks."""

    def is_same(pair: tuple[Step, Step]) -> bool:
        a, b = pair
        return (
            not (a.chain or b.chain) and (a.filled, a.empty) == (b.filled, b.empty) and a.reason == b.reason
        )

    return len(list(takewhile(is_same, zip(reversed(one), reversed(other), strict=False))))


def _neighbours(board: Board, case: Case, opening: Sequence[Step]) -> Iterator[Case]:
    """The same mark on each other square that might set off these first steps."""
    area = sum(case) | union(link.decided | link.evidence for link in opening)
    lines = union(line.squares for link in opening for line in link.lines)
    for square in singles((area | lines | board.grid.ring(area)) & board.undecided & ~sum(case)):
        yield Case(filled=square) if case.filled else Case(empty=square)


def _square_by_square(replayer: Replayer, board: Board, case: Case, chain: Sequence[Step]) -> Argument | None:
    """A case for each square whose chain is mostly this one."""
    chains, least = {case: chain}, max(_WORTH_SHARING, len(chain) // 2)
    if len(chain) < least or any(link.chain for link in chain):
        return None

    def of(plans: Chains) -> Argument | None:
        return argued(board, SeveralSquares(replayer.logic, board.grid, list(plans)), plans)

    for other in _neighbours(board, case, chain[:1]):
        supposed = other.applied(board)
        opening = [link for link in replayer.steps(supposed, chain[0].technique) if link.decided]
        if opening and _fails(replayer, supposed):
            planned = of({other: [*opening, *chain[1:]]})
            alone = planned and retold(replayer, board, shortened(replayer, board, planned))
            if alone and _shared_end(chain, alone.chain) >= least:
                chains[other] = alone.chains[other]
    return of(chains) if len(chains) > 1 else None


def _fails(replayer: Replayer, board: Board) -> bool:
    """A quick look, which spares most of the replays."""
    return not replayer.logic.settle(board, replayer.rungs, replayer.budget)


def _from_marks(
    replayer: Replayer, board: Board, case: Case, chain: Sequence[Step], count: int
) -> Argument | None:
    """The argument that starts from the marks of the chain's first `count` links."""
    opening, rest = chain[:count], chain[count:]
    used = needs(rest, board.filled | board.empty)
    effect = Case(union(link.filled for link in opening) & used, union(link.empty for link in opening) & used)
    causes = {
        other: steps
        for other in (case, *_neighbours(board, case, opening))
        if not sum(other) & sum(effect)
        and (steps := _bringing_about(replayer, other.applied(board), opening, effect))
    }
    if len(causes) < 2 or case not in causes or not _fails(replayer, effect.applied(board)):
        return None
    supposed = Case(union(other.filled for other in causes), union(other.empty for other in causes))
    cause = _as_one([step for steps in causes.values() for step in steps])
    planned = argued(board, SharedEffect(replayer.logic, board.grid, supposed, effect, cause), {effect: rest})
    told = planned and retold(replayer, board, planned)
    return told if told and told.length <= steps_in(chain) else None


def _bringing_about(replayer: Replayer, board: Board, opening: Sequence[Step], effect: Case) -> list[Step]:
    """Steps of the opening's techniques that make the whole effect at once on this board, if any do."""
    steps = [
        step
        for technique in dict.fromkeys(link.technique for link in opening)
        for step in replayer.steps(board, technique)
        if step.filled & effect.filled or step.empty & effect.empty
    ]
    filled, empty = union(step.filled for step in steps), union(step.empty for step in steps)
    return [] if effect.filled & ~filled or effect.empty & ~empty else steps


def _as_one(steps: Sequence[Step]) -> Step:
    """All that these steps rest on. It has their technique and lines only if they agree on those."""
    evidence, moves = (
        union(step.rests_on(0) for step in steps),
        {(step.technique, step.lines) for step in steps},
    )
    technique, lines = moves.pop() if len(moves) == 1 else ("", ())
    return Step(technique, str, evidence=evidence, lines=lines)
