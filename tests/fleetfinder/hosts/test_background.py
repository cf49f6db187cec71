"""Work beside the page stops for a visitor who has gone, and visitors take turns."""

import threading
import time

import pytest
from streamlit.testing.v1 import AppTest

from fleetfinder.hosts.streamlit import background, scheduler
from fleetfinder.hosts.streamlit.background import ThreadedJobs
from fleetfinder.page import hosted
from fleetfinder.page.host import Stage
from gameboard import Budget
from gameboard.stopwatch import own_stopwatch

LONG = 60


@pytest.fixture(autouse=True)
def alone(monkeypatch):
    """Apart from other tests' jobs, and from the memory that they have taken."""
    monkeypatch.setattr(scheduler, "_TURNS", scheduler._Turns())
    monkeypatch.setattr(scheduler, "_is_crowded", lambda: False)
    monkeypatch.setattr(scheduler, "HEAD_START_SECONDS", 0)


class Endless:
    """A search with no end of its own."""

    def __init__(self):
        self.runs, self.ended, self.returned = 0, threading.Event(), False

    def __call__(self):
        self.runs += 1
        try:
            budget = Budget()
            while not budget.exhausted:
                time.sleep(0.002)
            self.returned = True
            return "out of time"
        finally:
            self.ended.set()


def test_a_newer_job_ends_the_older_one_before_it_can_return_half_an_answer():
    jobs, search = ThreadedJobs(), Endless()
    assert jobs.when_ready("exact", 1, search) is None
    assert jobs.when_ready("exact", 2, lambda: "new", LONG) == "new"
    assert search.ended.wait(LONG)
    assert not search.returned


def test_a_poll_waits_for_a_quick_job_but_for_no_slow_or_spare_one(monkeypatch):
    jobs, slow, spare = ThreadedJobs(), Endless(), Endless()
    jobs.when_ready("slow", 1, slow)
    jobs.wait_for_quick_job()
    assert not slow.ended.is_set()
    jobs.cancel("slow")

    monkeypatch.setattr(background, "_QUICK_JOB_SECONDS", 3600)
    jobs.when_ready("quick", 1, lambda: time.sleep(0.05) or "done")
    jobs.when_ready("spare", 1, spare, spare=True)
    jobs.wait_for_quick_job()
    assert jobs.when_ready("quick", 1, int) == "done"
    jobs.cancel("spare")


def test_a_job_that_nobody_asks_for_is_dropped_and_starts_again_when_asked_for(monkeypatch):
    monkeypatch.setattr(background, "DROP_AFTER_SECONDS", 0.05)
    jobs, search = ThreadedJobs(), Endless()
    for _ in range(2):
        search.ended.clear()
        jobs.when_ready("exact", 1, search)
        assert search.ended.wait(LONG)
    assert (search.runs, search.returned) == (2, False)


def test_a_paused_job_is_not_charged_for_the_pause(monkeypatch):
    monkeypatch.setattr(background, "PAUSE_AFTER_SECONDS", 0)
    jobs = ThreadedJobs()

    def read_the_clock():
        Budget().seconds_left  # noqa: B018
        return time.monotonic() - own_stopwatch().read()

    assert jobs.when_ready("exact", 1, read_the_clock) is None
    time.sleep(0.3)
    assert jobs.when_ready("exact", 1, read_the_clock, LONG) > 0.1


def test_a_visitor_with_three_jobs_gets_no_more_turns_than_one_with_one(monkeypatch):
    monkeypatch.setattr(scheduler, "_OVERDUE_SECONDS", LONG)
    monkeypatch.setattr(scheduler, "_TURN_SECONDS", 0.001)
    order = []

    def work(visitor):
        task = scheduler.Task(visitor, lambda: True)
        with task.running():
            while len(order) < 60:
                scheduler._TURNS.wait_for_turn(task)
                order.append(visitor)
                time.sleep(0.003)

    threads = [threading.Thread(target=work, args=(name,)) for name in "aaab"]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join(LONG)
    together = "".join(order[:60])[order.index("b") :]
    assert len(together) > 20
    assert "aa" not in together


def test_with_memory_short_a_second_long_job_waits_for_the_first(monkeypatch):
    monkeypatch.setattr(scheduler, "_is_crowded", lambda: True)
    monkeypatch.setattr(background, "PAUSE_AFTER_SECONDS", LONG)
    first, second = ThreadedJobs(), ThreadedJobs()
    while not scheduler._TURNS._begun:
        first.when_ready("exact", 1, Endless(), 0.01)
    assert second.when_ready("exact", 1, lambda: [Budget()], 0.3) is None
    first.cancel("exact")
    assert second.when_ready("exact", 1, None, LONG)


def test_a_hosted_app_ends_a_request_at_its_limit(monkeypatch):
    monkeypatch.setenv(hosted.VARIABLE, "1")
    monkeypatch.setattr(hosted, "REQUEST_SECONDS", 0.05)
    assert ThreadedJobs().when_ready("pdf", 1, Endless(), LONG) == "out of time"


def test_a_failure_reaches_the_page():
    with pytest.raises(ZeroDivisionError):
        ThreadedJobs().when_ready("exact", 1, lambda: 1 / 0, LONG)


def test_long_work_in_the_script_ends_when_its_run_is_stopped():

    def script():
        import streamlit as st
        from streamlit.runtime.scriptrunner import get_script_run_ctx

        from fleetfinder.hosts.streamlit.background import taking_turns
        from gameboard import Budget

        reached = st.session_state["reached"]
        with taking_turns():
            budget = Budget(10)
            reached.append("its first turn")
            get_script_run_ctx().script_requests.request_stop()
            while not budget.exhausted:
                pass
            reached.append("its end")

    app, reached = AppTest.from_function(script, default_timeout=LONG), []
    app.session_state["reached"] = reached
    assert not app.run().exception
    assert reached == ["its first turn"]


def test_a_job_in_stages_tells_how_far_it_has_got():
    jobs, may_end = ThreadedJobs(), threading.Event()

    def job():
        return Stage("half", lambda: may_end.wait() and "whole")

    while not (so_far := jobs.when_ready("set", 1, job, 0.01)):
        pass
    may_end.set()
    assert (so_far, jobs.when_ready("set", 1, job, 60)) == ("half", "whole")


def test_a_spare_job_waits_for_a_click_to_be_answered(monkeypatch):
    monkeypatch.setattr(background, "SPARE_AFTER_SECONDS", 0)
    jobs = ThreadedJobs()

    def job():
        return Budget() and "done"

    with scheduler.answering_a_click():
        assert jobs.when_ready("ahead", 1, job, 0.2, spare=True) is None
    assert jobs.when_ready("ahead", 1, job, LONG, spare=True) == "done"


def test_a_spare_job_waits_for_other_work(monkeypatch):
    monkeypatch.setattr(background, "SPARE_AFTER_SECONDS", 0)
    monkeypatch.setattr(scheduler, "_OVERDUE_SECONDS", LONG)
    jobs, search = ThreadedJobs(), Endless()

    def job():
        return Budget() and "done"

    jobs.when_ready("exact", 1, search, unattended=True)
    while not scheduler._TURNS._begun:
        time.sleep(0.01)
    assert jobs.when_ready("ahead", 1, job, 0.3, spare=True) is None
    jobs.cancel("exact")
    assert jobs.when_ready("ahead", 1, job, LONG, spare=True) == "done"
