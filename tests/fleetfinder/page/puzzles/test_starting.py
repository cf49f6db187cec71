import datetime

import pytest

from fleetfinder.page.puzzles.spec import SPECS
from fleetfinder.stored import read_document
from gameboard import Grid
from solitaire.kinds import KINDS
from tests.fleetfinder.page.player import Player
from tests.fleetfinder.page.puzzles.playing import SHIPS, playing

MONDAY = datetime.date(2026, 3, 2)


def on_a_monday():
    player = playing(SHIPS)
    player.state.today = MONDAY
    return player


def pasting(text):
    return Player(SPECS["nurikabe"]).press("New puzzle", "Paste or open a file").fill(text=text)


@pytest.mark.parametrize("kind", KINDS)
def test_every_drawer_opens_with_something_in_it(kind):
    player = Player(SPECS[kind])
    for name in SPECS[kind].drawers:
        assert player.open(name).sections
        assert all(section.get("style") != "alarm" for section in player.sections)


def test_entering_is_in_plain_view_only_beside_the_example():
    def in_view(player):
        return [button["label"] for button in player.view["drawers"]]

    assert "Enter my puzzle" in in_view(Player(SPECS["bimaru"]).tap("R3C3"))
    assert "Enter my puzzle" not in in_view(playing(SHIPS))
    assert playing(SHIPS).press("New puzzle", "Enter my puzzle").document.stage == "totals"


def test_todays_puzzle_resumes_its_marks_and_replaces_nothing():
    player = on_a_monday().tap("R2C1").press("New puzzle", "Today's puzzle")
    assert player.document.title == "Mon 2 Mar 2026, grade 1"
    assert player.document.puzzle == KINDS["bimaru"].daily(MONDAY).puzzle
    marked = player.press("Explain").document
    assert player.press("New puzzle", "Today's puzzle").document == marked
    assert player.press("New puzzle", "Grade 1").document.title == "6x6, grade 1"
    assert player.press("New puzzle", "Today's puzzle").document == marked
    titles = [
        entry["summary"]["title"] for entry in player.entries.values() if not entry["summary"].get("blank")
    ]
    assert sorted(titles) == ["", "6x6, grade 1", "Mon 2 Mar 2026, grade 1"]


def test_an_earlier_day_is_typed_or_pressed():
    player = on_a_monday().press("New puzzle", "Earlier days").fill(day="2026-02-24")
    assert player.document.title == "Tue 24 Feb 2026, grade 2"
    days = player.press("New puzzle", "Earlier days").sections[0]["buttons"]
    assert {day["label"]: day["note"] for day in days if "note" in day} == {"Tue 24": "begun"}
    assert player.press("Wed 25").document.daily == datetime.date(2026, 2, 25)


@pytest.mark.parametrize(
    ("day", "said"), [("2026-03-03", "The puzzle of Tue 3 Mar 2026 is not out yet."), ("", "Choose a day.")]
)
def test_a_day_without_a_puzzle_is_refused_in_its_field(day, said):
    player = on_a_monday().open("Earlier days").fill(day=day)
    assert (player.refusal["field"], player.refusal["text"]) == ("day", said)
    assert player.document.puzzle == SHIPS


@pytest.mark.parametrize(("kind", "sides"), [("bimaru", [6, 8, 9, 10]), ("nurikabe", [6, 8, 10, 10])])
def test_each_grade_asks_for_that_grade_at_its_own_size(kind, sides, monkeypatch):
    generator, asked = f"solitaire.{kind}.generator" + ".levels" * (kind == "nurikabe"), []
    made = next(KINDS[kind].generate(level="easy", seed=1))
    monkeypatch.setattr(f"{generator}._puzzles", lambda wanted, *_: asked.append(wanted) or iter([made]))
    for grade in 1, 2, 3, 4:
        Player(SPECS[kind]).send("new", grade=grade)
    assert [(wanted.grade, wanted.grid) for wanted in asked] == [
        (grade, Grid(side, side)) for grade, side in enumerate(sides, 1)
    ]


def test_a_custom_puzzle_has_its_grade_size_and_fleet():
    player = playing(SHIPS).press("New puzzle", "Custom puzzle")
    player.fill(grade="1: basic techniques", size="6x7", fleet="3, 2, 1")
    assert (player.document.title, player.document.puzzle.fleet) == ("6x7, grade 1", (3, 2, 1))


@pytest.mark.parametrize(
    ("kind", "answers", "field"),
    [
        ("bimaru", {"size": "large"}, "size"),
        ("bimaru", {"size": "3x3", "fleet": "9"}, "fleet"),
        ("nurikabe", {"size": "13x13"}, "size"),
    ],
)
def test_a_custom_puzzle_that_cannot_be_is_refused_in_its_field(kind, answers, field):
    player = Player(SPECS[kind]).open("Custom puzzle").fill(**answers)
    assert (player.refusal["field"], player.drawer["title"]) == (field, "Custom puzzle")
    assert player.document.title == "An example"


def test_pasted_text_opens_only_on_its_own_tab():
    assert pasting('{"kind": "nurikabe", "clues": [[2, 0, 0]]}').document.puzzle.clues == ((2, 0, 0),)
    refusal = pasting('{"kind": "bimaru", "fleet": [1], "rows": [1], "columns": [1]}').refusal
    assert "Battleship solitaire" in refusal["text"]


def test_a_link_that_was_cut_short_is_called_that():
    player = pasting("https://puzz.link/p?nurikabe/5/5/i4h1i")
    assert "cut short" in player.notice["text"]
    assert player.notice["title"] != "No solution"


@pytest.mark.parametrize("kind", KINDS)
def test_what_is_exported_opens_again(kind):
    player = Player(SPECS[kind]).press("Explain")
    marked = player.document
    address, text = (section["quote"] for section in player.press("More", "Export").sections[1:])
    for quote in address, text:
        assert Player(SPECS[kind]).open("Import").fill(text=quote).document.puzzle == marked.puzzle
    file = player.send("export").downloaded
    assert read_document(file.decode()) == marked
    assert Player(SPECS[kind]).open("Import").upload("Choose a file", file).document == marked
