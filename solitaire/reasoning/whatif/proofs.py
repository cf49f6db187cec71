"""Find arguments in silence, and estimate what each would cost to read and how far it would get."""

from collections.abc import Iterator, Mapping, Sequence
from math import exp, inf
from typing import Any, NamedTuple

from gameboard import Board, Budget, Squares
from solitaire.reasoning.logic import Logic, Probe
from solitaire.reasoning.split import Case, Split
from solitaire.reasoning.whatif.squares import OneSquare

_FADING = 0.03
"""The reading that a board still needs shrinks by about this share with each square that is decided."""
_SHORTEST_NESTING, _GROWTH = 3, 0.05
"""Inner arguments add about so many steps to a case, and this share more for each open square."""
_BRIEF_POWER = 0.15
"""For a brief argument, the share that it saves counts only to this power."""
_NESTED_RIVALS, _BRIEF_RIVALS = 3, 1
"""How many more nested arguments are tried, once there is one."""


class Proof(NamedTuple):
    """An argument that has not been put into words."""

    split: Split
    refuted: Mapping[Case, Sequence["Proof"]]
    """The cases that fail, each with the inner arguments that this takes."""
    steps: float
    """About how many its chains would have."""
    after: Board | None
    """Where the techniques get with what it proves. None is a contradiction."""
    progress: float
    """About what share of the remaining reading it saves."""

    @property
    def price(self) -> float:
        """What the whole solution would cost at this rate."""
        return self.steps / self.progress


