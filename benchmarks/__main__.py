"""Every timing in docs/benchmarks.md, each benchmark in a process of its own."""

import subprocess
import sys

from benchmarks.peer import with_peer_option
from benchmarks.report import options

_BESIDE_THE_PEER = ("bimaru", "nurikabe")
_GENERATORS = ("bimaru_generator", "bimaru_dailies", "nurikabe_generator", "sheets")
_ALL = (
    "heatmap",
    "heatmap_speed",
    "heatmap_house_rules",
    "clicks",
    "visitors",
    "adviser",
    "salvo",
    "opponents",
    *_BESIDE_THE_PEER,
    *_GENERATORS,
    "slips",
    "pictures",
    "limits",
    "sat_limits",
)


def main() -> int:
    chosen = with_peer_option(options(__doc__)).parse_args()
    shared = [*(["--data", chosen.data] if chosen.data else []), *(["--quick"] if chosen.quick else [])]
    failed = False
    for name in _ALL:
        peer = ["--peer", chosen.peer] if chosen.peer and name in _BESIDE_THE_PEER else []
        print(f"## {name}\n", flush=True)
        failed |= subprocess.run([sys.executable, "-m", f"benchmarks.{name}", *shared, *peer]).returncode != 0
    return failed


if __name__ == "__main__":
    sys.exit(main())
