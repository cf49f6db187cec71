"""The command at and past its limits: refusals, worst cases, a long stream and Ctrl-C. Linux only.

Exits with status 1 if a limit is not kept.
"""

import json
import os
import random
import re
import resource
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeAlias

from PIL import ExifTags, Image

from benchmarks.puzzles.photos import printed
from benchmarks.report import duration, options, table
from fleetfinder.stored.links import pack
from gameboard import Gap, Grid, limits, placements
from solitaire.bimaru.kind import BIMARU

Row: TypeAlias = tuple[object, ...]

COMMAND = (sys.executable, "-m", "fleetfinder")
REFUSAL_MB, REFUSAL_CPU_SECONDS = 200, 2
MOST_MB, LATE_SECONDS, STREAM_GROWTH_MB, STOP_SECONDS = 1000, 1.0, 20, 1.0
MISSED = "**no**"
PEAK_OF_CONVERT = """
import fleetfinder, pathlib, sys
fleetfinder.convert(pathlib.Path(sys.argv[1]))
print(pathlib.Path("/proc/self/status").read_text())
"""

BIG_FLEET = [10, 9, 8, 7, 6, 6, 5, 5, 5, 4, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2]
NO_TOTALS = {
    "fleet": [n for n in range(1, 11) for _ in range(11 - n)],
    "rows": [None] * 30,
    "columns": [None] * 30,
}


def fired_at(grid: Grid, fleet: list[int], hits: int, misses: int, chance: random.Random) -> dict[str, Any]:
    """A possible position: random shots at a random layout, with no sinking announced."""
    ships = 0
    for length in fleet:
        ships |= chance.choice([b.squares for b in placements(grid, length) if not b.squares & ships])
    hit, missed = (
        [cell.call for cell in chance.sample(grid.cells(squares), count)]
        for squares, count in ((ships, hits), (grid.everything & ~ships, misses))
    )
    rules = {"size": [grid.rows, grid.columns], "fleet": fleet, "gap": Gap.NONE, "sinkings_announced": False}
    return rules | {"hits": hit, "misses": missed}


def one_clue(clue: int) -> dict[str, Any]:
    return {"clues": [[clue * ((row, column) == (20, 30)) for column in range(64)] for row in range(64)]}


SCATTERED = fired_at(Grid(20, 20), BIG_FLEET, 60, 0, random.Random(1))
SMALL_SHIPS, SMALL_ISLANDS = {"fleet": [1], "rows": [1], "columns": [1]}, {"clues": [[1]]}
WORST_CASES: list[tuple[str, dict[str, Any], dict[str, Any], list[str]]] = [
    (
        "20x20, 20 ships, 60 scattered hits",
        {"size": [5, 5]},
        SCATTERED,
        ["heatmap", "heatmap --method exact", "heatmap --method sample", "advise"],
    ),
    ("30x30 ship puzzle, no totals", SMALL_SHIPS, NO_TOTALS, ["solve", "solve --count", "explain"]),
    (
        "64x64 Nurikabe, one clue of 2,000",
        SMALL_ISLANDS,
        one_clue(2000),
        ["solve", "solve --count", "explain"],
    ),
    ("64x64 Nurikabe, one clue of unknown size", SMALL_ISLANDS, one_clue(-1), ["solve", "explain"]),
]


class Conversation:
    """One running command, asked a line at a time."""

    def __init__(self, arguments: str) -> None:
        command = [*COMMAND, *arguments.split(), "--json", "-"]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def ask(self, question: dict[str, Any]) -> dict[str, Any]:
        assert self._process.stdout
        print(json.dumps(question), file=self._process.stdin, flush=True)
        return dict(json.loads(self._process.stdout.readline()))

    def megabytes(self, field: str) -> int:
        """`VmRSS` is the memory in use, and `VmHWM` its peak."""
        status = Path(f"/proc/{self._process.pid}/status").read_text(encoding="utf-8")
        return round(int(re.findall(rf"{field}:\s*(\d+)", status)[0]) * 1024 / 1e6)

    def close(self) -> None:
        self._process.communicate()


def verdict(kept: object) -> str:
    return "yes" if kept else MISSED


