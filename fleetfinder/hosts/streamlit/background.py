"""Slow work runs beside the page, so that no click waits for it. The browser keeps asking for it.

Work that is not asked for any more, because the visitor has left or moved on, pauses and is then dropped.
"""

import threading
import time
from collections.abc import Hashable
from concurrent.futures import Future, wait
from contextlib import AbstractContextManager
from typing import Any, Generic

import streamlit as st
from streamlit import runtime
from streamlit.runtime.scriptrunner import get_script_run_ctx

from fleetfinder.hosts.streamlit.scheduler import Abandoned, Task
from fleetfinder.page.host import SPARE_AFTER_SECONDS, Job, Product, Stage

PAUSE_AFTER_SECONDS = 0.7
DROP_AFTER_SECONDS = 10.0
_QUICK_JOB_SECONDS = 0.4


class ThreadedJobs:
    """A page's `Jobs`, each on a thread of its own."""

    have_more_memory = False

    def __init__(self) -> None:
        self._held: dict[str, _Job[Any]] = {}

    def when_ready(
        self,
        kind: str,
        about: Hashable,
        job: Job[Product],
        patience: float = 0.0,
        *,
        unattended: bool = False,
        spare: bool = False,
    ) -> Product | None:
        held: _Job[Product] | None = self._held.get(kind)
        if held is None or held.about != about or held.is_dropped:
            self.cancel(kind)
            held = self._held[kind] = _Job(about, job, unattended or spare, spare)
        return held.result(patience)

    def cancel(self, kind: str) -> None:
        if held := self._held.pop(kind, None):
            held.is_dropped = True

    def wait_for_quick_job(self) -> None:
        """Until a job that has only just begun ends, or proves to be slow. That saves asking again."""
        running = [job for job in list(self._held.values()) if not (job.spare or job.outcome.done())]
        if running:
            youngest = max(running, key=lambda job: job.begun)
            wait([youngest.outcome], max(0, youngest.begun + _QUICK_JOB_SECONDS - time.monotonic()))


class _Job(Generic[Product]):
    def __init__(self, about: Hashable, work: Job[Product], unattended: bool, spare: bool) -> None:
        self.about, self.is_dropped = about, False
        self._visitor, self._unattended, self.spare = _visitor(), unattended, spare
        self.begun = self._asked_for = time.monotonic()
        self.outcome: Future[Product] = Future()
        self._so_far: Product | None = None
        threading.Thread(target=self._run, args=(work,), daemon=True).start()

    def result(self, patience: float) -> Product | None:
        self._asked_for = time.monotonic() + patience
        wait([self.outcome], patience)
        return self.outcome.result() if self.outcome.done() else self._so_far

    def _run(self, work: Job[Product]) -> None:
        try:
            if self.spare:
                time.sleep(SPARE_AFTER_SECONDS)
            with Task(self._visitor, self._is_wanted, self.spare).running():
                while isinstance(result := work(), Stage):
                    self._so_far, work = result.so_far, result.rest
                self.outcome.set_result(result)
        except Abandoned:
            pass
        except Exception as error:
            self.outcome.set_exception(error)

    def _is_wanted(self) -> bool:
        if self._unattended and _is_connected(self._visitor):
            self._asked_for = time.monotonic()
        unasked = time.monotonic() - self._asked_for
        if self.is_dropped or unasked > DROP_AFTER_SECONDS:
            self.is_dropped = True
            raise Abandoned
        return unasked < PAUSE_AFTER_SECONDS


def taking_turns() -> AbstractContextManager[None]:
    """For long work in the page's own script. It takes turns too, and ends when the visitor moves on."""

    def is_wanted() -> bool:
        # Any look at the session raises once this run is superseded, or its tab is closed.
        st.session_state.get("any key")
        return True

    return Task(_visitor(), is_wanted).running()


def _visitor() -> str:
    context = get_script_run_ctx(suppress_warning=True)
    return context.session_id if context else ""


def _is_connected(visitor: str) -> bool:
    return not runtime.exists() or runtime.get_instance().is_active_session(visitor)
