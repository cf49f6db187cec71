"""The site's two workers, with the scripts between them played by hand."""

import json
import pickle
from functools import partial
from types import SimpleNamespace

import pytest

from fleetfinder.hosts.browser import relay
from fleetfinder.hosts.browser.relay import RelayedJobs
from fleetfinder.hosts.browser.worker import Pages
from fleetfinder.page.battleship import analysis
from fleetfinder.page.battleship.spec import BATTLESHIP
from fleetfinder.page.host import Stage
from fleetfinder.stored.games import Game
from gameboard import InputError
from gameboard.budget import Budget
from heatmap.game import PRESETS, Side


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


def test_an_estimate_stands_when_the_helper_dies_of_the_count(monkeypatch):
    monkeypatch.setattr(analysis, "quick_method", lambda _state: "sample")
    monkeypatch.setattr(analysis, "is_worth_counting", lambda _quick: True)
    pages = Pages()
    epoch = json.loads(pages.answer("game", "null"))["reply"]["epoch"]
    hello = {"link": BATTLESHIP.link(Game(Side(PRESETS["German"])))}
    first = json.loads(pages.answer("game", json.dumps({"epoch": epoch, "hello": hello})))["reply"]["view"]
    _, number, job = pages.next_job()
    assert (first["pending"], pickle.loads(job).keywords["method"]) == (True, "exact")

    pages.take(number, SimpleNamespace(to_bytes=bytes))
    view = json.loads(pages.answer("game", "null"))["reply"]["view"]
    assert (view["headline"], view["detail"], view.get("pending")) == (
        first["headline"],
        first["detail"],
        None,
    )