class ProofSearch:
    """Finding one proof is a must, and may take the whole budget. Better ones get a fixed allowance."""

    def __init__(self, logic: Logic[Any], budget: Budget, rungs: int) -> None:
        self._logic, self._budget, self._rungs = logic, budget, rungs
        self._probes: dict[tuple[Squares, Squares], Probe] = {}
        self._inner: dict[Board, Proof | None] = {}

    def plain(self, board: Board, solution: Board | None, near: Squares, work: int) -> list[Proof]:
        """Arguments with no other inside, the best first. It goes on for `work` probes after the first."""
        proofs, stop = [], inf
        harmless_filled = harmless_empty = 0  # What follows from a harmless assumption is harmless too.
        for split in self._splits(board, solution, near):
            if len(self._probes) > stop or self._budget.exhausted:
                break
            costs, is_square = {}, type(split) is OneSquare
            for case in _suspects(split, solution):
                if not (case.filled & ~harmless_filled or case.empty & ~harmless_empty) and is_square:
                    continue
                settled, rounds = self._probe(case.applied(board))
                if settled:
                    harmless_filled |= settled.filled
                    harmless_empty |= settled.empty
                else:
                    costs[case] = _reading(rounds)
            if costs and (proof := self._proof(board, split, costs, {})):
                proofs.append(proof)
                stop = min(stop, len(self._probes) + work)
        return sorted(proofs, key=lambda proof: proof.price)

    def nested(
        self, board: Board, solution: Board | None, near: Squares, *, brief: bool, in_vain: set[Case]
    ) -> Proof | None:
        """The best argument whose cases may hold plain ones. A `brief` one is chosen mostly by its length.

        Cases that were tried `in_vain` on an earlier board seldom fail now, so they come last. It adds more.
        """

        def share(proof: Proof) -> float:
            return float(proof.progress**_BRIEF_POWER) if brief else proof.progress

        def rank(guess: Proof) -> tuple[bool, float]:
            return not in_vain.isdisjoint(guess.refuted), guess.steps / share(guess)

        guesses = [self._guess(board, split, solution) for split in self._splits(board, solution, near)]
        best, price, rivals = None, inf, _BRIEF_RIVALS if brief else _NESTED_RIVALS
        for guess in sorted(filter(None, guesses), key=rank):
            if self._budget.exhausted or (best and not rivals):
                break
            rivals -= bool(best)
            proof = self._made_good(board, guess, price * share(guess))
            if proof and proof.steps / share(proof) < price:
                best, price = proof, proof.steps / share(proof)
            elif not best:
                in_vain.update(guess.refuted)
        return best

    def _splits(self, board: Board, solution: Board | None, near: Squares) -> Iterator[Split]:
        yield from self._logic.splits(self._logic.facts(board))
        open_in_all = solution.undecided if solution else 0  # Where solutions differ, neither way can fail.
        for square in self._logic.worth_assuming(board, near):
            if not square & open_in_all:
                yield OneSquare(self._logic, board.grid, square)

    def _probe(self, board: Board) -> Probe:
        if (key := (board.filled, board.empty)) not in self._probes:
            self._probes[key] = self._logic.probe(board, self._rungs, self._budget)
        return self._probes[key]

    def _proof(
        self, board: Board, split: Split, costs: Mapping[Case, float], inner: Mapping[Case, Sequence[Proof]]
    ) -> Proof | None:
        """What refuting these cases proves. A refutation that adds nothing is left out, the dearest first."""
        failed = sorted(costs, key=lambda case: costs[case])
        if isinstance(split, OneSquare):
            failed = failed[:1]
        left = [case for case in split.cases if case not in failed]
        agreed = split.agreed(left)
        if agreed and (not (agreed.filled | agreed.empty) & board.undecided or agreed.filled & agreed.empty):
            return None
        for case in failed[:0:-1]:
            if split.agreed([*left, case]) == agreed:
                left.append(case)
        refuted = {case: inner.get(case, ()) for case in split.cases if case not in left}
        steps = sum(costs[case] for case in refuted) + listing(len(split.cases))
        if not agreed:
            return Proof(split, refuted, steps, None, 1)
        after, rounds = self._probe(agreed.applied(board))
        if not after:
            return Proof(split, refuted, steps + _reading(rounds), None, 1)
        if not after.undecided:
            return Proof(split, refuted, steps, after, 1)
        gain = (board.undecided & ~after.undecided).bit_count()
        return Proof(split, refuted, steps + 1, after, 1 - exp(-_FADING * gain))

    def _guess(self, board: Board, split: Split, solution: Board | None) -> Proof | None:
        """The proof that there would be if every suspect failed, the sooner the fewer squares it leaves."""
        costs, hard = {}, False
        for case in _suspects(split, solution):
            settled, rounds = self._probe(case.applied(board))
            hard |= bool(settled)
            costs[case] = _reading(rounds) + (
                _SHORTEST_NESTING * exp(_GROWTH * settled.undecided.bit_count()) if settled else 0
            )
        if not hard:
            return None
        if solution:
            return self._proof(board, split, costs, {})
        return Proof(split, dict.fromkeys(costs, ()), sum(costs.values()), None, 1)

    def _made_good(self, board: Board, guess: Proof, most_steps: float) -> Proof | None:
        """The proof from those cases of a guess that can be refuted, unless it takes too many steps."""
        costs, inner = dict[Case, float](), {}
        for case in guess.refuted:
            if found := self._refutation(case.applied(board), most_steps - sum(costs.values())):
                inner[case], costs[case] = found
            elif most_steps < inf:
                return None
        return self._proof(board, guess.split, costs, inner) if any(inner.values()) else None

    def _refutation(self, supposed: Board, most_steps: float) -> tuple[list[Proof], float] | None:
        """Plain arguments that lead to a contradiction, always the best next, and their steps in all."""
        board, rounds = self._probe(supposed)
        proofs, steps = list[Proof](), _reading(rounds)
        near = board.undecided ^ supposed.undecided if board else 0
        while board:
            if steps > most_steps or not (best := self._best_inner(board, near)):
                return None
            proofs.append(best)
            steps += best.steps + 1
            near, board = best.split.basis().focus, best.after
        return proofs, steps

    def _best_inner(self, board: Board, near: Squares) -> Proof | None:
        if board not in self._inner:
            found = self.plain(board, None, near, self._logic.thoroughness.inner_rivals)
            self._inner[board] = found[0] if found else None
        return self._inner[board]


def _suspects(split: Split, solution: Board | None) -> Sequence[Case]:
    """The cases that can fail: those that the solution, if one is known, does not bear out."""
    if not solution:
        return split.cases
    return [case for case in split.cases if case.filled & solution.empty or case.empty & solution.filled]


def _reading(rounds: int) -> float:
    """About how many steps a chain has, its assumption included, that takes so many rounds."""
    return 1 + max(1, rounds)


def listing(alternatives: int) -> float:
    """What it costs, in steps, to check a list of alternatives. Two are free."""
    return max(0, alternatives - 2) / 3
