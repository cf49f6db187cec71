"""How often a picture is read wholly right, whether a wrong reading is marked, and how long it takes."""

import json
import statistics
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.report import cases, duration, options, table
from gameboard import InputError
from solitaire.formats.picture import read_picture


class PictureScore(NamedTuple):
    is_right: bool
    is_marked: bool
    """Refused, or with a doubtful square."""
    seconds: float


def scored(data: bytes, expected: dict[str, Any]) -> PictureScore:
    """The kind is detected, and the fleet is not compared."""
    start = time.perf_counter()
    try:
        draft = read_picture(data)
    except InputError:
        return PictureScore(False, True, time.perf_counter() - start)
    read = json.loads(json.dumps(draft.puzzle.to_json()))
    is_right = all(read.get(key) == value for key, value in expected.items() if key != "fleet")
    return PictureScore(is_right, bool(draft.doubts), time.perf_counter() - start)


def rows(folder: Path, every: int) -> Iterator[list[object]]:
    listed = cases(folder, "pictures.jsonl")[::every]
    for name, is_photo in (("Newspaper photos", True), ("Screenshots", False)):
        chosen = [case for case in listed if case["photo"] == is_photo]
        scores = [scored((folder / case["id"]).read_bytes(), case["puzzle"]) for case in chosen]
        wrong = [score for score in scores if not score.is_right]
        times = [score.seconds for score in scores]
        marked = f"{sum(score.is_marked for score in wrong)} of {len(wrong)}"
        right = f"{len(scores) - len(wrong)} of {len(scores)}"
        yield [name, right, marked, duration(statistics.median(times)), duration(max(times))]


def main() -> None:
    chosen = options(__doc__).parse_args()
    if chosen.data is None:
        print("This benchmark needs --data, with labelled pictures in pictures/.")
        return
    header = ["Pictures", "Wholly right", "Wrong ones refused or marked", "Median", "Slowest"]
    table(header, rows(chosen.data / "pictures", 4 if chosen.quick else 1))


if __name__ == "__main__":
    main()
