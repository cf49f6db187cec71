import datetime

import pytest

from fleetfinder.batch import Request
from fleetfinder.stored.progress import Progress
from fleetfinder.web.puzzles import checking, fresh, steps
from fleetfinder.web.puzzles.spec import SPECS
from gameboard import InputError
from solitaire.bimaru.puzzle import Bimaru
from solitaire.kinds import KINDS, kind_of
from solitaire.nurikabe.puzzle import Nurikabe
from tests.fleetfinder.web.player import Player

# ###.
# ....
# #..#
# #...
SHIPS = Bimaru((3, 2, 1), (3, 0, 2, 1), (3, 1, 1, 1), ("<???", "????", "????", "????"))
TWO_WAYS = Bimaru((1, 1), (1, 0, 1), (1, 0, 1))


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    monkeypatch.setattr(checking, "_COUNTING_SECONDS", 60)


def playing(puzzle, board=None):
    progress = Progress.fresh(puzzle)
    return Player(SPECS[puzzle.kind], progress.showing(board) if board else progress)


def rows(player):
    return " ".join(player.document.board.to_rows())


def test_taps_cycle_and_givens_do_not():
    player = playing(SHIPS).tap("R1C1", "R2C1", "R3C1", "R3C1", "R4C4", "R4C4", "R4C4")
    assert rows(player) == "#??? .??? #??? ????"
    assert rows(player.press("Undo")) == "#??? .??? ???? ????"


def test_a_stroke_is_one_undo():
    player = playing(SHIPS).tap("R4C4").tap("R2C1")
    for name in "R2C2", "R2C3":
        player.send("drag", name, mark="water")
    assert rows(player) == "#??? ...? ???? ???."
    assert rows(player.press("Undo")) == "#??? ???? ???? ???."


def test_ships_take_shape_totals_respond_and_the_fleet_ticks_itself_off():
    player = playing(SHIPS).put("ship", "R1C2", "R1C3", "R2C4")
    assert [player.square(f"R1C{column}")["shape"] for column in (1, 2)] == ["left", "across"]
    assert [label["style"] for label in player.view["side"]] == [
        "total met open",
        "total broken",
        "total",
        "total",
    ]
    player.put("", "R2C4")
    assert player.square("R1C3")["shape"] == "right"
    assert [group["hulls"][0]["done"] for group in player.view["fleet"]] == [True, False, False]
    fill = player.view["side"][0]["action"]
    assert rows(player.act(fill)) == "###. ???? ???? ????"


@pytest.mark.parametrize("kind", KINDS)
def test_a_hint_unfolds_in_three_stages(kind):
    player = Player(SPECS[kind])
    start = player.document
    assert player.press("Hint").notice["title"] == "Where to look"
    assert player.styled("look")
    assert player.press("Hint").notice["title"].startswith("Technique: ")
    assert player.notice["text"]
    assert player.document == start
    assert player.press("Hint").styled("changed")
    assert player.document != start


@pytest.mark.parametrize("kind", KINDS)
def test_steps_finish_the_example_and_the_log_walks_both_ways(kind):
    player = Player(SPECS[kind]).press("More", "Explain the next step")
    told = [player.notice["text"]]
    while player.view["headline"] != "Solved!":
        told.append(player.press("Next step").notice["text"])
    assert player.notice["title"] == f"Solved, with {len(told)} hints!"
    assert "×" in player.notice["text"]
    assert len(steps.log(player.state)) == len(told)
    reloaded = Player(SPECS[kind], saved=player.saved).send("step-back").press("Back")
    assert reloaded.notice["text"] == told[-3]
    assert reloaded.press("Next step").notice["text"] == told[-2]


@pytest.mark.parametrize("kind", KINDS)
def test_a_what_if_is_walked_to_its_contradiction_without_marking_the_board(kind):
    [lesson] = [lesson for lesson in KINDS[kind].lessons() if lesson.technique == "what-if"]
    player = playing(lesson.puzzle, lesson.board).send("step")
    decided = player.document
    assert player.press("Walk through it").notice["text"].startswith("Suppose")
    assert len(player.styled("supposed")) == 1
    while "Next" in player.choices:
        player.press("Next")
    assert player.notice["tone"] == "bad"
    assert player.press("Done").notice["title"] == "What-if"
    assert player.document == decided


def test_an_islands_shapes_can_be_shown():
    lesson = next(
        lesson
        for lesson in KINDS["nurikabe"].lessons()
        if len(lesson.step(kind_of(lesson.puzzle)).shapes) > 1
    )
    player = (
        playing(lesson.puzzle, lesson.board)
        .send("step")
        .press(f"Show the {len(lesson.step(kind_of(lesson.puzzle)).shapes)} ways")
    )
    first = player.styled("shape")
    assert first
    assert player.press("Next").styled("shape") != first


