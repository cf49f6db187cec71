"""Runs under the Python that has puzzlekit, and imports nothing of ours. A JSON line in, a JSON line out."""

import contextlib
import json
import sys
import time

import puzzlekit


def main() -> None:
    for line in sys.stdin:
        kind, text, seconds = json.loads(line)
        with contextlib.redirect_stdout(sys.stderr):
            start = time.perf_counter()
            result = puzzlekit.solve(text, kind, solver_options={"time_limit_sec": seconds})
            taken = time.perf_counter() - start
        print(json.dumps([taken, result.sol_grid.matrix if result.is_solved else None]), flush=True)


if __name__ == "__main__":
    main()
