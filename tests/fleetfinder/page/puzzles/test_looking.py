"""Looking is not editing: an earlier step, a walk, the map and the answer leave the player's board alone."""

from dataclasses import replace

import pytest

from fleetfinder.page.puzzles.spec import SPECS
from solitaire.kinds import KINDS
from tests.fleetfinder.page.player import Player
from tests.fleetfinder.page.puzzles.playing import SHIPS, TWO_WAYS, JobsOnHold, playing, rows


def after_step_of(kind, is_wanted):
    lesson = next(lesson for lesson in KINDS[kind].lessons() if is_wanted(lesson.step(KINDS[kind])))
    return playing(lesson.puzzle, lesson.board).send("step")


def earlier_step():
    return Player(SPECS["nurikabe"]).press("Explain", "Next step", "Back")


def walk():
    player = after_step_of("bimaru", lambda step: step.technique == "what-if")
    return player.press("Walk through it", "Next")


def way():
    player = after_step_of("nurikabe", lambda step: len(step.shapes) > 1)
    return player.press(player.choices[-1], "Next")


def the_map():
    return playing(TWO_WAYS).tap("R2C2").send("verdict").press("Show the map", "Show it")


def answer():
    return playing(SHIPS).tap("R2C1").send("answer")


every_view = pytest.mark.parametrize("looking", [earlier_step, walk, way, the_map, answer])


@every_view
def test_a_view_says_so_and_no_touch_marks_it(looking):
    player = looking()
    history, view = player.state.history, player.view
    assert view["viewing"]
    for name in view["names"]:
        player.tap(name).send("tap", name, mark=view.get("cycle", [""])[-1])
    assert player.view == view
    assert not any("action" in label for label in (*view["top"], *view["side"]))
    assert "viewing" not in player.press("Back to my board").view
    assert player.state.history == history


@every_view
def test_a_reload_comes_back_to_the_view(looking):
    player = looking()
    assert player.reloaded().view == player.view


@pytest.mark.parametrize("looking", [walk, way, the_map, answer])
def test_a_view_that_is_slow_to_find_again_keeps_the_browser_asking(looking):
    player, jobs = looking(), JobsOnHold()
    reloaded = Player(player.state.spec, saved=player.saved, place=player.place, jobs=jobs)
    assert reloaded.view["pending"]
    assert reloaded.view["viewing"]
    jobs.is_held = False
    assert reloaded.send("poll").view == player.view


def test_a_step_is_found_after_a_reload_that_drops_the_oldest_moments():
    player = playing(SHIPS)
    for _ in range(80):
        player.put("water", "R2C1", "R2C2").put("", "R2C1", "R2C2")
    player.press("Explain", "Next step", "Back")
    reloaded = player.reloaded()
    assert reloaded.state.history.at < player.state.history.at
    assert reloaded.view == player.view


def test_going_over_the_steps_again_keeps_later_marks():
    player = playing(SHIPS).press("Explain", "Next step").put("ship", "R4C1")
    marked, history = rows(player), player.state.history
    player.press("More", "Steps so far", "Show step 1")
    assert "mark" not in player.square("R4C1")
    assert player.press("Next step", "Next step").square("R4C1")["mark"] == "ship"
    assert (rows(player), player.state.history) == (marked, history)
    assert player.press("Next step").square("R4C1")["mark"] == "ship"
    assert rows(player) != marked


def test_an_undone_step_can_be_looked_at_and_is_still_there_to_redo():
    player = playing(SHIPS).press("Explain", "Next step")
    stepped, told = rows(player), player.notice["text"]
    player.press("Undo", "Undo", "More", "Steps so far", "Show step 2")
    assert (player.view["viewing"], player.notice["text"]) == ("An undone step", told)
    assert rows(player.press("Back to my board", "Redo", "Redo")) == stepped


def test_an_earlier_what_if_is_walked_and_left_for_its_own_step():
    player = after_step_of("nurikabe", lambda step: step.technique == "what-if").press("Next step")
    document = player.document
    assert player.send("tell").press("Back", "Walk through it").notice["text"].startswith("Suppose")
    assert (player.press("Done").view["viewing"], player.notice["title"]) == ("An earlier step", "What-if")
    assert player.document == document


def test_the_answer_of_a_miscopied_puzzle_never_becomes_marks():
    puzzle = replace(KINDS["bimaru"].example(), givens=())
    player = playing(puzzle).press("Solve", "Show the answer")
    assert player.choices == ["Find the typo"]
    assert player.press("Find the typo", "Edit clues", "Done").document.board == puzzle.start
    assert "one solution" in player.send("copy-answer").notice["text"]
    assert player.document.board == puzzle.start


def test_the_map_is_one_hint_however_often_it_is_drawn():
    assert the_map().send("poll").reloaded().state.settings.hints == 1


def test_a_step_that_is_gone_gives_way_to_the_board():
    player = playing(SHIPS).send("look", view="step", args={"ago": 3})
    assert player.notice["text"] == "That step is no longer in the history."
    assert "viewing" not in player.view
