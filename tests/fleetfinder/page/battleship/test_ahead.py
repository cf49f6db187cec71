import pytest

from fleetfinder.page.battleship import analysis
from fleetfinder.page.battleship.spec import BATTLESHIP
from heatmap.odds import odds
from heatmap.play import lengths
from tests.fleetfinder.page.player import JobsAtOnce, Player


class IdleHost(JobsAtOnce):
    has_spare_time = True


def with_no_engine(monkeypatch, player):
    """As on the site, the page has only what the job returned. No further job is done."""
    jobs = player.state.jobs
    monkeypatch.setattr(jobs, "when_ready", lambda kind, about, *_, **__: finished(jobs, kind, about))
    monkeypatch.setattr(analysis, "odds", lambda *_, **__: pytest.fail("The click worked out a map."))
    analysis._kept.cache_clear()
    return player


def finished(jobs, kind, about):
    was_about, result = jobs.done.get(kind, (None, None))
    return result if was_about == about else None


@pytest.mark.parametrize("chosen", [None, "B2"])
@pytest.mark.parametrize("answer", ["Miss", "Hit"])
def test_the_answer_to_the_shot_in_hand_finds_its_map_ready(monkeypatch, answer, chosen):
    plain, foreseen = Player(BATTLESHIP), Player(BATTLESHIP, jobs=IdleHost())
    if chosen:
        plain.select(chosen), foreseen.select(chosen)
    expected = plain.press(answer).view
    assert with_no_engine(monkeypatch, foreseen).press(answer).view == expected


@pytest.mark.parametrize("answer", ["Miss", "Hit"])
def test_the_chance_of_winning_finds_its_playouts_ready(monkeypatch, answer):
    lengths._remembered_lengths.cache_clear()
    player = Player(BATTLESHIP, jobs=IdleHost()).press("More", "My fleet", "Random")
    player.state.jobs.has_spare_time = False
    monkeypatch.setattr(lengths, "play_out", lambda *_: pytest.fail("The race played games out."))
    assert "%" in player.press(answer).view["balance"]["label"]


def slow_to_count(position, method, **limits):
    found = odds(position, method="sample" if method == "auto" else method, **limits)
    found.exact_seconds = 1.0 if method == "auto" else None
    return found


def test_a_count_that_is_too_slow_for_a_click_is_made_ahead(monkeypatch):
    monkeypatch.setattr(analysis, "odds", slow_to_count)
    analysis._kept.cache_clear()
    view = with_no_engine(monkeypatch, Player(BATTLESHIP, jobs=IdleHost())).press("Miss").view
    assert (view["detail"], view.get("pending")) == ("exact", None)
