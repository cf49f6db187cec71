"""Times the positions that `speed` sends, a line each, with whichever release is on the path.

It imports only names that every release has in the same place.
"""

import json
import sys
import time

import fleetfinder
from benchmarks.heatmap_baseline import Position, by_rejection  # type: ignore[attr-defined]
from heatmap.odds import warm_up


def main() -> None:
    warm_up()
    by_rejection(Position(), 0)
    for line in sys.stdin:
        position, arguments = json.loads(line)
        start = time.perf_counter()
        if arguments["method"] == "rejection":
            answer = {
                "probability": by_rejection(Position.from_json(position), arguments["seconds"])[1].tolist()
            }
        else:
            answer = fleetfinder.heatmap(position, **arguments)
        print(json.dumps(answer | {"took": time.perf_counter() - start}), flush=True)


if __name__ == "__main__":
    main()
