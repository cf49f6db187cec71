"""What a puzzle gives the shared ladder and what-if search: its techniques and its contradictions."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from gameboard import Board, Budget, Squares, singles, union
from solitaire.reasoning.split import Split
from solitaire.reasoning.step import Step
from solitaire.reasoning.telling import Telling

Facts = TypeVar("Facts")

BASIC, DIRECT, WHAT_IF, NESTED = GRADES = (1, 2, 3, 4)


@dataclass(frozen=True)
class Technique(Generic[Facts]):
    """A row of a puzzle's ladder. `find` yields the steps that apply, and may yield contradictions."""

    name: str
    grade: int
    find: Callable[[Facts], Iterator[Step]]
    together: Callable[[Facts, Sequence[Step]], Telling | str] | None = None
    """For a routine move: its rule, said once for several steps on one board. They are then one step."""
    in_chains: bool = True
    """Whether what-ifs may use it, if it is within their reach."""

    def joined(self, facts: Facts, steps: Sequence[Step]) -> Step:
        """Steps that it found on one board, as one. Only a technique with `together` can join several."""
        if not (together := self.together) or len(steps) == 1:
            return steps[0]

        def grounds(known: Squares) -> Squares:
            return union(step.rests_on(known) for step in steps)

        return Step(
            self.name,
            lambda: together(facts, steps),
            union(step.filled for step in steps),
            union(step.empty for step in steps),
            union(step.evidence for step in steps),
            tuple(dict.fromkeys(line for step in steps for line in step.lines)),
            grounds=grounds,
            focus=union(step.focus for step in steps),
        )


@dataclass(frozen=True)
class Thoroughness:
    """How hard the what-if search looks for a short chain. It suits the cost of a puzzle's `settle`."""

    rivals: int
    inner_rivals: int
    """How many more assumptions are tried for a better argument once there is one, outside and inside."""
    finalists: int
    """How many arguments are put into words and shortened, before one is chosen."""
    nests_from: int = 0
    """The fewest rungs that a nested argument is tried with. With more it is slower to find, but shorter."""


class Probe(NamedTuple):
    """Where the techniques stall, or None for a contradiction, and how many rounds of steps that took."""

    board: Board | None
    rounds: int


class Logic(ABC, Generic[Facts]):
    """The reasoning for one puzzle. `Facts` is whatever its techniques want to know about a board."""

    ladder: Sequence[Technique[Facts]]
    """The direct techniques, easiest first."""
    filled_word: str
    empty_word: str
    """What to call a square in a sentence: `R1C1 is {filled_word}`."""
    chain_reaches: Sequence[int]
    """What-ifs try the first this many rungs of the ladder, then the next figure, and so on."""
    thoroughness: Thoroughness

    @abstractmethod
    def facts(self, board: Board) -> Facts: ...

    @abstractmethod
    def contradiction(self, facts: Facts) -> Step | None:
        """A rule that the board plainly breaks. A full board with none must be a solution."""

    @abstractmethod
    def first_effect(self, step: Step, supposed: Squares) -> str:
        """What a supposed mark does to allow this direct step, as in "it would `complete row 2`".

        It is empty where the step's own marks say it best.
        """

    def contradictions(self, facts: Facts) -> Iterator[Step]:
        """The rules that the board plainly breaks, for a chain to end in the handiest."""
        if broken := self.contradiction(facts):
            yield broken

    def splits(self, facts: Facts) -> Iterable[Split]:
        """The choices, beyond those of one square, that an argument by cases may try out."""
        return ()

    def chain_techniques(self, rungs: int) -> list[Technique[Facts]]:
        """What a what-if with this reach may use."""
        return [technique for technique in self.ladder[:rungs] if technique.in_chains]

    def rungs(self, grade: int) -> int:
        """How many rungs of the ladder belong to this grade or a lower one."""
        return sum(technique.grade <= grade for technique in self.ladder)

    def hardest(self, steps: Sequence[Step], count: int) -> list[int]:
        """Where the key moves stand among these steps: the longest arguments, then the highest rungs.

        A basic move is never one.
        """
        rung = {technique.name: place for place, technique in enumerate(self.ladder)}
        ranks = [(step.length, rung.get(step.technique, len(rung))) for step in steps]
        beyond_basic = [place for place, rank in enumerate(ranks) if rank >= (0, self.rungs(BASIC))]
        return sorted(sorted(beyond_basic, key=ranks.__getitem__, reverse=True)[:count])

    def steps(self, board: Board, rungs: int) -> Iterator[Step]:
        """A contradiction, or else every step of the easiest technique that has one."""
        facts = self.facts(board)
        if broken := self.contradiction(facts):
            yield broken
            return
        for technique in self.chain_techniques(rungs):
            found = technique.find(facts)
            if first := next(found, None):
                yield first
                yield from found
                return

    def settle(self, board: Board, rungs: int, budget: Budget) -> Board | None:
        """Apply the first `rungs` techniques in silence until they stall. None is a contradiction.

        Searches spend most of their time here, so a puzzle may replace it with something faster.
        """
        while not budget.exhausted:
            budget.spend()
            filled = empty = 0
            for step in self.steps(board, rungs):
                if not step.decided:
                    return None
                filled, empty = filled | step.filled, empty | step.empty
            if filled & empty:
                return None
            if not filled | empty:
                break
            board = board.adding(filled, empty)
        return board

    def probe(self, board: Board, rungs: int, budget: Budget) -> Probe:
        """`settle`, with a measure of how long the worded steps to its end would be."""
        meter = Budget(budget.seconds_left, work := min(budget.work_left, 1 << 30))
        settled = self.settle(board, rungs, meter)
        budget.spend(rounds := int(work - meter.work_left))
        return Probe(settled, rounds)

    def worth_assuming(self, board: Board, near: Squares) -> Iterable[Squares]:
        """The undecided squares, the most promising first. `near` is where the last change was."""
        return singles(board.undecided)
