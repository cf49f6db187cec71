import io
from xml.etree import ElementTree

import pypdf
import pytest

from fleetfinder.page.puzzles.spec import SPECS
from solitaire.bimaru.puzzle import Bimaru
from solitaire.kinds import KINDS
from tests.fleetfinder.page.player import Player
from tests.fleetfinder.page.puzzles.playing import SHIPS, TWO_WAYS, playing

SAVE = "Save what the board shows as SVG"


def drawing(player):
    return ElementTree.fromstring(player.open("Export").press(SAVE).downloaded)


def words(svg):
    return " ".join(text.text for text in svg.findall(".//{*}text") if text.text)


def outlined(svg):
    return len(svg.findall('.//{*}path[@stroke="#e8590c"]'))


@pytest.mark.parametrize("kind", KINDS)
def test_a_step_is_saved_with_its_outlines_and_its_reason_also_from_a_view(kind):
    player = Player(SPECS[kind]).press("Explain")
    first = drawing(player)
    assert player.notice["text"].split() == words(first).split()[-len(player.notice["text"].split()) :]
    assert outlined(first) == len(player.styled("changed")) > 0
    player.press("Next step", "Previous step")
    assert ElementTree.tostring(drawing(player)) == ElementTree.tostring(first)
    assert player.view["viewing"] == "An earlier step"


def test_a_lesson_is_drawn_with_its_own_puzzle():
    player = playing(SHIPS).send("look", view="lesson", args={"technique": "flanks"})
    assert drawing(player).get("aria-label") == "A board of 5x5"


def test_the_map_keeps_its_numbers():
    assert words(drawing(playing(TWO_WAYS).send("verdict").send("map", sure=True))).split().count("50") == 4


def printed(puzzle, **answers):
    return playing(puzzle).press("More", "Print this").fill(**answers)


def pages_of(player):
    return [page.extract_text() for page in pypdf.PdfReader(io.BytesIO(player.downloaded)).pages]


def test_the_open_puzzle_is_printed_with_its_grade_and_its_answer():
    puzzle, answer = pages_of(printed(SHIPS, title="For Sunday"))
    assert (puzzle[:10], "Grade 2" in puzzle, answer[:7]) == ("For Sunday", True, "Answers")


def test_one_of_several_answers_is_said_to_be_so_on_the_page_and_on_paper():
    player = printed(TWO_WAYS)
    puzzle, answer = pages_of(player)
    assert all("one of several solutions" in text for text in (answer, player.notice["text"]))
    assert "Grade" not in puzzle


def test_a_puzzle_with_no_answer_is_not_printed():
    player = printed(Bimaru((2,), (1, 0), (1, 0)))
    assert not player.download
    assert "no solution to print" in player.refusal["text"]