def test_check_spoils_nothing_then_shows_or_rewinds():
    player = playing(SHIPS).put("ship", "R1C2")
    assert player.press("Check").notice["title"] == "Right so far"
    player.put("ship", "R4C3").put("water", "R2C1").press("Check")
    assert not player.styled("wrong")
    assert player.press("Show the mistakes").styled("wrong") == {"R4C3"}
    assert rows(player.press("Check", "Rewind to the first")) == "##?? ???? ???? ????"


def test_a_hint_puts_a_mistake_first():
    player = playing(SHIPS).put("ship", "R4C3")
    assert player.press("Hint").notice["title"] == "First, a mistake"
    assert rows(player.press("Show it", "Take it back")) == "#??? ???? ???? ????"


@pytest.mark.parametrize(
    "label", ["Fill the obvious water", "Skip to the next ship square", "Show the answer"]
)
def test_each_shortcut_takes_one_undo(label):
    player = playing(SHIPS).press("More", label)
    assert player.document.marks.empty
    assert player.notice.get("tone") != "win"
    assert player.press("Undo").document.board == SHIPS.start


def test_several_solutions_are_counted_and_mapped():
    player = playing(TWO_WAYS).send("verdict")
    assert player.notice["title"] == "2 solutions: did you miss a printed piece?"
    assert [square["text"] for square in player.view["squares"][:3]] == ["50", "0", "50"]
    assert player.send("answer").notice["title"] == "One of several solutions"
    assert player.styled("look") == {"R1C1", "R1C3", "R3C1", "R3C3"}


def test_a_puzzle_with_no_solution_says_why():
    player = playing(Nurikabe(((2, 2), (0, 0)))).send("answer")
    assert player.notice["title"] == "No solution"
    assert "R1C1" in player.notice["text"]


def test_a_ship_puzzle_is_entered_and_checked_and_editing_keeps_progress():
    player = Player(SPECS["bimaru"]).press("Enter my puzzle")
    assert player.document.puzzle.fleet == (4, 3, 3, 2, 2, 2, 1, 1, 1, 1)
    player.choose("6x6, 6 ships").press(*"30", "9", "⌫", *"41")
    assert player.view["detail"] == "top: 8 of 10\nside: 0 of 10"
    player.press(*"2?223030")
    assert player.document.stage == "clues"
    player.press("Single").tap("R1C5").press("Done")
    expected = Bimaru(
        (3, 2, 2, 1, 1, 1), (2, 2, 3, 0, 3, 0), (3, 0, 4, 1, 2, None), ("????o?", *["??????"] * 5)
    )
    assert player.document.puzzle == expected
    assert "solution" in player.notice["title"]
    player.put("water", "R4C1").send("edit-clues").press("Done")
    assert player.square("R4C1")["mark"] == "water"


def test_totals_that_do_not_add_up_are_caught_and_two_digits_can_be_typed():
    player = Player(SPECS["bimaru"]).press("Enter my puzzle", "10+", *"10", *"111111111")
    assert player.document.puzzle.columns == (10, *[1] * 9)
    assert player.notice["text"] == "The fleet has 20 squares, but the top totals add up to 19."
    assert player.press("Cancel").document.title == "An example"


def test_a_nurikabe_is_typed_into_its_squares():
    player = Player(SPECS["nurikabe"]).press("Enter my puzzle").choose("5x5")
    player.tap("R1C1").press("1", "2").tap("R2C3").press("?").tap("R5C5").press("7").tap("R5C5").press("3")
    assert [clue for row in player.document.puzzle.clues for clue in row if clue] == [12, -1, 3]


def test_pasted_text_opens_only_on_its_own_tab():
    player = Player(SPECS["nurikabe"])
    fresh.open_text(player.state, '{"kind": "nurikabe", "clues": [[2, 0, 0]]}')
    assert player.document.puzzle.clues == ((2, 0, 0),)
    with pytest.raises(InputError, match="Battleship solitaire"):
        fresh.open_text(player.state, '{"kind": "bimaru", "fleet": [1], "rows": [1], "columns": [1]}')


def test_a_days_puzzle_is_named_for_its_day():
    player = Player(SPECS["bimaru"])
    fresh.generate(player.state, Request("bimaru", daily=datetime.date(2026, 3, 2)))
    assert player.document.title == "Mon 2 Mar 2026, grade 1"
