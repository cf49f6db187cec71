"""How often the search for a miscopied clue finds a slip that was planted, in puzzles up to 15x15."""

import statistics
import time
from collections.abc import Callable, Iterator
from itertools import islice, pairwise
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.report import cases, options, table
from gameboard import union
from solitaire.bimaru.editing import with_givens, with_totals
from solitaire.bimaru.puzzle import Bimaru
from solitaire.kind import Kind
from solitaire.kinds import KINDS, kind_of
from solitaire.nurikabe.puzzle import Nurikabe
from solitaire.puzzle import Puzzle

SECONDS = 4
MOST_SQUARES = 225


def totals_swapped(puzzle: Bimaru) -> Iterator[Bimaru]:
    for (one, first), (other, second) in pairwise(puzzle.totals.items()):
        if one.is_row == other.is_row and other.number == one.number + 1 and first != second:
            yield with_totals(puzzle, {one: second, other: first})


def total_one_off(puzzle: Bimaru) -> Iterator[Bimaru]:
    for line, total in puzzle.totals.items():
        yield from (with_totals(puzzle, {line: near}) for near in (total - 1, total + 1) if near >= 0)


def piece_missed(puzzle: Bimaru) -> Iterator[Bimaru]:
    return (with_givens(puzzle, {puzzle.grid.cell(square): "?"}) for square in puzzle.pieces)


def piece_moved(puzzle: Bimaru) -> Iterator[Bimaru]:
    grid = puzzle.grid
    for square, sign in puzzle.pieces.items():
        for beside in grid.cells(grid.sides(square) & puzzle.start.undecided):
            yield with_givens(puzzle, {grid.cell(square): "?", beside: sign})


def number_one_off(puzzle: Nurikabe) -> Iterator[Nurikabe]:
    for square, size in puzzle.sizes.items():
        yield from (_changed(puzzle, {square: near}) for near in (size - 1, size + 1) if min(size, near) > 0)


def number_missed(puzzle: Nurikabe) -> Iterator[Nurikabe]:
    return (_changed(puzzle, {square: 0}) for square in puzzle.sizes)


def number_moved(puzzle: Nurikabe) -> Iterator[Nurikabe]:
    grid = puzzle.grid
    for square, size in puzzle.sizes.items():
        for beside in grid.cells(grid.sides(square)):
            yield _changed(puzzle, {square: 0, grid.bit(beside): size})


def _changed(puzzle: Nurikabe, clues: dict[int, int]) -> Nurikabe:
    return Nurikabe.from_sizes(puzzle.grid, puzzle.sizes | clues)


PLANTERS: dict[str, list[Callable[[Any], Iterator[Puzzle]]]] = {
    Bimaru.kind: [totals_swapped, total_one_off, piece_moved, piece_missed],
    Nurikabe.kind: [number_one_off, number_moved, number_missed],
}


def row(plant: Callable[[Any], Iterator[Puzzle]], puzzles: list[Puzzle], rng: Random) -> list[object]:
    """A slip that leaves one solution cannot be noticed, and is not counted."""
    planted = found = leading = 0
    seconds, offered = [], []
    for puzzle in puzzles:
        kind, copies = kind_of(puzzle), list(plant(puzzle))
        copy = rng.choice(copies) if copies else puzzle
        if (answer := kind.solve(copy)).status not in ("none", "multiple"):
            continue
        started = time.monotonic()
        slips = kind.likely_slips(copy, answer, SECONDS).slips
        seconds.append(time.monotonic() - started)
        planted += 1
        if true := next((slip for slip in slips if slip.mended == puzzle), None):
            alike = [slip for slip in slips if slip.missed == true.missed]
            found += 1
            leading += true.missed or true in alike[:3]
            offered.append(union(slip.squares for slip in alike).bit_count() if true.missed else len(alike))
    medians = [f"{statistics.median(values):.2g}" if values else "" for values in (offered, seconds)]
    return [plant.__name__.replace("_", " "), planted, found, leading, *medians]


def collection(kind: Kind[Any], data: Path | None, rng: Random) -> Iterator[Puzzle]:
    if not data:
        return (made.puzzle for made in kind.generate(level="medium", seed=1))
    published = [kind.from_json(case["puzzle"]) for case in cases(data, f"{kind.name}/janko.jsonl")]
    rng.shuffle(published)
    small = (puzzle for puzzle in published if puzzle.grid.everything.bit_count() <= MOST_SQUARES)
    return (puzzle for puzzle in small if kind.solve(puzzle).status == "unique")


def main() -> None:
    chosen, rng = options(__doc__).parse_args(), Random(1)
    rows = []
    for name, kind in KINDS.items():
        kind.warm_up(reasoning=True)
        puzzles = list(islice(collection(kind, chosen.data, rng), 3 if chosen.quick else 30))
        rows += [row(plant, puzzles, rng) for plant in PLANTERS[name]]
    table(["Slip", "Planted", "Found", "Shaded or in the first 3", "Squares or offers", "Seconds"], rows)


if __name__ == "__main__":
    main()
