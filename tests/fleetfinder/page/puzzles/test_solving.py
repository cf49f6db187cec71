import datetime
import zlib

import pytest

from fleetfinder.page.puzzles.coaching import steps
from fleetfinder.page.puzzles.spec import SPECS
from fleetfinder.stored.links import pack
from solitaire.kinds import KINDS, kind_of
from solitaire.nurikabe.puzzle import Nurikabe
from solitaire.reasoning import coach
from tests.fleetfinder.page.player import Player
from tests.fleetfinder.page.puzzles.playing import SHIPS, playing, rows

BY_HAND = ("R1C2", "R1C3", "R3C1", "R3C4", "R4C1")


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
    player = Player(SPECS[kind]).press("Explain")
    told = [player.notice["text"]]
    while player.view["headline"] != "Solved!":
        told.append(player.press("Next step").notice["text"])
    assert player.notice["title"] == f"Solved, with {len(told)} hints!"
    assert "called for" in player.send("dismiss").notice["text"]
    assert len(steps.log(player.state)) == len(told)
    reloaded = Player(SPECS[kind], saved=player.saved).send("tell").press("Back", "Back")
    assert reloaded.notice["text"] == told[-3]
    assert reloaded.press("Next step").notice["text"] == told[-2]
    assert reloaded.press("More", "Steps so far", "Show step 1").notice["text"] == told[0]


@pytest.mark.parametrize("kind", KINDS)
def test_a_what_if_is_walked_to_its_contradiction_without_marking_the_board(kind):
    [lesson] = [lesson for lesson in KINDS[kind].lessons() if lesson.technique == "what-if"]
    player = playing(lesson.puzzle, lesson.board).send("step")
    decided, outlined = player.document, player.styled("evidence")
    player = Player(SPECS[kind], saved=player.saved).send("tell")
    assert player.styled("evidence") == outlined
    assert player.press("Walk through it").notice["text"].startswith("Suppose")
    assert len(player.styled("supposed")) == 1
    while "Next" in player.choices:
        player.press("Next")
    assert player.notice["tone"] == "bad"
    assert player.press("Done").notice["title"] == "What-if"
    assert player.document == decided


def test_a_nested_step_is_walked_after_a_reload_whether_hinted_or_explained():
    solver = KINDS["bimaru"].solver(KINDS["bimaru"].daily(datetime.date(2027, 1, 2)).puzzle)
    board = solver.puzzle.start
    while (step := coach.hint(solver, board, 600).step).applied(board) == (
        coach.hint(solver, board, 600, brief=False).step.applied(board)
    ):
        board = step.applied(board)
    documents = []
    for actions in ["hint"] * 3, ["step"]:
        player = playing(solver.puzzle, board)
        for action in actions:
            player.send(action)
        documents.append(player.document)
        reloaded = Player(SPECS["bimaru"], saved=player.saved).send("tell")
        assert reloaded.press("Walk through it").notice["text"].startswith("Suppose")
    assert documents[0].board != documents[1].board


def test_an_argument_by_cases_is_walked_one_case_at_a_time():
    [lesson] = [lesson for lesson in KINDS["bimaru"].lessons() if lesson.technique == "cases"]
    player = playing(lesson.puzzle, lesson.board).send("step")
    decided = player.document
    assert player.press("Walk through it").notice["title"] == "Case 1 of 3: assumption (1/2)"
    assert "R2C5" in player.styled("supposed")
    assert player.press("Skip case").notice["title"] == "Case 2 of 3: assumption (1/2)"
    assert player.press("Next").notice["tone"] == "bad"
    assert player.press("Next").notice["title"] == "Case 3 of 3: it stands"
    assert player.styled("shape") == {"R4C5"}
    assert player.press("Done").document == decided


def test_a_step_is_told_on_a_large_board():
    clues = [[int(row % 2 == column % 2 == 0) for column in range(35)] for row in range(21)]
    player = playing(Nurikabe(clues)).press("Explain")
    assert player.styled("evidence")
    assert "Next step" in player.choices


def test_an_islands_shapes_can_be_shown():
    lesson = next(
        lesson
        for lesson in KINDS["nurikabe"].lessons()
        if len(lesson.step(kind_of(lesson.puzzle)).shapes) > 1
    )
    player = playing(lesson.puzzle, lesson.board).send("step").press("Show each")
    first = player.styled("shape")
    assert first
    assert player.press("Next").styled("shape") != first


def test_the_shapes_of_a_link_are_shown_on_its_supposed_board():
    lesson = KINDS["nurikabe"].lessons()[-1]
    player = playing(lesson.puzzle, lesson.board).send("step").press("Walk through it")
    while "Show each" not in player.choices:
        player.press("Next")
    link = player.notice["title"]
    assert player.press("Show each").notice["title"].startswith("Shape 1 of ")
    first = player.styled("shape")
    assert player.styled("supposed")
    assert player.press("Next").styled("shape") != first
    assert player.press("Done").notice["title"] == link


def told(kind, technique):
    lesson = next(lesson for lesson in KINDS[kind].lessons() if lesson.technique == technique)
    return playing(lesson.puzzle, lesson.board).send("step"), lesson


def test_a_shape_that_is_ruled_out_says_why_and_shows_where():
    player = told("nurikabe", "harmless shapes")[0].press("Show each")
    assert player.notice["title"] == "Shape 1 of 3: ruled out"
    assert player.notice["text"] == "This shape would cut the wall in two."
    assert player.styled("wrong")
    assert not player.press("Next").styled("wrong")


