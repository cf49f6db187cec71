"""The site's two workers, with the scripts between them played by hand."""

import json
import pickle
from functools import partial
from types import SimpleNamespace

import pytest

from fleetfinder.hosts.browser import relay, worker
from fleetfinder.hosts.browser.relay import RelayedJobs
from fleetfinder.page.battleship import analysis
from fleetfinder.page.battleship.spec import BATTLESHIP
from fleetfinder.page.host import Stage
from fleetfinder.stored.games import Game
from gameboard import InputError, machine
from gameboard.budget import Budget
from heatmap.game import PRESETS, Side
from heatmap.odds import odds


def do(order):
    order.take(relay.run(order.job, lambda: False))


def count_down(left):
    return Stage(left, partial(count_down, left - 1)) if left else "done"


def search_for_ever():
    budget = Budget()
    while not budget.exhausted:
        budget.spend()


def fail_with(error):
    raise error


def test_a_job_gives_each_stage_and_then_its_result():
    jobs, told = RelayedJobs(), []
    for _ in range(4):
        told.append(jobs.when_ready("count", 2, partial(count_down, 2)))
        for order in jobs.waiting():
            do(order)
    assert told == [None, 2, 1, "done"]


def test_only_unattended_and_spare_jobs_outlast_a_round_that_does_not_ask_for_them():
    jobs = RelayedJobs()
    for kind, how in {"plain": {}, "unattended": {"unattended": True}, "spare": {"spare": True}}.items():
        jobs.when_ready(kind, kind, int, **how)
    by_urgency = sorted(jobs.waiting(), key=lambda order: -order.urgency)
    assert [order.about for order in by_urgency] == ["plain", "unattended", "spare"]
    jobs.begin_round()
    assert [order.about for order in jobs.waiting()] == ["unattended", "spare"]


def test_only_a_spare_job_waits_for_the_reply_to_be_drawn(monkeypatch):
    monkeypatch.setattr(relay, "SPARE_AFTER_SECONDS", 3600)
    jobs = RelayedJobs()
    jobs.when_ready("plain", 1, int)
    jobs.when_ready("spare", 1, int, spare=True)
    assert [order.seconds_to_start > 0 for order in jobs.waiting()] == [False, True]


def test_a_search_that_is_called_off_ends_with_no_outcome():
    assert relay.run(pickle.dumps(search_for_ever), lambda: True) == b""


@pytest.mark.parametrize(
    ("raised", "kind", "words"),
    [
        (MemoryError(), InputError, "too large here"),
        (InputError("No such ship."), InputError, "No such ship"),
        (KeyError("a slip"), KeyError, "in fail_with"),
    ],
)
def test_a_jobs_error_is_raised_in_the_page(raised, kind, words):
    jobs, job = RelayedJobs(), partial(fail_with, raised)
    jobs.when_ready("work", 1, job)
    do(*jobs.waiting())
    with pytest.raises(kind, match=words):
        jobs.when_ready("work", 1, job)


def quickly_sampled(position, **options):
    return odds(position, **{"samples": 50_000, "work": 1e9} | options)


def view_of(pages, message=None):
    return json.loads(pages.answer("game", json.dumps(message)))["reply"]["view"]


@pytest.mark.parametrize("does_helper_die", [False, True])
def test_a_count_too_large_for_the_pages_worker_is_left_to_the_helper(monkeypatch, does_helper_die):
    helpers_bytes = machine.search_bytes
    monkeypatch.setattr(machine, "search_bytes", helpers_bytes)  # To have it put back.
    monkeypatch.setattr(worker, "_CLICK_BYTES", 1e5)
    monkeypatch.setattr(analysis, "_CLICK_SECONDS", 60)
    monkeypatch.setattr(analysis, "_WORTH_WAITING_SECONDS", 0)
    monkeypatch.setattr(analysis, "_BACKGROUND_SECONDS", {analysis.AUTOMATIC: 60})
    monkeypatch.setattr(analysis, "odds", quickly_sampled)
    analysis._kept.cache_clear()
    pages = worker.Pages()
    epoch = json.loads(pages.answer("game", "null"))["reply"]["epoch"]
    hello = {"link": BATTLESHIP.link(Game(Side(PRESETS["GamePigeon 9x9"])))}
    estimate = view_of(pages, {"epoch": epoch, "hello": hello})
    assert estimate["pending"]
    assert "iterations" in estimate["detail"]

    machine.search_bytes = helpers_bytes
    _, number, job, _ = pages.next_job()
    outcome = b"" if does_helper_die else relay.run(job, lambda: False)
    pages.take(number, SimpleNamespace(to_bytes=lambda: outcome))
    view = view_of(pages)
    analysis._kept.cache_clear()
    assert (view["detail"], view.get("pending")) == (estimate["detail"] if does_helper_die else "exact", None)
