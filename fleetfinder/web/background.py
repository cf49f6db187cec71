"""Slow work runs beside the page, so that no click waits for it. The browser keeps asking for it."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import cache
from typing import Any, TypeVar

Product = TypeVar("Product")

WORK = "work"
"""The kind of job that the player asked for and is waiting on."""


@cache
def _pool(kind: str) -> ThreadPoolExecutor:
    """Few workers for each kind of job, for all visitors together, which bounds the memory that they take."""
    return ThreadPoolExecutor(4 if kind == WORK else 1, kind)


class Jobs:
    """One page's jobs in one browser tab. A newer job of a kind cancels the older one."""

    def __init__(self) -> None:
        self._held: dict[str, tuple[Hashable, Future[Any]]] = {}

    def when_ready(
        self, kind: str, about: Hashable, job: Callable[[], Product], patience: float = 0.0
    ) -> Product | None:
        """The job's result, or None if it is not ready within `patience` seconds."""
        if kind not in self._held or self._held[kind][0] != about:
            self.cancel(kind)
            self._held[kind] = (about, _pool(kind).submit(job))
        future: Future[Product] = self._held[kind][1]
        wait([future], patience)
        return future.result() if future.done() else None

    def cancel(self, kind: str) -> None:
        if held := self._held.pop(kind, None):
            held[1].cancel()