def test_the_lines_that_a_step_names_are_tinted_after_a_reload_too():
    player, lesson = told("bimaru", "two lines")
    squares = sum(line.squares for line in lesson.step(KINDS["bimaru"]).lines)
    assert player.styled("in-line") == set(map(str, lesson.puzzle.grid.cells(squares)))
    assert player.reloaded().send("tell").styled("in-line") == player.styled("in-line")
    assert player.notice["conclusion"].startswith("That leaves room for just")


def test_a_step_that_counts_missing_ships_keeps_the_fleet_as_it_counted_it():
    player, lesson = told("bimaru", "only berth")
    assert player.notice["keeps_fleet"]
    assert player.view["fleet"] == playing(lesson.puzzle, lesson.board).view["fleet"]
    assert player.view["fleet"] != player.send("dismiss").view["fleet"]
    assert "keeps_fleet" not in told("bimaru", "zero line")[0].notice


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


@pytest.mark.parametrize("label", ["Fill the obvious water", "Skip to the next ship square"])
def test_each_shortcut_takes_one_undo(label):
    player = playing(SHIPS).press("More", label)
    assert player.document.marks.empty
    assert player.notice.get("tone") != "win"
    assert player.press("Undo").document.board == SHIPS.start


def test_solve_asks_first_with_or_without_marks():
    unmarked = playing(SHIPS).press("Solve")
    assert (unmarked.view.get("viewing"), unmarked.state.settings.answer_shown) == (None, False)
    assert unmarked.press("Show the answer", "Back to my board", "Solve").view["viewing"] == "The answer"
    player = playing(SHIPS).tap("R2C1").press("Solve")
    assert (player.notice["title"], rows(player)) == ("Show the whole answer?", "#??? .??? ???? ????")
    assert player.press("Show the answer").square("R4C1")["mark"] == "ship"
    assert "mark" not in player.press("Back to my board").square("R4C1")
    assert not player.notice


def test_a_shown_answer_is_never_called_solved_with_no_hints():
    player = playing(SHIPS).press("Solve", "Show the answer", "Copy to my board")
    title = "Solved, after a look at the answer"
    assert (player.notice["title"], rows(player)) == (title, "###. .... #..# #...")
    assert Player(SPECS["bimaru"], link=player.saved["link"]).notice["title"] == title
    assert player.press("Undo").document.board == SHIPS.start
    only_seen = playing(SHIPS).press("Solve", "Show the answer", "Back to my board").reloaded()
    assert only_seen.put("ship", *BY_HAND).notice["title"] == title


def test_a_hint_that_only_points_still_counts():
    assert playing(SHIPS).put("ship", *BY_HAND).notice["title"] == "Solved, with no hints!"
    player = playing(SHIPS).press("Hint").put("ship", *BY_HAND)
    assert Player(SPECS["bimaru"], link=player.saved["link"]).notice["title"] == "Solved, with 1 hint!"


def test_counting_a_hint_makes_no_edit_out_of_nothing():
    player = playing(SHIPS).press("Hint").tap("R4C4", "R4C4", "R4C4")
    assert len(player.state.history.moments) == 1


def test_a_look_at_the_answer_after_solving_takes_nothing_away():
    player = playing(SHIPS).put("ship", *BY_HAND).send("answer").press("Back to my board")
    assert player.notice["title"] == "Solved, with no hints!"


def test_version_1_keeps_its_count_of_hints():
    link = pack({"kind": "progress", "puzzle": SHIPS.to_json()})
    preferences = {"hints": 4, "hints_for": zlib.crc32(str(SHIPS.to_json()).encode())}
    state = {"version": 1, "entries": [[link, ""]], "at": 0, "preferences": preferences}
    player = Player(SPECS["bimaru"], saved={"id": "old", "link": link, "summary": {}, "state": state})
    assert player.put("ship", *BY_HAND).notice["title"] == "Solved, with 4 hints!"


def test_a_trial_is_hatched_and_leaves_firm_marks_alone():
    player = playing(SHIPS).tap("R2C1").press("Try it").tap("R2C1").put("ship", "R4C4").tap("R3C3")
    assert player.styled("supposed") == {"R4C4", "R3C3"}
    assert rows(player) == "#??? .??? ???? ????"
    reloaded = Player(SPECS["bimaru"], link=player.saved["link"])
    assert rows(reloaded.press("Keep")) == "#??? .??? ??.? ???#"
    assert not reloaded.styled("supposed")
    assert player.press("Discard").notice["text"] == "You began by supposing ship at R4C4."
    assert (player.document.trial, rows(player)) == (None, "#??? .??? ???? ????")
    assert player.press("Undo").styled("supposed") == {"R4C4", "R3C3"}


def test_a_trial_gets_no_help_and_wins_only_once_it_is_kept():
    player = playing(SHIPS).press("Try it").put("ship", *BY_HAND)
    assert (player.view["headline"], player.notice) == ("This solves it", {})
    assert "Keep or discard" in player.send("hint").notice["text"]
    assert player.press("Keep").notice["title"] == "Solved, with no hints!"


def test_a_nested_argument_is_walked_through_its_inner_ones():
    lesson = KINDS["bimaru"].lessons()[-1]
    player = playing(lesson.puzzle, lesson.board).send("step").press("Walk through it")
    titles = [player.notice["title"]]
    while "Next" in player.choices:
        titles.append(player.press("Next").notice["title"])
    assert len(titles) >= lesson.step(KINDS["bimaru"]).length
    assert any(", inner " in title for title in titles)
