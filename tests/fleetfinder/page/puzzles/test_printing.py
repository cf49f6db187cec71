import io
from itertools import islice

import pypdf
import pytest

from fleetfinder.batch import Request
from fleetfinder.page.puzzles.spec import SPECS
from solitaire.generation import GenerationError
from solitaire.kinds import solver_for
from solitaire.reasoning.explanation import explain
from tests.fleetfinder.page.player import JobsAtOnce, Player
from tests.fleetfinder.page.puzzles.playing import JobsOnHold

EASIEST = "1: basic techniques"


class Dropped(BaseException):
    """How a host ends a job."""


class JobsThatDrop(JobsAtOnce):
    def when_ready(self, kind, *job, **options):
        try:
            return super().when_ready(kind, *job, **options)
        except Dropped:
            return self.done.pop(kind)[1]


def at_the_form(jobs=None):
    return Player(SPECS["bimaru"], jobs=jobs).press("More", "Print a set")


def ending_after(monkeypatch, count, error):
    """Every source gives the same few puzzles, and then raises."""
    made = list(Request("bimaru", "easy", seed=1).puzzles(4))

    def puzzles(_request, _count):
        yield from islice(made, count)
        raise error

    monkeypatch.setattr(Request, "puzzles", puzzles)
    return made


def test_a_set_is_made_and_waits_through_play_and_another_puzzle():
    player = at_the_form().fill(grades=EASIEST, count="6", title="Class 4b")
    player.tap("R3C3").send("new", grade=1).open("Print a set").press("Download the PDF of 6 puzzles")
    pages = pypdf.PdfReader(io.BytesIO(player.downloaded)).pages
    assert (player.download["name"], len(pages)) == ("bimaru.pdf", 3)
    assert "Class 4b" in pages[0].extract_text()
    player.press("Make another set")
    assert player.fill(grades=EASIEST, count="1").press("Download the PDF of 1 puzzle").download


@pytest.mark.parametrize(
    ("chosen", "grades"), [({}, [1, 2, 3, 1, 2]), ({"grades": "A mix of all four (slower)"}, [1, 2, 3, 4, 1])]
)
def test_a_mix_takes_the_grades_in_turn_and_the_slowest_only_on_request(chosen, grades):
    player = at_the_form().fill(count="5", **chosen)
    assert [made.grade for made in player.state.errands["pdf"].made] == grades


def test_a_dropped_job_goes_on_from_what_it_had_made(monkeypatch):
    made = ending_after(monkeypatch, 2, Dropped)
    player = at_the_form(JobsThatDrop()).fill(grades=EASIEST, count="4")
    assert player.sections[-1]["progress"]["share"] == 0.5
    monkeypatch.setattr(Request, "puzzles", lambda *_: iter([made[3], made[0], made[2]]))
    assert player.send("poll").press("Download the PDF of 4 puzzles").download
    assert player.state.errands["pdf"].made == [made[0], made[1], made[3], made[2]]


def test_stop_brings_the_form_back():
    player = at_the_form(JobsOnHold()).fill(count="3")
    assert player.sections[-1]["progress"]["label"].startswith("0 of 3")
    assert [list(section) for section in player.press("Stop").sections] == [["form"]]
    assert "not kept" in player.send("download-set").notice["text"]


@pytest.mark.parametrize(
    ("found", "said"), [(2, "Only 2 of 4 were made. None in time."), (0, "None in time.")]
)
def test_a_shortfall_is_told_and_what_was_made_is_kept(monkeypatch, found, said):
    made = ending_after(monkeypatch, found, GenerationError("None in time."))
    player = at_the_form().fill(grades=EASIEST, count="4")
    assert (player.sections[-1]["text"], len(player.sections[-1]["buttons"])) == (said, 3 if found else 2)
    monkeypatch.undo()
    player.press("Go on for 2 more" if found else "Try again", "Download the PDF of 4 puzzles")
    assert player.state.errands["pdf"].made[:found] == made[:found]
    assert player.press("Make another set").forms


def test_a_set_on_one_technique_goes_on_beyond_the_bank():
    player = at_the_form().fill(grades="Technique: ways to finish", count="13")
    made = player.state.errands["pdf"].made
    assert ["ways to finish" in explain(solver_for(each.puzzle)).tally for each in made] == [True] * 13
    first = pypdf.PdfReader(io.BytesIO(player.press("Download the PDF of 13 puzzles").downloaded)).pages[0]
    assert "ways to finish" in first.extract_text()


@pytest.mark.parametrize(
    ("field", "text"), [("count", "0"), ("size", "x"), ("title", "x" * 999), ("paper", "A3")]
)
def test_a_bad_answer_is_refused_in_its_field(field, text):
    player = at_the_form().fill(**{field: text})
    assert (player.refusal["field"], len(player.forms)) == (field, 1)
