"""Slow extras run beside the page, so that no click waits for them. The browser keeps asking for them."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, TypeVar

from fleetfinder.web.desk import Desk

Result = TypeVar("Result")

_POOLS = {name: ThreadPoolExecutor(1, name) for name in ("exact", "expert", "diagnosis", "tally")}
"""One worker for each kind of job, for all visitors together, which bounds the memory that they take."""


def when_ready(
    desk: Desk[Any], kind: str, about: Hashable, job: Callable[[], Result], patience: float = 0.0
) -> Result | None:
    """The job's result, or None for now. A desk's newer job of a kind cancels its older one."""
    held = desk.scratch.get(kind)
    future: Future[Result]
    if isinstance(held, tuple) and held[0] == about:
        future = held[1]
    else:
        if isinstance(held, tuple):
            held[1].cancel()
        future = _POOLS[kind].submit(job)
        desk.scratch[kind] = (about, future)
    wait([future], patience)
    return future.result() if future.done() else None