def refusals() -> Iterator[Row]:
    cases = {
        "50 MB of text": ("solve", "1 . .\n" * 8_500_000),
        "A 50 MB line of JSON": ("heatmap", json.dumps({"id": "x" * 50_000_000})),
        "JSON nested 400,000 deep": ("heatmap", '{"hits":' + "[" * 400_000 + "]" * 400_000 + "}"),
        "A link that unpacks to 100 MB": ("heatmap", "/?g=" + pack("x" * 100_000_000)),
        "A board of 10^9 x 10^9": ("heatmap", json.dumps({"size": [10**9, 10**9]})),
        "A link to 999999 x 999999 squares": ("solve", "nurikabe/999999/999999/1"),
        "A fleet of 999,999,999 ships": ("solve", "2x2f1,999999999:1,0,1,0,"),
        "A row just under 1 MB": ("solve", "1 " * (limits.INPUT_BYTES // 2 - 1)),
    }

    def cap() -> None:
        resource.setrlimit(resource.RLIMIT_AS, (REFUSAL_MB * 10**6,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (REFUSAL_CPU_SECONDS,) * 2)

    for name, (command, text) in cases.items():
        start = time.perf_counter()
        run = subprocess.run(
            [*COMMAND, command, "-"],
            input=text,
            text=True,
            capture_output=True,
            preexec_fn=cap,
            timeout=60,
        )
        refused = (
            run.returncode == 2 and run.stderr.startswith("fleetfinder: ") and run.stderr.count("\n") == 1
        )
        yield name, duration(time.perf_counter() - start), verdict(refused)


def worst_cases(seconds: int) -> Iterator[Row]:
    for name, small, question, commands in WORST_CASES:
        for command in commands:
            talk = Conversation(f"{command} --seconds {seconds}")
            talk.ask(small)
            idle, start = talk.megabytes("VmHWM"), time.perf_counter()
            answer = talk.ask(question)
            spent, peak = time.perf_counter() - start, talk.megabytes("VmHWM")
            talk.close()
            status = answer.get("status", "finished" if answer.get("finished") else "not finished")
            kept = status != "error" and spent <= seconds + LATE_SECONDS and peak <= MOST_MB
            yield name, f"`{command}`", status, duration(spent), f"{idle} MB", f"{peak} MB", verdict(kept)


def large_pictures(folder: Path) -> Iterator[Row]:
    """A puzzle that fills 8000x8000 pixels. It is turned, and transparent where the format allows."""
    page = Image.fromarray(printed(BIMARU.example())).resize((8000, 8000), Image.Resampling.NEAREST)
    held_upright = Image.Exif()
    held_upright[ExifTags.Base.Orientation] = 6
    page.save(folder / "JPEG", "JPEG", exif=held_upright, progressive=True)
    page.putalpha(254)
    page.save(folder / "PNG", "PNG", exif=held_upright, compress_level=1)
    page.save(folder / "WebP", "WEBP", exif=held_upright, lossless=True, method=0, quality=0)
    for name in ("JPEG", "PNG", "WebP"):
        run = subprocess.run(
            [sys.executable, "-c", PEAK_OF_CONVERT, folder / name], capture_output=True, check=True
        )
        peak = round(int(re.findall(rb"VmHWM:\s*(\d+)", run.stdout)[0]) * 1024 / 1e6)
        yield name, f"{peak} MB", verdict(peak <= MOST_MB)


def stream(count: int) -> Iterator[Row]:
    """Boards and fleets vary, so that any table kept for each of them shows as growth."""
    chance, talk = random.Random(2), Conversation("heatmap")
    start, settled = time.perf_counter(), 0
    for number in range(1, count + 1):
        grid = Grid(chance.randint(7, 12), chance.randint(7, 12))
        fleet = [chance.randint(2, 5) for _ in range(chance.randint(2, 4))]
        answer = talk.ask(fired_at(grid, fleet, chance.randint(0, 3), chance.randint(0, 25), chance))
        if answer["status"] != "ok":
            raise SystemExit(f"Position {number} of the stream got no map: {answer}")
        if number in (count // 10, count // 2, count):
            used = talk.megabytes("VmRSS")
            settled = settled or used
            kept = verdict(used <= settled + STREAM_GROWTH_MB)
            yield f"{number:,}", duration(time.perf_counter() - start), f"{used} MB", kept
    talk.close()


def interruptions(empty_cache: str) -> Iterator[Row]:
    cases: list[tuple[str, str, object]] = [
        ("waiting for input", "heatmap -", None),
        ("compiling", "heatmap", {}),
        ("sampling", "heatmap --method sample --samples 999999999999 --seconds 60", SCATTERED),
        ("counting", "solve --count --seconds 60", NO_TOTALS),
        ("in the SAT solver", "solve --count --seconds 60", one_clue(2000)),
        ("explaining", "explain --seconds 60", one_clue(2000)),
        ("generating", "generate bimaru --level expert --count 500", None),
        ("playing", "arena --games 20000", None),
        ("serving", "app --no-browser", None),
    ]
    for doing, arguments, question in cases:
        process = subprocess.Popen(
            [*COMMAND, *arguments.split(), *([] if question is None else [json.dumps(question)])],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            env=os.environ | ({"NUMBA_CACHE_DIR": empty_cache} if doing == "compiling" else {}),
            start_new_session=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        time.sleep(5)
        was_running, start = process.poll() is None, time.perf_counter()
        if was_running:
            os.killpg(process.pid, signal.SIGINT)
        _, errors = process.communicate()  # This also waits for any worker, which shares the pipe.
        spent = time.perf_counter() - start
        kept = was_running and spent <= STOP_SECONDS and b"Traceback" not in errors
        yield f"`{arguments.split()[0]}`, {doing}", duration(spent), verdict(kept)


def main() -> None:
    quick = options(__doc__).parse_args().quick
    seconds = 2 if quick else 10
    missed: list[Row] = []

    def report(header: tuple[str, ...], rows: Callable[[], Iterator[Row]]) -> None:
        measured = list(rows())
        table(header, measured)
        missed.extend(row for row in measured if MISSED in row)

    report(
        ("Past the limits", "Time", f"Refused within {REFUSAL_MB} MB and {REFUSAL_CPU_SECONDS} s of CPU"),
        refusals,
    )
    header = (
        "Worst case",
        f"Command, with {seconds} s",
        "Answer",
        "Time",
        "Memory before",
        "Peak",
        "Limits kept",
    )
    report(header, lambda: worst_cases(seconds))
    report(("Positions in one stream", "Time", "Memory", "Flat"), lambda: stream(2_000 if quick else 10_000))
    with tempfile.TemporaryDirectory() as folder:
        report(("Ctrl-C", "Stops in", "Within 1 s, with no traceback"), lambda: interruptions(folder))
        report(("8000x8000 picture", "Peak", "Within 1 GB"), lambda: large_pictures(Path(folder)))
    sys.exit(bool(missed))


if __name__ == "__main__":
    main()
