"""Fill the bank of puzzles for the techniques that are too rare to wait for.

    python -m fitting.bank --seconds 600

It keeps the puzzles that still need their technique, so run it again after any change to a technique.
"""

import argparse
from collections.abc import Sequence
from random import Random
from typing import Any

from fitting.wandering import pruned, wander
from gameboard import Budget
from solitaire.formats import write_puzzle
from solitaire.generation import Repeats
from solitaire.kind import Kind
from solitaire.kinds import KINDS
from solitaire.practice import bank
from solitaire.practice.drill import SIZES
from solitaire.practice.puzzles import Wanted
from solitaire.puzzle import Puzzle
from solitaire.reasoning.explanation import explain
from solitaire.reasoning.logic import DIRECT

EACH = 12
RARE = {
    "bimaru": (
        *("cannot grow", "ways to finish", "no ship fits", "too few berths"),
        *("claimed line", "no room beside", "two lines", "spoken for"),
    ),
    "nurikabe": (
        *("cut off", "too big to join", "diagonal land", "island shapes"),
        *("no shape covers", "harmless shapes", "wall's passage", "way into a block"),
    ),
}
"""On average, a new puzzle for one of these takes over half a second. All are of grade 2."""


class Shelves:
    """One kind's puzzles, by their technique."""

    def __init__(self, kind: Kind[Any]) -> None:
        self.kind = kind
        self.puzzles: dict[str, list[Puzzle]] = {technique: [] for technique in RARE[kind.name]}
        self._seen = {technique: Repeats() for technique in self.puzzles}

    def lacking(self) -> list[str]:
        return [technique for technique, puzzles in self.puzzles.items() if len(puzzles) < EACH]

    def offer(self, puzzle: Puzzle, techniques: Sequence[str]) -> None:
        """Shelve it under each of these that it needs."""
        told = explain(self.kind.solver(puzzle))
        for technique in techniques if told.finished and told.grade == DIRECT else ():
            if technique in told.tally and told.end.to_rows() not in self._seen[technique]:
                self._seen[technique].add(told.end.to_rows())
                self.puzzles[technique].append(pruned(puzzle, technique))


def filled(kind: Kind[Any], seed: int, seconds: float) -> Shelves:
    shelves = Shelves(kind)
    for technique in shelves.puzzles:
        for puzzle in bank.banked(kind.name, technique):
            shelves.offer(puzzle, [technique])
    sources = {}
    for number, technique in enumerate(shelves.puzzles, 1000 * seed):
        fresh = Wanted(kind, technique, size=SIZES[kind.name]).candidates(number, seconds)
        sources[technique] = wander(technique, fresh, Random(number))
    clock = Budget(seconds)
    while shelves.lacking() and not clock.out_of_time:
        for technique in shelves.lacking():
            if found := next(sources[technique]):
                shelves.offer(found, shelves.lacking())
    return shelves


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=600, help="for each kind of puzzle")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    lines = []
    for name, kind in KINDS.items():
        for technique, puzzles in filled(kind, options.seed, options.seconds).puzzles.items():
            print(f"{name}, {technique}: {len(puzzles)} of {EACH}", flush=True)
            addresses = (write_puzzle(puzzle, "puzzlink").partition("?")[2] for puzzle in puzzles)
            lines += [f"{name}\t{technique}\t{address}\n" for address in addresses]
    bank.FILE.write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
