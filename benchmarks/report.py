"""What every benchmark shares: its options, its clock, its data and its tables."""

import argparse
import json
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any


def options(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--data", type=Path, help="a folder of reference cases; without it, seeded ones")
    parser.add_argument("--quick", action="store_true", help="fewer cases, for a first look")
    return parser


def cases(folder: Path, name: str) -> list[dict[str, Any]]:
    """The JSON Lines of one file of reference cases."""
    return [json.loads(line) for line in (folder / name).read_text(encoding="utf-8").splitlines()]


def timed(work: Callable[[], object]) -> float:
    """The seconds that one call takes, by the wall clock."""
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def percentile(values: Iterable[float], share: float) -> float:
    ranked = sorted(values)
    return ranked[min(int(share * len(ranked)), len(ranked) - 1)]


def duration(seconds: float) -> str:
    if seconds >= 1:
        return f"{seconds:.1f} s"
    return f"{seconds * 1000:.{0 if seconds >= 0.01 else 1 if seconds >= 0.001 else 2}f} ms"


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print a Markdown table, each row as soon as it is measured."""
    print(f"| {' | '.join(header)} |\n|{'---|' * len(header)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
    print()
