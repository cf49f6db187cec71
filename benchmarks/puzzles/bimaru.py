"""Battleship solitaire: solving beside puzzlekit, and how far the explainer gets."""

import statistics
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path

from benchmarks.puzzles import peer
from benchmarks.report import cases, duration, options, table, timed
from gameboard import Grid
from solitaire.bimaru.generator import generate
from solitaire.bimaru.kind import BIMARU
from solitaire.bimaru.puzzle import Bimaru
from solitaire.kinds import solver_for
from solitaire.reasoning.explanation import explain
from solitaire.reasoning.logic import DIRECT, GRADES, WHAT_IF
from solitaire.reasoning.step import Step

SIZES = (Grid(10, 10), Grid(14, 14))
SECONDS = 30


def collections(data: Path | None, quick: bool) -> dict[str, list[Bimaru]]:
    """Named sets of puzzles. The first is the everyday one, which the peer is timed on."""
    if data:
        every = {"janko": 10, "boats": 5, "csplib": 30} if quick else {"janko": 1, "boats": 1, "csplib": 6}
        return {
            name: [Bimaru.from_json(case["puzzle"]) for case in cases(data, f"bimaru/{name}.jsonl")[::step]]
            for name, step in every.items()
        }
    sets = (generate(size=size, grade=grade, seed=grade) for size in SIZES for grade in GRADES[:WHAT_IF])
    made = [one.puzzle for puzzles in sets for one in islice(puzzles, 3 if quick else 15)]
    return {"generated": [puzzle for puzzle in made if isinstance(puzzle, Bimaru)]}


def solving(puzzles: Sequence[Bimaru], kit: peer.Peer | None) -> Iterator[list[object]]:
    for size in SIZES:
        chosen = [puzzle for puzzle in puzzles if puzzle.grid == size]
        ours = [
            timed(partial(BIMARU.solve, Bimaru.from_json(puzzle.to_json()), SECONDS)) for puzzle in chosen
        ]
        row: list[object] = [size, len(chosen), duration(statistics.median(ours)), duration(max(ours))]
        if not kit:
            yield [*row, "not run", "", ""]
            continue
        theirs = [kit.solve(puzzle, SECONDS) for puzzle in chosen]
        agreed = sum(
            grid == solver_for(one).solve().solution for one, (_, grid) in zip(chosen, theirs, strict=True)
        )
        median = statistics.median(seconds for seconds, _ in theirs)
        yield [*row, duration(median), f"{median / statistics.median(ours):.0f}×", agreed]


def words_in(step: Step) -> int:
    """The words that a reader is shown for a step, the ways that it compares, and its chain."""
    texts = [step.reason, *(way.text for way in step.telling.ways)]
    return sum(len(text.split()) for text in texts) + sum(map(words_in, step.chain))


def explaining(name: str, puzzles: Sequence[Bimaru]) -> list[object]:
    grades: Counter[int] = Counter()
    chains, times, words = [], [], []
    for puzzle in puzzles:
        start = time.perf_counter()
        explanation = explain(solver_for(puzzle), SECONDS)
        times.append(time.perf_counter() - start)
        grades[explanation.grade] += explanation.finished
        chains += [step.length for step in explanation.steps if step.chain]
        words.append(sum(map(words_in, explanation.steps)))
    finished = [sum(grades[grade] for grade in GRADES[:top]) / len(puzzles) for top in GRADES[DIRECT - 1 :]]
    shares = [f"{share:.1%}" for share in finished]
    return [
        name,
        len(puzzles),
        *shares,
        f"{sum(chains) / len(puzzles):.1f}",
        f"{statistics.median(words):,.0f}",
        duration(statistics.median(times)),
    ]


def main() -> None:
    arguments = peer.with_peer_option(options(__doc__)).parse_args()
    BIMARU.warm_up(reasoning=True)
    sets = collections(arguments.data, arguments.quick)
    name, everyday = next(iter(sets.items()))
    print(f"Solving {name} puzzles. Ours also proves the solution unique; puzzlekit stops at the first.\n")
    with peer.running(arguments.peer) as kit:
        header = ["Size", "Puzzles", "Median", "Slowest", "puzzlekit median", "Speed-up", "Same solution"]
        table(header, solving(everyday, kit))
    table(
        [
            "Explaining",
            "Puzzles",
            "Grade 1 or 2",
            "Up to 3",
            "Up to 4",
            "Supposed steps",
            "Median words",
            "Median time",
        ],
        (explaining(name, puzzles) for name, puzzles in sets.items()),
    )


if __name__ == "__main__":
    main()
