"""Nurikabe: solving beside puzzlekit, how far the explainer gets, its chains, and hints."""

import statistics
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from benchmarks.puzzles import peer
from benchmarks.report import cases, duration, options, percentile, table
from gameboard import Grid
from solitaire.answer import Answer
from solitaire.formats import read_text
from solitaire.kinds import solver_for
from solitaire.nurikabe.generator import generate
from solitaire.nurikabe.kind import NURIKABE
from solitaire.nurikabe.puzzle import Nurikabe
from solitaire.reasoning import coach
from solitaire.reasoning.explanation import Explanation, explain
from solitaire.reasoning.logic import BASIC, DIRECT, GRADES, WHAT_IF

EVERYDAY = Grid(10, 10)
SECONDS_TO_SOLVE, SECONDS_TO_EXPLAIN = 10, 30
HARD_TO_EXPLAIN = "nurikabe/10/10/p2q8j7m2h7zh4h8m4j2q6p"
PEER_PUZZLES, HINTED_PUZZLES, EXPLAINED_PUZZLES = 20, 40, 90


def collection(data: Path | None, quick: bool) -> list[Nurikabe]:
    if data:
        published = [*cases(data, "nurikabe/janko.jsonl"), *cases(data, "nurikabe/others.jsonl")]
        return [Nurikabe.from_json(case["puzzle"]) for case in published[:: 30 if quick else 1]]
    sets = (generate(size=EVERYDAY, grade=grade, seed=grade) for grade in (BASIC, DIRECT, WHAT_IF))
    return [
        Nurikabe.from_json(made.puzzle.to_json()) for one in sets for made in islice(one, 2 if quick else 14)
    ]


def spread_of(times: Sequence[float]) -> list[str]:
    return [duration(statistics.median(times)), duration(percentile(times, 0.95)), duration(max(times))]


def sample(puzzles: Sequence[Nurikabe], count: int) -> list[Nurikabe]:
    """Everyday puzzles, evenly spaced through the collection."""
    everyday = [puzzle for puzzle in puzzles if puzzle.grid == EVERYDAY]
    return everyday[:: max(1, len(everyday) // count)][:count]


def solving(puzzles: Sequence[Nurikabe], kit: peer.Peer | None) -> Iterator[list[object]]:
    results: dict[Nurikabe, tuple[float, Answer]] = {}
    for puzzle in puzzles:
        start = time.perf_counter()
        answer = solver_for(puzzle).solve(SECONDS_TO_SOLVE)
        results[puzzle] = time.perf_counter() - start, answer
    shared = sample(puzzles, PEER_PUZZLES)
    groups = {"every size": puzzles, f"every {EVERYDAY}": sample(puzzles, len(puzzles)), "the sample": shared}
    for name, group in groups.items():
        proved = sum(results[puzzle][1].status == "unique" for puzzle in group)
        yield [
            "ours, with the proof",
            name,
            len(group),
            proved,
            *spread_of([results[one][0] for one in group]),
        ]
    if kit:
        times, grids = zip(*(kit.solve(puzzle, SECONDS_TO_SOLVE) for puzzle in shared), strict=True)
        solved = sum(
            bool(grid and puzzle.is_solution(grid)) for puzzle, grid in zip(shared, grids, strict=True)
        )
        yield ["puzzlekit, no proof", "the sample", len(shared), solved, *spread_of(times)]


def chains(explanations: Sequence[Explanation]) -> Iterator[list[object]]:
    """Lengths count the assumption, the contradiction and every nested step."""
    for name in ("what-if", "nested what-if"):
        lengths = [step.length for one in explanations for step in one.steps if step.technique == name]
        if lengths:
            yield [
                name,
                len(lengths),
                statistics.median_low(lengths),
                percentile(lengths, 0.95),
                max(lengths),
            ]


def hints(puzzles: Sequence[Nurikabe]) -> Iterator[list[object]]:
    """For a player who solves each puzzle by hints alone."""
    times = defaultdict(list)
    for puzzle in puzzles:
        board = puzzle.start
        while board.undecided:
            start = time.perf_counter()
            if not (step := coach.hint(solver_for(puzzle), board).step):
                break
            for kind in ("every hint", "what-ifs" if step.chain else "direct steps"):
                times[kind].append(time.perf_counter() - start)
            board = step.applied(board)
    return ([kind, len(taken), *spread_of(taken)] for kind, taken in times.items())


def hard_case() -> list[object]:
    puzzle, start = read_text(HARD_TO_EXPLAIN).puzzle, time.perf_counter()
    told = explain(solver_for(puzzle), SECONDS_TO_EXPLAIN)
    supposed, spent = sum(step.length for step in told.steps), duration(time.perf_counter() - start)
    return [f"`{HARD_TO_EXPLAIN}`", "yes" if told.finished else "no", supposed, spent]


def main() -> None:
    parser = peer.with_peer_option(options(__doc__))
    parser.add_argument("--all", action="store_true", help="explain every puzzle, not an even sample")
    args = parser.parse_args()
    NURIKABE.warm_up(reasoning=True)
    puzzles, spread = collection(args.data, args.quick), ["Median", "95%", "Slowest"]
    with peer.running(args.peer) as kit:
        table(
            ["Solver", "Puzzles", "Number", f"Done in {SECONDS_TO_SOLVE} s", *spread], solving(puzzles, kit)
        )
    explanations, times = [], []
    for puzzle in puzzles[:: 1 if args.all else max(1, len(puzzles) // EXPLAINED_PUZZLES)]:
        start = time.perf_counter()
        explanations.append(explain(solver_for(puzzle), SECONDS_TO_EXPLAIN))
        times.append(time.perf_counter() - start)
    grades = Counter(one.grade for one in explanations if one.finished)
    shares = [f"{sum(grades[lower] for lower in GRADES[:grade]) / len(times):.1%}" for grade in GRADES]
    table(
        ["Explained", *(f"Finished by grade {grade}" for grade in GRADES), *spread],
        [[len(times), *shares, *spread_of(times)]],
    )
    table(["Chain", "Number", "Median steps", "95%", "Longest"], chains(explanations))
    table(["Hard to explain", "Finished", "Supposed steps", "Time"], [hard_case()])
    table([f"Hints at {EVERYDAY}", "Number", *spread], hints(sample(puzzles, HINTED_PUZZLES)))


if __name__ == "__main__":
    main()
