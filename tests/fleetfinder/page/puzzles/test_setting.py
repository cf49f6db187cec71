import pytest

from fleetfinder.page.puzzles.spec import SPECS
from solitaire.bimaru.puzzle import Bimaru
from tests.fleetfinder.page.player import Player
from tests.fleetfinder.page.puzzles.playing import JobsOnHold


def setting(kind="bimaru", rows="3", columns="3", jobs=None):
    player = Player(SPECS[kind], jobs=jobs).press("New puzzle", "Set a puzzle").choose("Another size…")
    return player.fill(rows=rows, columns=columns, **({"lengths": "1, 1"} if kind == "bimaru" else {}))


def two_singles(**options):
    return setting(**options).tap("R1C1", "R3C3").press("Next")


def standing(player):
    return player.view["headline"], player.view["detail"]


def can_press(player, label):
    return next(bool(button["action"]) for button in player.buttons if button["label"] == label)


def test_a_drawn_fleet_has_its_totals_at_once():
    player = setting().tap("R1C1", "R1C2", "R3C1")
    assert [label["text"] for label in player.view["side"] + player.view["top"]] == [*"201", *"210"]
    assert player.press("Next").document.puzzle == Bimaru((2, 1), (2, 0, 1), (2, 1, 0))
    assert player.notice["text"].startswith("The fleet is now 2, 1. Tap")


@pytest.mark.parametrize("names", [(), ("R1C1", "R2C2"), ("R1C1", "R1C2", "R2C2")])
def test_no_ships_and_ships_that_touch_or_bend_go_no_further(names):
    player = setting().tap(*names)
    assert (can_press(player, "Next"), bool(player.styled("wrong"))) == (False, bool(names))
    assert player.send("take-fleet").document.stage == "fleet"


def test_givens_come_and_go_with_the_count_and_the_grade_in_view_and_no_word_of_typos():
    player = two_singles()
    assert (player.view["headline"], can_press(player, "Done")) == ("2 solutions", False)
    assert player.styled("look") == {"R1C1", "R1C3", "R3C1", "R3C3"}
    assert standing(player.tap("R1C3")) == ("One solution", "Grade 1: basic techniques")
    assert standing(player.reloaded()) == standing(player)
    assert player.document.puzzle.givens == ("??~", "???", "???")
    assert (player.tap("R1C3").view["headline"], player.notice) == ("2 solutions", {})
    assert player.press("Undo").view["headline"] == "One solution"


def test_hidden_totals_and_givens_outlast_a_redrawing():
    player = two_singles().tap("R1C1")
    player.act(player.view["top"][1]["action"]).press("Redraw").tap("R1C1", "R1C3", "R3C3", "R3C1")
    assert player.press("Next").document.puzzle == Bimaru(
        (1, 1), (1, 0, 1), (1, None, 1), ("~??", "???", "???")
    )
    assert player.act(player.view["top"][1]["action"]).document.puzzle.columns == (1, 0, 1)


def test_a_link_gives_nothing_away_and_the_draft_is_kept():
    player = two_singles().tap("R1C3")
    draft = player.saved["id"]
    for linked in map(SPECS["bimaru"].opened, [player.link, player.press("Done").link]):
        assert (linked.stage, linked.board) == ("play", player.document.puzzle.start)
    assert player.entries[draft]["summary"]["progress"] == "being set"


def test_nothing_is_claimed_while_it_is_being_solved():
    player = two_singles(jobs=JobsOnHold())
    assert (player.view["headline"], player.view["pending"], can_press(player, "Done")) == (
        "Solving…",
        True,
        False,
    )


def test_a_nurikabes_numbers_are_judged_as_they_are_typed():
    player = setting("nurikabe", "2", "2")
    assert not can_press(player, "Done")
    assert player.tap("R1C1").press("2").view["headline"] == "2 solutions"
    assert player.press("Erase").tap("R1C1").press("5").view["headline"] == "No solution"
    assert standing(player.tap("R1C1").press("1")) == ("One solution", "Grade 1: basic techniques")
    assert player.press("Done").notice["title"] == "Your puzzle is ready"
