"""How often a picture is read wholly right, whether a wrong reading is marked, and how long it takes."""

import json
import statistics
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from benchmarks.puzzles import photos
from benchmarks.report import cases, duration, options, table
from fleetfinder.batch import Request
from gameboard import Board, InputError
from solitaire.formats.picture import read_picture
from solitaire.generation import Generated

_WATER_SIGNS = ("cross", "dot", "dash", "tilde")


class PictureScore(NamedTuple):
    is_right: bool
    is_marked: bool
    """Refused, or with a doubtful square."""
    seconds: float


def scored(data: bytes, expected: dict[str, Any]) -> PictureScore:
    """The kind is detected, and the fleet is not compared. The player's `marks` are, if any are expected."""
    start = time.perf_counter()
    try:
        draft = read_picture(data)
    except InputError:
        return PictureScore(False, True, time.perf_counter() - start)
    read = json.loads(json.dumps(draft.puzzle.to_json())) | {"marks": draft.own_marks.to_rows()}
    is_right = all(read.get(key) == value for key, value in expected.items() if key != "fleet")
    return PictureScore(is_right, bool(draft.doubts), time.perf_counter() - start)


def simulated(made: Generated, seed: int, *, is_shaded: bool, is_pencilled: bool) -> PictureScore:
    """A photo of our own sheet. A player has pencilled in six squares out of ten."""
    puzzle, grid, random = made.puzzle, made.puzzle.grid, np.random.default_rng(seed)
    drawn = grid.squares(cell for cell in grid.cells() if is_pencilled and random.random() < 0.6)
    marks: Board = made.solution.clearing(~(drawn & puzzle.start.undecided))
    signs = _WATER_SIGNS if puzzle.kind == "bimaru" else _WATER_SIGNS[:2]
    page = photos.pencilled(puzzle, marks, random.choice(["shading", "spiral"]), random.choice(signs), seed)
    photo = photos.photographed(photos.shaded(page, seed) if is_shaded else page, seed)
    expected = json.loads(json.dumps(puzzle.to_json())) | {"marks": marks.to_rows()}
    return scored(photos.file_of(photo, "JPEG"), expected)


def simulated_rows(count: int) -> Iterator[list[object]]:
    """The first row of each kind is the baseline for the others."""
    states = {
        "clean": (False, False),
        "under a shadow": (True, False),
        "pencilled": (False, True),
        "pencilled, under a shadow": (True, True),
    }
    for kind, title in (("bimaru", "Ships"), ("nurikabe", "Nurikabe")):
        puzzles = list(Request(kind, "medium", seed=1).puzzles(count))
        for state, (is_shaded, is_pencilled) in states.items():
            scores = [
                simulated(made, seed, is_shaded=is_shaded, is_pencilled=is_pencilled)
                for seed, made in enumerate(puzzles, 1000)
            ]
            yield _row(f"{title}, {state}", scores)


def labelled_rows(folder: Path, every: int) -> Iterator[list[object]]:
    listed = cases(folder, "pictures.jsonl")[::every]
    for name, is_photo in (("Newspaper photos", True), ("Screenshots", False)):
        chosen = [case for case in listed if case["photo"] == is_photo]
        yield _row(name, [scored((folder / case["id"]).read_bytes(), case["puzzle"]) for case in chosen])


def _row(name: str, scores: list[PictureScore]) -> list[object]:
    wrong = [score for score in scores if not score.is_right]
    times = [score.seconds for score in scores]
    marked = f"{sum(score.is_marked for score in wrong)} of {len(wrong)}"
    right = f"{len(scores) - len(wrong)} of {len(scores)}"
    return [name, right, marked, duration(statistics.median(times)), duration(max(times))]


def main() -> None:
    chosen = options(__doc__).parse_args()
    columns = ["Wholly right", "Wrong ones refused or marked", "Median", "Slowest"]
    if chosen.data:
        table(["Pictures", *columns], labelled_rows(chosen.data / "pictures", 4 if chosen.quick else 1))
    table(["Simulated photos", *columns], simulated_rows(3 if chosen.quick else 16))


if __name__ == "__main__":
    main()
