"""What `static/worker.js` calls. One worker answers for the pages, and the helper does their jobs.

Bytes arrive as JavaScript arrays.
"""

import json
from collections.abc import Callable
from typing import Any

from fleetfinder import compiling
from fleetfinder.hosts.browser import relay
from fleetfinder.hosts.browser.relay import Order, RelayedJobs
from fleetfinder.page.connection import Connection
from fleetfinder.page.state import PageSpec
from gameboard import machine

_CLICK_BYTES = 24e6
"""For a search in the page's own worker. A count that needs more is left to the helper."""


def spec_of(page: str) -> PageSpec[Any, Any, Any]:
    """Each page loads only its own engines."""
    if page == "game":
        from fleetfinder.page.battleship.spec import BATTLESHIP

        return BATTLESHIP
    from fleetfinder.page.puzzles.spec import SPECS

    return SPECS[page]


class Pages:
    """The pages of one browser tab."""

    def __init__(self) -> None:
        machine.search_bytes = _CLICK_BYTES
        self._connections: dict[str, Connection] = {}
        self._jobs: dict[str, RelayedJobs] = {}

    def answer(self, page: str, message: str) -> str:
        """JSON in and out. With `null` for a message, it only says how things stand."""
        if page not in self._connections:
            self._jobs[page] = RelayedJobs()
            self._connections[page] = Connection(spec_of(page), self._jobs[page])
        for jobs in self._jobs.values():
            jobs.begin_round()
        connection = self._connections[page]
        connection.receive(json.loads(message))
        wants_help, connection.state.wants_help = connection.state.wants_help, False
        reply = connection.reply()
        return json.dumps({"reply": reply, "wantsHelp": wants_help, "patience": self._jobs[page].patience})

    def next_job(self) -> tuple[str, int, bytes, float] | None:
        """The job that the helper should be doing, with its page, its number and the wait before it."""
        if not (waiting := self._waiting()):
            return None
        page, order = max(waiting, key=lambda each: (each[1].urgency, -each[1].number))
        return page, order.number, order.job, order.seconds_to_start

    def take(self, number: int, outcome: Any) -> None:
        for _, order in self._waiting():
            if order.number == number:
                order.take(outcome.to_bytes())

    def _waiting(self) -> list[tuple[str, Order]]:
        return [(page, order) for page, jobs in self._jobs.items() for order in jobs.waiting()]


class Helper:
    def prepare(self, page: str) -> None:
        """Load what this page's jobs need, before anyone waits for one."""
        spec_of(page)
        compiling.warm_up("Battleship" if page == "game" else "puzzles")

    def run(self, job: Any, is_called_off: Callable[[], bool]) -> bytes:
        return relay.run(job.to_bytes(), is_called_off)
