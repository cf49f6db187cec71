"""Times the positions that `speed` sends, a line each, with whichever release is on the path.

It imports only names that every release has in the same place.
"""

import json
import sys
import time

import fleetfinder
from heatmap.odds import warm_up


def main() -> None:
    warm_up()
    for line in sys.stdin:
        position, arguments = json.loads(line)
        start = time.perf_counter()
        try:
            answer = fleetfinder.heatmap(position, **arguments)
        except fleetfinder.InputError:  # An older release may lack the method.
            answer = {"status": "error"}
        print(json.dumps(answer | {"took": time.perf_counter() - start}), flush=True)


if __name__ == "__main__":
    main()
